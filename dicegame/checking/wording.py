"""A report in words, for the window, the page and the console alike."""

from typing import NamedTuple

from ..model.words import counted, printable
from .report import PART_NAMES, Part, Remark, Report, Trial, Verdict

VERDICT_NAMES: dict[Verdict, str] = {"right": "Right", "wrong": "Wrong", "unsure": "Unsure"}
COSTS_NO_MARKS = "This may still be a fault. The teacher decides; by itself it costs no marks."
WENT_RIGHT: dict[Part, str] = {
    "design": "Each function has its section. What the sections say is for the teacher to judge.",
    "phase1": "This went by the rules.",
    "phase2": "This went by the rules.",
    "game": "Every answer agreed with the rules. The game itself was not run, so play it too.",
}
NOT_JUDGED = "We left the program its own dice, as from seed(25), and chose Roll every time."
STYLE_IS_APART = "Style is judged apart from play."


class RuleResult(NamedTuple):
    title: str
    remarks: list[Remark]  # none if the rule was kept


def subject(report: Report) -> str:
    """Returns what the file was checked as, such as `Twenty-One, Phase II`."""
    return report.game if report.part == "game" else f"Twenty-One, {PART_NAMES[report.part]}"


def tally(report: Report) -> str:
    """Returns a line such as `8 of 10 checks are right`."""
    verdicts = [trial.verdict for trial in report.trials]
    right, count = verdicts.count("right"), len(verdicts)
    if not right and "wrong" not in verdicts:
        return "It could not be checked" if count == 1 else "We are unsure of it"
    if report.part == "game" and right == count:
        return "Its function is right" if count == 1 else "Its functions are right"
    if count == 1:
        return "It passed the check" if right else "It did not pass the check"
    if right == count:
        return f"All {count} checks are right"
    return f"{right} of {counted(count, 'check')} {'is' if right == 1 else 'are'} right"


def first_faults(report: Report) -> list[Trial]:
    """Returns the trial behind each of the report's `faults`."""
    trials = {trial.fault.in_full: trial for trial in reversed(report.trials) if trial.fault}
    return [trials[fault] for fault in report.faults]


def rule_results(report: Report) -> list[RuleResult]:
    """Returns each rule of style with its remarks, the broken rules first."""
    titles = {remark.rule: remark.rule for remark in report.remarks} | dict(report.rules)
    results = [
        RuleResult(title, [remark for remark in report.remarks if remark.rule == rule])
        for rule, title in titles.items()
    ]
    return sorted(results, key=lambda result: not result.remarks)


def remark_text(remark: Remark) -> str:
    """Returns the message, with its line if it does not already give it."""
    has_line = not remark.line or f"line {remark.line}" in remark.message.lower()
    return remark.message if has_line else f"{remark.message} See line {remark.line}."


def fault_step(trial: Trial) -> int | None:
    """Returns the index of the step that went wrong, if one did."""
    if trial.fault is None or trial.fault.step is None or not trial.steps:
        return None
    return max(0, min(trial.fault.step, len(trial.steps) - 1))


def caption(trial: Trial, index: int) -> str:
    step = trial.steps[index]
    if index == fault_step(trial):
        what = "it went wrong here" if trial.verdict == "wrong" else "we got no further"
    elif step.action:
        what = f"we {step.action[:1].lower()}{step.action[1:]}"
    else:
        what = "the end" if index == len(trial.steps) - 1 else ""
    return f"Step {index + 1}: {what}" if what else f"Step {index + 1}"


def lines_of(text: str) -> list[str]:
    """Splits text where Python does when it numbers lines, and removes control codes."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")
    return [printable(line.expandtabs(4)) for line in lines] if text else []


class Said(NamedTuple):
    """One line of a transcript."""

    step: int
    printed: str
    typed: str = ""


def transcript_lines(trial: Trial, last_step: int | None = None) -> list[Said]:
    """Returns the transcript, with each answer on the line of its prompt."""
    said: list[Said] = []
    for index, step in enumerate(trial.steps[: None if last_step is None else last_step + 1]):
        answered = step.typed is not None
        # The space keeps an empty last line, on which the answer was typed.
        lines = lines_of(step.printed + " " * answered)
        said += [Said(index, line) for line in lines]
        if answered:
            said[-1] = Said(index, lines[-1][:-1], printable(step.typed or ""))
    return said
