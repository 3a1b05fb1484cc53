"""PNGs that carry their game."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops, PngImagePlugin

from dicegame.hand_ins.opening import read_game
from dicegame.model.errors import Refused
from dicegame.storage.record_format import to_record
from dicegame.storage.screenshots import save_screenshot
from dicegame.view.paint import faces
from dicegame.view.snapshot import table_picture

from ..support.games import new, play_out, write_record
from ..support.pictures import png_header, resave, write_screenshot


def test_every_command_takes_a_screenshot_as_it_takes_a_record(dicegame, tmp_path):
    match = new("midnight", seed=5, moves=["roll", "keep a"])
    record, png = write_record(tmp_path / "g.json", match), tmp_path / "new" / "g.png"
    assert dicegame("screenshot", record, "-o", png).status == 0
    assert to_record(read_game(png).match) == to_record(match)
    for command in (["replay"], ["replay", "--json"], ["hint"], ["review"], ["resume", "--text"]):
        assert dicegame(*command, png) == dicegame(*command, record)


def test_names_are_safe_on_windows_and_never_overwrite(home):
    match = new("pig", ["CON", '../<a>:"b|?*\\. ', "李" * 200, "..."])
    picture = table_picture(match)
    paths = {save_screenshot(picture, match) for _ in range(3)}
    assert len(paths) == 3 and paths == set((home / "screenshots").iterdir())
    for path in paths:
        assert re.fullmatch(r"pig_CON_a-b_李+_player_[-\d]{10}_\d{6}( \(\d\))?\.png", path.name)
        assert len(path.name.encode()) < 200


def one_pixel(picture, chunk):
    picture.putpixel((5, 5), (0, 0, 0))


def fewer_hints(picture, chunk):
    chunk["record"]["hints"] = 0


def see_through(picture, chunk):
    picture.putalpha(128)


@pytest.mark.parametrize("edit", [one_pixel, fewer_hints, see_through])
def test_an_edit_is_noticed_and_cannot_be_laundered(dicegame, tmp_path, edit):
    match = play_out(new("pig"))
    match.hints = 3
    png = resave(write_screenshot(tmp_path / "g.png", match), edit)
    assert json.loads(dicegame("replay", png, "--json").out)["altered"] is True
    run = dicegame("screenshot", png, "-o", tmp_path / "clean.png")
    assert run.status == 1 and "changed after it was saved" in run.err


def test_saving_again_with_nothing_changed_is_no_edit(tmp_path):
    png = resave(
        write_screenshot(tmp_path / "g.png", new("pig")), lambda picture, _: picture.putalpha(255)
    )
    assert not read_game(png).altered


def test_an_altered_picture_is_reported_as_its_code_has_it(dicegame, tmp_path):
    match = play_out(new("over-12"))
    match.hints = 3
    png = resave(write_screenshot(tmp_path / "g.png", match), fewer_hints)
    assert (read_game(png).altered, read_game(png).match.hints) == (True, 3)


@pytest.mark.parametrize(
    "change", [lambda p: p.resize((1120, 640)), lambda p: p.crop((9, 9, 1680, 900))]
)
def test_one_that_an_upload_shrank_or_cropped_is_judged_by_its_code(tmp_path, change):
    match = play_out(new("over-12"))
    with Image.open(png := write_screenshot(tmp_path / "g.png", match)) as picture:
        info = PngImagePlugin.PngInfo()
        info.add_text("dicegame", picture.info["dicegame"])
        change(picture).save(png, pnginfo=info)
    opened = read_game(png)
    assert (opened.altered, opened.evidence, opened.match.state) == (False, "code", match.state)


def test_pictures_that_are_refused(tmp_path):
    whole = write_screenshot(tmp_path / "g.png", new("pig")).read_bytes()
    Image.new("RGB", (9, 9)).save(tmp_path / "plain.png")
    (tmp_path / "half.png").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "huge.png").write_bytes(png_header(8000, 8000))
    (tmp_path / "vast.png").write_bytes(png_header(90_000, 90_000))
    for name, cause in (
        ("plain", "no record"),
        ("half", "cut short"),
        ("huge", "limit"),
        ("vast", "limit"),
    ):
        with pytest.raises(Refused, match=f"{name}.png: .*{cause}"):
            read_game(tmp_path / f"{name}.png")


def test_the_output_must_be_a_png_that_can_be_written(dicegame, tmp_path):
    record = write_record(tmp_path / "g.json", new("pig"))
    before = record.read_bytes()
    assert "must end in .png" in dicegame("screenshot", record, "-o", record).err
    assert dicegame("screenshot", record, "-o", record / "g.png").status == 1
    assert record.read_bytes() == before


@pytest.mark.parametrize(("damage", "word"), [(os.remove, "missing"), (Path.touch, "broken")])
def test_one_of_our_own_faces_that_is_lost_is_named_and_drawn_anyway(
    dicegame, tmp_path, monkeypatch, damage, word
):
    record = write_record(tmp_path / "g.json", new("twenty-one", dice=[3], moves=["roll"]))
    dicegame("screenshot", record, "-o", tmp_path / "usual.png")
    shutil.copytree(faces.ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns("3.gif"))
    (lost := tmp_path / "assets" / "3.gif").touch()
    damage(lost)
    monkeypatch.setattr(faces, "ASSETS", lost.parent)
    run = dicegame("screenshot", record, "-o", tmp_path / "drawn.png")
    assert run.status == 0 and f"3.gif is {word}" in run.err
    with Image.open(tmp_path / "usual.png") as usual, Image.open(tmp_path / "drawn.png") as drawn:
        assert max(high for _, high in ImageChops.difference(usual, drawn).getextrema()) < 100
