"""A programs assignment: reading the download, running the programs, and filling in the key."""
