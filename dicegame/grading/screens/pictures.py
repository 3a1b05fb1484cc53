"""A hand-in's picture and facts: at the desk, enlarged, or beside its copy."""

import io
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from PIL import Image

from ...controller.window.activity import Activity, Host
from ...hand_ins.pictures import as_jpeg
from ...model.words import counted, listed
from ...view.fitting import shortened
from ...view.layout import GAP
from ...view.screens.page import BACK, QUIET, AnyPage, AppAction, Button, Page
from ...view.screens.scrolling import click_area
from ...view.shapes import Photo, Rect
from ...view.theme import INK, PAPER_SHADE, PENCIL
from ..entries import HandIn
from ..names import Student
from .dates import shown_date
from .entry_view import draw_entry, facts_about_entry


class PictureCommand(Enum):
    CLOSE = auto()
    TURN = auto()


class Shown(NamedTuple):
    hand_in: HandIn
    jpeg: bytes


def facts_about(
    hand_in: HandIn, student: Student | None = None, sought: str = "Game"
) -> dict[str, str]:
    """Returns each fact by its label. The choices are the student's own, if the game names them."""
    if entry := hand_in.finding.entry:
        return facts_about_entry(entry)
    if not (game := hand_in.game):
        return {sought: "None was found"}
    scores = ["" if score is None else score for score in game.scores or [None] * len(game.names)]
    result = ", ".join(
        f"{name} {score}".strip() for name, score in zip(game.names, scores, strict=True)
    )
    facts = {f"{game.title}: {'result' if game.scores else 'unfinished'}": result}
    if game.played_at:
        late = ", sent late" if hand_in.sender and hand_in.sender.late else ""
        facts[f"Played{late}"] = f"{shown_date(game.played_at)}, {game.played_at[11:16]}"
    if ratings := hand_in.finding.ratings:
        seat = hand_in.owners.get(student) if student else None
        own = [ratings[each] for each in (game.people if seat is None else [seat])]
        best, count = sum(r.best_moves for r in own), sum(r.decisions for r in own)
        facts["Best choices"] = f"{best} of {count}" if count else "None mattered"
    helps = [counted(n, what) for n, what in ((game.hints, "hint"), (game.undos, "undo")) if n]
    return facts | {"Help": listed(helps) or "None"}


def draw_picture(page: AnyPage, hand_in: HandIn | None, jpeg: bytes, area: Rect) -> None:
    page.box(area, PAPER_SHADE, 8)
    if jpeg:
        page.shapes.append(Photo(area.grown(-4), jpeg))
    elif hand_in and hand_in.finding.entry:
        draw_entry(page, hand_in.finding.entry, area)
    elif hand_in and hand_in.finding.has_picture:
        page.fitted(
            "Backups have no pictures. Add the download again to see it.",
            area.grown(-40),
            19,
            PENCIL,
        )
    else:
        page.fitted(
            "There is nothing to show" if hand_in else "Nothing was handed in", area, 20, PENCIL
        )


class Pictures(Activity[PictureCommand]):
    name = "hand-in"

    def __init__(self, app: Host, shown: Sequence[Shown]) -> None:
        super().__init__(app)
        self._shown = shown

    def act(self, action: PictureCommand) -> None:
        if action is PictureCommand.CLOSE:
            self.app.back()
            return
        with suppress(OSError), Image.open(io.BytesIO(self._shown[0].jpeg)) as picture:
            turned = as_jpeg(picture.transpose(Image.Transpose.ROTATE_90))
            self._shown = [self._shown[0]._replace(jpeg=turned)]

    def draw(self, page: Page[PictureCommand]) -> None:
        (first, jpeg), *copies = self._shown
        page.default = AppAction.BACK
        if not copies:
            turn = Button(PictureCommand.TURN, "Turn it", ("t",), QUIET, repeats=True)
            page.frame(_owners(first), first.name, [turn, BACK], "Click the picture to go back")
            click_area(page, PictureCommand.CLOSE, page.body)
            page.shapes.append(Photo(page.body.grown(14), jpeg))
            return
        is_same_file = first.file.digest == copies[0].hand_in.file.digest
        how = (
            "They sent the very same file"
            if is_same_file
            else "Two files, with the same dice and moves"
        )
        page.frame("Compare", how, [BACK], "")
        for shown, card in zip(self._shown, page.body.columns(2, GAP), strict=True):
            _draw_card(page, shown, card)


def _owners(hand_in: HandIn) -> str:
    return listed(student.spoken_name for student in hand_in.owners) or "Nobody's yet"


def _draw_card(page: AnyPage, shown: Shown, card: Rect) -> None:
    page.panel(card)
    heading, rest = card.grown(-16).cut_top(54, gap=4)
    page.text(_owners(shown.hand_in), heading.x, heading.y + 12, 23, INK, True, width=heading.w)
    name = shortened(shown.hand_in.name, heading.w, 15, tail=16)
    page.text(name, heading.x, heading.y + 40, 15, PENCIL)
    picture, facts = rest.cut_bottom(120, gap=10)
    draw_picture(page, *shown, picture)
    for (label, value), line in zip(
        facts_about(shown.hand_in).items(), facts.rows(4, 0), strict=False
    ):
        page.text(label, line.x, line.cy, 15, PENCIL, width=190)
        page.text(value, line.x + 200, line.cy, 17, INK, bold=True, width=line.w - 200)
