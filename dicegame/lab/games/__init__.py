"""One file for each game that strategies can be written for. Each has a function `arena`."""
