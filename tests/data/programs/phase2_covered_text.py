# program 2 graphics
# I draw a white box over the old words to erase them
from random import randrange

from graphics import *

win = GraphWin("Program 2", 600, 520)
win.setBackground("white")


def erase(top, bottom):
    cover = Rectangle(Point(0, top), Point(600, bottom))
    cover.setFill("white")
    cover.setOutline("white")
    cover.draw(win)


def write(y, words):
    erase(y - 15, y + 15)
    Text(Point(300, y), words).draw(win)


def turn(name, total, passes):
    picked = "R"
    if passes > 0:
        write(390, name + " pass or roll?")
        Rectangle(Point(180, 430), Point(280, 480)).draw(win)
        Text(Point(230, 455), "pass").draw(win)
        Rectangle(Point(320, 430), Point(420, 480)).draw(win)
        Text(Point(370, 455), "roll").draw(win)
        picked = "?"
        while picked == "?":
            m = win.getMouse()
            if m.x > 180 and m.x < 280 and m.y > 430 and m.y < 480:
                picked = "P"
            if m.x > 320 and m.x < 420 and m.y > 430 and m.y < 480:
                picked = "R"
        erase(375, 520)
    if picked == "P":
        passes = passes - 1
        Image(Point(300, 240), "0.gif").draw(win)
        write(350, name + " passed")
    if picked == "R":
        num = randrange(1, 7)
        total = total + num
        Image(Point(300, 240), str(num) + ".gif").draw(win)
        write(350, name + " rolled a " + str(num))
    write(500, "click anywhere to keep going")
    win.getMouse()
    erase(150, 520)
    return total, passes


write(30, "Don't get to 21!")
players = []
for i in ["1", "2"]:
    write(200, "type player " + i + "'s name and click")
    e = Entry(Point(300, 250), 12)
    e.draw(win)
    win.getMouse()
    players.append(e.getText())
    e.undraw()
erase(150, 520)

tot1 = 0
tot2 = 0
pas1 = 3
pas2 = 3
rounds = 0
while tot1 < 21 and tot2 < 21:
    rounds = rounds + 1
    write(30, "round " + str(rounds))
    tot1, pas1 = turn(players[0], tot1, pas1)
    write(80, players[0] + " total " + str(tot1) + " passes " + str(pas1))
    if tot1 < 21:
        tot2, pas2 = turn(players[1], tot2, pas2)
        write(115, players[1] + " total " + str(tot2) + " passes " + str(pas2))

erase(0, 60)
if tot2 >= 21:
    write(250, players[0] + " WINS")
else:
    write(250, players[1] + " WINS")
win.getMouse()
win.close()
# ruff: noqa: F403, F405
