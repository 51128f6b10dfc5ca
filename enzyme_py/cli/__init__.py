"""The commands: flags in, diagnostics out."""
