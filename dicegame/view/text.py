"""Scenes, hints, reviews and the winners as plain text, for the console."""

import textwrap
import unicodedata
from collections.abc import Sequence

from ..coach.advice import Advice
from ..coach.review import ACCOUNT, Decision, Review
from ..model.catalogue import CATALOGUE, Listing
from ..model.dice import FACES
from ..model.game import Options
from ..model.match import Match, Step
from ..model.moves import KEEP, LETTERS, ROLL, verb
from ..model.offers import dice_grip
from ..model.phrases import choice_made, move_in_words, particulars, verdict
from ..model.players import how_many
from ..model.results import Honours
from ..model.scene import Card, Counters, Scene, Standing, Target, Tiles
from ..model.words import counted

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
        for point in listing.game.rules(options)
    ]
    return "\n".join([f"{listing.title}: how to play", *points])


def house_rules_text(listing: Listing) -> list[str]:
    return [
        f"  --rule {rule.key}={value}: {rule.label}: {name}"
        + " (default)" * (value == rule.default)
        for rule in listing.game.house_rules
        for value, name in rule.choices.items()
    ]


def step_text(step: Step, names: Sequence[str]) -> str:
    """What a move did: the dice, what they mean, and anything beside them."""
    scene, grip = step.after.scene(names), dice_grip(step.after)
    lines = [choice_made(step, names[step.before.seat]), scene.headline]
    if step.thrown:
        rows = [[f"[{die.face}]" for die in scene.dice]]
        if grip.in_use:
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
    scene = match.state.scene(match.names)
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
    state = match.state
    keeps = [move for move in state.moves() if verb(move) == KEEP]
    many = len(keeps) > 8
    rows = [(m, move_in_words(state, m)) for m in state.moves() if not (many and m in keeps)]
    if many:
        letters = " ".join(LETTERS[place] for place in sorted(dice_grip(state).free))
        rows.append((keeps[len(keeps) // 3], f"or others of {letters}: {state.why_not(KEEP)}"))
    if not match.game.has_choices:
        rows.append(("auto", "Roll for me, until the end or Ctrl-C"))
    if not match.unaided:
        rows += [("hint", "Show the odds"), ("undo", "Take back the last move")]
    return table([*rows, ("rules", "Show the rules"), ("quit", "Stop, to resume later")], left=2)


def replay_text(match: Match) -> str:
    lines = [f"{match.listing.title}: {', '.join(match.names)}"]
    lines.append("; ".join(particulars(match, match.names)))
    for number, step in enumerate(match.steps, start=1):
        lines.append(f"\nMove {number}, {match.names[step.before.seat]}: {step.move}")
        lines.append(step_text(step, match.names))
    ending = (
        verdict(match, match.names) if match.over else f"Unfinished: {match.mover.name} to move"
    )
    return "\n".join([*lines, "", standings_text(match), ending])


def hint_text(advice: Advice) -> str:
    rows = [(f"{line.moves}:", line.value) for line in advice.lines()]
    return f"Hint ({advice.meaning().lower()})\n{table(rows)}\n  Best move: {advice.best}"


def review_text(review: Review) -> str:
    names = [player.name for player in review.players]
    parts = [f"No exact odds; moves are compared with a rule of thumb: {review.rule_of_thumb}"]
    if review.chart:
        rows = [(str(n or "start"), *map(review.figure, o)) for n, o in enumerate(review.chart)]
        parts = [f"{review.meaning}, after each move\n{table([('Move', *names), *rows])}"]

    def decisions(title: str, chosen: Sequence[Decision]) -> str:
        rows = [
            (
                str(d.number),
                names[d.seat],
                d.played,
                d.best if d.loss else "-",
                review.figure(d.loss),
            )
            for d in chosen
        ]
        heading = ("Move", "Player", "Played", "Better", "Cost")
        return f"{title}\n" + (table([heading, *rows], left=4) if rows else f"  {review.no_slips}")

    if review.decisions:
        parts.append(decisions("Every decision", review.decisions))
    parts.append(decisions("Costliest decisions", review.costliest(5)))
    luck = [(p.name, *review.account(p)) for p in review.players]
    parts.append("Luck or choice?\n" + table([("", *ACCOUNT), *luck]))
    faces = [(p.name, *map(str, p.faces)) for p in review.players]
    parts.append("Faces thrown\n" + table([("", *(f"{face}s" for face in FACES)), *faces]))
    return "\n\n".join(parts)


def winners_text(honours: Honours) -> str:
    if not honours.games:
        return "No game has been finished yet."
    wins = [(w.name, f"{w.wins:,}", f"of {counted(w.games, 'game')}") for w in honours.wins]
    bests = [(best.title, best.name, str(best.score)) for best in honours.bests]
    recent = [(r.when, r.title, ", ".join(r.players), r.outcome(r.players)) for r in honours.recent]
    sections = (("Wins by player", wins, 1), ("Best scores", bests, 2), ("Recent games", recent, 4))
    return "\n\n".join(f"{title}\n{table(rows, left)}" for title, rows, left in sections if rows)
