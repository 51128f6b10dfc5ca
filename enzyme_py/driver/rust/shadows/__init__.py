"""Code that walks a Rust value and its shadow, written from the debug info, as a macro sees no types."""
