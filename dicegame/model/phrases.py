"""Moves, results and a game's particulars in plain words, for the window and the console alike."""

from .dice import faces_at
from .game import Names, State
from .match import Match, Step
from .moves import (
    KEEP,
    PASS,
    ROLL,
    SHUT,
    STAY,
    Move,
    box_label,
    kept_places,
    scored_box,
    shut_tiles,
    verb,
)
from .words import counted, listed

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def move_in_words(state: State, move: Move) -> str:
    """`Keep 3, 3, 3`, `Shut 3 + 5`, `Score Full house`."""
    if verb(move) == KEEP:
        places = kept_places(move)
        faces = faces_at(state.dice, places)
        if state.order_matters:
            return f"Keep {listed(ORDINALS[place] for place in places)}"
        return f"Keep {', '.join(map(str, sorted(faces)))}"
    if verb(move) == SHUT:
        return f"Shut {' + '.join(map(str, shut_tiles(move)))}"
    if move == STAY:
        return state.stay_word
    if move == ROLL and any(verb(legal) == KEEP for legal in state.moves()):
        return "Roll them all"
    return move.capitalize() if move in (ROLL, PASS) else f"Score {box_label(scored_box(move))}"


def choice_made(step: Step, name: str) -> str:
    """What was held for a throw. The scene after it tells the rest."""
    if verb(step.move) != KEEP:
        return ""
    return f"{name} kept {listed(faces_at(step.before.dice, kept_places(step.move)))}."


def verdict(match: Match, names: Names) -> str:
    """How a finished game came out."""
    if match.solo:
        (score,) = match.state.scores()
        return f"{names[0]} has no score" if score is None else f"{names[0]} scored {score}"
    winners = [names[seat] for seat in match.state.winners()]
    if len(winners) > 1:
        return f"{listed(winners)} share the win!"
    return f"{winners[0]} wins!" if winners else "Nobody wins"


def particulars(match: Match, names: Names) -> list[str]:
    """What a grader needs to know of how the game was played."""
    stream = match.stream
    facts = [f"Seed {stream.seed}"] if stream.seed is not None else []
    if stream.scripted:
        facts.append("Scripted dice")
    if match.round:
        facts.append(f"Round {match.round}")
    facts += match.house_rules()
    computers = [
        name if name.casefold() == player.level else f"{name} ({player.level})"
        for name, player in zip(names, match.players, strict=True)
        if player.level
    ]
    facts.append(f"Computer: {', '.join(computers)}" if computers else "No computers")
    return [*facts, help_used(match)]


def help_used(match: Match) -> str:
    used = [counted(n, what) for n, what in ((match.hints, "hint"), (match.undos, "undo")) if n]
    if used:
        return f"{listed(used)} used"
    return "Hints and undo off" if match.unaided else "No hints or undo used"
