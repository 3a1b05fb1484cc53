"""A tournament as an assignment: reading its entries, and its standings."""
