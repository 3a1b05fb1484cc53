"""The behaviour of Set an assignment."""

from contextlib import suppress

from ...controller.window.activity import Activity, Host
from ...model.assignment import Assignment, read_code
from ...model.catalogue import CATALOGUE, Listing
from ...model.dice_source import draw_seed, read_seed
from ...model.errors import Refused
from ...model.game import Options
from ...model.words import sentence
from ...storage.settings import load_last_code, save_last_code
from ...view.screens.forms import Rule, Unaided
from ...view.screens.page import Page
from .assign_view import Against, AssignAction, AssignCommand, draw_assign


class Assign(Activity[AssignAction]):
    name = "assignment"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        first = CATALOGUE[0]
        self._assignment = Assignment(first, first.game.read_options({}), unaided=True)
        with suppress(Refused):  # none has been set yet
            self._assignment = read_code(load_last_code())
        self._seed = None if self._assignment.seed is None else str(self._assignment.seed)
        self._problem = self.code = ""  # `code` is the last one that was usable
        self._options_by_game: dict[Listing, Options] = {}
        self._update(self._assignment)

    def draw(self, page: Page[AssignAction]) -> None:
        draw_assign(page, self._assignment, self._seed, self._problem)

    def typed(self, field: AssignAction, text: str) -> None:
        self._seed = text
        self.app.redraw()
        self._update(self._assignment)

    def act(self, action: AssignAction) -> None:
        changed = self._assignment
        match action:
            case Listing():
                self._options_by_game[changed.listing] = changed.options
                options = action.game.read_options(self._options_by_game.get(action, {}))
                changed = changed._replace(listing=action, options=options)
            case Rule(key, value):
                changed = changed._replace(options={**changed.options, key: value})
            case Against(level):
                changed = changed._replace(against=level)
            case Unaided(chosen):
                changed = changed._replace(unaided=chosen)
            case AssignCommand.OWN_DICE:
                self._seed = None
            case AssignCommand.SAME_DICE:
                self._seed = self._seed or str(draw_seed())
            case AssignCommand.COPY:
                self.app.window.copy(changed.code)
                self.app.notify(f"{changed.code} is copied, ready to paste.")
            case AssignCommand.SEED:
                pass  # it is typed in, not pressed
        self._update(changed)

    def closed(self) -> None:
        with suppress(Refused):  # it would only have saved some typing
            save_last_code(self.code)

    def _update(self, assignment: Assignment) -> None:
        """No code is shown while the seed is unusable, lest the class copy the wrong one."""
        self._assignment, self._problem = assignment, ""
        try:
            seed = read_seed(self._seed or "")
            if seed is None and self._seed is not None:
                raise Refused("type a seed, which can be any whole number")
        except Refused as refusal:
            self._problem = sentence(str(refusal))
        else:
            self._assignment = assignment._replace(seed=seed)
            self.code = self._assignment.code
