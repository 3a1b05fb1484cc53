"""Shut the Box in words."""

from ...model.errors import Refused
from ...model.game import Options
from ...model.games.shut_the_box import SHUT, TILES, ShutTheBox, shut, tiles_in
from ...model.moves import ROLL, Move, verb
from ...model.state import State
from ...model.words import added_up, listed
from ..presenter import Presenter, RuleWords
from ..scene import MoveButton, Tiles
from ..selection import Picks


def needed(turn: ShutTheBox) -> int:
    """The sum to shut now, or 0."""
    return 0 if turn.just_shut or turn.over else sum(turn.dice)


class ShutTheBoxPresenter(Presenter[ShutTheBox]):
    solo_goal = "Chance to shut the box"
    house_rules = {
        "one-die": RuleWords("One die for", {"only-1": "Tile 1 alone", "six-or-less": "6 or less"})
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

    def headline(self, turn: ShutTheBox, name: str) -> str:
        if not turn.open:
            return f"{name} shut the box!"
        if turn.just_shut:
            return f"{name} shut {listed(turn.just_shut)}"
        return super().headline(turn, name)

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
            return f"shut {'+'.join(map(str, turn.just_shut))}"
        return super().note(turn)

    def why_not(self, turn: ShutTheBox, move: Move) -> str:
        if not needed(turn):
            return "roll first" if verb(move) == SHUT else ""
        tiles = sorted(tiles_in(move)) if verb(move) == SHUT else []
        if closed := [tile for tile in tiles if tile not in turn.open]:
            return f"there is no open tile {listed(closed, 'or')}"
        gap = needed(turn) - sum(tiles)
        if not tiles or not gap:
            return f"choose different tiles that add up to {needed(turn)}"
        if gap > 0:
            return f"{added_up(tiles)}: {gap} more needed"
        return f"{added_up(tiles)}: {-gap} too many"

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

    def tip(self, state: State, picks: Picks) -> str:
        if needed(self.mover(state)) and not picks:
            return "Click the tiles, or type their numbers."
        return ""

    def spell(self, word: str, rest: str) -> Move:
        if word != SHUT:
            return super().spell(word, rest)
        digits = rest.replace(" ", "")
        if not digits.isdecimal():
            raise Refused("say which tiles to shut by their numbers, as in: shut 3 5")
        # Tiles may be run together, as in 35. Nothing with a 0 in it can be meant that way.
        return shut(map(int, rest.split() if "0" in digits else digits))

    def read_shorthand(self, word: str, rest: str) -> Move | None:
        return self.spell(SHUT, f"{word} {rest}") if word.isdecimal() else None


PRESENTER = ShutTheBoxPresenter
