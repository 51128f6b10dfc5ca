"""Runs the independent iterations of a sum side by side, one in each lane of a vector. See `split.py` first."""
