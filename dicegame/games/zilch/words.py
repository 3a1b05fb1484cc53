"""The text that players see in Zilch."""

from collections.abc import Sequence
from functools import lru_cache

from ...coach.solver import outcomes
from ...model.dice import IN_HAND, Dice, faces_at
from ...model.game import Options
from ...model.match import Step
from ...model.moves import ROLL, STAY, Move, keep, kept_places
from ...model.words import counted
from ...presenters.contenders import Contender, DiceGatherer
from ...presenters.presenter import Example, Presenter, RuleWords
from ...presenters.reasons import Group, Question, Reason, one_die_throws, ways_after
from ...presenters.scene import Counters, Die, Hand, Moment, stakes
from ...presenters.selection import Picks
from .rules import SINGLES, Zilch, all_score, points, scoring_sets


class ZilchPresenter(Presenter[Zilch]):
    places_matter = False
    keep_rule = "set aside at least one die just thrown, and only 1s, 5s or three of a kind"
    house_rules = {
        "bust": RuleWords("Version", {"keep": "Points are safe", "lose": "Points can be lost"})
    }

    def rules(self, options: Options) -> list[str]:
        bust = (
            "A throw with no score is a Zilch. It ends your turn, and you lose every point of it."
            if options["bust"] == "lose"
            else "A throw with no score is a Zilch. It ends your turn, but you keep the points "
            "set aside. When every die scores, you must roll on."
        )
        return [
            "Throw six dice. A 1 scores 100 and a 5 scores 50. Three alike in one throw score "
            "100 times their face, but three 1s score 1000.",
            "Four or five alike are three alike and spare dice; six alike are two threes. "
            "Pairs, three pairs and straights score nothing.",
            "Stay, or set scoring dice aside and throw the rest. Once all six are aside, "
            "you throw six fresh dice.",
            f"{bust} The highest score wins.",
        ]

    def example(self, options: Options) -> Example:
        text = (
            "Set three 4s aside for 400. The next throw has a 1, for 100. Stay, and score {score}."
        )
        return Example((4, 4, 4, 2, 3, 6, 1, 2, 6), (ROLL, "keep a b c", STAY), text)

    def explain(self, turn: Zilch) -> str:
        terms = [
            f"{worth} for a {dice[0]}" if len(dice) == 1 else f"{worth} for three {dice[0]}s"
            for dice, worth in scoring_sets(turn.throw)
        ]
        if terms and turn.set_aside:
            terms.insert(0, f"{turn.set_aside} set aside")
        if terms:
            return " + ".join(terms)
        if not turn.set_aside:
            return "Zilch! No 1, no 5 and no three of a kind."
        if turn.bust_loses:
            return (
                f"Zilch! That throw scores nothing. The {turn.set_aside} points set aside are lost."
            )
        return (
            f"Zilch! That throw scores nothing. The {turn.set_aside} points set aside still count."
        )

    def prompt(self, turn: Zilch, name: str) -> str:
        if STAY not in turn.moves():
            return f"{name}, every die scores! Set dice aside and roll on"
        return f"{name}, set scoring dice aside and roll the rest, or stay"

    def dice(self, turn: Zilch) -> tuple[Die, ...]:
        shown = [Die(face, locked=place in turn.held) for place, face in enumerate(turn.dice)]
        for dice, worth in scoring_sets(turn.throw):
            unmarked = [place for place in turn.just_thrown if shown[place] == Die(dice[0])]
            for place in unmarked[: len(dice)]:
                shown[place] = Die(dice[0], "Triple" if len(dice) > 1 else f"+{worth}", True)
        return tuple(shown)

    def centrepiece(self, turn: Zilch) -> Counters:
        if turn.over:
            return stakes(turn.score(), 0)
        gain = points(turn.throw)
        safety = "a Zilch would lose it" if turn.bust_loses else "safe from a Zilch"
        return Counters(((f"Set aside ({safety})", str(turn.set_aside)), ("This throw", str(gain))))

    def preview(self, turn: Zilch, picks: Picks) -> str:
        if not picks or keep(picks) not in turn.moves():
            return ""
        safe = score_after_zilch(turn, keep(picks))
        if not safe:
            return f"At risk: {turn.score()}. A Zilch would lose it all."
        if safe == turn.score():
            return f"At risk: nothing. Even after a Zilch you keep {safe}."
        return f"At risk: {turn.score() - safe}. After a Zilch you keep {safe}."

    def obvious_holds(self, turn: Zilch) -> Picks:
        """Returns the dice to set aside if there is only one way to do so, or else no dice."""
        keeps = [move for move in turn.moves() if move != STAY]
        return self.picks_of(keeps[0]) if len(keeps) == 1 else Picks()

    def why_not(self, turn: Zilch, move: Move) -> str:
        if move == STAY and turn.dice:
            return "when every die scores you must roll on"
        return super().why_not(turn, move)

    def opening_prompt(self, turn: Zilch, name: str) -> str:
        return f"{name}'s turn: roll 1s, 5s and triples"

    def moment(self, turn: Zilch) -> Moment | None:
        if not points(turn.throw):
            return Moment("ZILCH!")
        return Moment("ALL SIX!", True) if all_score(turn.throw) else None

    def hand(self, player: Contender[Zilch]) -> Hand:
        """Returns every die that scored or, if the score is 0, the last throw."""
        scoring = [face for dice, _ in scoring_sets(player.turn.throw) for face in dice]
        faces = (*set_aside_by(player.steps), *scoring) if player.score else player.turn.throw
        return Hand(player.seat, tuple(map(Die, faces)), str(player.score))

    def reason(self, question: Question[Zilch]) -> Reason:
        turn = question.turn
        throw = question.others[0] if question.move == STAY else question.move
        kept, after = faces_at(turn.dice, kept_places(throw)), turn.play(throw)
        zilch = ways_after(turn, throw, lambda landed: not points(landed.throw))
        dice, scoring = (
            counted(after.dice.count(IN_HAND), "die", "dice"),
            Group("Score alone", one_die_throws(SINGLES)),
        )
        if question.move == STAY:
            return Reason(
                f"you have {turn.score()}, and with {dice}, {zilch} would be a Zilch", (scoring,)
            )
        groups = (Group(f"Worth {points(kept)}", (kept,)), scoring)
        if not turn.bust_loses:
            return Reason(
                f"that makes {after.set_aside} safe, and leaves {dice} to score more", groups
            )
        return Reason(f"that leaves {dice} to score more, and {zilch} would be a Zilch", groups)


@lru_cache(maxsize=8)
def score_after_zilch(turn: Zilch, move: Move) -> int:
    """Returns the player's score if the throw after this move scores nothing."""
    in_hand = turn.play(move)
    throws = (faces for faces, _ in outcomes(in_hand.dice.count(IN_HAND)))
    return in_hand.land(next(faces for faces in throws if not points(faces))).score()


_set_aside = DiceGatherer(lambda step: faces_at(step.before.dice, kept_places(step.move)))


def set_aside_by(steps: Sequence[Step]) -> Dice:
    return _set_aside.gather(steps)


PRESENTER = ZilchPresenter
