"""The games in words and scenes, for the window and the console alike."""
