"""For each game, a solution written from its brief's words, and slips as (text, replacement)."""

SOLUTIONS = {
    "seven-eleven": """
def wins_at_once(dice):
    total = dice[0] + dice[1]
    return total == 7 or total == 11

def later_throw(dice, point):
    if sum(dice) == point:
        return "Win"
    elif sum(dice) in (7, 11):
        return "LOSE"
    return "again"
""",
    "odd-even": """
def score(dice):
    total = 0
    for die in dice:
        if die % 2 == 0:
            total += die
        else:
            total -= die
    return total

def may_roll_again(dice):
    for die in dice:
        if die % 2 == 0:
            return True
""",
    "ship-dice": """
def has_crew(dice):
    return 6 in dice and 1 in dice

def score(dice):
    if not has_crew(dice):
        return 0
    dice.remove(6)
    dice.remove(1)
    return sum(dice)
""",
    "bunco": """
def score(rolls, player):
    points = 0.0
    for i in range(6):
        if rolls[i] == player:
            points += 1
    return points
""",
    "balut": """
def score(dice):
    dice.sort()
    most = max(dice.count(die) for die in dice)
    if most == 5:
        return 6
    if dice == [1, 2, 3, 4, 5] or dice == [2, 3, 4, 5, 6]:
        return 5
    return most
""",
    "cee-lo": """
def score(dice, target):
    matches = 0
    for place in range(3):
        if dice[place] == target[place]:
            matches += 1
    print("You matched", matches)
    return matches
""",
    "spider": """
LEGS = 6

def new_part(die, has_body, legs, eyes):
    if has_body == False:
        if die == 6:
            return "body"
    elif (die == 3 or die == 4) and legs < LEGS:
        return "leg"
    elif die == 1 and eyes < 2:
        return "eye"
    return "nothing"

def is_finished(has_body, legs, eyes):
    if has_body and legs == LEGS and eyes == 2:
        return 1
    return 0
""",
    "zilch": """
def score(dice):
    points = 0
    for face in range(1, 7):
        count = dice.count(face)
        while count >= 3:
            points += 1000 if face == 1 else face * 100
            count -= 3
        if face == 1:
            points += 100 * count
        if face == 5:
            points += 50 * count
    return points

def every_die_scores(dice):
    for face in [2, 3, 4, 6]:
        if dice.count(face) not in [0, 3, 6]:
            return False
    return True
""",
    "over-12": """
def score(rolls):
    if sum(rolls) > 12:
        return 0
    return sum(rolls)

def must_stop(rolls):
    return sum(rolls) >= 12
""",
    "midnight": """
def score(dice):
    if 1 in dice and 4 in dice:
        return sum(dice) - 5
    return 0
""",
    "pig": """
def score(rolls):
    if rolls[-1] == 1:
        return 0
    return sum(rolls)
""",
    "petals": """
def score(dice):
    return 4 * dice.count(5) + 2 * dice.count(3)

def has_rose(dice):
    return dice.count(1) + dice.count(3) + dice.count(5)
""",
    "mexico": """
def lowest_players(throws):
    totals = [a + b for a, b in throws]
    players = []
    for i in range(len(totals)):
        if totals[i] == min(totals):
            players.insert(0, i + 1)
    return tuple(players)
""",
    "shut-the-box": """
def is_allowed(chosen, tiles, total):
    for tile in chosen:
        if tile not in tiles or chosen.count(tile) > 1:
            return False
    return sum(chosen) == total

def can_shut(tiles, total):
    sums = [0]
    for tile in tiles:
        sums = sums + [so_far + tile for so_far in sums]
    return total in sums
""",
    "yahtzee": """
def upper_score(dice, face):
    return dice.count(face) * face

def in_a_row(dice, length):
    for start in range(1, 8 - length):
        if all(start + step in dice for step in range(length)):
            return True
    return False

def lower_score(dice, box):
    counts = [dice.count(face) for face in range(1, 7)]
    if box == "three of a kind" and max(counts) >= 3:
        return sum(dice)
    if box == "four of a kind" and max(counts) >= 4:
        return sum(dice)
    if box == "full house" and 3 in counts and 2 in counts:
        return 25
    if box == "small straight" and in_a_row(dice, 4):
        return 30
    if box == "large straight" and in_a_row(dice, 5):
        return 40
    if box == "yahtzee" and 5 in counts:
        return 50
    if box == "chance":
        return sum(dice)
    return 0
""",
}

SLIPS = {
    "seven-eleven": [("or total == 11", "or 11"), ("in (7, 11)", "== 7")],
    "odd-even": [("total -= die", "total -= 1")],
    "ship-dice": [("6 in dice and 1", "6 and 1")],
    "bunco": [("range(6)", "range(5)")],
    "balut": [("    dice.sort()\n", ""), (" or dice == [2, 3, 4, 5, 6]", "")],
    "cee-lo": [("== target[place]", "in target")],
    "spider": [("legs < LEGS", "legs <= LEGS")],
    "zilch": [("while count", "if count"), ("[0, 3, 6]", "[0, 3, 4, 5, 6]")],
    "over-12": [("> 12", ">= 12")],
    "midnight": [("sum(dice) - 5", "sum(die for die in dice if die not in (1, 4))")],
    "pig": [("rolls[-1]", "rolls[0]")],
    "petals": [("dice.count(1) + ", "")],
    "mexico": [("i + 1", "i"), ("tuple(players)", "players[0]")],
    "shut-the-box": [(" or chosen.count(tile) > 1", ""), ("in tiles:", "in tiles[:3]:")],
    "yahtzee": [("max(counts) >= 4", "max(counts) == 4"), ("8 - length", "7 - length")],
}
