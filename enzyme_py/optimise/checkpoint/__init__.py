"""Runs a long loop again in the reverse sweep, in place of taping it."""
