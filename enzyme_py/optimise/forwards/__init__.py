"""Forward mode for a recurrence inside a gradient."""
