"""One file a game: its picture at the table. Each has a function `draw(stage)`."""
