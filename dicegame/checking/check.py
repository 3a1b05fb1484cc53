"""Checks one student's program, and returns a report."""

from ..model.catalogue import Listing
from .endings import why_not_run
from .functions import function_faults
from .games import DIE, STARTING, Games
from .program import MAX_SOURCE_BYTES, Program, part_of
from .report import Fault, Part, Remark, Report, Trial
from .runner import Progress, files_for, uses_graphics
from .scenarios import SHEET_PASSES, TWENTY_ONE
from .second_sheet import check_functions, game_begun_in
from .style import style_of, wording


def check(
    program: Program,
    part: Part | None = None,
    passes: int = SHEET_PASSES,
    game: Listing | None = None,
    progress: Progress = lambda: None,
) -> Report:
    """`progress` is called often, and may raise to cancel."""
    if len(program.files[program.name]) > MAX_SOURCE_BYTES:
        fault = Fault("size", f"It was not run, as it is over {MAX_SOURCE_BYTES // 1024} KiB.")
        return Report(program.name, part or "phase1", "", (Trial(STARTING, "unsure", fault),))
    if not program.source.strip():
        fault = Fault("empty", "The file is empty.", "Check that it was saved.")
        return Report(program.name, part or "design", "", (Trial(STARTING, "unsure", fault),))
    if game is None and part is None:
        game = game_begun_in(program.source)
    game = None if game == TWENTY_ONE else game
    part = "game" if game else part or _part(program)
    rules, remarks = style_of(program.source, part)
    title = game.title if game else ""
    report = Report(program.name, part, program.source, (), tuple(remarks), rules, game=title)
    if part == "design":
        doubt = Fault("sections", " ".join(r.message for r in remarks)) if remarks else None
        return report._replace(trials=(Trial("The design", "unsure" if doubt else "right", doubt),))
    if finding := why_not_run(program):
        rules.pop("wording", None)
        return report._replace(trials=(Trial(STARTING, finding.verdict, finding.fault),))
    if game and (other := game_begun_in(program.source) or game) != game:
        fault = Fault("game", f"It is a program of {other.title}, and not of {game.title}.")
        return report._replace(trials=(Trial(STARTING, "unsure", fault),))
    if game:
        return report._replace(trials=check_functions(program, game, progress))
    games = Games(program, part == "phase2", passes, progress)
    trials = games.trials()
    report = report._replace(trials=tuple(trials), pictures=_pictures(program, trials))
    return _with_phase1_extras(report, games, progress) if part == "phase1" else report


def _part(program: Program) -> Part:
    part = part_of(program.source) or "phase1"
    return "phase2" if part == "phase1" and uses_graphics(program) else part


def _with_phase1_extras(report: Report, games: Games, progress: Progress) -> Report:
    trials, remarks = list(report.trials), list(report.remarks)
    remarks += wording(trials, games.passes)
    if not any(trial.verdict == "right" for trial in trials[:2]):
        rules = {rule: title for rule, title in report.rules.items() if rule != "wording"}
        report = report._replace(rules=rules)
    if any(trial.fault and trial.fault.kind in ("endless", "guard", "stopped") for trial in trials):
        return report._replace(remarks=tuple(remarks))
    sets_die = games.has_plain_die and all(trial.title != DIE for trial in trials)
    for fault in function_faults(games.program, sets_die, progress):
        # A program whose games are right may just have arranged its functions differently.
        if report.verdict == "wrong":
            trials.append(Trial(f"Calling {fault.sentence.partition('(')[0]}", "wrong", fault))
        else:
            remarks.append(Remark("functions", fault.line, fault.sentence))
    return report._replace(
        trials=tuple(trials), remarks=tuple(remarks), seeded=games.with_own_dice()
    )


def _pictures(program: Program, trials: list[Trial]) -> dict[str, bytes]:
    frames = (step.frame for trial in trials for step in trial.steps if step.frame)
    named = {
        item.options["file"] for frame in frames for item in frame.items if item.kind == "image"
    }
    files = files_for(program) if named else {}
    return {name: data for name, data in files.items() if name in named}
