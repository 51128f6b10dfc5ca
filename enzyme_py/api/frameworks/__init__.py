"""Functions as operations of JAX and PyTorch. Each module imports its framework, which is an optional extra."""
