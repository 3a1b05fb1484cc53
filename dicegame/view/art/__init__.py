"""Drawings in code. Each is a function of a `Pen`, whose paper is 100 across."""
