"""What is known about functions: derivative formulas, effects, stand-in bodies and the user's declarations."""
