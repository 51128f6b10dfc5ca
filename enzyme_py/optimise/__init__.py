"""Passes that only gain speed or memory. A derivative is right without any of them."""
