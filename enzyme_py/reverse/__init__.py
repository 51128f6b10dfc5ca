"""Transposes linear IR into a forward sweep, a tape and a reverse sweep."""
