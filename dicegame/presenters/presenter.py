"""How a game is put into words. As it stands it suits any game; a game's own file improves it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar, cast

from ..model.catalogue import Listing
from ..model.dice import Dice, faces_at
from ..model.game import HouseRule, Options
from ..model.match import Step
from ..model.moves import KEEP, ROLL, STAY, Move, Moves, keep, kept_places, verb
from ..model.players import Names
from ..model.state import Seats, State
from ..model.turn import Turn
from ..model.words import as_label, counted, listed, ordinal, sentence
from .contenders import Contender, leader_among
from .reasons import Question, Reason, plain_reason
from .scene import (
    ByRound,
    ByTurn,
    Centrepiece,
    Die,
    Hand,
    Layout,
    Moment,
    MoveButton,
    Scene,
    Standing,
    plain_dice,
)
from .selection import Picks, holdable_dice

T = TypeVar("T", bound=Turn)

KEYS_TAKEN = "rhuamg"  # Roll, Hint, Undo, "Roll for me", sound and "Game so far"


class RuleWords(NamedTuple):
    """A house rule as players see it. The name of each value makes sense without the label."""

    label: str
    names: Mapping[int | str, str] = {}
    template: str = "{}"  # for any value that has no name

    def name_of(self, value: int | str) -> str:
        return self.names.get(value) or self.template.format(as_label(str(value)))


class Example(NamedTuple):
    """A turn to show beside the rules. It is played by the real rules, which fill in `{score}`."""

    dice: Dice
    moves: Moves
    text: str


class Script(Protocol):
    """The console's exact words, for a game whose sheet dictates them."""

    opening: str
    invalid: str

    def heading(self, round_number: int) -> str: ...
    def question(self, name: str) -> str: ...
    def summary(self, state: State, names: Names) -> str: ...
    def verdict(self, winner: str) -> str: ...


class Presenter(Generic[T]):
    """`T` is the game's kind of turn."""

    stay_word = "Stay"
    keep_rule = ""  # said when a `keep` is refused
    places_matter = True  # or else any two dice that show the same face are alike
    perfect_score: int | None = None  # it can be matched, and never beaten
    beaten = Moment("NOT ENOUGH")  # in place of a cheer, when another player has done better
    layout = Layout.SEATS_AND_HISTORY
    solo_goal = ""  # where the coach gives a lone player a chance, its heading
    script: Script | None = None
    house_rules: ClassVar[Mapping[str, RuleWords]] = {}
    verbs_without_buttons: tuple[str, ...] = (ROLL, KEEP)  # made by picking, or on the table

    def __init__(self, listing: Listing) -> None:
        self.listing, self.game = listing, listing.game

    # The rules

    def rules(self, options: Options) -> list[str]:
        """In brief, a point a line. Failing better, the docstring of the rules themselves."""
        turn = self.game.start(self.game.seats[0], options).turns[0]
        summary = " ".join((type(turn).__doc__ or "").split())
        if not summary or summary.startswith(f"{type(turn).__name__}("):  # made up by `dataclass`
            summary = self.listing.tagline
        winning = "The lowest score wins." if turn.lowest_wins else "The highest score wins."
        return [summary, winning]

    def example(self, options: Options) -> Example | None:
        return None

    def how_to_win(self, turn: T) -> str:
        """In a few words, for the top of the table."""
        return "Lowest score wins" if turn.lowest_wins else "Highest score wins"

    def round_name(self, number: int) -> str:
        return f"Round {number}"

    def words_for(self, rule: HouseRule) -> RuleWords:
        label = as_label(rule.key)
        return self.house_rules.get(rule.key) or RuleWords(label, template=f"{label}: {{}}")

    def describe(self, options: Options) -> list[str]:
        """The house rules in force."""
        return [self.words_for(rule).name_of(options[rule.key]) for rule in self.game.house_rules]

    # One turn

    def headline(self, turn: T, name: str) -> str:
        """What has just happened."""
        if is_final(turn):
            score = turn.score()
            return f"{name} has no score" if score is None else f"{name} scores {score}"
        return f"{name} ends the turn" if turn.stopped else rolled(turn, name)

    def explain(self, turn: T) -> str:
        """Why the dice score what they do."""
        score = turn.score()
        return "" if is_final(turn) or score is None else f"The score so far is {score}."

    def opening_prompt(self, turn: T, name: str) -> str:
        """Whose turn it is, and what they need."""
        return f"{name}'s turn: roll the {'die' if turn.dice_count == 1 else 'dice'}"

    def chasing_prompt(self, turn: T, name: str, leader: T) -> str:
        """The same, when another player has set a score."""
        opening, score = self.opening_prompt(turn, name), leader.score()
        if score == self.perfect_score:
            return f"{opening}, match {score}"
        return f"{opening}, get under {score}" if turn.lowest_wins else f"{opening}, beat {score}"

    def prompt(self, turn: T, name: str) -> str:
        """What to do after a throw."""
        if set(turn.moves()) == {ROLL, STAY}:
            return f"{name}, roll again or stay?"
        return f"{name}, roll again" if turn.moves() == (ROLL,) else f"{name}, choose your move"

    def preview(self, turn: T, picks: Picks) -> str:
        """What would come of the picks, if they are worth a sentence."""
        return ""

    def moment(self, turn: T) -> Moment | None:
        return None

    def dice(self, turn: T) -> tuple[Die, ...]:
        locked = () if turn.over else turn.locked
        dice = plain_dice(turn.dice, turn.dice_count)
        return tuple(die._replace(locked=place in locked) for place, die in enumerate(dice))

    def centrepiece(self, turn: T) -> Centrepiece:
        return None

    def standing(self, turn: T) -> Standing:
        score = turn.score()
        if score is None:
            return Standing("-", "No score" if is_final(turn) else "So far")
        if is_final(turn):
            return Standing(str(score), "Final", is_plain_final=True)
        return Standing(str(score), "So far")

    def note(self, turn: T) -> str:
        """The outcome of the latest move, in a word or a number, for the history."""
        score = turn.score()
        return "no score" if score is None else str(score)

    def holding(self, turn: T) -> str:
        """What a player has as they choose, for the review."""
        return "" if turn.score() is None else f"on {turn.score()}"

    def stay_label(self, turn: T) -> str:
        score = turn.score()
        return self.stay_word if score is None else f"{self.stay_word} with {score}"

    def plain_holds(self, turn: T) -> Picks:
        """The dice that any player would hold. They are held unasked, and can be let go."""
        return Picks()

    def why_not(self, turn: T, move: Move) -> str:
        """The rule that forbids an illegal move, if this game has one to quote."""
        holding = any(verb(legal) == KEEP for legal in turn.moves())
        return self.keep_rule if holding and verb(move) in (KEEP, ROLL) else ""

    # The whole table

    def turns(self, state: State) -> tuple[T, ...]:
        return cast("tuple[T, ...]", state.turns)

    def mover(self, state: State) -> T:
        return cast("T", state.turn)

    def shown(self, state: State) -> T:
        """The turn of the latest move, which may have ended it."""
        return self.turns(state)[state.latest]

    def history(self, state: State) -> ByTurn | ByRound:
        return ByRound() if state.round and self.nothing_to_decide(state) else ByTurn()

    def setbacks(self, step: Step) -> Seats:
        """The seats whose latest throw this move has shown to be a disaster."""
        moment = self.moment(self.turns(step.after)[step.before.seat])
        return (step.before.seat,) if moment and not moment.is_good else ()

    def scene(self, state: State, names: Names) -> Scene:
        shown = self.shown(state)
        headline = f"{names[0]} goes first" if len(names) > 1 else f"{names[0]} plays alone"
        detail, dice, moment = self.listing.tagline, plain_dice((), shown.dice_count), None
        if shown.begun:
            headline = self.headline(shown, names[state.latest])
            detail, dice, moment = self.explain(shown), self.dice(shown), self._moment_at(state)
        return Scene(
            self._standings(state, names),
            dice,
            headline,
            detail,
            self._what_next(state, names) if state.waiting else "",
            self.centrepiece(shown),
            self.layout,
            self.history(state),
            moment,
        )

    def handed_over(self, state: State, names: Names) -> Scene:
        """The scene once a finished turn has been cleared away for the next one."""
        scene, mover = self.scene(state, names), self.mover(state)
        is_same_player = state.seat == state.latest
        return scene._replace(
            dice=plain_dice((), mover.dice_count),
            headline=(
                self.round_name(state.round) if is_same_player else f"Over to {names[state.seat]}"
            ),
            detail=self.recap(scene),
            centrepiece=self.centrepiece(mover) or scene.centrepiece,
            moment=None,
        )

    def recap(self, scene: Scene) -> str:
        """What is still said of a finished turn while the next player begins."""
        return f"Last turn: {sentence(scene.headline)}"

    def _moment_at(self, state: State) -> Moment | None:
        """There is no cheer for a final score that another has already beaten."""
        moment, ranks = self.moment(self.shown(state)), state.ranks()
        finals = [rank for rank, t in zip(ranks, state.turns, strict=True) if rank and is_final(t)]
        if moment and moment.is_good and is_final(self.shown(state)):
            is_beaten = any(rank > (ranks[state.latest] or rank) for rank in finals)
            return self.beaten if is_beaten else moment
        return moment

    def _what_next(self, state: State, names: Names) -> str:
        mover, name = self.mover(state), names[state.seat]
        if mover.begun:
            return self.prompt(mover, name)
        if leader := leader_among(state, names):
            return self.chasing_prompt(mover, name, leader.turn)
        return self.opening_prompt(mover, name)

    def _standings(self, state: State, names: Names) -> tuple[Standing, ...]:
        unplayed = Standing("-", "Yet to play" if state.waiting else "Did not play")
        standings = [
            self.standing(turn) if turn.begun or state.round else unplayed
            for turn in self.turns(state)
        ]
        if (leader := leader_among(state, names)) and standings[leader.seat].is_plain_final:
            standings[leader.seat] = standings[leader.seat]._replace(note="To beat")
        return tuple(standings)

    # The result

    def runner_up(self, state: State) -> int:
        """The loser who came nearest."""
        ranks, winners = state.ranks(), state.winners()
        losers = [seat for seat in range(len(ranks)) if seat not in winners]
        return max(losers, key=lambda seat: (ranks[seat] is not None, ranks[seat] or ()))

    def why_won(self, winner: Contender[T], rival: Contender[T]) -> str:
        if rival.score is None:
            return f"Only {winner.name} has a score."
        if winner.turn.lowest_wins:
            return (
                f"Lowest wins: {winner.name}'s {winner.score} beats {rival.name}'s {rival.score}."
            )
        return f"{winner.name}'s {winner.score} beats {rival.name}'s {rival.score}."

    def why_tied(self, turn: T) -> str:
        if turn.lowest_wins:
            return f"Lowest wins, and they are level on {turn.score()}."
        return f"They are level on {turn.score()}, and nobody scored more."

    def hand(self, player: Contender[T]) -> Hand:
        """The dice behind a player's final score."""
        return Hand(player.seat, self.dice(player.turn), self.standing(player.turn).score)

    def deciding_hands(self, players: Sequence[Contender[T]]) -> list[Hand]:
        """`players` are the winner and the runner-up, or those who tie."""
        return [self.hand(player) for player in players if player.turn.begun]

    # Hints

    def reason(self, question: Question[T]) -> Reason:
        """Why the coach's move is good, in a sentence that can be checked against the dice."""
        return plain_reason(question)

    def why_equal(self, question: Question[T]) -> str:
        """Why other moves are just as good, if this game has its own way to say so."""
        return ""

    # Moves

    def verbs(self, state: State) -> tuple[str, ...]:
        """The game's verbs, without any that its house rules leave unused."""
        return self.game.verbs

    def nothing_to_decide(self, state: State) -> bool:
        return self.verbs(state) == (ROLL,)

    def rolls_for_all(self, state: State) -> bool:
        """Whether rolling unasked goes on past a turn's end, as it must if turns are one throw."""
        return bool(state.round)

    def auto_roll_continues(self, step: Step) -> bool:
        """Whether rolling unasked continues after this move."""
        same_turn = step.after.seat == step.before.seat
        return len(step.after.moves()) == 1 and (same_turn or self.rolls_for_all(step.after))

    def move_name(self, state: State, move: Move) -> str:
        """`Keep 3, 3, 3`, `Roll them all`, `Hold`."""
        if places := kept_places(move):
            if self.places_matter:
                return f"Keep the {listed(ordinal(place + 1) for place in places)}"
            faces = sorted(faces_at(state.dice, places))
            return f"Keep {', '.join(map(str, faces))}" if faces[1:] else f"Keep the {faces[0]}"
        if move == ROLL and any(verb(legal) == KEEP for legal in state.moves()):
            return "Roll them all"
        return self.stay_word if move == STAY else as_label(move)

    def picks_of(self, move: Move) -> Picks:
        """What a player picks in order to make this move."""
        return Picks(kept_places(move))

    def main_button(self, state: State, picks: Picks) -> MoveButton:
        """The one that plays whatever has been picked."""
        move = keep(picks | holdable_dice(state).required)
        if move in state.moves() and len((after := state.play(move)).dice) > 1 and after.to_throw:
            return MoveButton(move, f"Roll {counted(after.to_throw, 'die', 'dice')}", "r")
        return MoveButton(move, "Roll", "r")

    def other_buttons(self, state: State) -> list[MoveButton]:
        """One for each other legal move. A verb with none just now keeps its place."""
        legal, mover = state.moves(), self.mover(state)
        buttons: list[MoveButton] = []
        for word in dict.fromkeys([*self.verbs(state), *map(verb, legal)]):
            if word in self.verbs_without_buttons:
                continue
            moves = [move for move in legal if verb(move) == word] or [word]
            taken = KEYS_TAKEN + "".join(button.key for button in buttons)
            key = word[0] if len(moves) == 1 and word[0] not in taken else ""
            for move in moves:
                staying = move == STAY and mover.begun
                label = self.stay_label(mover) if staying else self.move_name(state, move)
                buttons.append(MoveButton(move, label, key))
        return buttons

    def keys(self, opening: State) -> list[tuple[str, str]]:
        """The keys that make moves, each with what it does."""
        keys = [("R", "Roll")]
        keys += [(key.upper(), label) for _, label, key in self.other_buttons(opening) if key]
        if KEEP in self.verbs(opening):
            keys.append((f"1 to {min(opening.turn.dice_count, 9)}", "Hold a die"))
        return keys

    def tip(self, state: State, picks: Picks) -> str:
        """How to use the mouse here. Empty if there is nothing to say, or a refusal to give."""
        if not holdable_dice(state).optional:
            return ""
        move = self.main_button(state, picks).move
        if move in state.moves():
            return "Click a die to hold it, or to let it go."
        return "Click the dice that you want to hold." if move == ROLL else ""

    def spell(self, word: str, rest: str) -> Move:
        """The one spelling of a move with a verb of this game's own, as a record may have it."""
        return f"{word} {rest}".strip()

    def read_shorthand(self, word: str, rest: str) -> Move | None:
        """A move that was typed in some shorter way of this game's own."""
        return None


def is_final(turn: Turn) -> bool:
    """Whether it is over, and its player has no other."""
    return turn.over and turn.next_turn() is None


def rolled(turn: Turn, name: str) -> str:
    faces = faces_at(turn.dice, turn.just_thrown)
    return f"{name} rolled a {faces[0]}" if len(faces) == 1 else f"{name} rolled {listed(faces)}"
