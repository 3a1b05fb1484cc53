"""Animation, sound, and their settings."""

import json
import os
import subprocess
import sys
import time
import wave

import pytest

from dicegame.controller.window.animation import FRAME, Animation
from dicegame.controller.window.app import IDLE
from dicegame.model.settings import Settings
from dicegame.view import sounds
from dicegame.view.art.marks import confetto, crown, seal
from dicegame.view.assets import ASSETS
from dicegame.view.screens.page import Page
from dicegame.view.screens.table import draw_table
from dicegame.view.screens.table_view import TableView
from dicegame.view.shapes import Face, Figure
from dicegame.view.speaker import MAX_AT_ONCE, Speaker

from ..support.driver import Driver
from ..support.games import KEYS, new, play_out

ABOUT_TO_LOSE = {"dice": [6, 1] * 4, "moves": ["roll"] * 6}


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Speaker, "play", lambda _, sound: names.append(sound.name.lower()))
    return names


def drawings(screen):
    return [shape.draw for shape in screen.shapes if isinstance(shape, Figure)]


def frames_of_last_move(match):
    before, after = TableView(match.as_of(len(match.steps) - 1)), TableView(match)
    moving, now, last = Animation(before, match.steps[-1], after, Settings(), 0), 0, None
    while True:
        if (view := moving.view_at(now, after)) != last:
            draw_table(page := Page(), last := view)
            yield page
        if (wait := moving.wait(now)) is None:
            return
        now += wait + 1e-6


def test_dice_roll_in_scores_count_up_and_a_win_is_crowned():
    match = new("twenty-one", dice=ABOUT_TO_LOSE["dice"], moves=["roll"] * 7)
    pages = list(frames_of_last_move(match))
    in_the_air = round(Settings().pause / FRAME)
    rolling = [next(s for s in page.shapes if isinstance(s, Face)) for page in pages[:in_the_air]]
    places = [die.rect.x for die in rolling]
    assert places == sorted(set(places)) and len({die.number for die in rolling}) > 3
    scores = [next(s.text for s in page.shapes if getattr(s, "size", 0) == 46) for page in pages]
    assert scores == sorted(scores) and set(scores) == set(map(str, range(18, 25)))
    first = {
        d: next(n for n, page in enumerate(pages) if d in drawings(page))
        for d in (seal, crown, confetto)
    }
    assert in_the_air < first[seal] < first[crown] <= first[confetto]
    assert len(pages) * FRAME < 3


@pytest.mark.parametrize("key", KEYS)
def test_every_frame_of_every_game_can_be_drawn_and_the_last_is_at_rest(key):
    match = play_out(new(key), 3)
    last = len(match.steps)
    for moves in sorted({1, 2, 3, last // 2, last} & set(range(1, last + 1))):
        *_, final = frames_of_last_move(match.as_of(moves))
        draw_table(still := Page(), TableView(match.as_of(moves)))
        assert final.screen() == still.screen()


def test_it_all_ends_and_the_window_is_idle(driver):
    driver.sit(new("twenty-one", **ABOUT_TO_LOSE))
    driver.click("play")
    driver.wait_for_person()
    for _ in range(8):
        driver.step()
    assert not driver.app.needs_redraw and driver.app.next_tick - time.monotonic() > IDLE / 2
    assert {crown, confetto} <= set(drawings(driver.screen))


def test_with_motion_off_nothing_moves_and_that_is_remembered(paced):
    paced.click("motion")
    later = Driver()
    later.stop_the_clock()
    assert later.shows("Motion off")
    later.sit(new("twenty-one", **ABOUT_TO_LOSE))
    later.wait(1)
    later.press("r")
    looks = set()
    for _ in range(100):
        looks.add(tuple(later.screen.shapes))
        later.wait(0.05)
    assert len(looks) == 3 and later.shows("Bob wins!")  # in the air, landed, and the result


def test_there_is_no_sound_until_it_is_switched_on_and_then_it_is_remembered(driver, heard):
    driver.sit(new("pig"))
    driver.click("play")
    driver.wait_for_person()
    assert heard == [] and driver.shows("off Sound")
    driver.press("m")
    assert heard == ["hold"] and Driver().shows("on Sound")
    driver.click("sound")
    assert Driver().shows("off Sound")


def test_m_works_on_any_screen_but_not_in_a_name(driver, heard):
    driver.click("game:pig")
    driver.press("m")
    assert not driver.app.settings.sound
    driver.click("back", "winners")
    driver.press("m")
    assert driver.app.settings.sound


def test_a_throw_a_hold_a_bust_and_a_win_each_have_a_sound(paced, heard):
    paced.press("m")
    paced.sit(new("bunco", dice=[2] * 6, moves=["roll"]))
    paced.wait(1)
    paced.click("pick:0")
    paced.sit(new("twenty-one", **ABOUT_TO_LOSE))
    paced.wait(1)
    paced.click("play")
    for _ in range(10):
        paced.wait(0.5)
    assert heard == ["hold", "hold", "throw", "bust", "win"]


@pytest.mark.parametrize("sound", sounds.Sound)
def test_a_sound_is_short(sound):
    with wave.open(str(ASSETS / sound.value)) as file:
        assert 0.05 < file.getnframes() / file.getframerate() < 1.5


@pytest.mark.skipif(sys.platform == "win32", reason="it has a player of its own")
class TestThePlayer:
    def install(self, folder, name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    def test_with_none_there_is_no_error(self, monkeypatch, tmp_path):
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(subprocess, "Popen", None)
        assert Speaker().play(sounds.Sound.WIN) is None

    def test_one_that_hangs_is_not_waited_for_and_does_not_pile_up(self, monkeypatch, tmp_path):
        self.install(tmp_path, "afplay", "exec sleep 600")
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
        speaker = Speaker()
        for _ in range(10):
            speaker.play(sounds.Sound.THROW)
        started = list(speaker._playing)
        speaker.close()
        assert len(started) == MAX_AT_ONCE and all(p.returncode < 0 for p in started)

    def test_one_that_fails_gives_way_to_the_next(self, monkeypatch, tmp_path):
        self.install(tmp_path, "paplay", "exit 1")
        self.install(tmp_path, "aplay", f'echo "$2" > "{tmp_path}/played"')
        monkeypatch.setenv("PATH", str(tmp_path))
        speaker = Speaker()
        for _ in range(2):
            speaker.play(sounds.Sound.BUST)
            speaker._playing[0].wait()
        assert (tmp_path / "played").read_text().strip() == str(ASSETS / "bust.wav")


@pytest.mark.parametrize("stored", ["", "[1]", '{"sound": "yes", "motion": null}', "\0\xff{"])
def test_damaged_settings_are_the_usual_ones(home, stored):
    home.mkdir()
    (home / "settings.json").write_text(stored, encoding="utf-8")
    assert Driver().app.settings == (False, True, False)


def test_a_later_versions_settings_are_kept(home, heard):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2, "language": "fr"}')
    Driver().press("m")
    stored = json.loads((home / "settings.json").read_text())
    assert stored == {
        "format": 2,
        "language": "fr",
        "sound": True,
        "motion": True,
        "whiteboard": False,
    }
