"""The set-up screen's behaviour."""

from contextlib import suppress

from ...model.assignment import Assignment, read_code
from ...model.catalogue import Listing
from ...model.dice_source import read_seed
from ...model.errors import Refused
from ...model.game import MAX_SEATS
from ...model.game_setup import GameSetup, setup_for
from ...model.players import Player, computer, tidy_name, with_opponent
from ...presenters.people import shown_names
from ...storage.saves import Save
from ...storage.settings import load_last_choices, save_last_choices
from ...storage.unfinished import unfinished_games
from ...storage.winners import Winners
from ...view.fitting import short_name
from ...view.screens.forms import Rule, Unaided
from ...view.screens.page import Page
from ...view.screens.setup import (
    Count,
    FirstTo,
    Form,
    Kind,
    Name,
    SetupAction,
    SetupCommand,
    draw_setup,
)
from .activity import Activity, Host
from .places import Place, ToNewGame, ToSavedGame, ToTable


class Setup(Activity[SetupAction]):
    name = "set-up"

    def __init__(self, app: Host, setup: GameSetup, first_to: int | None = None) -> None:
        super().__init__(app)
        assert setup.listing is not None
        self._setup, seats = setup, setup.listing.game.seats
        players = with_opponent(setup.players, seats)
        count = min(max(len(players) or 2, seats[0]), seats[-1])
        if setup.assignment:
            players, count = list(setup.players), len(setup.players) or 1
        players += [Player("")] * (MAX_SEATS - len(players))
        last_options, last_first_to = load_last_choices(setup.listing)
        given = {key: value for key, value in setup.options.items() if key in last_options}
        self.form = Form(
            setup.listing,
            count,
            ["" if player.level else player.name for player in players],
            [player.level for player in players],
            {**last_options, **given},
            setup.unaided,
            "" if setup.seed is None else str(setup.seed),
            first_to or last_first_to,
            setup.assignment,
        )
        self._earlier_try: Place | None = None
        if setup.assignment:
            self.form.earlier_try, self._earlier_try = _earlier_try(app, setup.assignment)
        else:
            self.form.earlier_try, self._earlier_try = _unfinished(setup.listing, code="")

    def shown(self) -> None:
        self.app.focus_on(None if self.form.levels[0] else Name(0))

    def draw(self, page: Page[SetupAction]) -> None:
        draw_setup(page, self.form)

    def typed(self, field: SetupAction, text: str) -> None:
        if isinstance(field, Name):
            self.form.names[field.seat] = text
        else:
            self.form.seed = text

    def act(self, action: SetupAction) -> None:
        match action:
            case Count(players):
                self.form.count = players
            case Kind(seat, level):
                self.form.levels[seat] = level
            case Rule(key, value):
                self.form.options[key] = value
            case FirstTo(wins):
                self.form.first_to = wins
            case Unaided(chosen):
                self.form.unaided = chosen
            case SetupCommand.START:
                self._start()
            case SetupCommand.EARLIER_TRY:
                if self._earlier_try:
                    self.app.go(self._earlier_try)
            case Name() | SetupCommand.SEED:
                pass  # text fields, not buttons

    def _start(self) -> None:
        form = self.form
        players = tuple(
            computer(level) if level else Player(tidy_name(name))
            for name, level in zip(form.names[: form.count], form.levels, strict=False)
        )
        if form.assignment and (unnamed := [n for n, p in enumerate(players) if not p.name]):
            self.app.focus_on(Name(unnamed[0]))
            raise Refused("type each player's name, so that your teacher knows whose game it is")
        setup = self._setup._replace(
            players=players,
            options=form.options,
            seed=read_seed(form.seed),
            unaided=form.unaided,
            first_to=form.first_to,
        )
        if not (form.assignment or form.listing.own_file):
            with suppress(Refused):  # the game can start even if the choices are not stored
                save_last_choices(form.listing, form.options, form.first_to)
        self.app.go(ToNewGame(setup))


def _unfinished(listing: Listing, code: str) -> tuple[str, Place | None]:
    """Returns a button's label and place for the latest unfinished game of this kind and code."""
    for game in unfinished_games():
        if (game.listing, game.assignment_code) == (listing, code):
            name = short_name(shown_names(game.players)[0], 80, 16)
            return f"Resume {name}'s game", ToSavedGame(game.path)
    return "", None


def _earlier_try(app: Host, assignment: Assignment) -> tuple[str, Place | None]:
    """Returns the same for an assignment's unfinished game, or else for its last result."""
    label, place = _unfinished(assignment.listing, assignment.code)
    with suppress(Refused):
        if not place and (match := Winners(app.notify).last_under(assignment.code)):
            return f"{short_name(match.names[0], 80, 16)}'s result", ToTable(Save(match))
    return label, place


def assignment_setup(app: Host, code: str) -> Setup:
    return Setup(app, setup_for(read_code(code)))
