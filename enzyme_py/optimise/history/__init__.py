"""Checkpoints any long loop, by noting what its writes overwrite and running it again in place."""
