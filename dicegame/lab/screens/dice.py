"""The bench for dice: the histogram of their sum, and the mystery die."""

from functools import partial

from ...controller.window.activity import Host
from ...model.dice import FACES
from ...model.words import counted
from ...view.theme import CHART, INK
from ..dice import LOADED, Thrower, exact_sums, surprise
from .bench import LabBench
from .bench_view import Buttons, Control, Options
from .chart_view import BARS, DOTS, Chart, Series, percentages, whole_numbers

AMOUNTS, MAX_THROWS = (1, 100, 10_000), 1_000_000
FAIR_DICE, MYSTERY = "Fair dice", "Mystery die"
TOO_MANY, NOT_THROWN = f"The limit is {MAX_THROWS:,} throws.", "Nothing has been thrown yet."


class DiceBench(LabBench):
    tab = "Dice"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.kind, self.dice, self.mystery = FAIR_DICE, 2, 1
        self.start_again()

    def start_again(self) -> None:
        is_fair = self.kind == FAIR_DICE
        self._thrower = (
            Thrower(self.dice, self.seed) if is_fair else Thrower(1, self.seed, self.mystery)
        )
        self._vote: bool | None = None  # True if the class votes that the die is loaded
        self.grow_to(0, at_once=True)

    def question(self) -> str:
        return "Which sum comes most often?" if self.kind == FAIR_DICE else "Is this die fair?"

    def controls(self) -> list[Control]:
        thrown = len(self._thrower.throws)
        kinds = Options(
            "kind", {k: partial(self.change, "kind", k) for k in (FAIR_DICE, MYSTERY)}, self.kind
        )
        amounts = {
            f"{n:,}": partial(self._throw, n) if thrown + n <= MAX_THROWS else TOO_MANY
            for n in AMOUNTS
        }
        throw = Buttons("Throw this many times", amounts)
        if self.kind == FAIR_DICE:
            counts = {str(n): partial(self.change, "dice", n) for n in range(1, 7)}
            dice = Options("dice", counts, str(self.dice), "How many dice?")
            return [
                kinds,
                dice,
                throw,
                Buttons("", {"Start again": self.start_again if thrown else NOT_THROWN}),
            ]
        may_vote = thrown and self._vote is None
        why_not = "The class has voted on this die." if thrown else NOT_THROWN
        votes = {
            word: partial(self._cast_vote, is_loaded) if may_vote else why_not
            for word, is_loaded in (("Fair", False), ("Loaded", True))
        }
        another = Buttons("", {"Another die": partial(self.change, "mystery", self.mystery + 1)})
        note = "Half of these dice are loaded. Throw it, look at the counts, and vote."
        return [kinds, note, throw, "The class votes that it is:", Buttons("", votes), another]

    def _throw(self, times: int) -> None:
        self._thrower.throw(times)
        self.grow_to(len(self._thrower.throws))

    def _cast_vote(self, is_loaded: bool) -> None:
        self._vote = is_loaded
        self.grow_to(len(self._thrower.throws), at_once=True)

    def chart(self) -> Chart:
        thrower, thrown = self._thrower, self.shown_so_far
        counts, exact = thrower.counts(thrown), exact_sums(thrower.dice).tolist()
        sums = range(thrower.dice, thrower.dice * max(FACES) + 1)
        shares = (counts / max(thrown, 1)).tolist()
        title = f"{counted(thrown, 'throw')} of {counted(thrower.dice, 'die', 'dice')}"
        gap = max(abs(share - chance) for share, chance in zip(shares, exact, strict=True))
        subtitle = "Guess first. When you throw, dots will show the exact chances."
        if thrown:
            subtitle = f"The bar furthest from its dot is {gap * 100:.1f} percentage points away."
        if self.kind == MYSTERY:
            title = f"{counted(thrown, 'throw')} of the mystery die"
            subtitle = "The dots are what a fair die would give in the long run."
        if self._vote is not None:
            title, subtitle = self._vote_result(), f"{counted(thrown, 'throw')}. {surprise(counts)}"
        x_label = "Sum of the dice" if thrower.dice > 1 else "Face"
        across = whole_numbers(sums, 21)
        if thrower.dice == 1:
            across = across._replace(
                ticks={s: f"{s} ({n:,})" for s, n in zip(sums, counts, strict=True)}
            )
        dots = list(zip(sums, exact, strict=True))
        rows = zip(sums, counts.tolist(), shares, exact, strict=True)
        return Chart(
            title,
            subtitle,
            (across, percentages(max(*shares, max(exact) * 1.15))),
            (x_label if thrower.dice > 1 else "Face (times thrown)", "Share of throws"),
            [
                Series(BARS, "Thrown", CHART[0], list(zip(sums, shares, strict=True))),
                Series(DOTS, "Exact, if fair", INK, dots if thrown or self.kind == MYSTERY else []),
            ],
            dice=tuple(thrower.throws[thrown - 1].tolist())
            if thrown and self._vote is None
            else (),
            rows=[
                (x_label, "Times", "Share", "Exact, if fair"),
                *((str(s), str(n), f"{a:.6f}", f"{b:.6f}") for s, n, a, b in rows),
            ],
        )

    def _vote_result(self) -> str:
        favourite = self._thrower.favourite
        verdict = "Right!" if self._vote == (favourite is not None) else "Fooled!"
        if favourite is None:
            return f"{verdict} It is a fair die."
        return f"{verdict} It is loaded: a {favourite} comes {LOADED:.0%} of the time."
