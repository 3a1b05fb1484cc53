"""The teacher's screens. Each has a controller, and a file ending in `_view` that draws it."""
