"""Split forward mode: the first half runs the function and keeps a log, from which the second computes tangents."""
