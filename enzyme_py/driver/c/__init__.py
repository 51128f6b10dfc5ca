"""The C and C++ compiler driver. Start at `build`."""
