"""Rewrites of a copied function, into what the later stages understand."""
