"""The `dicegame` command."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress

from .message_box import show_box, was_double_clicked
from .model.errors import Refused
from .model.words import sentence
from .storage.error_log import log_error
from .storage.mistakes import mistake_in_own_game
from .streams import Output, OutputFailed, read_input_as_utf_8


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line. Returns the exit status: 0 done, 1 refused, 2 wrong usage."""
    errors = Output(sys.stderr, capture=argv is None and was_double_clicked())
    read_input_as_utf_8()
    status: object = 1
    try:
        with redirect_stdout(Output(sys.stdout)), redirect_stderr(errors):
            with suppress(OutputFailed):  # stderr cannot be written either
                status = _run_guarded(list(sys.argv[1:] if argv is None else argv))
                return status
            return 1
    except SystemExit as stop:  # raised by argparse
        status = stop.code
        raise
    finally:
        if status and errors.captured:
            lines = errors.captured.splitlines()[-12:]
            show_box("\n".join(sentence(line.removeprefix("dicegame: ")) for line in lines))


def _run_guarded(arguments: list[str]) -> int:
    try:
        try:
            return _run(arguments)
        finally:
            sys.stdout.flush()
    except Refused as refusal:
        print(f"dicegame: {refusal}", file=sys.stderr)
    except KeyboardInterrupt:
        pass
    except OutputFailed as failure:
        if not failure.is_broken_pipe:  # a closed pipe, as with `| head`, is normal
            print(f"dicegame: the output could not be written: {failure}", file=sys.stderr)
    except Exception as error:
        problem = mistake_in_own_game(error) or f"sorry, something went wrong. {log_error(error)}"
        print(f"dicegame: {problem}", file=sys.stderr)
    return 1


def _run(arguments: list[str]) -> int:
    # Imported late, so that a damaged package gets a message, and a helper process starts quickly.
    if not arguments:  # a double-click
        from .commands.window import open_menu

        return open_menu()
    if arguments == ["--scan-pdfs"]:  # internal: see `hand_ins.pdfs.FLAG`
        from .hand_ins import pdfs

        pdfs.serve()
        return 0
    if arguments == ["--run-strategy"]:  # internal: see `lab.programs.FLAG`
        from .lab import programs

        programs.serve()
    if arguments == ["--run-program"]:  # internal: see `checking.runner.FLAG`
        from .checking.child.serve import serve

        serve()
    from .commands.arguments import run

    return run(arguments)
