"""The front end for Fortran, through flang."""
