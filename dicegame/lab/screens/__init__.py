"""The lab in the window: a bench for each kind of experiment."""
