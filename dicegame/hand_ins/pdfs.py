"""Scanning a PDF's pages in a process of its own, which can be ended if one never finishes."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from .. import optional
from ..model.errors import Refused
from .pictures import LARGE_THUMBNAIL, as_jpeg, upright
from .scanning import codes_in, grey_copy

FLAG = "--scan-pdfs"  # how the standalone app, which has no other Python, starts the scanner
MAX_PAGES, PAGE_SIDE = 20, 2400
MAX_SECONDS, MAX_MEMORY = 15, 200 * 2**20

Scan = tuple[list[bytes], bytes]  # the codes, and a thumbnail


class _Scanner:
    """It stays for the next PDF, and ends by itself when this program does."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._one_at_a_time = threading.Lock()

    def scan(self, data: bytes) -> Scan:
        with self._one_at_a_time:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            timer = threading.Timer(MAX_SECONDS, process.kill)
            timer.daemon = True
            timer.start()
            try:
                pickle.dump(data, process.stdin)
                process.stdin.flush()
                answer: Scan | str = pickle.load(process.stdout)
            except (OSError, ValueError, EOFError, pickle.UnpicklingError):
                self.stop()
                answer = "the PDF takes too long, or too much memory, to draw"
            finally:
                timer.cancel()
        if isinstance(answer, str):
            raise Refused(answer)
        return answer

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()


SCANNER = _Scanner()


def _start() -> subprocess.Popen[bytes]:
    program = f"import sys; sys.path[:] = {sys.path!a}; from {__name__} import serve; serve()"
    arguments = [FLAG] if getattr(sys, "frozen", False) else ["-I", "-c", program]
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def serve() -> None:
    """The scanner's own loop."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    with os.fdopen(0, "rb") as questions, os.fdopen(1, "wb") as answers, suppress(EOFError):
        while True:
            pickle.dump(_scan(pickle.load(questions)), answers)
            answers.flush()


def _scan(data: bytes) -> Scan | str:
    if not (pypdfium2 := optional.find("pypdfium2")):
        return optional.why_missing("pypdfium2")
    codes: list[bytes] = []
    shown = b""
    try:
        with pypdfium2.PdfDocument(data) as document:
            for number in range(min(len(document), MAX_PAGES)):
                page = document[number]
                # Only a page with a picture on it is worth the time, after the first.
                pictures = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
                if number == 0 or next(pictures, None):
                    picture = page.render(PAGE_SIDE / max(page.get_size())).to_pil()
                    found = codes_in(grey_copy(picture))
                    if not shown or (found and not codes):
                        shown = as_jpeg(upright(picture, LARGE_THUMBNAIL))
                    codes += found
                page.close()
    except Refused as refusal:
        return str(refusal)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        return "the PDF has a password" if is_locked else "the PDF is damaged"
    return codes, shown
