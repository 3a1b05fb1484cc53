"""The text that players see in Mexico."""

from ...model.game import Options
from ...model.match import Step
from ...model.moves import ROLL
from ...model.players import Names
from ...model.state import Seats, State
from ...model.words import counted, listed
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter, RuleWords
from ...presenters.scene import ByRound, Hand, Moment, Scene, Standing
from .rules import Mexico, MexicoRounds


class MexicoPresenter(Presenter[Mexico]):
    house_rules = {
        "ranking": RuleWords(
            "Best throw", {"total": "Highest total", "traditional": "2-1 is best"}
        ),
        "lives": RuleWords("Lives", {6: "Six lives", 3: "Three lives"}),
    }

    def rules(self, options: Options) -> list[str]:
        return [
            f"Everyone starts with {options['lives']} lives, shown on a die. "
            "Each round, all throw two dice once.",
            "2-1 is the best throw, and then the doubles, from 6-6 down. In any other throw "
            "the bigger die counts first, so 6-2 beats 5-4."
            if options["ranking"] == "traditional"
            else "Here a throw is worth the total of its two dice.",
            "The lowest throw loses a life. "
            "Players tied for lowest throw again until one is lowest.",
            "The last one alive wins.",
        ]

    def example(self, options: Options) -> Example:
        if options["ranking"] == "traditional":
            text = "You throw 6-5 and your rival 2-2. A double is better, so you lose a life."
            return Example((6, 5, 2, 2), (ROLL, ROLL), text)
        text = "You throw 5 in all and your rival 10. You are lowest, so you lose a life."
        return Example((3, 2, 6, 4), (ROLL, ROLL), text)

    def headline(self, turn: Mexico, name: str) -> str:
        return f"{name} threw {self.note(turn)}"

    def explain(self, turn: Mexico) -> str:
        return ""  # a throw means nothing until everyone has thrown

    def opening_prompt(self, turn: Mexico, name: str) -> str:
        if turn.traditional:
            return f"{name}'s turn: the worst throw loses a life"
        return f"{name}'s turn: throw high, as the lowest loses a life"

    def standing(self, turn: Mexico) -> Standing:
        if not turn.lives:
            return Standing("0", "Out", has_lost=True)
        return Standing(str(turn.lives), counted(turn.lives, "life", "lives"), die=turn.lives)

    def note(self, turn: Mexico) -> str:
        return f"{max(turn.dice)}-{min(turn.dice)}" if turn.traditional else str(sum(turn.dice))

    def moment(self, turn: Mexico) -> Moment | None:
        return None if turn.lives else Moment("OUT!")

    def history(self, state: State) -> ByRound:
        return ByRound(repeat_label="tie", boxed_means="lost a life")

    def scene(self, state: State, names: Names) -> Scene:
        assert isinstance(state, MexicoRounds)
        scene, turns, thrown = super().scene(state, names), state.turns, thrown_so_far(state)
        if not (lowest := lowest_seats(state)):
            return scene
        throw = self.note(turns[lowest[0]])
        if not thrown:
            is_tied = len(lowest) > 1
            moment = None if is_tied else self.moment(turns[lowest[0]]) or Moment("LIFE LOST!")
            if moment:
                name, is_out = names[lowest[0]], not turns[lowest[0]].lives
                scene = scene._replace(
                    headline=f"{name} is out" if is_out else f"{name} loses a life"
                )
            return scene._replace(detail=self._how_the_round_ended(state, names), moment=moment)
        return scene._replace(
            detail=f"Lowest so far: {listed(names[seat] for seat in lowest)}, with {throw}.",
            prompt=f"{names[state.seat]}'s turn: beat {throw} to be safe",
        )

    def recap(self, scene: Scene) -> str:
        """Says who is lowest, which matters more than the last throw."""
        return super().recap(scene) if scene.moment else scene.detail

    def _how_the_round_ended(self, state: MexicoRounds, names: Names) -> str:
        if not state.lowest:
            return ""
        if len(state.lowest) > 1:
            return f"{listed(names[seat] for seat in state.lowest)} tie for lowest and throw again."
        name, loser = names[state.lowest[0]], state.turns[state.lowest[0]]
        return f"{name} was lowest, with {self.note(loser)}."

    def how_to_win(self, turn: Mexico) -> str:
        return "Last one alive wins"

    def setbacks(self, step: Step) -> Seats:
        lives = zip(step.before.scores(), step.after.scores(), strict=True)
        return tuple(seat for seat, (before, after) in enumerate(lives) if before != after)

    def runner_up(self, state: State) -> int:
        assert isinstance(state, MexicoRounds)
        return state.lowest[0]

    def why_won(self, winner: Contender[Mexico], rival: Contender[Mexico]) -> str:
        own, other = self.note(winner.turn), self.note(rival.turn)
        return f"{winner.name}'s {own} beat {rival.name}'s {other}, and took their last life."

    def hand(self, player: Contender[Mexico]) -> Hand:
        return Hand(player.seat, self.dice(player.turn), self.note(player.turn))


def thrown_so_far(state: MexicoRounds) -> Seats:
    """Returns the seats that have thrown in the current round or tie-break."""
    return tuple(seat for seat in state.throwing if seat not in state.waiting)


def lowest_seats(state: MexicoRounds) -> Seats:
    """Returns the seats with the lowest throw so far or, between rounds, in the last round."""
    strengths = {seat: state.turns[seat].strength() for seat in thrown_so_far(state)}
    lowest = tuple(seat for seat in strengths if strengths[seat] == min(strengths.values()))
    return lowest or state.lowest


PRESENTER = MexicoPresenter
