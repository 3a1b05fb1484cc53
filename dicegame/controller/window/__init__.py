"""The window's polling loop, and an activity for each screen."""
