"""Sentences that are the same in every game: what was held, who won, and how it was played."""

from ..model.dice import faces_at
from ..model.match import Match, Step
from ..model.moves import KEEP, kept_places, verb
from ..model.players import Names
from ..model.words import abridged, counted, listed
from .lookup import presenter_for

NOT_SAVED = "Your own game: not saved or graded"


def choice_made(step: Step, name: str) -> str:
    """Returns a sentence saying which dice were kept, or "" for any other move."""
    if verb(step.move) != KEEP:
        return ""
    return f"{name} kept {listed(faces_at(step.before.dice, kept_places(step.move)))}."


def verdict(match: Match, names: Names) -> str:
    """Returns the headline for a finished game."""
    if match.solo:
        (score,) = match.state.scores()
        return f"{names[0]} has no score" if score is None else f"{names[0]} scored {score}"
    if champions := [names[seat] for seat in match.champions]:
        return f"{listed(champions)} {'share' if champions[1:] else 'wins'} the match!"
    winners = [names[seat] for seat in match.state.winners()]
    if len(winners) > 1:
        return f"{listed(winners)} share the win!"
    return f"{winners[0]} wins!" if winners else "Nobody wins"


def match_so_far(match: Match) -> str:
    """Returns text such as `First to 3 wins  ·  Game 2`, or "" for a single game."""
    series = match.series
    return f"First to {series.first_to} wins  ·  Game {series.number}" if series.is_match else ""


def match_news(match: Match, names: Names) -> str:
    """Returns a sentence on how the match stands after this game."""
    series = match.series
    wins = series.wins_after(match.state.winners())
    if match.champions:
        champions = listed(names[seat] for seat in match.champions)
        if series.number == series.first_to:
            return f"{champions} won every game."
        return f"{champions} won {series.first_to} of the {series.number} games."
    close = [name for name, count in zip(names, wins, strict=True) if count == series.first_to - 1]
    if len(close) == len(names):
        return "Whoever wins the next game takes the match."
    if close:
        return f"{listed(close)} {'need' if close[1:] else 'needs'} one more win for the match."
    return f"The first to {series.first_to} wins takes the match."


def game_facts(
    match: Match, names: Names, in_brief: bool = False, round_number: int = 0
) -> list[str]:
    """Returns the facts that a grader needs about how the game was played."""
    source = match.dice_source
    code = match.assignment.code if match.assignment else ""
    facts = [f"Assignment {abridged(code) if in_brief else code}"] if code else []
    if match.listing.own_file:
        facts.append(NOT_SAVED)
    if match.hides_seed:
        facts.append("The dice's seed is shown at the end")
    elif source.seed is not None:
        facts.append(
            f"Seed {abridged(source.seed)}" if in_brief else f"Seed {source.seed} for the dice"
        )
    if match.played_on:
        facts.append("Played on from a copy")
    if has_scripted_dice(match):
        facts.append("Scripted dice")
    if match.round:
        facts.append(f"Round {round_number or match.round}")
    facts += presenter_for(match.listing).describe(match.options)
    computers = [
        player.level if in_brief else f"{name} ({player.level})"
        for name, player in zip(names, match.players, strict=True)
        if player.level
    ]
    facts.append(f"Computer: {', '.join(computers)}" if computers else "No computers")
    return [*facts, help_used(match)]


def has_scripted_dice(match: Match) -> bool:
    """Returns True for scripted dice. Reseeding a copy of an unaided game does not count."""
    source = match.dice_source
    return source.scripted and not (match.played_on and match.unaided and source.drawn)


def help_used(match: Match) -> str:
    used = [counted(n, what) for n, what in ((match.hints, "hint"), (match.undos, "undo")) if n]
    if used:
        return f"{listed(used)} used"
    return "Hints and undo off" if match.unaided else "No hints or undo used"
