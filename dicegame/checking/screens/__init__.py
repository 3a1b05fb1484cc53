"""The screens for checking a program and for the hand-outs."""
