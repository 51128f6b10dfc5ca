"""What prepared code does with memory and integers, and which of its values carry a derivative."""
