"""The rows of a form, which set-up, assignments and grading share."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import TypeVar

from ...model.catalogue import Listing
from ...model.game import HouseRule
from ...presenters.lookup import presenter_for
from ..shapes import Rect
from .page import AnyPage, Page

A = TypeVar("A", bound=Hashable)

ROW, CONTROL, LABEL = 47, 36, 148


@dataclass(frozen=True)
class Rule:
    key: str
    value: int | str


@dataclass(frozen=True)
class Unaided:
    chosen: bool


def form_rows(panel: Rect, count: int, margin: float = 14) -> list[Rect]:
    """Returns `count` rows from the top of the panel, closer together if space is short."""
    pitch = min(ROW, (panel.h - 2 * margin + ROW - CONTROL) / count)
    first = Rect(panel.x + 20, panel.y + margin, panel.w - 40, min(CONTROL, pitch - 5))
    return [first.moved(0, number * pitch) for number in range(count)]


def labelled(page: AnyPage, label: str, row: Rect, width: float = LABEL) -> Rect:
    """Draws the label. Returns the rest of the row, for the control."""
    page.text(label, row.x, row.cy, 17, page.palette.soft, width=width - 8)
    return row.cut_left(width)[1]


def house_rule_row(
    page: Page[A | Rule], listing: Listing, rule: HouseRule, current: int | str, row: Rect
) -> None:
    """Draws a choice of the rule's usual values, plus any other given on the command line."""
    words = presenter_for(listing).words_for(rule)
    labels = {Rule(rule.key, value): words.name_of(value) for value in (*rule.values, current)}
    page.choices(labels.items(), Rule(rule.key, current), labelled(page, words.label, row))


def help_row(page: Page[A | Unaided], unaided: bool, row: Rect) -> None:
    area = labelled(page, "Hints and undo", row)._replace(w=147)
    page.choices({Unaided(False): "On", Unaided(True): "Off"}.items(), Unaided(unaided), area)
