"""The bench for dice: the class's guesses, the histogram of sums, and the mystery die."""

from collections import Counter
from functools import partial

from ...controller.window.activity import Host
from ...model.dice import FACES
from ...model.words import counted
from ...view.theme import CHART, GOLD, INK
from ..dice import LOADED, Thrower, exact_sums, surprise, ways_to_make
from .bench import Controls, LabBench
from .chart_view import BARS, DOTS, KEY_ONLY, Chart, Series, percentages, whole_numbers
from .controls import Buttons, Callback, Options, Pad, Slider

MAX_THROWS, MAX_PAD_SUMS, MAX_VOTES = 1_000_000, 11, 99
FAIR_DICE, MYSTERY = "Fair dice", "Mystery die"
THROWS, WAYS = "Our throws", "The 36 ways"
TOO_MANY, NOT_THROWN = f"The limit is {MAX_THROWS:,} throws.", "Nothing has been thrown yet."


class DiceBench(LabBench):
    tab = "Dice"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.kind, self.dice, self.mystery, self.showing = FAIR_DICE, 2, 1, THROWS
        self.amounts: tuple[int, ...] = (1, 100, 10_000)
        self.hides_ways = False  # True in a lesson, where the class counts the ways first
        self._guesses: dict[int, list[int]] = {}  # the sums guessed, for each number of dice
        self.start_again()

    def start_again(self) -> None:
        is_fair = self.kind == FAIR_DICE
        self._thrower = (
            Thrower(self.dice, self.seed) if is_fair else Thrower(1, self.seed, self.mystery)
        )
        self._vote: bool | None = None  # True if the class votes that the die is loaded
        self._next_guess, self.showing = self.dice, THROWS
        self.grow_to(0, at_once=True)

    def closed(self) -> None:
        super().closed()
        self.showing = THROWS

    @property
    def _sums(self) -> range:
        return range(self._thrower.dice, self._thrower.dice * max(FACES) + 1)

    @property
    def _guessed(self) -> list[int]:
        return self._guesses.setdefault(self.dice, []) if self.kind == FAIR_DICE else []

    # The controls

    def question(self) -> str:
        return "Which sum comes most often?" if self.kind == FAIR_DICE else "Is this die fair?"

    def controls(self) -> Controls:
        thrown = len(self._thrower.throws)
        kinds = Options(
            "kind", {k: partial(self.change, "kind", k) for k in (FAIR_DICE, MYSTERY)}, self.kind
        )
        amounts = {
            f"{n:,}": partial(self._throw, n) if thrown + n <= MAX_THROWS else TOO_MANY
            for n in self.amounts
        }
        throw = Buttons("Throw this many times", amounts, leads=True)
        if self.kind == FAIR_DICE:
            counts = {str(n): partial(self.change, "dice", n) for n in range(1, 7)}
            clear = self._clear if thrown or self._guessed else "There is nothing to clear."
            return {
                "kind": kinds,
                "dice": Options("dice", counts, str(self.dice), "How many dice?"),
                **self._guess_controls(),
                "throw": throw,
                "answer": self.answer_row({"Clear": clear}),
            }
        may_vote = thrown and self._vote is None
        why_not = "The class has voted on this die." if thrown else NOT_THROWN
        votes = {
            word: partial(self._cast_vote, is_loaded) if may_vote else why_not
            for word, is_loaded in (("Fair", False), ("Loaded", True))
        }
        another = partial(self.change, "mystery", self.mystery + 1)
        return {
            "kind": kinds,
            "throw": throw,
            "vote": Buttons("The class votes that it is", votes),
            "another": Buttons("", {"Another die": another}),
        }

    def _guess_controls(self) -> Controls:
        undo: Callback | str = self._guessed.pop if self._guessed else "Nobody has guessed yet."
        if len(self._sums) <= MAX_PAD_SUMS:
            sums = {str(total): partial(self._guess, total) for total in self._sums}
            return {"guess": Pad("guess", "Click once for each guess", sums, undo)}
        total, choose = self._next_guess, partial(setattr, self, "_next_guess")
        return {
            "guess": Slider("guess", f"A guess: {total}", total, self._sums, choose),
            "add": Buttons("", {"Undo": undo, "Add this guess": partial(self._guess, total)}),
        }

    def under_chart(self) -> Controls:
        if self.kind != FAIR_DICE or self.dice != 2:
            return super().under_chart()
        views = {view: partial(setattr, self, "showing", view) for view in (THROWS, WAYS)}
        return {"chart": Options("chart", views, self.showing), **super().under_chart()}

    def _guess(self, total: int) -> None:
        self.showing = THROWS
        if self._guessed.count(total) < MAX_VOTES:
            self._guessed.append(total)

    def _clear(self) -> None:
        self._guessed.clear()
        self.shows_answer = False
        self.start_again()

    def _throw(self, times: int) -> None:
        self.showing = THROWS
        self._thrower.throw(times)
        self.grow_to(len(self._thrower.throws))

    def _cast_vote(self, is_loaded: bool) -> None:
        self._vote = is_loaded
        self.grow_to(len(self._thrower.throws), at_once=True)

    # The charts

    def chart(self) -> Chart:
        return self._ways() if self.showing == WAYS else self._histogram()

    def _ways(self) -> Chart:
        if self.hides_ways and not self.shows_answer:
            return Chart("The ways to make each sum", ways=[(total, []) for total in self._sums])
        ways = [(total, ways_to_make(total)) for total in self._sums]
        rows = [(str(total), str(len(throws))) for total, throws in ways]
        order = "The first die is on the left, so 1 and 2 is not the same way as 2 and 1."
        return Chart(
            "The 36 ways that two dice can land", order, ways=ways, rows=[("Sum", "Ways"), *rows]
        )

    def _histogram(self) -> Chart:
        thrower, thrown, sums = self._thrower, self.shown_so_far, self._sums
        counts, guessed = thrower.counts(thrown), Counter(self._guessed)
        shares = (counts / max(thrown, 1)).tolist()
        shows_exact = self.shows_answer or self._vote is not None
        exact = exact_sums(thrower.dice).tolist() if shows_exact else []
        x_label = "Sum of the dice" if thrower.dice > 1 else "Face"
        across = whole_numbers(sums, 21)
        if thrower.dice == 1:
            across = across._replace(
                ticks={s: f"{s} ({n:,})" for s, n in zip(sums, counts, strict=True)}
            )
        series = [Series(BARS, "Thrown", CHART[0], list(zip(sums, shares, strict=True)))]
        columns = [
            [x_label, *map(str, sums)],
            ["Times", *map(str, counts)],
            ["Share", *(f"{share:.6f}" for share in shares)],
        ]
        if guessed:
            series.insert(0, Series(KEY_ONLY, "Guesses", GOLD, []))
            columns.append(["Guesses", *(str(guessed[total]) for total in sums)])
        if exact:
            series.append(Series(DOTS, "Exact, if fair", INK, list(zip(sums, exact, strict=True))))
            columns.append(["Exact, if fair", *(f"{chance:.6f}" for chance in exact)])
        return Chart(
            *self._headings(shares, exact),
            (across, percentages(max(*shares, *exact) * 1.05)),
            (x_label if thrower.dice > 1 else "Face (times thrown)", "Share of throws"),
            series,
            dice=tuple(thrower.throws[thrown - 1].tolist())
            if thrown and self._vote is None
            else (),
            votes=sorted(guessed.items()),
            rows=list(zip(*columns, strict=True)),
        )

    def _headings(self, shares: list[float], exact: list[float]) -> tuple[str, str]:
        thrower, throws = self._thrower, counted(self.shown_so_far, "throw")
        if self._vote is not None:
            return self._vote_result(), f"{throws}. {surprise(thrower.counts(self.shown_so_far))}"
        if self.kind == MYSTERY:
            advice = "Half of these dice are loaded. Throw it, look at the counts, and vote."
            return f"{throws} of the mystery die", advice
        title = f"{throws} of {counted(thrower.dice, 'die', 'dice')}"
        if not self.shown_so_far:
            return title, "The dots are the exact chances." if exact else "Guess first, then throw."
        if exact:
            gap = max(abs(share - chance) for share, chance in zip(shares, exact, strict=True))
            return (
                title,
                f"The bar furthest from its dot is {gap * 100:.1f} percentage points away.",
            )
        leaders = [
            str(s) for s, share in zip(self._sums, shares, strict=True) if share == max(shares)
        ]
        return title, f"Most often so far: {', '.join(leaders)}."

    def _vote_result(self) -> str:
        favourite = self._thrower.favourite
        verdict = "Right!" if self._vote == (favourite is not None) else "Fooled!"
        if favourite is None:
            return f"{verdict} It is a fair die."
        return f"{verdict} It is loaded: a {favourite} has a {LOADED:.0%} chance."
