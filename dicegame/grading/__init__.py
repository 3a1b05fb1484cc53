"""From what a class handed in to its marks."""
