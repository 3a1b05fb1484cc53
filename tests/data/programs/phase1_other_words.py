# My version of the 21 game, with a class for the players
import sys
import time
from random import choice


class Player:
    def __init__(self, name):
        self.name = name
        self.rolls = []
        self.skips = 3

    def score(self):
        return sum(self.rolls)


def wants_to_skip(player):
    print(f"Over to you, {player.name}. Feeling lucky?")
    print("  R - throw the die")
    print("  P - sit this one out")
    key = input("> ").upper()
    while key not in {"R", "P"}:
        print(f"Huh? '{key}' is not on the menu.")
        key = input("> ").upper()
    return key == "P"


def go(player, other):
    if player.skips > 0 and wants_to_skip(player):
        player.skips -= 1
        print(f"{player.name} plays it safe.")
    else:
        time.sleep(0.5)
        player.rolls.append(choice(range(1, 7)))
        print(f"The die lands on {player.rolls[-1]} for {player.name}.")
    print(f"{player.name} is at {player.score()}/21 with {player.skips} skip(s) remaining.\n")
    if player.score() >= 21:
        print(f"Bust! Bad luck, {player.name}.")
        print(f"Victory goes to {other.name}!")
        sys.exit()


def main():
    print("~~ Don't go bust ~~")
    print("Hit 21 and you're out. Everybody gets three skips.\n")
    red = Player(input("Who goes first? "))
    blue = Player(input("And who goes second? "))
    for number in range(1, 100):
        print(f"[Round {number}]")
        go(red, blue)
        go(blue, red)


main()
