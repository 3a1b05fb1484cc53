"""The lab's screens. A "bench" is the screen for one kind of experiment."""
