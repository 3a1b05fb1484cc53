"""The rows down the left of "Check my program", and which of them is selected."""

from dataclasses import dataclass
from typing import NamedTuple

from ...model.words import counted
from ..report import FOLLOWS, Report, Trial, Verdict
from ..wording import RuleResult, first_faults, rule_results

MORE = "more"  # the key of the row that unfolds the others


class More:
    """Stands for the trials that are folded away."""


class Kept(NamedTuple):
    """Stands for all the rules of style that were kept."""

    titles: list[str]


@dataclass(frozen=True)
class Entry:
    key: str  # the same from one check to the next
    title: str
    verdict: Verdict | None  # None for what is not judged
    about: Trial | RuleResult | Kept | More | None  # None for a heading

    @property
    def needs_work(self) -> bool:
        return self.verdict in ("wrong", "unsure")


def entries(report: Report, room: int | None = None, selected: str = "") -> list[Entry]:
    """Returns the rows. To fit in `room` rows, the trials that say least are folded into one."""
    trials = [Entry(f"trial {t.title}", t.title, t.verdict, t) for t in report.trials]
    if report.seeded:
        trials.append(Entry("seeded", report.seeded.title, None, report.seeded))
    style = _style_entries(report)
    if room is None or len(trials) <= (room := max(room - len(style), 4)):
        return trials + style
    firsts = [trial.title for trial in first_faults(report)]
    by_interest = sorted(
        trials, key=lambda e: (e.key != selected, e.title not in firsts, not e.needs_work)
    )
    hidden = by_interest[room - 1 :]
    verdicts: list[Verdict] = ["wrong", "unsure", "right"]
    worst = next(v for v in verdicts if v == "right" or any(e.verdict == v for e in hidden))
    more = Entry(MORE, f"Show {len(hidden)} more", worst, More())
    return [*(entry for entry in trials if entry not in hidden), more, *style]


def _style_entries(report: Report) -> list[Entry]:
    # A design has one rule, which is also its one trial.
    if not (results := rule_results(report)) or report.part == "design":
        return []
    rows = [Entry("style", "The sheet's rules of style", None, None)]
    rows += [Entry(f"rule {r.title}", r.title, "wrong", r) for r in results if r.remarks]
    if kept := [result.title for result in results if not result.remarks]:
        count = counted(len(kept), "other rule" if len(rows) > 1 else "rule")
        rows.append(
            Entry("kept", f"{count} {'is' if len(kept) == 1 else 'are'} kept", "right", Kept(kept))
        )
    return rows


def next_selection(report: Report, before: Report | None, selected: str) -> str:
    """Returns the key to select next: the same, unless it is mended or there is a new fault."""
    rows = {entry.key: entry for entry in entries(report)}
    old = {entry.key for entry in entries(before) if entry.needs_work} if before else set()
    wanting = [entry for entry in rows.values() if entry.needs_work]
    # A fault in play comes before a doubt, and both before style.
    causes = first_faults(report)
    wanting.sort(
        key=lambda e: (not isinstance(e.about, Trial), e.verdict != "wrong", e.about not in causes)
    )
    if before and selected in rows:
        is_news = bool(wanting) and wanting[0].key not in old
        is_mended = selected in old and not rows[selected].needs_work
        is_stuck = selected in old and rows[selected].needs_work
        about = rows[selected].about
        if isinstance(about, Trial) and about.fault and about.fault.kind == FOLLOWS:
            is_stuck, is_news = False, True
        if (is_stuck and isinstance(about, Trial)) or not (is_news or is_mended):
            return selected
    return wanting[0].key if wanting else selected if selected in rows else next(iter(rows), "")
