"""Puts a Twenty-One program through its games, once we know how it uses its die."""

from collections import Counter
from collections.abc import Iterator

from .causes import ABOUT_TOTALS, Outcome, reconsidered, unfair_die
from .child.dice import FRACTION
from .console_play import ConsolePlay
from .displays import display_findings
from .endings import Finding
from .play import Habits, Play
from .program import Program
from .report import Step, Trial
from .runner import Progress, running
from .scenarios import EDGES, Scenario, plain_game, scenarios
from .window_play import WindowPlay

STARTING, DIE = "Starting the program", "The die"


class Games:
    def __init__(self, program: Program, has_window: bool, passes: int, progress: Progress) -> None:
        self.program, self.has_window, self.passes = program, has_window, passes
        self._progress = progress
        self.has_plain_die = True

    def trials(self) -> list[Trial]:
        first = self._first_game()
        habits, trials = first.play.habits, []
        self.has_plain_die = habits == Habits()
        is_hopeless = first.finding and not first.play.answered
        loops = int(first.play.run.now.state == "endless")
        for scenario in scenarios(self.passes, self.has_window):
            if scenario == first.play.scenario:
                trials.append(
                    _trial(first)._replace(title=STARTING) if is_hopeless else _trial(first)
                )
            elif not is_hopeless and loops < 2:  # each endless loop takes seconds to prove
                outcome = self._play(scenario, habits, plays_plain_game=not first.finding)
                loops += outcome.play.run.now.state == "endless"
                trials.append(_trial(reconsidered(outcome, first)))
        if finding := unfair_die(first.play):
            trials.insert(0, Trial(DIE, finding.verdict, finding.fault))
        return trials

    def _play(self, scenario: Scenario, habits: Habits, plays_plain_game: bool = False) -> Outcome:
        dice = habits.dice(scenario.turns(), edges=scenario.title == EDGES)
        with running(self.program, dice, self._progress) as run:
            play = (WindowPlay if self.has_window else ConsolePlay)(
                self.program, run, scenario, habits
            )
            play.plays_plain_game = plays_plain_game
            findings = []
            try:
                play.play()
            except Finding as finding:
                play.has_gone_wrong = finding.verdict == "wrong"
                findings.append((max(play.answered, default=-1) + 1, finding))
        findings = [*display_findings(play, self.has_window), *findings]
        # A fault counts before a doubt, and an earlier one before a later one.
        findings.sort(key=lambda found: (found[1].verdict != "wrong", found[0]))
        turns_right, first = findings[0] if findings else (len(play.turns) + 1, None)
        return Outcome(play, first, turns_right)

    def _first_game(self) -> Outcome:
        """Plays one game in each way that the program may be using its die, and keeps the best."""
        scenario = plain_game(self.passes)
        best = self._play(scenario, Habits())
        if best.finding and best.play.run.now.state != "endless":
            for habits in _possible_habits(best.play):
                if best.finding and habits != Habits():
                    outcome = self._play(scenario, habits)
                    # If its totals are wrong too, or only one pass throws, a pass really rolls.
                    is_excuse = habits.throws_for_pass and not habits.early
                    if not (is_excuse and outcome.kind in {*ABOUT_TOTALS, "no-passes"}):
                        best = max(best, outcome, key=lambda outcome: outcome.fit)
        return reconsidered(best, best)

    def with_own_dice(self) -> Trial:
        """Rolls until a console game ends, with whatever dice the program's own seed gives."""
        with running(self.program, None, self._progress) as run:
            play = ConsolePlay(self.program, run, plain_game(self.passes), Habits())
            for turn in range(50):
                play.skip_to_question()
                if run.now.state != "input" or not play.is_move_prompt():
                    break
                play.answered[turn] = play.now
                play.type("R")
        return Trial("One more game, not judged", "right", steps=_steps(play)[0])


def _possible_habits(play: Play) -> Iterator[Habits]:
    moments, answers = play.run.moments, sorted(play.answered.values())
    start = answers[0] + 1 if answers else len(moments)
    early = [n for moment in moments[:start] for n in moment.values("random")]
    rolled = next(filter(None, (moment.values("random") for moment in moments[start:])), [])
    calls = rolled or early
    if not calls:
        return
    sides = 6 if 6 in calls else Counter(calls).most_common(1)[0][0]
    per_roll = rolled.count(sides) or 1
    for shift in (0, 1) if sides not in (6, FRACTION) else (0,):
        for throws_for_pass in (False, True):
            for real in (-1, 0, -2) if per_roll > 1 else (-1,):
                yield Habits(sides, shift, early.count(sides), per_roll, real, throws_for_pass)


def _steps(play: Play) -> tuple[tuple[Step, ...], list[int]]:
    """Returns the steps, and the index of each moment's last step."""
    steps: list[Step] = []
    ends = []
    for index, moment in enumerate(play.run.moments):
        pauses, last = moment.frames[:-1], moment.frames[-1] if moment.frames else None
        steps += [Step("", frame) for frame in pauses[-3:]]
        response = play.responses.get(index, Step(""))
        if moment.printed or last or response.action or not steps:
            steps.append(
                response._replace(printed=moment.printed[:6000], frame=response.frame or last)
            )
        ends.append(len(steps) - 1)
    return tuple(steps), ends


def _trial(outcome: Outcome) -> Trial:
    play, finding, _ = outcome
    steps, ends = _steps(play)
    if finding is None:
        return Trial(play.scenario.title, "right", steps=steps)
    step = ends[-1 if finding.moment is None else min(finding.moment, play.now)]
    return Trial(play.scenario.title, finding.verdict, finding.fault._replace(step=step), steps)
