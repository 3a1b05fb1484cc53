"""The text that players see in 7/11."""

from ...model.game import Options
from ...model.moves import ROLL
from ...model.words import added_up, counted
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter
from ...presenters.scene import BUSTED, Counters, Die, Hand, Moment, Standing
from .rules import SEVEN_ELEVEN, SevenEleven


class SevenElevenPresenter(Presenter[SevenEleven]):
    solo_goal = "Chance to score"
    beaten = Moment("TOO LATE")

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw two dice. A 7 or 11 on your very first throw wins you the best score: 1.",
            "Any other total, even 2, 3 or 12, is your point. Now roll until you get that again. "
            "Your score is the number of throws that you have made.",
            "While you roll for your point, a 7 or 11 is bad: it ends your turn with no score.",
            "The lowest score wins. If nobody has a score, nobody wins.",
        ]

    def example(self, options: Options) -> Example:
        text = "Your point is 8. It comes again on throw {score}, so you score {score}."
        return Example((5, 3, 1, 4, 6, 2), (ROLL, ROLL, ROLL), text)

    def explain(self, turn: SevenEleven) -> str:
        total = added_up(turn.dice)
        if not turn.rerolled:
            return f"{total} at once: the best score." if turn.over else f"{total} is the point."
        if turn.made_it():
            return f"{total}: the point, made in {turn.throws} throws."
        if turn.over:
            return f"{total} came before the point, {turn.point}."
        return f"{total} is not the point."

    def prompt(self, turn: SevenEleven, name: str) -> str:
        return f"{name}, roll {turn.point} again before a 7 or 11"

    def dice(self, turn: SevenEleven) -> tuple[Die, ...]:
        return tuple(Die(face, counts=turn.made_it()) for face in turn.dice)

    def centrepiece(self, turn: SevenEleven) -> Counters:
        point = "-" if turn.point in (0, *SEVEN_ELEVEN) else str(turn.point)
        return Counters((("Point", point), ("Throws", str(turn.throws))))

    def standing(self, turn: SevenEleven) -> Standing:
        if turn.made_it():
            return Standing(str(turn.throws), counted(turn.throws, "throw"))
        return super().standing(turn) if turn.over else Standing("-", f"Needs {turn.point}")

    def note(self, turn: SevenEleven) -> str:
        if turn.over:
            return (
                f"{sum(turn.dice)}: scores {turn.throws}"
                if turn.made_it()
                else f"{sum(turn.dice)}: bust"
            )
        return str(sum(turn.dice))

    def how_to_win(self, turn: SevenEleven) -> str:
        return "Fewest throws wins"

    def opening_prompt(self, turn: SevenEleven, name: str) -> str:
        return f"{name}'s turn: roll 7 or 11, or set your point"

    def chasing_prompt(self, turn: SevenEleven, name: str, leader: SevenEleven) -> str:
        if leader.throws == 1:
            return f"{name}'s turn: roll 7 or 11 at once, to tie"
        return f"{name}'s turn: score in under {leader.throws} throws"

    def moment(self, turn: SevenEleven) -> Moment | None:
        if turn.made_it():
            return Moment("MADE IT!" if turn.rerolled else f"LUCKY {turn.point}!", True)
        return BUSTED if turn.over else None

    def why_won(self, winner: Contender[SevenEleven], rival: Contender[SevenEleven]) -> str:
        throws = counted(winner.turn.throws, "throw")
        if rival.score is None:
            return f"{winner.name} scored in {throws}, and nobody else made their point."
        return (
            f"Fewest throws win: {winner.name} took {throws}, and {rival.name} took {rival.score}."
        )

    def hand(self, player: Contender[SevenEleven]) -> Hand:
        return Hand(player.seat, self.dice(player.turn), self.standing(player.turn).note)


PRESENTER = SevenElevenPresenter
