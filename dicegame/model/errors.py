"""The exception whose message is shown to the user."""


class Refused(Exception):
    """Raised when a request cannot be carried out. The message says why, in one plain line."""

    def without_traceback(self) -> "Refused":
        """Returns a copy without the traceback, which could keep a whole file in memory."""
        return type(self)(str(self))
