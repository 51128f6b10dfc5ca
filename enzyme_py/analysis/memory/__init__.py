"""What pointers point to, and what bytes hold."""
