"""Runs a kit's phase2.py, and prints a line of JSON whenever it waits with something new shown."""

import faulthandler
import json
import runpy
import sys
import time
from pathlib import Path


def shown(window):
    canvas = window.winfo_children()[0]
    view = {"texts": [], "entries": []}
    for item in canvas.items:
        if type(item).__name__ == "Text":
            view["texts"].append([item.getText(), item.anchor.x, item.anchor.y])
        elif type(item).__name__ == "Entry":
            view["entries"].append([item.anchor.x, item.anchor.y])
        elif type(item).__name__ == "Image":
            view["die"] = Path(item.img.cget("file")).name
    return view


def main():
    program, sleep, last = Path(sys.argv[1]), time.sleep, None

    def report_and_sleep(seconds):
        nonlocal last
        windows = sys.modules["graphics"]._root.winfo_children()  # none once it is closed
        if windows and (view := shown(windows[0])) != last:
            last = view
            print(json.dumps(view), flush=True)
        sleep(seconds / 5)

    faulthandler.dump_traceback_later(60, exit=True)  # a stuck game must not hang the tests
    time.sleep = report_and_sleep
    sys.path.insert(0, str(program.parent))
    runpy.run_path(str(program), run_name="__main__")


if __name__ == "__main__":
    main()
