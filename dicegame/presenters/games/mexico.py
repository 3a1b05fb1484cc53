"""Mexico in words."""

from ...model.game import Options
from ...model.games.mexico import LIVES, Mexico, MexicoRounds
from ...model.players import Names
from ...model.state import State
from ...model.words import counted, listed
from ..presenter import Presenter, RuleWords
from ..scene import ByRound, Counters, Scene, Standing


class MexicoPresenter(Presenter[Mexico]):
    house_rules = {
        "ranking": RuleWords("Ranking", {"total": "By total", "traditional": "Traditional"})
    }

    def rules(self, options: Options) -> list[str]:
        return [
            f"Everyone starts with {LIVES} lives, shown on a die. "
            "Each round, all throw two dice once.",
            "2-1 is the best throw. Then come the doubles from 6-6 down, then 6-5 down to 3-1."
            if options["ranking"] == "traditional"
            else "Here a throw is worth the total of its two dice.",
            "The lowest throw loses a life. "
            "Players tied for lowest throw again until one is lowest.",
            "The last one alive wins.",
        ]

    def headline(self, turn: Mexico, name: str) -> str:
        return f"{name} threw {self.note(turn)}"

    def explain(self, turn: Mexico) -> str:
        return ""  # a throw means nothing until all have thrown

    def opening_prompt(self, turn: Mexico, name: str) -> str:
        return f"{name}, roll the dice"

    def standing(self, turn: Mexico) -> Standing:
        if not turn.lives:
            return Standing("0", "Out")
        return Standing(str(turn.lives), counted(turn.lives, "life", "lives"), die=turn.lives)

    def note(self, turn: Mexico) -> str:
        return f"{max(turn.dice)}-{min(turn.dice)}" if turn.traditional else str(sum(turn.dice))

    def history(self, state: State) -> ByRound:
        return ByRound(repeat_label="tie")

    def scene(self, state: State, names: Names) -> Scene:
        assert isinstance(state, MexicoRounds)
        scene, turns = super().scene(state, names), state.turns
        thrown = [seat for seat in state.throwing if seat not in state.waiting]
        compared = [turns[seat] for seat in thrown or state.lowest]
        lowest = self.note(min(compared, key=Mexico.strength)) if compared else "-"
        scene = scene._replace(centrepiece=Counters((("Lowest throw", lowest),)))
        if not thrown:
            return scene._replace(detail=self._how_the_round_ended(state, names))
        standings = tuple(
            standing._replace(note=f"Threw {self.note(turns[seat])}")
            if seat in thrown
            else standing
            for seat, standing in enumerate(scene.standings)
        )
        prompt = f"{names[state.seat]}, roll to beat {lowest}"
        return scene._replace(standings=standings, prompt=prompt)

    def _how_the_round_ended(self, state: MexicoRounds, names: Names) -> str:
        if not state.lowest:
            return ""
        if len(state.lowest) > 1:
            return f"{listed(names[seat] for seat in state.lowest)} tie for lowest and throw again."
        name, loser = names[state.lowest[0]], state.turns[state.lowest[0]]
        if loser.lives:
            return f"{name} was lowest, with {self.note(loser)}, and loses a life."
        return f"{name} was lowest, with {self.note(loser)}, and loses their last life."


PRESENTER = MexicoPresenter
