"""From shapes to pixels, the same way for the window and for a PNG."""
