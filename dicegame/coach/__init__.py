"""The value of every move, computer players and the review. It knows only the model."""
