"""The commands that only print: the games, their rules, the winners and an assignment's code."""

import json
import sys
from contextlib import suppress

from ..controller.console.terminal import ask
from ..model.assignment import Assignment
from ..model.catalogue import Listing
from ..model.game import Options
from ..model.words import counted
from ..presenters.hand_in import describe_assignment
from ..storage.winners import Winners
from ..view.text import games_list, house_rules_text, rules_text, winners_text


def rules(listing: Listing | None, options: Options) -> int:
    if listing is None:
        print(games_list())
        return 0
    print(rules_text(listing, listing.game.read_options(options)))
    if house_rules := house_rules_text(listing):
        print("", "House rules", *house_rules, sep="\n")
    return 0


def winners(as_json: bool, clear: bool) -> int:
    store = Winners(lambda notice: print(notice, file=sys.stderr))
    if clear:
        _clear(store)
    elif as_json:
        for result in store.results():
            print(json.dumps(result._asdict()))
    else:
        print(winners_text(store.leaderboard()))
    return 0


def _clear(store: Winners) -> None:
    games, answer = counted(store.leaderboard().games, "finished game"), ""
    with suppress(EOFError):
        answer = ask(f"Remove {games} for good? (y/n) ")
    if confirmed := answer.casefold() in ("y", "yes"):
        store.clear()
    print("Cleared." if confirmed else "Nothing was removed.")


def assign(assignment: Assignment) -> int:
    print(assignment.code)
    print(*(f"  {fact}" for fact in describe_assignment(assignment)), sep="\n")
    print(f"Students type it in the menu, or run: dicegame play --assignment {assignment.code}")
    return 0
