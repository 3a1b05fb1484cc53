"""Making the standard streams behave alike on Windows, in a pipe and after a double-click."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO


class OutputFailed(Exception):
    """Not an `OSError`, so that no code takes it for trouble with the file that it is reading."""

    def __init__(self, error: OSError) -> None:
        super().__init__((error.strerror or str(error)).lower())
        # Windows calls a closed pipe an invalid argument.
        self.reader_has_gone = error.errno in (errno.EPIPE, errno.EINVAL)


class Output:
    """It stands for stdout or stderr, which `pythonw` lacks, and can keep what is written."""

    def __init__(self, stream: TextIO | None, keeps: bool = False) -> None:
        self._stream, self._keeps = stream or io.StringIO(), keeps
        self.kept = ""
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe cannot carry every name
            with suppress(ValueError, OSError):
                stream.reconfigure(errors="backslashreplace")

    def write(self, text: str) -> int:
        if self._keeps:
            self.kept += text
        try:
            return self._stream.write(text)
        except OSError as error:
            raise self._given_up(error) from None

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise self._given_up(error) from None

    def _given_up(self, error: OSError) -> OutputFailed:
        with suppress(OSError):  # or Python would complain again on the way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        return OutputFailed(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def read_input_as_utf_8() -> None:
    """With or without a BOM. What is not UTF-8 is taken to be in the system's own code page."""
    if not isinstance(sys.stdin, io.TextIOWrapper) or sys.stdin.errors == "code-page":
        return
    code_page = sys.stdin.encoding

    def in_code_page(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        end = error.object.find(b"\n", error.start) + 1 or len(error.object)
        return error.object[error.start : end].decode(code_page, "replace"), end

    codecs.register_error("code-page", in_code_page)
    with suppress(ValueError, OSError):  # it has been read from already
        if sys.stdin.isatty():
            sys.stdin.reconfigure(errors="replace")
        else:
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="code-page")
