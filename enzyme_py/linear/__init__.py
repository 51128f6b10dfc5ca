"""Linear IR: the form in which a derivative goes from pass to pass."""
