"""Puts the record of winners into words."""

from collections import Counter
from collections.abc import Iterable

from ..model.catalogue import listing_with_key
from ..model.game import Options
from ..model.match import Match
from ..model.players import Names
from ..model.results import Best, Result, score_to_beat, signed_score
from ..model.words import counted, listed
from .lookup import presenter_for
from .people import player_from_stored_name, shown_names
from .phrases import has_scripted_dice


def variant_title(key: str, options: Options) -> str:
    """Returns the game's title, with any house rule that is not the default."""
    listing = listing_with_key(key)
    if listing is None:  # a game that was added to another copy of the program
        return key
    changed = [
        presenter_for(listing).words_for(rule).name_of(options[rule.key])
        for rule in listing.game.house_rules
        if options.get(rule.key, rule.default) != rule.default
    ]
    return f"{listing.title} ({', '.join(changed)})" if changed else listing.title


def when(result: Result) -> str:
    return result.date[:16].replace("T", " ")


def outcome(result: Result, names: Names) -> str:
    """Returns the scores and who won, using `names` for the players."""
    scores = ["no score" if score is None else str(score) for score in result.scores]
    if len(names) == 1:
        return f"{names[0]} alone: {scores[0]}"
    return ", ".join(
        f"{name}: {score} (won)" if player in result.winners else f"{name}: {score}"
        for player, name, score in zip(result.players, names, scores, strict=True)
    )


def outcome_in_brief(result: Result, names: Names) -> str:
    """Returns the outcome, or only the winners if there are more than two players."""
    if len(names) < 3:
        return outcome(result, names)
    seats = [seat for seat, player in enumerate(result.players) if player in result.winners]
    if not seats:
        return f"Nobody won ({len(names)} players)"
    winners = listed(names[seat] for seat in seats) if len(seats) < 3 else f"{len(seats)} players"
    return f"{winners} {'shared' if seats[1:] else 'won'} ({len(names)} players)"


def names_in(result: Result) -> Names:
    return shown_names([player_from_stored_name(name) for name in result.players])


def best_figure(best: Best) -> str:
    return counted(best.score, "turn") if best.in_turns else str(best.score)


def wins_so_far(results: Iterable[Result], players: Names, names: Names) -> str:
    """Returns the wins in games between exactly these players, using `names` for them."""
    their_games = [result for result in results if set(result.players) == set(players)]
    wins = Counter(winner for result in their_games for winner in result.winners)
    pairs = zip(players, names, strict=True)
    counts = [
        f"{wins[player]} to {name}" for player, name in pairs if wins[player] or len(names) < 3
    ]
    return f"Games won so far: {', '.join(counts) or 'none'}"


def best_to_beat(best: Best | None, holder: str) -> str:
    if best is None:
        return "No score to beat yet"
    return f"The score to beat is {best_figure(best)}, by {holder}"


def against_best(match: Match, best: Best | None, holder: str) -> str:
    """Compares a lone player's result with the previous best."""
    if has_scripted_dice(match):
        return "A game with scripted dice sets no record"
    if not match.winners:
        return best_to_beat(best, holder)
    if best is None and match.state.turn.is_race:
        return f"That took {counted(match.round, 'turn')}, which is now the score to beat"
    if best is None:
        return "That is now the score to beat"
    if signed_score(match, score_to_beat(match, 0)) > signed_score(match, best.score):
        return f"A new best! It beats {best_figure(best)}, by {holder}"
    return best_to_beat(best, holder)
