"""Runs a few iterations of an outer loop together, so that its inner loops share what they fetch."""
