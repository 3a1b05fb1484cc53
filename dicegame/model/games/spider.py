"""Spider: throw for a body, then for legs and eyes. The fewest throws win."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..dice import Dice, in_hand
from ..game import Game, HouseRule, Names, Options, State, leaders, with_item
from ..moves import ROLL, Move, Moves
from ..scene import Die, Drawing, Scene, Standing, Stroke
from ..words import counted, listed

PARTS = {6: "body", 3: "leg", 4: "leg", 1: "eye"}
EYES = 2


@dataclass(frozen=True)
class Spider:
    legs_wanted: int
    body: bool = False
    legs: int = 0
    eyes: int = 0

    @property
    def complete(self) -> bool:
        return self.legs == self.legs_wanted and self.eyes == EYES

    def after(self, face: int) -> Spider:
        """The spider with whatever this throw draws."""
        part = PARTS.get(face)
        if not self.body:
            return replace(self, body=part == "body")
        legs = min(self.legs + (part == "leg"), self.legs_wanted)
        return replace(self, legs=legs, eyes=min(self.eyes + (part == "eye"), EYES))

    def wants(self) -> str:
        parts = ((self.legs_wanted - self.legs, "leg", "3 or 4"), (EYES - self.eyes, "eye", "1"))
        missing = [f"{counted(count, part)} (a {faces})" for count, part, faces in parts if count]
        return f"roll for {listed(missing) if self.body else 'the body (a 6)'}"

    def drawing(self) -> Drawing:
        a_side = self.legs_wanted // 2
        strokes = []
        for leg in range(self.legs_wanted):
            side, drop = (-1, 1)[leg % 2], leg // 2 / (a_side - 1)
            joints = (
                (14, 24 + 12 * drop),
                (32 - 4 * drop, 4 + 36 * drop),
                (47 - 10 * drop, 18 + 39 * drop),
            )
            strokes.append(Stroke(tuple((50 + side * x, y) for x, y in joints), leg < self.legs))
        strokes.append(Stroke(((34, 14), (66, 46)), self.body, oval=True))
        for eye, left in enumerate((41, 52)):
            strokes.append(Stroke(((left, 24), (left + 7, 32)), eye < self.eyes, oval=True))
        return Drawing(tuple(strokes), self.typed())

    def typed(self) -> str:
        r"""As on the sheet: //\(oo)/\\"""
        slants = "/" * (self.legs_wanted // 2 - 1)
        left = (slants + "\\")[::-1][: (self.legs + 1) // 2][::-1]
        right = ("/" + "\\" * len(slants))[: self.legs // 2]
        return f"{left}({'o' * self.eyes:{EYES}}){right}" if self.body else ""


@dataclass(frozen=True)
class Race(State):
    spiders: tuple[Spider, ...]
    throws: tuple[int, ...]
    latest: int = 0  # the seat that threw last
    die: Dice = ()
    drew: bool = False  # whether that throw drew anything

    lowest_wins = True

    @property
    def seat(self) -> int:
        """In rotation, it is the first unfinished player with the fewest throws."""
        seats = range(len(self.spiders))
        return min(seats, key=lambda seat: (self.spiders[seat].complete, self.throws[seat]))

    @property
    def dice(self) -> Dice:
        return self.die

    @property
    def round(self) -> int:
        return self.throws[self.seat] + 1

    def moves(self) -> Moves:
        return () if self.spiders[self.seat].complete else (ROLL,)

    def play(self, move: Move) -> Race:
        return replace(self, die=in_hand(1))

    def land(self, faces: Dice) -> Race:
        seat, before = self.seat, self.spiders[self.seat]
        spider = before.after(faces[0])
        throws = with_item(self.throws, seat, self.throws[seat] + 1)
        return Race(with_item(self.spiders, seat, spider), throws, seat, faces, spider != before)

    def scores(self) -> tuple[int, ...]:
        return self.throws

    def winners(self) -> tuple[int, ...]:
        return leaders([(-throws,) for throws in self.throws])

    def note(self) -> str:
        return PARTS[self.die[0]] if self.drew else ""

    def explain(self) -> str:
        spider, part = self.spiders[self.latest], PARTS.get(self.die[0])
        if spider.complete:
            return f"That {part} finishes the spider, in {self.throws[self.latest]} throws."
        if self.drew:
            return f"That draws {'an' if part == 'eye' else 'a'} {part}."
        if not spider.body:
            return "Nothing is drawn until a 6 gives the body."
        return f"The spider needs no other {part}." if part else "A 2 or a 5 draws nothing."

    def scene(self, names: Names) -> Scene:
        standings = tuple(
            Standing(str(throws), "Finished" if s.complete else "Throws", drawing=s.drawing())
            for s, throws in zip(self.spiders, self.throws, strict=True)
        )
        prompt = self.spiders[self.seat].wants()
        if not self.die:
            return Scene(standings, (Die(),), f"{names[0]} goes first", "", prompt)
        headline = f"{names[self.latest]} rolled a {self.die[0]}"
        return Scene(
            standings, (Die(self.die[0], counts=self.drew),), headline, self.explain(), prompt
        )


def start(players: int, options: Options) -> State:
    return Race((Spider(int(options["legs"])),) * players, (0,) * players)


def rules(options: Options) -> list[str]:
    return [
        "Take turns to throw one die. You need a 6 for the body before anything else is drawn.",
        "After the body, a 3 or 4 draws a leg and a 1 draws an eye, in any order.",
        f"Here a spider has two eyes and {options['legs']} legs. (The course sheet draws six.)",
        "Every throw counts. When all have finished, the fewest throws win.",
    ]


GAME = Game(start, rules, house_rules=(HouseRule("legs", "Legs", {6: "6", 8: "8"}),))
