"""Cuts huge functions into small ones, which LLVM compiles in a time that follows their size."""
