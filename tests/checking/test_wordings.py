"""However a right program words its messages, it is never wrong."""

import pytest

from .test_verdicts import checked, play_only

PROGRAM = '''from random import randint
def pass_or_roll(n, t, p, o, ot):
    a = input(f"""@ask@""").upper()
    while a not in ("P", "R"):
        print(f"""@bad@""")
        a = input(f"""@ask@""").upper()
    return a
def turn(n, t, p, o, ot, r):
    print(f"""@turn@""")
    if p == 0:
        print(f"""@none@""")
    if p and pass_or_roll(n, t, p, o, ot) == "P":
        p -= 1
        print(f"""@passed@""")
    else:
        d = randint(1, 6)
        t += d
        print(f"""@rolled@""")
    return t, p
def main():
    print("""@intro@""")
    a = input("""@n1@""")
    b = input("Who is player 2? ")
    ta = tb = r = 0
    pa = pb = 3
    while ta < 21 and tb < 21:
        r += 1
        print(f"""@round@""")
        ta, pa = turn(a, ta, pa, b, tb, r)
        if ta < 21:
            tb, pb = turn(b, tb, pb, a, ta, r)
        print(f"""@status@""")
    w, l, wt, lt = (a, b, ta, tb) if ta < 21 else (b, a, tb, ta)
    print(f"""@end@""")
main()
'''

# In these, n and o are the player and the other; t, p, d and r the total, passes, die and round.
WORDINGS = {
    "ask": [
        "Player {n} (P)ass or (R)oll? ",
        "{n}, you have {t} and {o} has {ot}. Pass or roll? ",
        "{o} has {ot}. Pass or roll, {n}? ",
        "{o} is on {ot}, will you pass or roll? ",
        "Your total is {t} and you have {p} passes. P or R? ",
        "{n}: R to risk it, P to play safe ({p} left) > ",
        "Type P to pass the die to {o} or R to roll: ",
        "{n} [{t}/21] pass/roll: ",
        "Pass (P) gives {o} the turn. Roll (R) adds 1-6 to your total. Which? ",
        "Will you try again, {n}? (P)ass or (R)oll ",
    ],
    "bad": [
        "Invalid response, P or R please",
        "Huh?",
        "You can't do that, {n}. Nothing has been rolled or passed.",
        "{a} is not P or R. You have not passed or rolled yet.",
        "Wrong key! It is still {n}'s turn, not {o}'s",
        "Please type P for pass or R for roll",
    ],
    "turn": [
        "",
        "--- {n}'s turn ---",
        "{o}, hand the keyboard to {n} for their turn",
        "{o} waits for a turn",
        "Turn {r} for {n}",
        "End of {o}'s turn",
        "{n} is {21-t} points from losing",
        "{n} can take {20-t} more points safely",
        "{n}, if you roll {21-t} or more you lose",
        "{o}'s turn is done. Now {n}",
    ],
    "none": [
        "",
        "{n} has no passes left and must roll",
        "{n} has used 3 passes",
        "{n} spent all 3 passes, rolling",
        "3 passes gone, {n} has to roll",
        "Out of passes! {n} can't choose pass or roll",
        "Error: {n} has no passes",
    ],
    "passed": [
        "{n} passed the roll",
        "{n} passes",
        "{n} passes. {p} left",
        "{n} passes to {o}",
        "{n} rolled a 0 (pass)",
        "{n} skips, 1 pass used",
        "Pass {3-p} of 3 for {n}",
        "{n} loses a pass",
        "{n} passes and scores 0 points",
        "{n} uses 1 of 3 passes",
        "{n} passes, it is now {o}'s turn",
    ],
    "rolled": [
        "{n} rolled a {d}",
        "The die shows {d}",
        "{n} scores {d} points",
        "{n} gets {d} points, for a total of {t}",
        "{n} rolled {t-d} + {d} = {t}",
        "{n} rolled 1 die and got {d}",
        "{n} rolls a 6-sided die... {d}!",
        "{o} watches as {n} rolls a {d}",
        "{n} challenges {o} and rolled a {d}",
        "You rolled a {d}. Your turn, {o}",
        "{n}'s score goes from {t-d} to {t}",
        "{n} has rolled {t} so far, after a {d}",
        "+{d} points for {n}",
        "{n} rolled a {d} and is {21-t} points short of 21",
        "{n} wins {d} points",
        "{n} threw the die: {d}",
    ],
    "intro": [
        "Don't get to 21!",
        "3 passes each. First to 21 points loses.\nPlayer 1 starts. Press P to pass or R to roll",
        "Round 1 starts once both names are in",
        "The winner is the player who stays under 21",
    ],
    "n1": [
        "Who is player 1? ",
        "Name: ",
        "First player? ",
        "Enter the first name (you will pass or roll first): ",
        "Ready player one? Type your name: ",
    ],
    "round": [
        "Round {r}:",
        "=== {r} ===",
        "Rounds played: {r-1}",
        "Round {r-1} is over, on we go",
        "End of round {r-1}. Round {r} begins",
        "Round #{r} of as many as it takes",
        "Next round: {ta} to {tb}",
        "This round {a} has {ta} and {b} has {tb}",
    ],
    "status": [
        "{a} total roll {ta} passes {pa} | {b} total roll {tb} passes {pb}",
        "{ta} points and {pa} passes for {a}; {tb} points and {pb} passes for {b}",
        "{a} vs {b}: {ta}-{tb}, passes {pa}-{pb}",
        "Score: {ta} ({a}) to {tb} ({b})\nPasses: {pa} ({a}) to {pb} ({b})",
        "Name Total Passes\n{a} {ta} {pa}\n{b} {tb} {pb}",
        "        {a}   {b}\nTotal   {ta}   {tb}\nPasses  {pa}   {pb}",
        "{a}: {ta}/21, passes {pa}/3\n{b}: {tb}/21, passes {pb}/3",
        "{a} total {ta} passes {'*'*pa}\n{b} total {tb} passes {'*'*pb}",
        "{a} total {ta}, passes used {3-pa}\n{b} total {tb}, passes used {3-pb}",
        "{a} has rolled {ta} with {pa} passes\n{b} has rolled {tb} with {pb} passes",
        "{a} needs {21-ta} more points, passes {pa}\n{b} needs {21-tb} more points, passes {pb}",
        "Total for {a} is {ta}. Total for {b} is {tb}. Passes for {a}: {pa}. Passes for {b}: {pb}.",
        "{a} | {ta} pts | {pa} passes || {pb} passes | {tb} pts | {b}",
        "{a}\n  total: {ta}\n  passes: {pa}\n{b}\n  total: {tb}\n  passes: {pb}",
        "{a:<20}{b}\ntotal: {ta:<13}total: {tb}\npasses: {pa:<12}passes: {pb}",
        "{a} leads {b} by {ta-tb}. Totals {ta} and {tb}, passes {pa} and {pb}",
        "{a} total: {ta:02d} passes: {pa}; {b} total: {tb:02d} passes: {pb}; next is round {r+1}",
        "{a} - {ta} points - {pa} passes\n{b} - {tb} points - {pb} passes",
        "{a}-{ta} points-{pa} passes\n{b}-{tb} points-{pb} passes",
    ],
    "end": [
        "{w} won!",
        "Congratulations {l}, you hit 21!\n{w} wins",
        "{w} wins\nGames won: {l} 0, {w} 1",
        "Game over after {r} rounds. {w} survives!",
        "{l} is out. Well played, {w}",
        "{l} hit {lt}. That means you win, {w}",
        "Bad luck {l}! The winner, with {wt} points, is {w}",
        "{l} went bust\n{w} takes it",
        "Final score: {w} {wt} points, {l} {lt} points\n{w} is victorious",
        "Winner\tLoser\n{w}\t{l}",
        "{l} was beaten by {w}",
        "GAME OVER {l}",
        "{w} wins by {lt-wt} points",
        "{l}: you reached 21\nYou lose!\n{w}: You win!",
        "{w} won. Roll on next time, {l}!",
    ],
}


@pytest.mark.parametrize("number", range(max(map(len, WORDINGS.values()))))
def test_no_wording_makes_a_right_program_wrong(number, monkeypatch):
    if number:  # with the first game, these bring out every message, and each player's win
        play_only(monkeypatch, "The sheet's sample run 1", "The sheet's sample run 2")
    source = PROGRAM
    for place, wordings in WORDINGS.items():
        source = source.replace(f"@{place}@", wordings[number if number < len(wordings) else 0])
    report = checked(source)
    assert report.verdict in (("right", "unsure") if number else ("right",)), report.faults
