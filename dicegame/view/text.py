"""Scenes, hints, reviews and the winners as plain text, for the console."""

import textwrap
import unicodedata
from collections.abc import Sequence

from ..coach.advice import Advice
from ..coach.rating import Decision
from ..coach.review import Review
from ..model.catalogue import CATALOGUE, Listing
from ..model.dice import FACES
from ..model.game import Options
from ..model.match import Match, Step
from ..model.moves import KEEP, LETTERS, ROLL, verb
from ..model.players import how_many
from ..model.results import Leaderboard
from ..model.words import counted
from ..presenters import odds
from ..presenters.lookup import presenter_for, scene_of
from ..presenters.phrases import choice_made, game_facts, verdict
from ..presenters.results import best_figure, outcome, variant_title, when
from ..presenters.scene import Card, Counters, Scene, Standing, Target, Tiles
from ..presenters.selection import holdable_dice

LINE = 79


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """Columns lined up: the first `left` of them to the left, and the rest to the right."""
    widths = [max(map(_cells, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - _cells(text))
        return text + gap if column < left else gap + text

    return "\n".join(
        ("  " + "  ".join(padded(*cell) for cell in enumerate(row))).rstrip() for row in rows
    )


def _cells(text: str) -> int:
    """How many cells of a terminal the text fills."""
    visible = (c for c in text if not unicodedata.combining(c))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible)


def games_list() -> str:
    rows = [
        (f"{n:2}", listing.title, listing.key, how_many(listing.game.seats), listing.tagline)
        for n, listing in enumerate(CATALOGUE, start=1)
    ]
    return table(rows, left=5)


def rules_text(listing: Listing, options: Options) -> str:
    points = [
        textwrap.fill(point, LINE, initial_indent="  - ", subsequent_indent="    ")
        for point in presenter_for(listing).rules(options)
    ]
    return "\n".join([f"{listing.title}: how to play", *points])


def house_rules_text(listing: Listing) -> list[str]:
    lines = []
    for rule in listing.game.house_rules:
        words = presenter_for(listing).words_for(rule)
        for value in rule.values:
            line = f"  --rule {rule.key}={value}: {words.label}: {words.name_of(value)}"
            lines.append(f"{line} (default)" if value == rule.default else line)
    return lines


def step_text(match: Match, step: Step) -> str:
    """What a move did: the dice, what they mean, and anything beside them."""
    scene = presenter_for(match.listing).scene(step.after, match.names)
    holdable = holdable_dice(step.after)
    lines = [choice_made(step, match.names[step.before.seat]), scene.headline]
    if step.thrown:
        rows = [[f"[{die.face}]" for die in scene.dice]]
        if holdable.in_use:
            rows.insert(0, [f" {letter}" for letter in LETTERS[: len(scene.dice)]])
        captions = ["locked" if die.locked else die.caption for die in scene.dice]
        lines.append(table([*rows, captions] if any(captions) else rows, left=len(LETTERS)))
    lines += [f"  {text}" for text in (scene.detail, centrepiece_text(scene)) if text]
    if drawing := scene.standings[step.before.seat].drawing:
        lines.append(f"  {drawing.typed}" if drawing.typed else "")
    return "\n".join(filter(None, lines))


def centrepiece_text(scene: Scene) -> str:
    piece = scene.centrepiece
    if isinstance(piece, Counters):
        return "   ".join(f"{label}: {value}" for label, value in piece.values)
    if isinstance(piece, Target):
        return "Target: " + " ".join(f"[{face}]" for face in piece.dice)
    if isinstance(piece, Tiles):
        return "Tiles: " + " ".join(str(n) if n in piece.open else "_" for n in piece.numbers)
    if isinstance(piece, Card):
        offers = [f"{row.label} {c.text}" for row in piece.rows for c in row.cells if c.move]
        boxes = "Open: " + ", ".join(offer.replace(" ", "\0") for offer in offers)
        return "\n    ".join(textwrap.wrap(boxes, LINE - 4)).replace("\0", " ") if offers else ""
    return ""


def standings_text(match: Match) -> str:
    scene = scene_of(match)
    if isinstance(scene.centrepiece, Card):
        rows = [
            (row.label, *("" if cell.move else cell.text for cell in row.cells))
            for row in scene.centrepiece.rows
        ]
        return "Standings\n" + table([("", *match.names), *rows])
    seats = zip(match.names, scene.standings, strict=True)
    return "Standings\n" + table([(name, s.score, _remark(s)) for name, s in seats], left=3)


def _remark(standing: Standing) -> str:
    remarks = [standing.note.lower(), standing.drawing.typed if standing.drawing else ""]
    if standing.tokens:
        remarks.append(f"{standing.tokens.label.lower()} left: {standing.tokens.filled}")
    return "  ".join(filter(None, remarks))


def move_shapes(match: Match) -> str:
    """The kinds of move on offer, each with an example."""
    examples: dict[str, str] = {}
    for move in match.state.moves():
        examples.setdefault(verb(move), move)
    return ", ".join(sorted(examples.values(), key=lambda move: move != ROLL))


def moves_text(match: Match) -> str:
    state, presenter = match.state, presenter_for(match.listing)
    keeps = [move for move in state.moves() if verb(move) == KEEP]
    many = len(keeps) > 8
    rows = [(m, presenter.move_name(state, m)) for m in state.moves() if not (many and m in keeps)]
    if many:
        letters = " ".join(LETTERS[place] for place in sorted(holdable_dice(state).optional))
        rows.append(
            (
                keeps[len(keeps) // 3],
                f"or others of {letters}: {presenter.why_not(state.turn, KEEP) or 'hold any'}",
            )
        )
    if presenter.nothing_to_decide:
        rows.append(("auto", "Roll for me, until the end or Ctrl-C"))
    if not match.unaided:
        rows += [("hint", "Show the odds"), ("undo", "Take back the last move")]
    return table([*rows, ("rules", "Show the rules"), ("quit", "Stop, to resume later")], left=2)


def replay_text(match: Match) -> str:
    lines = [f"{match.listing.title}: {', '.join(match.names)}"]
    lines.append("; ".join(game_facts(match, match.names)))
    for number, step in enumerate(match.steps, start=1):
        lines.append(f"\nMove {number}, {match.names[step.before.seat]}: {step.move}")
        lines.append(step_text(match, step))
    ending = (
        verdict(match, match.names) if match.over else f"Unfinished: {match.mover.name} to move"
    )
    return "\n".join([*lines, "", standings_text(match), ending])


def hint_text(match: Match, advice: Advice) -> str:
    if advice.method.no_odds:
        return odds.why_no_odds(advice.method)
    rows = [(f"{line.moves}:", line.value) for line in odds.hint_lines(match, advice)]
    heading = odds.hint_heading(match, advice).lower()
    return f"Hint ({heading})\n{table(rows)}\n  Best move: {advice.best}"


def _decisions_text(review: Review, title: str, decisions: Sequence[Decision]) -> str:
    rows = [("Move", "Player", "Played", "Better", "Cost")]
    for decision in decisions:
        name, cost = review.match.names[decision.seat], odds.cost(review, decision)
        played, best = odds.played_and_best(review, decision)
        rows.append(
            (
                str(decision.number),
                name,
                played,
                *((best, cost) if decision.is_slip else ("-", "-")),
            )
        )
    return f"{title}\n" + (table(rows, left=4) if decisions else f"  {odds.no_slips(review)}")


def review_text(review: Review) -> str:
    parts = [textwrap.fill(odds.why_no_chart(review), LINE)]
    if review.chart:
        rows = [
            (str(number or "start"), *(odds.figure(review.method, value) for value in outlook))
            for number, outlook in enumerate(review.chart)
        ]
        title = f"{odds.meaning(review.match, review.method)}, after each move"
        parts = [f"{title}\n{table([('Move', *review.match.names), *rows])}"]
    if review.decisions:
        parts.append(_decisions_text(review, "Every decision that mattered", review.decisions))
    parts.append(_decisions_text(review, "Costliest decisions", review.costliest(5)))
    luck = [(p.name, *odds.account(review, p)) for p in review.players]
    parts.append("Luck or choice?\n" + table([("", *odds.ACCOUNT), *luck]))
    faces = [(p.name, *map(str, p.faces)) for p in review.players]
    parts.append("Faces thrown\n" + table([("", *(f"{face}s" for face in FACES)), *faces]))
    return "\n\n".join(parts)


def winners_text(leaderboard: Leaderboard) -> str:
    if not leaderboard.games:
        return "No game has been finished yet."
    wins = [(w.name, f"{w.wins:,}", f"of {counted(w.games, 'game')}") for w in leaderboard.wins]
    bests = [
        (variant_title(best.game, best.options), best.name, best_figure(best))
        for best in leaderboard.bests
    ]
    recent = [
        (when(r), variant_title(r.game, r.options), outcome(r, r.players))
        for r, _ in leaderboard.recent
    ]
    sections = (("Wins by player", wins, 1), ("Best scores", bests, 2), ("Recent games", recent, 3))
    return "\n\n".join(f"{title}\n{table(rows, left)}" for title, rows, left in sections if rows)
