"""Finding a font takes little work, even for a name whose every character is rare."""

import shutil
import subprocess
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont

from dicegame.view.paint import fonts

NO_FONT_HAS = [chr(0x10FF00 + n) for n in range(20)]


@pytest.fixture(autouse=True)
def no_fonts_remembered():
    remembering = [thing for thing in vars(fonts).values() if hasattr(thing, "cache_clear")]
    for function in remembering:
        function.cache_clear()
    yield
    for function in remembering:
        function.cache_clear()


def noted_calls(monkeypatch, module, name):
    function, calls = getattr(module, name), []

    def noting(*arguments, **options):
        calls.append(arguments)
        return function(*arguments, **options)

    monkeypatch.setattr(module, name, noting)
    return calls


def test_fontconfig_is_asked_once_for_all_characters(monkeypatch):
    runs = noted_calls(monkeypatch, subprocess, "run")
    assert not any(fonts.font_for(character, False) for character in NO_FONT_HAS)
    assert len(runs) <= 1


def test_no_installed_font_is_opened_for_a_character_that_it_lacks(monkeypatch):
    monkeypatch.setattr(fonts, "_ask_fontconfig", lambda *question: None)
    opened = noted_calls(monkeypatch, fonts.ImageFont, "truetype")
    assert not any(fonts.font_for(character, False) for character in NO_FONT_HAS)
    assert [file for file, *_ in opened] == [fonts.OURS.file]


def test_a_font_file_says_which_characters_it_draws():
    characters = fonts.characters_in(fonts.OURS)
    for character in "!~¡ëễДש€م李\U00020000":
        assert (character in characters) == fonts._covers(fonts.OURS, character)


@pytest.mark.parametrize("character", ["م", "李", "\U00020b9f", "\U00010400"])
def test_both_ways_find_a_font_that_has_the_character(character, lacking, monkeypatch):
    if not shutil.which("fc-match") or not fonts.font_for(character, False):
        lacking(f"fontconfig has no font for {character!a}; install the Noto fonts")
    fonts._found.cache_clear()
    monkeypatch.setattr(fonts, "_ask_fontconfig", lambda *question: None)
    assert fonts._covers(next(fonts._candidates(character, False)), character)


@pytest.mark.parametrize("length", [0, 5, 40, 400])
def test_a_font_that_is_cut_short_has_no_characters(tmp_path, length):
    (tmp_path / "cut.ttf").write_bytes(Path(fonts.OURS.file).read_bytes()[:length])
    assert "A" not in fonts.characters_in(fonts.Font(str(tmp_path / "cut.ttf")))


def test_a_weight_of_a_variable_font_in_a_collection_has_its_characters(tmp_path):
    collection, bold = TTCollection(), 4 << 16
    collection.fonts.append(TTFont(fonts.OURS.file))
    collection.save(path := tmp_path / "all.ttc")
    assert "A" in fonts.characters_in(fonts.OURS._replace(file=str(path), number=bold))
