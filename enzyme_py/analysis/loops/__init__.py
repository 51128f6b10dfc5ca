"""Questions about one loop, which any pass may ask of the code as it then is."""
