"""The link step of the C and C++ commands, and the object formats that it reads."""
