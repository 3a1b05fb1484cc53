"""Names in any script, and a grader's own faces."""

import shutil

import pytest
from PIL import Image

from dicegame.view.assets import ASSETS
from dicegame.view.paint import fonts, lettering
from dicegame.view.paint.faces import Faces
from dicegame.view.snapshot import table_picture

from ..support.games import new, write_record


def ink(text):
    return lettering.lettering(text, 32, False)[0]


def forget_fonts():
    for cached in (fonts.font_for, fonts._found, lettering._advance, lettering._ink):
        cached.cache_clear()


@pytest.fixture(params=["with FriBiDi and fontconfig", "as on Windows and macOS"])
def any_system(request, monkeypatch):
    if "Windows" in request.param:
        monkeypatch.setattr(lettering, "can_shape", lambda: False)
        monkeypatch.setattr(fonts, "_ask_fontconfig", lambda *question: None)
    forget_fonts()
    yield
    forget_fonts()


def need_font_for(name, lacking):
    if not all(fonts.font_for(letter, False) for letter in name):
        lacking(f"no font here has {name!a}; install the Noto fonts")


@pytest.mark.parametrize("name", ["Zoë", "Nguyễn", "Дима", "محمد", "李雷", "שרה"])
def test_every_letter_has_a_shape_of_its_own(any_system, name, lacking, monkeypatch):
    need_font_for(name, lacking)
    shapes = {ink(letter).tobytes() for letter in set(name)}
    with monkeypatch.context() as patch:
        patch.setattr(lettering, "font_for", lambda *letter: fonts.OURS)
        box = ink(fonts.NO_SUCH_CHARACTER).tobytes()
    assert len(shapes) == len(set(name)) and box not in shapes
    assert lettering.ems(name, False) < 1.2 * len(name)


def test_arabic_is_joined_and_runs_from_the_right(any_system, lacking):
    need_font_for("محمدا", lacking)
    word = ink("محمد")
    columns = word.resize((word.width, 1), Image.Resampling.BOX).tobytes()
    assert min(columns[2:-2]) > 0, "there is a gap between the letters"
    tall_first = ink("امحمد")  # only the first letter reaches the top
    assert tall_first.crop((0, 0, tall_first.width, 2)).getbbox()[0] > tall_first.width / 2


def test_a_character_that_no_font_has_is_shown_by_its_number():
    assert ink("\U0010fff0").tobytes() == ink("[U+10FFF0]").tobytes()


@pytest.mark.parametrize(("moves", "number"), [(["roll"], 3), (["pass"], 0)])
def test_the_table_shows_the_gif_and_a_graders_own_takes_its_place(tmp_path, moves, number):
    match, centre = new("twenty-one", dice=[3], moves=moves), (178, 460)
    for n in range(7):
        Image.new("RGB", (17, 23) if n else (2000, 2000), (n * 30, 0, 255)).save(
            tmp_path / f"{n}.gif"
        )
    faces = Faces(tmp_path)
    assert (table_picture(match, faces).getpixel(centre), faces.complaint) == (
        (number * 30, 0, 255),
        "",
    )
    with Image.open(ASSETS / f"{number}.gif") as ours:
        assert table_picture(match).getpixel(centre) in {
            c[:3] for _, c in ours.convert("RGBA").getcolors()
        }


def test_a_missing_or_broken_face_is_named_and_ours_stands_in(dicegame, tmp_path):
    for n in (0, 1, 2, 4, 5):
        shutil.copy(ASSETS / f"{n}.gif", tmp_path)
    (tmp_path / "3.gif").write_bytes(b"GIF89a, and no more")
    match, out = new("twenty-one", dice=[3, 6], moves=["roll"] * 2), tmp_path / "out.png"
    run = dicegame(
        "screenshot", write_record(tmp_path / "g.json", match), "-o", out, "--faces", tmp_path
    )
    assert run.status == 0 and "3.gif is broken, 6.gif is missing" in run.err
    with Image.open(out) as picture:
        assert picture.tobytes() == table_picture(match).tobytes()
