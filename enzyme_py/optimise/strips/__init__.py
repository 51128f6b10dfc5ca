"""Runs a reverse loop a few iterations at a time, with all but its recurrence on vectors."""
