"""The text that players see in Spider."""

from ...model.game import Options
from ...model.moves import ROLL
from ...model.state import State
from ...model.words import counted
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter, RuleWords, rolled
from ...presenters.scene import ByRound, Die, Hand, Moment, Standing
from .rules import BODY_FACE, EYE_FACE, EYES, LEG_FACES, Spider, SpiderTurn

PARTS = {BODY_FACE: "body", EYE_FACE: "eye", **dict.fromkeys(LEG_FACES, "leg")}


def drew(turn: SpiderTurn) -> bool:
    return turn.spider() != turn.before


def parts_drawn(spider: Spider) -> tuple[int, int]:
    """Returns the number of parts drawn, and the number in a finished spider."""
    return spider.body + spider.legs + spider.eyes, 1 + spider.legs_wanted + EYES


def typed(spider: Spider) -> str:
    r"""Returns the spider as text, as on the course sheet: //\(oo)/\\"""
    if not spider.body:
        return ""
    outer_legs = spider.legs_wanted // 2 - 1
    left, right = "/" * outer_legs + "\\", "/" + "\\" * outer_legs
    on_left, on_right = (spider.legs + 1) // 2, spider.legs // 2
    return f"{left[len(left) - on_left :]}({'o' * spider.eyes:{EYES}}){right[:on_right]}"


class SpiderPresenter(Presenter[SpiderTurn]):
    house_rules = {"legs": RuleWords("Spider", {6: "Six legs", 8: "Eight legs"})}

    def rules(self, options: Options) -> list[str]:
        return [
            "Take turns to throw one die. You need a 6 for the body before anything else is drawn.",
            "After the body, a 3 or 4 draws a leg and a 1 draws an eye, in any order.",
            f"A finished spider has a body, two eyes and {options['legs']} legs.",
            "Every throw counts. When all have finished, the fewest throws win.",
        ]

    def example(self, options: Options) -> Example:
        text = "The first 3 is too early. Then come the body, a leg and an eye: {score} throws."
        return Example((3, 6, 4, 1), (ROLL,) * 4, text)

    def headline(self, turn: SpiderTurn, name: str) -> str:
        return rolled(turn, name)

    def explain(self, turn: SpiderTurn) -> str:
        spider, part = turn.spider(), PARTS.get(turn.dice[0])
        if spider.complete:
            return f"That {part} finishes the spider, in {turn.score()} throws."
        if drew(turn):
            return "That draws an eye." if part == "eye" else f"That draws a {part}."
        if not spider.body:
            return "Nothing is drawn until a 6 gives the body."
        return f"The spider needs no other {part}." if part else "A 2 or a 5 draws nothing."

    def opening_prompt(self, turn: SpiderTurn, name: str) -> str:
        spider = turn.spider()
        if not spider.body:
            return f"{name}'s turn: roll a 6 for the body"
        if spider.eyes == EYES:
            return f"{name}'s turn: roll a 3 or 4 for a leg"
        if spider.legs == spider.legs_wanted:
            return f"{name}'s turn: roll a 1 for an eye"
        return f"{name}'s turn: roll a 3 or 4 for a leg, or a 1 for an eye"

    def dice(self, turn: SpiderTurn) -> tuple[Die, ...]:
        return (Die(turn.dice[0], counts=drew(turn)),)

    def standing(self, turn: SpiderTurn) -> Standing:
        spider = turn.spider()
        throws = counted(turn.score(), "throw")
        if spider.complete:
            return Standing(str(turn.score()), "Throws in all", drawing=typed(spider))
        return Standing("{}/{}".format(*parts_drawn(spider)), throws, drawing=typed(spider))

    def note(self, turn: SpiderTurn) -> str:
        return PARTS[turn.dice[0]] if drew(turn) else ""

    def history(self, state: State) -> ByRound:
        return ByRound(faded_means="drew nothing")

    def how_to_win(self, turn: SpiderTurn) -> str:
        return "Fewest throws wins"

    def moment(self, turn: SpiderTurn) -> Moment | None:
        return Moment("FINISHED!", True) if turn.spider().complete else None

    def why_won(self, winner: Contender[SpiderTurn], rival: Contender[SpiderTurn]) -> str:
        return (
            f"Lowest wins: {winner.name} finished in {winner.score} throws, "
            f"and {rival.name} in {rival.score}."
        )

    def hand(self, player: Contender[SpiderTurn]) -> Hand:
        """Returns the throws that drew a part of the spider."""
        turns = [self.turns(step.after)[player.seat] for step in player.steps]
        dice = tuple(Die(turn.dice[0]) for turn in turns if drew(turn))
        return Hand(player.seat, dice, f"{player.score} throws")


PRESENTER = SpiderPresenter
