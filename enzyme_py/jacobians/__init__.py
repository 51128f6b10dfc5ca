"""Whole Jacobians and Hessians: the derivatives that `rules/jacobians` colours for and evaluates."""
