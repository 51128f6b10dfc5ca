"""Sums whose terms are reversed as soon as they are computed, in one pass."""
