# dice game, program 2
import random

print("*** TWENTY ONE ***")
print("get 21 or more and you lose. you can pass 3 times")
a = input("first player name: ")
b = input("second player name: ")
ascore = 0
bscore = 0
apass = 3
bpass = 3
n = 0

while True:
    n += 1
    print("\n----- round", n, "-----")

    x = "r"
    if apass != 0:
        x = input(a + ", type r to roll or p to pass: ").lower()
        while x not in ["r", "p"]:
            print("thats not an option")
            x = input(a + ", type r to roll or p to pass: ").lower()
    if x == "p":
        apass -= 1
        print(a, "skips this turn")
    if x == "r":
        d = random.randrange(1, 7)
        ascore += d
        print(a, "got a", d)
    print(a, "now has", ascore, "points and", apass, "passes left")
    if ascore >= 21:
        print("GAME OVER.", b, "is the winner")
        break

    y = "r"
    if bpass != 0:
        y = input(b + ", type r to roll or p to pass: ").lower()
        while y not in ["r", "p"]:
            print("thats not an option")
            y = input(b + ", type r to roll or p to pass: ").lower()
    if y == "p":
        bpass -= 1
        print(b, "skips this turn")
    if y == "r":
        d = random.randrange(1, 7)
        bscore += d
        print(b, "got a", d)
    print(b, "now has", bscore, "points and", bpass, "passes left")
    if bscore >= 21:
        print("GAME OVER.", a, "is the winner")
        break
