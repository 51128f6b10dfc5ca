"""Generated C programs, whose derivatives are checked against the same programs on dual numbers."""
