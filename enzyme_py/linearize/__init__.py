"""Adds tangents and shadows to prepared code. The result serves both modes."""
