"""Equalities of active floats: where the arm for a tie is a shortcut, the derivative is the general arm's."""
