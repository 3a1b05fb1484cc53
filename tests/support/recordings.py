"""Comparing text with its recording. DICEGAME_RECORD=1 records it afresh."""

import os


def assert_as_recorded(file, text):
    if os.environ.get("DICEGAME_RECORD"):
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
    assert file.exists(), f"{file.name} is missing: record it with DICEGAME_RECORD=1"
    assert text.splitlines() == file.read_text(encoding="utf-8").splitlines()
