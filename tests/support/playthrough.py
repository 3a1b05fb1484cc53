"""A seeded game written out in full: its moves, scenes, sentences and hints."""

import textwrap

from dicegame.presenters.holds import initial_holds
from dicegame.presenters.lookup import scene_of
from dicegame.view import text
from dicegame.view.coach_text import hint_text
from dicegame.view.screens.page import Page
from dicegame.view.screens.table import draw_table
from dicegame.view.screens.table_view import TableView
from dicegame.view.shapes import Label

MAX_MOVES_LISTED = 12


def _fields(value):
    """A part of a scene, without the fields that are at their defaults."""
    defaults = value._field_defaults
    shown = [str(v) for name, v in value._asdict().items() if v != defaults.get(name, ...)]
    return " ".join(shown) or "blank"


def _standing(standing):
    tokens, track = (g and "{} {}/{}".format(*g) for g in (standing.tokens, standing.track))
    return _fields(standing._replace(tokens=tokens, track=track, is_plain_final=False))


def _window_texts(match):
    page = Page()
    draw_table(page, TableView(match, initial_holds(match)))
    return {shape.text for shape in page.shapes if isinstance(shape, Label)}


def _position(match, coach):
    scene, legal = scene_of(match), match.state.moves()
    yield "seats: " + " | ".join(map(_standing, scene.standings))
    yield "dice: " + " | ".join(map(_fields, scene.dice))
    if not match.over:
        more = f" ... {len(legal)} in all" if len(legal) > MAX_MOVES_LISTED else ""
        yield f"legal: {', '.join(legal[:MAX_MOVES_LISTED])}{more}"
        yield "hint: " + " | ".join(hint_text(match, coach.advise(match)).splitlines())


def playthrough(match, coach):
    lines, on_screen = [text.rules_text(match.listing, match.options)], set()
    for number in range(len(match.steps) + 1):
        so_far = match.as_of(number)
        if number:
            step = match.steps[number - 1]
            lines.append(f"\n{number}. {match.names[step.before.seat]}: {step.move}")
            lines.append(textwrap.indent(text.step_text(match, step), "  > "))
        lines += _position(so_far, coach)
        texts = _window_texts(so_far)
        lines.append("new in the window: " + " | ".join(sorted(texts - on_screen)))
        on_screen = texts
    lines += ["", text.standings_text(match), text.result_text(match)]
    return "\n".join(lines) + "\n"
