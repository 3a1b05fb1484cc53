"""The console's set-up questions, in the order of the course sheet."""

from functools import partial

from ...model.assignment import Assignment
from ...model.catalogue import CATALOGUE, Listing, find_game
from ...model.errors import Refused
from ...model.game import HouseRule
from ...model.game_setup import GameSetup
from ...model.players import Player, how_many, read_player
from ...model.words import whole_number
from ...presenters.hand_in import describe_assignment
from ...presenters.lookup import presenter_for
from ...presenters.phrases import NOT_SAVED
from ...presenters.presenter import RuleWords
from ...view.text import games_list, rules_text
from .terminal import ask_until_valid, is_typed


def set_up(setup: GameSetup, again: bool) -> GameSetup:
    """Ask for what `setup` lacks. If `again`, ask for everything, with `setup` as the defaults."""
    if setup.assignment:
        return _set_up_assignment(setup, setup.assignment)
    listing = setup.listing
    if again or not listing or not presenter_for(listing).script:
        print("Welcome to Dice Games!\n")
    if listing and listing.own_file:
        print(f"{NOT_SAVED}.\n")
    elif again or not listing:
        print(games_list(), end="\n\n")
        listing = ask_until_valid("Which game?", _read_game, listing.key if listing else "")
        print()
    given, setup, game = setup.options, setup.for_game(listing), listing.game
    presenter = presenter_for(listing)
    if presenter.script:
        print(presenter.script.opening)
    if again or not 0 < len(setup.players) <= game.seats[-1]:
        setup = setup._replace(players=_ask_players(setup, game.seats))
        asked = [rule for rule in game.house_rules if again or rule.key not in given]
        # Skip newer rules for piped input, so that scripts written for an earlier release work.
        asked = [rule for rule in asked if rule.since == 1 or is_typed()]
        options = {
            rule.key: _ask_rule(rule, presenter.words_for(rule), setup.options[rule.key])
            for rule in asked
        }
        setup = setup._replace(options={**setup.options, **options})
        if not presenter.script:
            print()
    if again and setup.seed is not None:
        print(f"Seed {setup.seed} again, as it was set.\n")
    if not presenter.script:
        print(rules_text(listing, setup.options))
    return setup


def _set_up_assignment(setup: GameSetup, assignment: Assignment) -> GameSetup:
    """Ask only for the players, since the assignment fixes everything else."""
    print(f"Assignment {assignment.code}: {'; '.join(describe_assignment(assignment))}\n")
    if not setup.players:
        count, counts = 1, range(1, assignment.max_people + 1)
        if len(counts) > 1:
            question = f"How many people are playing (1-{counts[-1]})?"
            count = ask_until_valid(question, partial(_read_count, counts), "1")
        people = [ask_until_valid(f"Who is player {n + 1}?", _read_person) for n in range(count)]
        setup = setup._replace(players=tuple(people))
        print()
    script = presenter_for(assignment.listing).script
    print(script.opening if script else rules_text(assignment.listing, assignment.options))
    return setup


def _read_person(answer: str) -> Player:
    player = read_player(answer)
    if player.level or not player.name:
        raise Refused("type your first and last name, so that your teacher knows whose game it is")
    return player


def _read_game(answer: str) -> Listing:
    if not answer:
        raise Refused("type a game's number or name")
    number = whole_number(answer) or 0
    return CATALOGUE[number - 1] if 1 <= number <= len(CATALOGUE) else find_game(answer)


def _read_count(seats: range, answer: str) -> int:
    count = whole_number(answer) or 0
    if not 1 <= count <= seats[-1]:
        raise Refused(f"this game is for {how_many(seats)}")
    return count


def _ask_players(setup: GameSetup, seats: range) -> tuple[Player, ...]:
    count = seats[0]
    if len(seats) > 1:
        before = str(len(setup.players) or "")
        question = f"How many players (1-{seats[-1]})?"
        count = ask_until_valid(question, partial(_read_count, seats), before)
        print("For a computer player, type computer:easy, computer:medium or computer:expert.")
    defaults = [f"computer:{level}" if level else name for name, level in setup.players]
    return tuple(
        ask_until_valid(
            f"Who is player {seat + 1}?", read_player, "".join(defaults[seat : seat + 1])
        )
        for seat in range(count)
    )


def _ask_rule(rule: HouseRule, words: RuleWords, current: int | str) -> int | str:
    choices = [
        f"{value} = {words.name_of(value).lower()}" if value in words.names else str(value)
        for value in rule.values
    ]
    question = f"House rule: {words.label.lower()} ({', '.join(choices)})?"
    return ask_until_valid(question, rule.read, str(current))
