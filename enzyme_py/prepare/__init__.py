"""Makes simplified, canonical copies of the functions that a derivative needs."""
