"""The set-up screen's behaviour."""

from ...model.game import MOST_SEATS
from ...model.plan import Plan
from ...model.players import Player, computer, tidy_name, with_opponent
from ...model.stream import read_seed
from ...view.screens.page import Page
from ...view.screens.setup import KINDS, Form, draw_setup, offered
from .activity import Activity
from .app import App
from .table import start_game


class Setup(Activity):
    name = "set-up"

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        assert plan.listing is not None
        self._plan, seats = plan, plan.listing.game.seats
        players = with_opponent(plan.players, seats)
        count = min(max(len(players) or 2, seats[0]), seats[-1])
        players += [Player("")] * (MOST_SEATS - len(players))
        self.form = Form(
            plan.listing,
            count,
            ["" if player.level else player.name for player in players],
            [player.level for player in players],
            dict(plan.options),
            plan.unaided,
            "" if plan.seed is None else str(plan.seed),
        )

    def shown(self) -> None:
        self.app.pointing.focus = None if self.form.levels[0] else "name:0"

    def draw(self, page: Page) -> None:
        draw_setup(page, self.form)

    def typed(self, field: str, text: str) -> None:
        if field == "seed":
            self.form.seed = text
        else:
            self.form.names[int(field.partition(":")[2])] = text

    def on_count(self, index: str) -> None:
        self.form.count = self.form.listing.game.seats[int(index)]

    def on_kind(self, seat_and_index: str) -> None:
        seat, index = map(int, seat_and_index.split(":"))
        self.form.levels[seat] = KINDS[index]

    def on_rule(self, key_and_index: str) -> None:
        key, index = key_and_index.split(":")
        rule = next(rule for rule in self.form.listing.game.house_rules if rule.key == key)
        self.form.options[key] = offered(rule, self.form.options[key])[int(index)]

    def on_unaided(self, index: str) -> None:
        self.form.unaided = bool(int(index))

    def on_start(self, _: str) -> None:
        form = self.form
        players = tuple(
            computer(level) if level else Player(tidy_name(name))
            for name, level in zip(form.names[: form.count], form.levels, strict=False)
        )
        plan = self._plan._replace(
            players=players, options=form.options, seed=read_seed(form.seed), unaided=form.unaided
        )
        start_game(self.app, plan)
