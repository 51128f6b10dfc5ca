"""What carries a derivative, and where one would be lost."""
