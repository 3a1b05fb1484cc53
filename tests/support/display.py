"""A virtual screen of our own, so that tests never click on anyone's desktop."""

import os
import shutil
import subprocess
from contextlib import contextmanager


def has_xvfb():
    return bool(shutil.which("Xvfb") and shutil.which("xdotool"))


@contextmanager
def virtual_screen(size="1920x1080"):
    """Start Xvfb on a free display, and point DISPLAY at it."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as announcement:
            os.environ["DISPLAY"] = f":{int(announcement.readline())}"
        yield
    finally:
        server.terminate()
        server.wait()


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=30).stdout
