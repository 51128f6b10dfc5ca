"""The Rust front end. rustc writes bitcode in place of objects and calls us as its linker."""
