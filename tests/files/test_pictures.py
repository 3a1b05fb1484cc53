"""A game from any picture of its result. `python -m tools.benchmark pictures` tries many more."""

import io
import json
import random
import sys

import pytest
from PIL import Image, ImageStat

from dicegame.hand_ins.evidence import look_in
from dicegame.hand_ins.opening import read_game
from dicegame.storage.record_format import to_record
from dicegame.view import qr

from ..support import cameras
from ..support.games import KEYS, assigned_game, new
from ..support.sweeps import sampled

KINDS = [
    *(cameras.system_screenshot, cameras.jpeg, cameras.shrunk_desktop, cameras.crop),
    *(cameras.photo, cameras.heic, cameras.docx, cameras.pdf),
]


@pytest.mark.parametrize("number", range(len(KEYS)), ids=KEYS)
def test_every_game_is_read_whole_from_pictures_of_it(number, tmp_path):
    match = assigned_game(KEYS[number], number)
    kinds = [KINDS[number % len(KINDS)], cameras.shrunk_desktop]
    for camera in sampled(kinds[: 1 if number % 4 else 2], kinds):
        (tmp_path / "hand-in").write_bytes(camera(match, random.Random(number)))
        opened = read_game(tmp_path / "hand-in")
        assert (to_record(opened.match), opened.evidence) == (to_record(match), "code")


def test_replay_review_and_open_take_them_even_in_an_archive(dicegame, driver, tmp_path):
    match, rng = assigned_game("over-12", 1), random.Random(1)
    (file := tmp_path / "work.tgz").write_bytes(
        cameras.tarred({"read me.txt": b"Hello", "a.docx": cameras.docx(match, rng)})
    )
    assert json.loads(dicegame("replay", file, "--json").out)["winners"] == match.winners
    assert "José Müller" in dicegame("review", file).out
    driver.window.chosen_path = file
    driver.click("open")
    assert driver.match.state == match.state
    file.write_bytes(
        cameras.zipped({str(n): cameras.crop(assigned_game("pig", n), rng) for n in (1, 2)})
    )
    assert "more than one game" in dicegame("replay", file).err


def test_painting_over_the_score_gains_nothing():
    match = assigned_game("balut", 1)
    picture = cameras.window(match)
    picture.paste(cameras.window(assigned_game("balut", 5)).crop((0, 0, 770, 640)))
    ((game, _),) = look_in(cameras.saved_as(picture))
    assert game.match.state == match.state


def test_somebody_elses_code_is_no_game():
    modules = qr.modules_for(b"https://example.org/")
    picture = Image.new("L", (400, 400), 255)
    picture.paste(
        Image.frombytes("L", (modules.across,) * 2, modules.cells).resize((250, 250), 0), (50, 50)
    )
    assert [game for game, _ in look_in(cameras.saved_as(picture))] == [None]


def shown(picture, *how, **options):
    ((_, thumbnail),) = look_in(cameras.saved_as(picture, *how, **options), thumbnails=True)
    return Image.open(io.BytesIO(thumbnail))


@pytest.mark.filterwarnings("error")
def test_a_thumbnail_is_as_a_viewer_would_show_it():
    exif = Image.Exif()
    exif[cameras.EXIF_ORIENTATION] = 6
    assert shown(Image.new("RGB", (300, 100)), "JPEG", exif=exif).size == (100, 300)
    deep_grey = shown(Image.new("I;16", (90, 90), 0x4000))
    assert ImageStat.Stat(deep_grey).mean == pytest.approx([0x40] * 3, abs=2)
    half_clear = shown(Image.new("P", (90, 90)), transparency=b"\x80")
    assert ImageStat.Stat(half_clear).mean == pytest.approx([0x7F] * 3, abs=2)


def test_avif():
    Image.init()
    if "AVIF" not in Image.SAVE:
        pytest.skip("this Pillow has no AVIF")
    match = assigned_game("pig")
    ((game, _),) = look_in(cameras.saved_as(cameras.window(match), "AVIF", speed=10))
    assert game.match.state == match.state


def test_with_no_zxing_the_game_still_ends_and_says_what_to_do(driver, monkeypatch):
    monkeypatch.setitem(sys.modules, "zxingcpp", None)
    driver.sit(new("balut", moves=["roll"] * 2))
    assert driver.shows("There is no QR code here")
