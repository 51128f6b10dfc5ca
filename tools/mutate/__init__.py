"""Feeds damaged IR to the whole of `enzyme-opt`, in process."""
