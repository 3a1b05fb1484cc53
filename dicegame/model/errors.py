"""The one kind of error that is meant for the user's eyes."""


class Refused(Exception):
    """Something cannot be done. The message says why, in one plain line."""

    def kept(self) -> "Refused":
        """A copy to store. The original's traceback would keep a whole file in memory."""
        return type(self)(str(self))
