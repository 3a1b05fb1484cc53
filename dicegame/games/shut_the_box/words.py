"""The text that players see in Shut the Box."""

from ...model.errors import Refused
from ...model.game import Options
from ...model.moves import ROLL, Move, verb
from ...model.state import State
from ...model.words import added_up, listed
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter, RuleWords
from ...presenters.reasons import Group, Question, Reason, Ways, ways_after
from ...presenters.scene import Hand, Moment, MoveButton, Standing, Tiles
from ...presenters.selection import Picks
from .rules import SHUT, TILES, ShutTheBox, shut, tiles_in


def needed(turn: ShutTheBox) -> int:
    """Returns the total that the player must shut, or 0 if there is nothing to shut."""
    return 0 if turn.just_shut or turn.over else sum(turn.dice)


class ShutTheBoxPresenter(Presenter[ShutTheBox]):
    solo_goal = "Chance to shut the box"
    house_rules = {
        "one-die": RuleWords(
            "Last tiles", {"only-1": "One die for tile 1", "six-or-less": "One die under 7"}
        )
    }
    verbs_without_buttons = (ROLL, SHUT)

    def rules(self, options: Options) -> list[str]:
        return [
            "You have tiles 1 to 9. Throw two dice, shut tiles that add up to "
            "the throw, and go on.",
            "Once the open tiles add up to 6 or less, you throw one die."
            if options["one-die"] == "six-or-less"
            else "Here you throw one die only when tile 1 alone is open.",
            "When no tiles make your throw, the open tiles are your score. The lowest score wins.",
            "Shut all nine and you win at once: later players do not play.",
        ]

    def example(self, options: Options) -> Example:
        text = (
            "You throw 8. Shut 3 and 5, or any other tiles that make 8. That leaves {score} open."
        )
        return Example((6, 2), (ROLL, "shut 3 5"), text)

    def headline(self, turn: ShutTheBox, name: str) -> str:
        if not turn.open:
            return f"{name} shut the box!"
        if turn.just_shut:
            return f"{name} shut {listed(turn.just_shut)}"
        return (
            f"{name} is stuck on {turn.score()}" if turn.over else f"{name} rolled {sum(turn.dice)}"
        )

    def explain(self, turn: ShutTheBox) -> str:
        if not turn.open:
            return "That scores 0 and wins at once."
        if turn.over:
            return f"No tiles make {sum(turn.dice)}. Still open: {added_up(turn.open)}"
        return f"Still open: {added_up(turn.open)}"

    def prompt(self, turn: ShutTheBox, name: str) -> str:
        if needed(turn):
            return f"{name}, shut tiles that add up to {needed(turn)}"
        return f"{name}, roll again"

    def centrepiece(self, turn: ShutTheBox) -> Tiles:
        return Tiles(TILES, turn.open, needed(turn))

    def note(self, turn: ShutTheBox) -> str:
        if turn.just_shut:
            return "+".join(map(str, turn.just_shut))
        return f"{turn.score()} open" if turn.over else ""

    def why_not(self, turn: ShutTheBox, move: Move) -> str:
        if not needed(turn):
            return "roll first" if verb(move) == SHUT else ""
        tiles = sorted(tiles_in(move)) if verb(move) == SHUT else []
        if closed := [tile for tile in tiles if tile not in turn.open]:
            return f"there is no open tile {listed(closed, 'or')}"
        gap = needed(turn) - sum(tiles)
        if not tiles or not gap:
            return f"choose different tiles that add up to {needed(turn)}"
        picked = added_up(tiles) if tiles[1:] else f"you have picked {tiles[0]}"
        if gap > 0:
            return f"{picked}, so you need {gap} more"
        return f"{picked}, which is {-gap} too many"

    def move_name(self, state: State, move: Move) -> str:
        if verb(move) == SHUT:
            return f"Shut {' + '.join(map(str, tiles_in(move)))}"
        return super().move_name(state, move)

    def picks_of(self, move: Move) -> Picks:
        return Picks(tiles_in(move))

    def main_button(self, state: State, picks: Picks) -> MoveButton:
        if not needed(self.mover(state)):
            return super().main_button(state, Picks())
        move = shut(picks)
        return MoveButton(move, self.move_name(state, move) if picks else "Shut tiles", "s")

    def keys(self, opening: State) -> list[tuple[str, str]]:
        return [*super().keys(opening), ("1 to 9", "Pick a tile"), ("S", "Shut the tiles")]

    def tip(self, state: State, picks: Picks) -> str:
        if needed(self.mover(state)) and not picks:
            return "Click the tiles that you want to shut."
        return ""

    def spell(self, word: str, rest: str) -> Move:
        if word != SHUT:
            return super().spell(word, rest)
        digits = rest.replace(" ", "")
        if not digits.isdecimal():
            raise Refused("say which tiles to shut by their numbers, as in: shut 3 5")
        # "35" means tiles 3 and 5. There is no tile 0, so "10" is not split into digits.
        return shut(map(int, rest.split() if "0" in digits else digits))

    def read_shorthand(self, word: str, rest: str) -> Move | None:
        return self.spell(SHUT, f"{word} {rest}") if word.isdecimal() else None

    def opening_prompt(self, turn: ShutTheBox, name: str) -> str:
        return f"{name}'s turn: shut all you can"

    def preview(self, turn: ShutTheBox, picks: Picks) -> str:
        if not picks or shut(picks) not in turn.moves():
            return ""
        left = turn.play(shut(picks)).score()
        if len(picks) == 1:
            return f"Shutting the {min(picks)} would leave {left} open."
        return f"{added_up(sorted(picks))}. That would leave {left} open."

    def moment(self, turn: ShutTheBox) -> Moment | None:
        if not turn.open:
            return Moment("SHUT!", True)
        return Moment("STUCK!") if turn.over else None

    def standing(self, turn: ShutTheBox) -> Standing:
        return super().standing(turn) if turn.over else Standing(str(turn.score()), "Still open")

    def holding(self, turn: ShutTheBox) -> str:
        return f"{turn.score()} open"

    def why_won(self, winner: Contender[ShutTheBox], rival: Contender[ShutTheBox]) -> str:
        if not winner.turn.open:
            return f"{winner.name} shut all nine tiles, which wins at once."
        return super().why_won(winner, rival)

    def hand(self, player: Contender[ShutTheBox]) -> Hand:
        tiles = player.turn.open
        return Hand(
            player.seat,
            self.dice(player.turn),
            f"Open: {added_up(tiles)}" if tiles else "None open",
        )

    def reason(self, question: Question[ShutTheBox]) -> Reason:
        turn, move = question.turn, question.move
        if not turn.play(move).open:
            return Reason("that shuts the box", (Group("Your dice", (turn.dice,)),))
        playable = _playable_after(turn, move)
        # All 21 different throws are too many to show, so show only the shorter list.
        groups = playable.pictured("You could play these", "These would stop you", False)
        groups = (min(groups, key=lambda group: len(group.throws)),)
        if not playable.failing:
            groups = (Group("Your dice", (turn.dice,)),)
        other, stuck = question.others[0], playable.total - playable.hits
        outlook = (
            f"after that, {playable._replace(hits=stuck) if stuck else 'no throw'} would stop you"
        )
        rival = _playable_after(turn, other)
        if rival.total == playable.total and rival.hits < playable.hits:
            tiles = " + ".join(map(str, tiles_in(other)))
            return Reason(
                f"{outlook}. If you shut {tiles}, then {rival.total - rival.hits} of them would",
                groups,
            )
        highest = max(tiles_in(move))
        if all(max(tiles_in(other)) < highest for other in question.others):
            return Reason(f"that gets rid of the {highest}, and {outlook}", groups)
        return Reason(outlook, groups)


def _playable_after(turn: ShutTheBox, move: Move) -> Ways:
    return ways_after(turn.play(move), ROLL, lambda after: not after.over)


PRESENTER = ShutTheBoxPresenter
