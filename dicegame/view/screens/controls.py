"""The buttons under the table: for a move, for the result, or for a replay."""

from ...model.moves import PASS, ROLL, SCORE, STAY, Move, verb
from ...model.offers import dice_grip, is_shutting, main_offer
from ...model.scene import Scene
from ...model.words import sentence
from ..shapes import Rect
from ..theme import PAPER_LIT
from .page import MAIN, Button, Page
from .table_view import TableView


def draw_controls(page: Page, view: TableView, scene: Scene, row: Rect) -> None:
    if view.replay_of is not None:
        _replay(page, len(view.match.steps), view.replay_of, row, view.match.over)
    elif view.match.over:
        buttons = [
            Button("screenshot:result", "Save screenshot", style=MAIN),
            Button("again", "Play again"),
            Button("review", "Review"),
            Button("menu:result", "Menu"),
        ]
        page.default = "again"
        page.button_row(buttons, row, 21 if row.w > 600 else 19)
    else:
        _moves(page, view, scene, row)


def _replay(page: Page, at: int, last: int, row: Rect, over: bool) -> None:
    buttons = [
        Button("go:first", "First", ("Home",), enabled=at > 0),
        Button("go:back", "‹ Back", ("Left",), enabled=at > 0, repeats=True),
        Button("go:next", "Next ›", ("Right",), MAIN, enabled=at < last, repeats=True),
        Button("go:last", "Last", ("End",), enabled=at < last),
        Button("review", "Review") if over else Button("resume", "Play on", enabled=at == last),
    ]
    page.default = "go:next"
    page.button_row(buttons, row, 20)


def _moves(page: Page, view: TableView, scene: Scene, row: Rect) -> None:
    match = view.match
    verbs, legal, asks = match.game.verbs, match.state.moves(), view.asks_person
    offer = main_offer(match.state, view.picks)
    key = "s" if is_shutting(match.state) else "r"
    main = Button("play", offer.label, (key,), MAIN, asks and offer.move in legal)
    buttons: list[tuple[Button, Move]] = [
        (Button(f"move:{move}", label, (move[0],), enabled=asks and move in legal), move)
        for move, label in ((PASS, "Pass"), (STAY, scene.stay_label))
        if move in verbs
    ]
    if not match.game.has_choices:
        label = "Stop" if view.rolling_for_me else "Roll for me"
        buttons.append((Button("auto", label, ("a",)), ""))
    buttons.append((main, offer.move))
    width = len(buttons) * 280 - 20
    slots = Rect(row.cx - width / 2, row.y, width, row.h).columns(len(buttons), 20)
    for (button, move), slot in zip(buttons, slots, strict=True):
        page.button(button, slot, 25)
        if view.is_best(move):
            page.tag("Best", slot.x + 30, slot.y - 2, PAPER_LIT)
    page.default = "play"


def advice_line(view: TableView) -> str:
    """How to pick, or why what is picked cannot be played."""
    match, state = view.match, view.match.state
    if not view.asks_person:
        return ""
    move, picking = main_offer(state, view.picks).move, dice_grip(state).free
    if is_shutting(state) and not view.picks:
        return "Click the tiles, or type their numbers."
    if (view.picks or picking) and (reason := match.refusal(move)):
        if not view.picks and move == ROLL:
            return "Click the dice that you want to hold."
        return sentence(reason)
    if picking:
        return "Click a die to hold it, and again to let it go."
    return "Click a box on the card." if verb(state.moves()[0]) == SCORE else ""
