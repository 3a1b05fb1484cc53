"""Making the standard streams behave alike on Windows, in a pipe and after a double-click."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO


class OutputFailed(Exception):
    """Not an `OSError`, so that handlers for file errors do not catch a failed `print`."""

    def __init__(self, error: OSError) -> None:
        super().__init__((error.strerror or str(error)).lower())
        # Windows calls a closed pipe an invalid argument.
        self.is_broken_pipe = error.errno in (errno.EPIPE, errno.EINVAL)


class Output:
    """Wraps stdout or stderr (None under `pythonw`), and can capture the text written."""

    def __init__(self, stream: TextIO | None, capture: bool = False) -> None:
        self._stream, self._capture = stream or io.StringIO(), capture
        self.captured = ""
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe cannot encode every name
            with suppress(ValueError, OSError):
                stream.reconfigure(errors="backslashreplace")

    def write(self, text: str) -> int:
        if self._capture:
            self.captured += text
        try:
            return self._stream.write(text)
        except OSError as error:
            raise self._abandon_stream(error) from None

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise self._abandon_stream(error) from None

    def _abandon_stream(self, error: OSError) -> OutputFailed:
        with suppress(OSError):  # otherwise Python's flush at exit fails too
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        return OutputFailed(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def read_input_as_utf_8() -> None:
    """Decode piped input as UTF-8, with or without a BOM. Falls back to the system's code page."""
    if not isinstance(sys.stdin, io.TextIOWrapper) or sys.stdin.errors == "code-page":
        return
    code_page = sys.stdin.encoding

    def in_code_page(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        end = error.object.find(b"\n", error.start) + 1 or len(error.object)
        return error.object[error.start : end].decode(code_page, "replace"), end

    codecs.register_error("code-page", in_code_page)
    with suppress(ValueError, OSError):  # fails if stdin has already been read
        if sys.stdin.isatty():
            sys.stdin.reconfigure(errors="replace")
        else:
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="code-page")
