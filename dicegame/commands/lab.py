"""The lab's commands."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..controller.console.app import console_coach
from ..controller.console.terminal import show_progress
from ..lab.duels import Duel, arena_of, contestants, run_duel
from ..lab.reports import percent, places, write_reports
from ..lab.simulation import Simulation
from ..lab.spellings import strategy_for
from ..lab.strategy import SUFFIX, Strategy, to_file
from ..lab.tournament import PAGE, SHEET, hold_tournament
from ..model.catalogue import Listing
from ..model.dice_source import draw_short_seed
from ..model.errors import Refused
from ..model.words import counted, printable
from ..storage.files import errors_naming, write_atomically
from ..view.text import table

MAX_ROWS = 20

Rules = Mapping[str, object]


def duel(
    listing: Listing,
    rules: Rules,
    a: str,
    b: str | None,
    games: int,
    seed: int | None,
    as_json: bool,
) -> int:
    strategies = contestants(listing, rules, a, b)
    _print_remarks(*strategies)
    result = run_duel(strategies, games, seed, show_progress("Playing"))
    if as_json:
        print(json.dumps({key: v for key, v in result._asdict().items() if v is not None}))
    else:
        print(_duel_text(result, strategies))
    return 0


def _duel_text(result: Duel, strategies: list[Strategy]) -> str:
    names, title = [printable(strategy.name) for strategy in strategies], strategies[0].arena.title
    played = f"In {counted(result.games or 0, 'game')} with seed {result.seed}:"
    if result.first is None or result.second is None:
        rows = [("Exactly:", f"{result.score:.4f}")]
        rows += [(played, f"{result.simulated:.4f}")] if result.games else []
        return f"{title}: the average score of {names[0]}, alone\n{table(rows)}"
    rows = [
        ("Going first, exactly:", percent(result.first)),
        ("Going second, exactly:", percent(result.second)),
        ("Half of each, exactly:", percent((result.first + result.second) / 2)),
    ]
    rows += [(played, percent(result.simulated))] if result.games else []
    return f"{title}: the share of wins for {names[0]}, against {names[1]}\n{table(rows)}"


def export(listing: Listing, rules: Rules, spelling: str, out: Path, name: str) -> int:
    if out.suffix.lower() != SUFFIX:
        raise Refused(printable(f"{out}: a strategy's name must end in {SUFFIX}"))
    strategy = strategy_for(arena_of(listing, rules, spelling), spelling)
    _print_remarks(strategy)
    with errors_naming(out):
        write_atomically(out, to_file(strategy._replace(name=name)))
    print(
        printable(
            f"Saved {name}'s strategy for {strategy.arena.title} as {out}. Hand that file in."
        )
    )
    return 0


def tournament(source: Path, out: Path) -> int:
    result = hold_tournament(source, out, show_progress("Playing every pairing"))
    write_reports(result, out)
    if result.arena:
        rows = [
            (str(place), printable(entry.name), percent(chance), percent(expert))
            for place, (entry, chance, expert, _) in zip(
                places(result.standings), result.standings, strict=True
            )
        ]
        print(f"{result.arena.title}: {counted(len(rows), 'entry', 'entries')}")
        print(table([("", "Name", "Against the class", "Against Expert"), *rows], left=2))
    for entry in result.left_out:
        print(printable(f"Not played: {entry.file}: {entry.problem}"))
    print(printable(f"Wrote {out / PAGE} and {out / SHEET}"))
    return 0 if result.arena else 1


def simulate(
    listing: Listing,
    rules: Rules,
    levels: Sequence[str],
    games: int,
    seed: int | None,
    as_json: bool,
) -> int:
    run = Simulation(
        listing, rules, levels, draw_short_seed() if seed is None else seed, console_coach()
    )
    run.play(games, show_progress("Playing"))
    if as_json:
        print(json.dumps(run.as_json()))
        return 0
    print(f"{listing.title}: {counted(games, 'game')} with seed {run.seed}")
    print(table(run.summary()))
    print("How often each score came")
    print(table(run.spread(MAX_ROWS).as_rows(run.names)))
    return 0


def _print_remarks(*strategies: Strategy) -> None:
    for strategy in strategies:
        if strategy.remark:
            print(printable(f"dicegame: {strategy.remark}"), file=sys.stderr)
