"""Turns shapes into pixels. The window and PNG screenshots share this code."""
