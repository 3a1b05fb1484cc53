"""Games, results and the winners as plain text, for the console."""

import textwrap
import unicodedata
from collections.abc import Iterable, Sequence

from ..model.catalogue import CATALOGUE, Listing
from ..model.game import Options
from ..model.match import Match, Step
from ..model.moves import KEEP, LETTERS, ROLL, STAY, verb
from ..model.players import how_many
from ..model.results import Leaderboard
from ..model.unfinished import Unfinished
from ..model.words import counted, listed
from ..presenters.ending import ending_of
from ..presenters.examples import worked_example
from ..presenters.lookup import presenter_for, scene_of
from ..presenters.people import name_among_winners, shown_names
from ..presenters.phrases import choice_made, game_facts, verdict
from ..presenters.results import best_figure, names_in, outcome, variant_title, when
from ..presenters.scene import Card, Counters, Scene, Target, Tiles
from ..presenters.selection import holdable_dice

LINE = 79


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """Returns the rows as text. The first `left` columns are left-aligned, and the rest right."""
    widths = [max(map(_display_width, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - _display_width(text))
        return text + gap if column < left else gap + text

    return "\n".join(
        ("  " + "  ".join(padded(*cell) for cell in enumerate(row))).rstrip() for row in rows
    )


def _display_width(text: str) -> int:
    """Returns the number of terminal columns that the text takes up."""
    if text.isascii():
        return len(text)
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
    if example := worked_example(listing, options):
        points.append(f"  For example: {', then '.join(map(dice_text, example.throws))}")
        points.append(
            textwrap.fill(example.text, LINE, initial_indent="    ", subsequent_indent="    ")
        )
    return "\n".join([f"{listing.title}: how to play", *points])


def house_rules_text(listing: Listing) -> list[str]:
    lines = []
    for rule in listing.game.house_rules:
        words = presenter_for(listing).words_for(rule)
        for value in rule.values:
            line = f"  --rule {rule.key}={value}: {words.name_of(value)}"
            lines.append(f"{line} (default)" if value == rule.default else line)
    return lines


def step_text(match: Match, step: Step) -> str:
    """Describes a move: the dice, what they mean, and any counters, tiles or card."""
    names = shown_names(match.players)
    scene, name = presenter_for(match.listing).scene_after(step, names), names[step.before.seat]
    holdable = holdable_dice(step.after)
    lines = [choice_made(step, name), scene.headline]
    is_own_move = match.listing.own_file and verb(step.move) not in (ROLL, KEEP, STAY)
    if step.thrown or (is_own_move and scene.dice):  # an own move may have turned the dice
        rows = [[f"[{die.face}]" for die in scene.dice]]
        if holdable.in_use:
            rows.insert(0, [f" {letter}" for letter in LETTERS[: len(scene.dice)]])
        captions = ["locked" if die.locked else die.caption for die in scene.dice]
        lines.append(table([*rows, captions] if any(captions) else rows, left=len(LETTERS)))
    stamp = (
        f"*** {scene.moment.word} ***"
        if scene.moment and (step.thrown or not step.after.waiting)
        else ""
    )
    drawing = scene.standings[step.before.seat].drawing
    lines += [
        f"  {text}" for text in (stamp, scene.detail, centrepiece_text(scene), drawing) if text
    ]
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
    scene, names = scene_of(match), shown_names(match.players)
    if isinstance(scene.centrepiece, Card):
        rows = [
            (row.label, *("" if cell.move else cell.text for cell in row.cells))
            for row in scene.centrepiece.rows
        ]
        return "Standings\n" + table([("", *names), *rows])
    seats = zip(names, scene.standings, strict=True)
    return "Standings\n" + table(
        [(name, s.score, s.note.lower(), s.drawing) for name, s in seats], left=4
    )


def result_text(match: Match) -> str:
    """Returns who won, why, and the dice that decided the game."""
    names = shown_names(match.players)
    why, hands = ending_of(match, names)
    rows = [
        (names[hand.seat], dice_text(die.face or 0 for die in hand.dice), hand.note)
        for hand in hands
    ]
    return f"{verdict(match, names)}\n{why}\n{table(rows, left=3)}"


def dice_text(faces: Iterable[int]) -> str:
    return "".join(f"[{face}]" for face in faces)


def example_moves(match: Match) -> str:
    """Returns one example of each kind of legal move."""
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
    if presenter.nothing_to_decide(state):
        end = "game" if presenter.auto_rolls_across_turns(state) else "turn"
        rows.append(("auto", f"Roll on, until the {end} ends or Ctrl-C"))
    if not match.unaided:
        rows += [("hint", "Show the odds"), ("undo", "Take back the last move")]
    stop = "Stop" if match.listing.own_file else "Stop, to resume later"
    return table([*rows, ("rules", "Show the rules"), ("quit, q", stop)], left=2)


def replay_text(match: Match) -> str:
    names = shown_names(match.players)
    lines = [f"{match.listing.title}: {', '.join(names)}", "; ".join(game_facts(match, names))]
    for number, step in enumerate(match.steps, start=1):
        lines.append(f"\nMove {number}, {names[step.before.seat]}: {step.move}")
        lines.append(step_text(match, step))
    ending = result_text(match) if match.over else f"Unfinished: {names[match.state.seat]} to move"
    return "\n".join([*lines, "", standings_text(match), ending])


def unfinished_text(games: Sequence[Unfinished]) -> str:
    rows = [
        (
            str(number),
            listed(shown_names(game.players)),
            game.listing.title,
            counted(game.moves, "move"),
            game.when,
        )
        for number, game in enumerate(games, start=1)
    ]
    return table(rows, left=5) if rows else "No game is waiting."


def winners_text(leaderboard: Leaderboard) -> str:
    if not leaderboard.games:
        return "No game has been finished yet."
    wins = [
        (name_among_winners(w.name), f"{w.wins:,}", f"of {counted(w.games, 'game')}")
        for w in leaderboard.wins
    ]
    bests = [
        (variant_title(best.game, best.options), name_among_winners(best.name), best_figure(best))
        for best in leaderboard.bests
    ]
    recent = [
        (when(r), variant_title(r.game, r.options), outcome(r, names_in(r)))
        for r, _ in leaderboard.recent
    ]
    sections = (("Wins by player", wins, 1), ("Best scores", bests, 2), ("Recent games", recent, 3))
    return "\n\n".join(f"{title}\n{table(rows, left)}" for title, rows, left in sections if rows)
