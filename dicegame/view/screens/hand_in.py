"""The card on a result: the QR code that holds the whole game, and whether it can be handed in."""

from typing import NamedTuple

from ...model.game_code import MAX_BYTES, encode_game
from ...model.match import Match
from ...model.words import sentence
from ...presenters.hand_in import problems_with, task_for
from ..fitting import wrapped
from ..qr import Modules, modules_for
from ..shapes import Code, Rect
from ..theme import DARK_GREEN, DARK_RED, INK, MIN_TEXT_SIZE, PAPER_LIT, PENCIL
from .canvas import CENTRE
from .page import AnyPage

QUIET_MODULES = 4  # the white border that a QR scanner needs
MIN_MODULE, MAX_MODULE = 4, 6  # larger modules survive a worse photo
TEXT_BESIDE, TEXT_BELOW, TEXT_ALONE = 112, 92, 130  # the space that the text needs
CAPTION = 20  # the height of the caption under a code with no other text


class HandInCard(NamedTuple):
    modules: Modules | None
    is_ready: bool
    text: str
    is_own_game: bool = False

    def code_side(self, room: float) -> float:
        """Returns the code's side with border: `room`, within the limits on module size."""
        if self.modules is None:
            return 0
        across = self.modules.across + 2 * QUIET_MODULES
        return min(max(room, across * MIN_MODULE), across * MAX_MODULE)


def _is_far_too_long(match: Match) -> bool:
    """Returns True if the dice cannot fit, at over a bit each. This skips a slow encoding."""
    return match.dice_source.scripted and match.dice_used > 8 * MAX_BYTES


def hand_in_card(match: Match) -> HandInCard:
    if match.listing.own_file:
        text = "A game of your own has no QR code, as it is not graded."
        return HandInCard(None, False, text, is_own_game=True)
    data = None if _is_far_too_long(match) else encode_game(match)
    modules = modules_for(data) if data else None
    reasons = [reason for _, reason in problems_with(match, task_for(match.assignment))]
    if match.played_on:
        reasons.insert(0, "it was played on from a copy")
    if reasons:
        return HandInCard(modules, False, sentence(reasons[0]))
    if modules:
        return HandInCard(modules, True, "Any picture of this screen can be checked.")
    if data:
        return HandInCard(
            None,
            True,
            "No code can be drawn here, so use Save screenshot, and hand in that very file.",
        )
    return HandInCard(
        None,
        True,
        "This game is too long for a code, so use Save screenshot, and hand in that very file.",
    )


def draw_code(page: AnyPage, card: HandInCard, area: Rect) -> None:
    """Draws only the QR code and a caption, for a game that is not an assignment."""
    if card.modules is None:
        text = "There is no QR code here, but a screenshot holds the whole game."
        page.fitted(
            card.text if card.is_own_game else text, area.cut_bottom(70)[1], 15, page.palette.soft
        )
        return
    page.panel(area, PAPER_LIT)
    _code(page, card.modules, area._replace(h=area.w))
    page.text("For a teacher to scan", area.cx, area.bottom - 13, 14, PENCIL, align=CENTRE)


def _code(page: AnyPage, modules: Modules, square: Rect) -> None:
    module = square.w / (modules.across + 2 * QUIET_MODULES)
    page.shapes.append(Code(square.grown(-QUIET_MODULES * module), *modules))


def draw_hand_in(page: AnyPage, card: HandInCard, area: Rect) -> None:
    """Draws the hand-in card. The text is below the code in a tall area, otherwise beside it."""
    page.panel(area, PAPER_LIT)
    words = area.grown(-14)
    if card.modules:
        is_tall = area.h > area.w
        side = card.code_side(area.w if is_tall else min(area.h, area.w - TEXT_BESIDE))
        if is_tall:
            square, words = area.cut_top(side, gap=-2)
            square, words = square.centred(side), words.narrowed(14)
        else:
            square = Rect(area.x, area.cy - side / 2, side, side)
            words = Rect(square.right, square.y + 16, area.w - side - 12, side - 24)
        _code(page, card.modules, square)
    heading = "Ready to hand in" if card.is_ready else "Not ready to hand in"
    large, small = (26, 19) if words.w > 240 else (17, MIN_TEXT_SIZE)
    lines = wrapped(heading, words.w, large, bold=True)
    height = len(lines) * (large + 4) + 4 + len(wrapped(card.text, words.w, small)) * small * 1.4
    y = words.y if area.h > area.w else max(words.y, area.cy - height / 2)
    for line in lines:
        page.text(
            line, words.x, y + large / 2 + 2, large, DARK_GREEN if card.is_ready else DARK_RED, True
        )
        y += large + 4
    page.paragraph(card.text, Rect(words.x, y + 4, words.w, words.bottom - y), small, INK)
