"""Checkpoints in split mode: the first half keeps its inputs, and the second runs the whole gradient on them."""
