"""The `dicegame` command."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from .model.errors import Refused


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line. Returns the exit status: 0 done, 1 refused, 2 wrong usage."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    _mend_streams()
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except Refused as refusal:
        print(f"dicegame: {refusal}", file=sys.stderr)
    except KeyboardInterrupt:
        pass
    except BrokenPipeError:  # as with `| head`; Python would complain again on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from .storage.error_log import log_error

        print(f"dicegame: sorry, something went wrong. {log_error(error)}", file=sys.stderr)
    else:
        return status
    return 1


def _run(arguments: list[str]) -> int:
    if not arguments:  # the double-click, which should not wait for the parser to be built
        from .commands.play import open_table
        from .model.game_setup import GameSetup

        return open_table(GameSetup())
    if arguments == ["--scan-pdfs"]:  # no command of the user's: see `storage.pdfs.FLAG`
        from .storage.pdfs import serve

        serve()
        return 0
    if arguments == ["--run-strategy"]:  # nor is this: see `lab.programs.FLAG`
        from .lab import programs

        programs.serve()
    from .commands.arguments import run

    return run(arguments)


def _mend_streams() -> None:
    """`pythonw` has no streams, and a Windows console or pipe cannot carry every name."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation, ValueError):
                stream.reconfigure(errors="replace" if stream is sys.stdin else "backslashreplace")
