# Twenty One with graphics, on a 10 by 10 grid
from random import *
from time import sleep

from graphics import *


def label(win, x, y, words):
    t = Text(Point(x, y), words)
    t.draw(win)
    return t


def pass_or_roll(win):
    while True:
        p = win.getMouse()
        if p.getY() > 1 and p.getY() < 2:
            if p.getX() > 2 and p.getX() < 4:
                return "R"
            if p.getX() > 6 and p.getX() < 8:
                return "P"


def play_turn(win, status, name, total, passes):
    move = "R"
    if passes > 0:
        status.setText(name + "'s turn")
        move = pass_or_roll(win)
    if move == "R":
        n = randrange(1, 7)
        total += n
        status.setText(name + " rolled " + str(n))
    else:
        n = 0
        passes -= 1
        status.setText(name + " passed")
    pic = Image(Point(5, 5.5), str(n) + ".gif")
    pic.draw(win)
    sleep(1)
    pic.undraw()
    return total, passes


def main():
    win = GraphWin("21", 600, 600)
    win.setCoords(0, 0, 10, 10)
    win.setBackground("light green")
    l1 = label(win, 3, 6, "Player 1 name:")
    l2 = label(win, 3, 5, "Player 2 name:")
    e1 = Entry(Point(6, 6), 12)
    e2 = Entry(Point(6, 5), 12)
    e1.draw(win)
    e2.draw(win)
    status = label(win, 5, 3, "Click anywhere to start")
    win.getMouse()
    n1 = e1.getText()
    n2 = e2.getText()
    for thing in [l1, l2, e1, e2]:
        thing.undraw()

    Rectangle(Point(2, 1), Point(4, 2)).draw(win)
    Rectangle(Point(6, 1), Point(8, 2)).draw(win)
    label(win, 3, 1.5, "ROLL")
    label(win, 7, 1.5, "PASS")
    label(win, 1.5, 8.5, n1)
    label(win, 8.5, 8.5, n2)
    score1 = label(win, 1.5, 8, "Total: 0")
    score2 = label(win, 8.5, 8, "Total: 0")
    left1 = label(win, 1.5, 7.5, "Passes: 3")
    left2 = label(win, 8.5, 7.5, "Passes: 3")
    top = label(win, 5, 9.5, "")
    t1 = t2 = r = 0
    p1 = p2 = 3
    while t1 < 21 and t2 < 21:
        r += 1
        top.setText("Round " + str(r))
        t1, p1 = play_turn(win, status, n1, t1, p1)
        score1.setText("Total: " + str(t1))
        left1.setText("Passes: " + str(p1))
        if t1 < 21:
            t2, p2 = play_turn(win, status, n2, t2, p2)
            score2.setText("Total: " + str(t2))
            left2.setText("Passes: " + str(p2))
    if t1 < 21:
        status.setText(n1 + " wins!")
    else:
        status.setText(n2 + " wins!")
    win.getMouse()
    win.close()


main()
# ruff: noqa: F403, F405
