"""Reads and writes functions in LLVM's syntax."""
