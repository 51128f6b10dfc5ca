"""Stand-ins for flang's run-time library, each made for the types and ranks of one call."""

TYPES = "enzyme.fortran"
"""The attribute in which `enzyme-flang` lists those on a call of the library."""
