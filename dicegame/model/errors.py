"""The one kind of error that is meant for the user's eyes."""


class Refused(Exception):
    """Something cannot be done. The message says why, in one plain line."""
