"""Draws and scans PDFs in a subprocess, which is killed if a PDF takes too long."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from .. import optional
from ..model.errors import Refused
from .pictures import LARGE_THUMBNAIL, as_jpeg, upright
from .scanning import codes_in, grey_copy

FLAG = "--scan-pdfs"  # starts the scanner in the standalone app, which has no `python` to run
MAX_PAGES, PAGE_SIDE = 20, 2400
MAX_SECONDS, MAX_MEMORY = 15, 200 * 2**20
READING_SIDE = 1600

Scan = tuple[list[bytes], bytes]  # the codes, and a thumbnail
Pages = tuple[tuple[bytes, ...], int]  # the first pages as JPEGs, and how many there are in all


class _Scanner:
    """Reuses one subprocess for all PDFs. The subprocess exits when this program does."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def scan(self, data: bytes) -> Scan:
        scan: Scan = self._ask(data, wants_pages=False)
        return scan

    def pages(self, data: bytes) -> Pages:
        pages: Pages = self._ask(data, wants_pages=True)
        return pages

    def _ask(self, data: bytes, wants_pages: bool) -> Any:
        with self._lock:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            timer = threading.Timer(MAX_SECONDS, process.kill)
            timer.daemon = True
            timer.start()
            try:
                pickle.dump((data, wants_pages), process.stdin)
                process.stdin.flush()
                reply = pickle.load(process.stdout)
            except (OSError, ValueError, EOFError, pickle.UnpicklingError):
                self.stop()
                reply = "the PDF takes too long, or too much memory, to draw"
            finally:
                timer.cancel()
        if isinstance(reply, str):
            raise Refused(reply)
        return reply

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
    """The subprocess's main loop: reads PDFs from stdin and writes results to stdout."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    with os.fdopen(0, "rb") as requests, os.fdopen(1, "wb") as replies, suppress(EOFError):
        while True:
            pickle.dump(_answer(*pickle.load(requests)), replies)
            replies.flush()


def _answer(data: bytes, wants_pages: bool) -> Scan | Pages | str:
    if not (pypdfium2 := optional.find("pypdfium2")):
        return optional.why_missing("pypdfium2")
    try:
        with pypdfium2.PdfDocument(data) as document:
            if wants_pages:
                return _pages(document)
            return _scan(document, pypdfium2.raw.FPDF_PAGEOBJ_IMAGE)
    except Refused as refusal:
        return str(refusal)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        return "the PDF has a password" if is_locked else "the PDF is damaged"


def _pages(document: Any) -> Pages:
    jpegs = []
    for number in range(min(len(document), MAX_PAGES)):
        page = document[number]
        picture = page.render(READING_SIDE / max(page.get_size())).to_pil()
        jpegs.append(as_jpeg(picture.convert("RGB")))
        page.close()
    return tuple(jpegs), len(document)


def _scan(document: Any, picture_type: int) -> Scan:
    codes: list[bytes] = []
    thumbnail = b""
    for number in range(min(len(document), MAX_PAGES)):
        page = document[number]
        # To save time, pages after the first are scanned only if they contain a picture.
        if number == 0 or next(page.get_objects([picture_type]), None):
            picture = page.render(PAGE_SIDE / max(page.get_size())).to_pil()
            found = codes_in(grey_copy(picture))
            if not thumbnail or (found and not codes):
                thumbnail = as_jpeg(upright(picture, LARGE_THUMBNAIL))
            codes += found
        page.close()
    return codes, thumbnail
