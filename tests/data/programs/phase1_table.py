"""Twenty-One with a scoreboard."""

import random

FACES = [1, 2, 3, 4, 5, 6]
LIMIT = 21
PASSES = 3


def pass_or_roll(player):
    while True:
        reply = input(f"{player}: roll or pass? [R/P] ").strip().upper()
        if reply in ("R", "P"):
            return reply
        print("Please enter R or P.")


def play_turn(player, score, left):
    if left > 0 and pass_or_roll(player) == "P":
        print(f"{player} passes.")
        return score, left - 1
    die = random.choice(FACES)
    print(f"{player} rolls... {die}")
    return score + die, left


def scoreboard(names, scores, passes):
    print("+--------------+-------+--------+")
    print("| Player       | Total | Passes |")
    print("+--------------+-------+--------+")
    for i in range(2):
        print(f"| {names[i]:<12} | {scores[i]:>5} | {passes[i]:>6} |")
    print("+--------------+-------+--------+")


def main():
    print("TWENTY-ONE".center(33, "="))
    names = []
    for i in range(2):
        names.append(input(f"Enter the name of player {i + 1}: "))
    scores = [0, 0]
    passes = [PASSES, PASSES]
    rounds = 0
    while max(scores) < LIMIT:
        rounds += 1
        print(f"\nROUND #{rounds}")
        for i in range(2):
            if max(scores) < LIMIT:
                scores[i], passes[i] = play_turn(names[i], scores[i], passes[i])
        scoreboard(names, scores, passes)
    winner = names[scores.index(min(scores))]
    print(f"Winner: {winner}")


if __name__ == "__main__":
    main()
