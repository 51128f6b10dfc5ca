"""Keeps the shadows of arguments right when their blocks are grown, replaced or swapped."""
