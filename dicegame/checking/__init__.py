"""Checking the programs that students write, and the hand-outs that ask for them."""
