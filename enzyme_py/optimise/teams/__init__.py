"""Spares the threads of a reverse sweep their atomic additions to shared shadows."""
