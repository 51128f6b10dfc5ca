"""Compiler and linker front ends: they fetch IR, run the pipeline on it and write the result."""
