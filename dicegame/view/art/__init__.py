"""Drawings made in code. Each function draws with a `Pen`, on an area 100 units wide."""
