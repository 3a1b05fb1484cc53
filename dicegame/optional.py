"""Importing optional packages, and reporting a missing package."""

from importlib import import_module
from typing import Any

from .model.errors import Refused

# Each module, with its package's name and what the package does.
PACKAGES = {
    "arabic_reshaper": ("arabic-reshaper", "joins Arabic letters"),
    "bidi.algorithm": ("python-bidi", "orders right-to-left text"),
    "openpyxl": ("openpyxl", "reads and writes .xlsx workbooks"),
    "pillow_heif": ("pillow-heif", "reads HEIC photos"),
    "_pillow_heif": ("pillow-heif", "reads HEIC photos"),
    "pypdfium2": ("pypdfium2", "reads PDFs"),
    "zxingcpp": ("zxing-cpp", "reads the code in a picture"),
}


class MissingPackage(Refused):
    pass


def why_missing(module: str) -> str:
    package, purpose = PACKAGES[module]
    return f"{package}, which {purpose}, is missing or broken"


def find(module: str) -> Any:
    """Imports the module. Returns None if that fails."""
    assert module in PACKAGES
    try:
        return import_module(module)
    except Exception:  # a broken package can raise anything
        return None


def require(module: str) -> Any:
    """Imports the module. Raises `MissingPackage` if that fails."""
    if (imported := find(module)) is None:
        raise MissingPackage(why_missing(module))
    return imported
