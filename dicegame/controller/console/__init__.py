"""The console's questions and its game loop."""
