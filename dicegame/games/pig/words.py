"""The text that players see in Pig."""

from collections.abc import Sequence

from ...model.game import Options
from ...model.moves import ROLL, STAY
from ...model.state import State
from ...model.words import added_up, counted, running_sum
from ...presenters.contenders import Contender, dice_thrown_in, latest_turn
from ...presenters.presenter import Example, Presenter, RuleWords, rolled
from ...presenters.reasons import Question, Reason, Ways, ways_after
from ...presenters.scene import BUSTED, ByTurn, Counters, Die, Hand, Moment, Standing, stakes
from .rules import BUST, Pig, PigToTarget


class PigPresenter(Presenter[Pig]):
    stay_word = "Hold"
    house_rules = {"target": RuleWords("Version", {0: "One turn each"}, "Race to {}")}

    def rules(self, options: Options) -> list[str]:
        return [
            "Roll one die as often as you dare, adding up the rolls.",
            "Hold to bank the sum and end your turn.",
            "Roll a 1 and your turn ends with nothing.",
            f"Turns go round, and banked points are safe. The first whose banked and turn points "
            f"reach {options['target']} wins at once. Played alone, the fewest turns are the best."
            if options["target"]
            else "Each player has one turn. The highest score wins.",
        ]

    def example(self, options: Options) -> Example | None:
        if 0 < int(options["target"]) <= 4 + 6 + 3:  # the race would be over before the hold
            return None
        text = (
            "4 + 6 + 3 makes {score}. Hold, and they are yours. Roll a 1 first, and they are lost."
        )
        return Example((4, 6, 3), (ROLL, ROLL, ROLL, STAY), text)

    def headline(self, turn: Pig, name: str) -> str:
        if turn.over and not turn.ends_game():
            return f"{name} rolled a 1" if turn.dice == BUST else f"{name} holds {turn.points}"
        return rolled(turn, name)

    def explain(self, turn: Pig) -> str:
        if isinstance(turn, PigToTarget) and turn.ends_game():
            return f"{turn.banked} banked + {turn.points} this turn reaches {turn.target}."
        if turn.dice == BUST and turn.points:
            return f"A 1 ends the turn, and loses its {turn.points} points."
        if turn.dice == BUST:
            return "A 1 ends the turn."
        if turn.stopped:
            return f"Holding banks the turn's {turn.points} points."
        return f"{running_sum(turn.points, turn.dice[0])} this turn. A 1 would lose them."

    def prompt(self, turn: Pig, name: str) -> str:
        return f"{name}, roll again or hold?"

    def centrepiece(self, turn: Pig) -> Counters:
        at_risk = 0 if turn.over else turn.points
        return stakes(turn.score() - at_risk, at_risk)

    def standing(self, turn: Pig) -> Standing:
        if isinstance(turn, PigToTarget):
            return Standing(str(turn.score() if turn.over else turn.banked), "Banked")
        return super().standing(turn)

    def note(self, turn: Pig) -> str:
        if isinstance(turn, PigToTarget):
            return (
                f"still {turn.banked}" if turn.dice == BUST else f"+{turn.points} = {turn.score()}"
            )
        return str(turn.score())

    def stay_label(self, turn: Pig) -> str:
        return f"Hold {turn.points}"

    def how_to_win(self, turn: Pig) -> str:
        if isinstance(turn, PigToTarget):
            return f"First to {turn.target}"
        return super().how_to_win(turn)

    def opening_prompt(self, turn: Pig, name: str) -> str:
        if isinstance(turn, PigToTarget):
            return f"{name}'s turn: {turn.target - turn.banked} more to reach {turn.target}"
        return f"{name}'s turn: dodge the 1"

    def moment(self, turn: Pig) -> Moment | None:
        return BUSTED if turn.dice == BUST else None

    def holding(self, turn: Pig) -> str:
        return f"{turn.points} at risk"

    def history(self, state: State) -> ByTurn:
        return ByTurn(notes_each_throw=not state.round, boxed_means="bust")

    def why_won(self, winner: Contender[Pig], rival: Contender[Pig]) -> str:
        if isinstance(turn := winner.turn, PigToTarget):
            total = added_up([turn.banked, turn.points] if turn.banked else [turn.points])
            return f"{winner.name} was first to {turn.target}, with {total}."
        if rival.turn.dice == BUST:
            return f"{winner.name} held {winner.score}, and {rival.name} rolled a 1."
        return super().why_won(winner, rival)

    def deciding_hands(self, players: Sequence[Contender[Pig]]) -> list[Hand]:
        return super().deciding_hands(players[:1] if players[0].turn.is_race else players)

    def hand(self, player: Contender[Pig]) -> Hand:
        dice = dice_thrown_in(latest_turn(player.steps, player.seat))
        return Hand(player.seat, tuple(map(Die, dice)), str(Pig.score(player.turn)))

    def reason(self, question: Question[Pig]) -> Reason:
        safe = ways_after(question.turn, ROLL, lambda after: after.dice != BUST)
        points, average = question.turn.points, _gain(safe) / safe.hits
        groups = safe.pictured(f"Add {average:g} on average", f"Loses your {points}", False)
        because = _why_hold(question, safe) if question.move == STAY else _why_roll(question, safe)
        return Reason(because, groups)


def _gain(safe: Ways) -> int:
    return sum(face for (face,) in safe.passing)


def _to_gain(safe: Ways) -> str:
    return f"over {safe.total} such rolls, you would expect to win {_gain(safe)}"


def _lead(question: Question[Pig]) -> int:
    """Returns the player's lead over the best rival, if the turn's points were banked."""
    return question.turn.score() - max((rival.score or 0 for rival in question.rivals), default=0)


def _why_hold(question: Question[Pig], safe: Ways) -> str:
    points, lead = question.turn.points, _lead(question)
    if points >= _gain(safe):
        return f"{_to_gain(safe)} and lose {points}"
    if question.rivals and lead > 0:
        return f"a 1 would lose your {points}, and banking them puts you {lead} ahead"
    return f"a 1 would lose your {points}, and banking them makes {question.turn.score()}"


def _why_roll(question: Question[Pig], safe: Ways) -> str:
    turn, points, lead = question.turn, question.turn.points, _lead(question)
    if leader := question.unbeaten:
        return f"holding {points} would not beat {leader.name}'s {leader.score}"
    if (winning := ways_after(turn, ROLL, lambda after: after.ends_game())).hits:
        return f"{winning} would win at once, and only a 1 loses your {points}"
    if points < _gain(safe):
        return f"{_to_gain(safe)} and lose only {points}"
    if not isinstance(turn, PigToTarget):
        waiting = counted(question.yet_to_play, "player")
        return f"only a 1 loses your {points}, and {waiting} will still try to beat it"
    if lead < 0:
        return f"only a 1 loses your {points}, and holding leaves you {-lead} behind"
    return f"only a 1 loses your {points}, and {turn.target - turn.score()} more would win"


PRESENTER = PigPresenter
