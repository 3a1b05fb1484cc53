# Program 2 - you can play as many games as you want
import random as rd


def ask(name):
    pick = input("Would you like to (r)oll or (p)ass, " + name + "? ").lower()
    if pick == "r" or pick == "p":
        return pick
    print("Sorry, try again.")
    return ask(name)


def game(one, two):
    totals = {1: 0, 2: 0}
    used = {1: 0, 2: 0}
    names = {1: one, 2: two}
    current = 1
    rnd = 0
    while totals[1] < 21 and totals[2] < 21:
        if current == 1:
            rnd += 1
            print("\n== Round %d ==" % rnd)
        pick = "r"
        if used[current] < 3:
            pick = ask(names[current])
        if pick == "p":
            used[current] += 1
            print("%s passed" % names[current])
        else:
            value = rd.randint(1, 6)
            totals[current] += value
            print("%s threw a %d" % (names[current], value))
        for p in (1, 2):
            print("  %s: total = %d, passes left = %d" % (names[p], totals[p], 3 - used[p]))
        current = 3 - current
    print("%s loses, so %s wins!" % (names[3 - current], names[current]))


print("Twenty-One: stay below 21!")
player1 = input("Name of player one: ")
player2 = input("Name of player two: ")
again = "y"
while again == "y":
    game(player1, player2)
    again = input("Play again? (y/n) ").lower()
print("Thanks for playing!")
# ruff: noqa: UP031
