"""The text that players see in Balut."""

from ...model.game import Options
from ...model.moves import ROLL, STAY, Move
from ...model.state import State
from ...model.words import listed
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter, RuleWords
from ...presenters.reasons import Group, Question, Reason, Ways, is_better, ways_after
from ...presenters.scene import Die, Hand, Moment, Standing
from .rules import FIVE, FOUR, HIGHEST, PAIR, STRAIGHT, THREE, Balut

HANDS = {
    HIGHEST: "Just a {}",
    PAIR: "Pair of {}s",
    THREE: "Three {}s",
    FOUR: "Four {}s",
    STRAIGHT: "Straight to {}",
    FIVE: "Five {}s",
}
IN_A_SENTENCE = {
    HIGHEST: "a single {}",
    PAIR: "a pair of {}s",
    THREE: "three {}s",
    FOUR: "four {}s",
    STRAIGHT: "a straight to {}",
    FIVE: "five {}s",
}


def hand_phrase(turn: Balut) -> str:
    return IN_A_SENTENCE[turn.score()].format(turn.most_common_face())


class BalutPresenter(Presenter[Balut]):
    places_matter = False
    keep_rule = "hold at most four dice, or stay"
    house_rules = {"throws": RuleWords("Throws", {1: "One throw", 3: "Three throws"})}

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw five dice, once. The best hand wins."
            if options["throws"] == 1
            else "Throw five dice up to three times, holding any you like. The best hand wins.",
            "Five alike score 6, a straight (1 to 5, or 2 to 6) scores 5, four alike 4, "
            "three alike 3, a pair 2, and anything else 1.",
            "Here a full house is only three of a kind, and two pairs are only the higher pair.",
            "If two hands score the same, the higher dice win: three 5s beat three 4s.",
        ]

    def example(self, options: Options) -> Example:
        if options["throws"] == 1:
            return Example(
                (5, 2, 5, 6, 5), (ROLL,), "Three 5s are three alike, which scores {score}."
            )
        text = "Hold the two 5s and roll the rest. Now you have four alike, which scores {score}."
        return Example((5, 2, 5, 6, 1, 5, 3, 5), (ROLL, "keep a c", STAY), text)

    def headline(self, turn: Balut, name: str) -> str:
        return f"{name}'s hand: {self.note(turn)}"

    def explain(self, turn: Balut) -> str:
        rank = f"That scores {turn.score()} out of {FIVE}."
        if turn.score() in (STRAIGHT, FIVE):
            return rank
        return f"{rank} In a tie, the {listed(turn.tiebreak()[1:])} would count."

    def prompt(self, turn: Balut, name: str) -> str:
        left = turn.max_throws - turn.throws
        return f"{name}, roll again ({left} left), or stay"

    def stay_label(self, turn: Balut) -> str:
        return self.stay_word

    def holding(self, turn: Balut) -> str:
        return f"throw {turn.throws}"

    def verbs(self, state: State) -> tuple[str, ...]:
        return (ROLL,) if self.mover(state).max_throws == 1 else super().verbs(state)

    def dice(self, turn: Balut) -> tuple[Die, ...]:
        counting = turn.dice if turn.score() == STRAIGHT else (turn.most_common_face(),)
        return tuple(Die(f, "Counts", True) if f in counting else Die(f) for f in turn.dice)

    def standing(self, turn: Balut) -> Standing:
        return Standing(str(turn.score()), self.note(turn))

    def note(self, turn: Balut) -> str:
        return HANDS[turn.score()].format(turn.most_common_face())

    def how_to_win(self, turn: Balut) -> str:
        return "Best hand wins"

    def opening_prompt(self, turn: Balut, name: str) -> str:
        return f"{name}'s turn: {_throws(turn)}, for the best hand"

    def chasing_prompt(self, turn: Balut, name: str, leader: Balut) -> str:
        aim = "match" if leader.dice == (6,) * 5 else "beat"
        return f"{name}'s turn: {_throws(turn)}, to {aim} {hand_phrase(leader)}"

    def moment(self, turn: Balut) -> Moment | None:
        words = {FIVE: "BALUT!", STRAIGHT: "STRAIGHT!", FOUR: "FOUR ALIKE!"}
        return Moment(words[turn.score()], True) if turn.score() in words else None

    def auto_rolls_across_turns(self, state: State) -> bool:
        return self.nothing_to_decide(state)

    def why_won(self, winner: Contender[Balut], rival: Contender[Balut]) -> str:
        own, other = winner.turn, rival.turn
        hand = hand_phrase(own)
        if self.note(own) != self.note(other):
            return f"{winner.name} has {hand}, and {rival.name} has only {hand_phrase(other)}."
        pairs = zip(own.tiebreak(), other.tiebreak(), strict=True)
        higher, lower = next(pair for pair in pairs if pair[0] != pair[1])
        return f"Both have {hand}, so {winner.name}'s {higher} beats {rival.name}'s {lower}."

    def why_tied(self, turn: Balut) -> str:
        return f"Each has {hand_phrase(turn)}, and no other die splits them."

    def hand(self, player: Contender[Balut]) -> Hand:
        turn = player.turn
        dice = sorted(self.dice(turn), key=lambda die: (die.counts, die.face), reverse=True)
        return Hand(player.seat, tuple(dice), self.note(turn))

    def reason(self, question: Question[Balut]) -> Reason:
        turn, leader = question.turn, question.unbeaten
        if question.move == STAY:
            tries = [_ways_to_beat(turn, turn, move) for move in question.others]
            best = max(tries, key=lambda ways: ways.hits / ways.total)
            odds = f"at best {best}" if best.hits else "no throw"
            yours = (Group("Your dice", (tuple(sorted(turn.dice)),)),)
            return Reason(f"you have {hand_phrase(turn)}, and {odds} would beat that", yours)
        # The hand to beat is the leader's, or the player's own if the player is already ahead.
        better = _ways_to_beat(leader.turn if leader else turn, turn, question.move)
        aim = f"beat {leader.name}'s hand" if leader else "improve your hand"
        kept = tuple(sorted(question.kept))
        groups = (Group("Kept", (kept,)) if kept else Group("Your dice", (turn.dice,)),)
        spare = ", and you have a throw to spare" if turn.max_throws - turn.throws > 1 else ""
        return Reason(f"then {better} would {aim}{spare}", groups)


def _ways_to_beat(rival: Balut, turn: Balut, move: Move) -> Ways:
    return ways_after(turn, move, lambda after: is_better(after, rival))


def _throws(turn: Balut) -> str:
    return "one throw" if turn.max_throws == 1 else "three throws"


PRESENTER = BalutPresenter
