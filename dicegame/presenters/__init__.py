"""Turns games into words and scenes, for both the window and the console."""
