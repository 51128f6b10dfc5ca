"""Turns linear IR into LLVM's own, and puts it into the module."""
