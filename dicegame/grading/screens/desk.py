"""The marking desk for games: one question at a time, with what needs a look first."""

from ...controller.window.replay import Replay
from ...view.screens.page import Page
from ..entries import HandIn
from ..questions import (
    Question,
)
from .desk_base import BaseDesk
from .desk_list import Item
from .desk_view import DeskAction, DeskCommand, DeskView, draw_desk
from .pictures import Pictures, Shown


class Desk(BaseDesk[DeskAction]):
    def _go_to(self, item: Item | None) -> None:
        self._file = 0
        self._picture: tuple[object, bytes] = None, b""
        super()._go_to(item)

    def _shown_file(self, question: Question | None) -> HandIn | None:
        files = question.files if question else ()
        return files[self._file % len(files)] if files else None

    def _picture_of(self, hand_in: HandIn | None) -> bytes:
        place = (hand_in.file.digest, hand_in.finding.number) if hand_in else None
        if place != self._picture[0]:
            self._picture = place, self.book.findings.picture(*place) if place else b""
        return self._picture[1]

    def draw_class(self, page: Page[DeskAction]) -> None:
        self._catch_up()
        hand_in = self._shown_file(question := self._question())
        view = DeskView(
            self._frame(),
            question,
            self._result,
            hand_in,
            self._picture_of(hand_in),
            {name: self._typed.get(name, self._saved_text(name)) for name in ("mark", "comment")},
            self._changed_text("mark"),
            self._serial,
        )
        draw_desk(page, view, self._scroller)

    def act(self, action: DeskAction) -> None:
        app, hand_in = self.app, self._shown_file(self._question())
        match action:
            case DeskCommand.NEXT_FILE:
                self._file += 1
            case DeskCommand.SOMEONE_ELSE:
                if hand_in:
                    self._choose_owner(hand_in)
            case DeskCommand.REPLAY:
                if hand_in:
                    match = self.book.findings.match(hand_in.file.digest, hand_in.finding.number)
                    app.show(Replay(app, match, altered=hand_in.status == "altered"))
            case DeskCommand.ENLARGE | DeskCommand.COMPARE:
                if hand_in:
                    copies = hand_in.copies[:1] if action is DeskCommand.COMPARE else []
                    app.show(Pictures(app, [self._shown(each) for each in (hand_in, *copies)]))
            case _:
                self._act(action)

    def _shown(self, hand_in: HandIn) -> Shown:
        return Shown(
            hand_in, self.book.findings.picture(hand_in.file.digest, hand_in.finding.number)
        )
