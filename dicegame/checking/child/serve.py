"""Runs one student's program, as a script or a function at a time, as the parent asks."""

import builtins
import os
import sys
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any, NoReturn

from . import dice, fake_tk, guard
from .channel import Channel
from .limits import set_limits
from .watcher import Watcher


def serve() -> NoReturn:
    channel = Channel()
    request = channel.receive()
    os.chdir(request["folder"])
    file = os.path.abspath(request["file"])
    watcher = Watcher(channel, file, request["busy_seconds"])
    sys.modules["__main__"] = module = ModuleType("__main__")
    module.__file__, sys.argv = file, [file]
    sys.path[:0] = [os.getcwd()]
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    _prefer_own_modules(request["own_modules"])
    watcher.install()
    fake_tk.install(watcher)
    if request["dice"]:
        dice.install(watcher, *request["dice"])
    set_limits()
    guard.install(lambda deed: watcher.finish("refused", deed))
    try:
        exec(compile(request["source"], file, "exec", dont_inherit=True), vars(module))
        while request["for_calls"]:
            _call(watcher, module, *watcher.wait("ready")["call"])
    except SystemExit:
        pass
    except BaseException as error:
        description = _described(error, file)
        if not isinstance(error, MemoryError):
            fake_tk.snapshot_anyway()
        watcher.finish("crash", description)
    fake_tk.snapshot_anyway()
    watcher.finish("ended")


def _prefer_own_modules(names: list[str]) -> None:
    """Makes the student's folder the source of these, even in the standalone app."""

    class OwnModules:
        @staticmethod
        def find_spec(name: str, path: object = None, target: object = None) -> Any:
            return PathFinder.find_spec(name, [os.getcwd()]) if name in names else None

    sys.meta_path.insert(0, OwnModules)


def _call(watcher: Watcher, module: ModuleType, name: str, cases: list[list[object]]) -> None:
    for arguments in cases:
        watcher.record("result", _plain(getattr(module, name)(*arguments)))
        watcher.made_progress()


def _plain(value: object, depth: int = 0) -> object:
    if value is None or isinstance(value, bool | float):
        return value
    if isinstance(value, int):
        return value if value.bit_length() < 200 else float("inf")
    if isinstance(value, list | tuple | set | frozenset | range) and depth < 3:
        return [_plain(item, depth + 1) for item, _ in zip(value, range(100), strict=False)]
    return str(value)[:200]


def _described(error: BaseException, file: str) -> dict[str, object]:
    traceback, lines, innermost = error.__traceback__, [], ""
    while traceback:
        innermost = traceback.tb_frame.f_code.co_filename
        lines += [traceback.tb_lineno] if innermost == file else []
        traceback = traceback.tb_next
    owner = getattr(error, "obj", None)
    is_fake = owner is sys.modules["tkinter"] or isinstance(
        owner, fake_tk.Widget | fake_tk.PhotoImage | fake_tk.StringVar
    )
    return {
        "type": type(error).__name__,
        "message": str(error)[:200],
        "line": lines[-1] if lines else 0,
        "raised_in": os.path.basename(innermost),
        "missing_from_tk": getattr(error, "name", "") if is_fake else "",
    }
