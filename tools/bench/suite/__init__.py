"""The program behind `make bench`; docs/performance.md gives the method."""
