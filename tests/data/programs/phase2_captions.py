# Purpose: twenty one, with round buttons whose captions stand beneath them
# Preconditions: names and clicks
# Postconditions: dice, totals, winner
from random import randint, seed

from graphics import Circle, Entry, GraphWin, Image, Point, Text


def label(win, x, y, words):
    t = Text(Point(x, y), words)
    t.draw(win)
    return t


def button(win, x, y, words):
    r = Circle(Point(x, y), 25)
    r.setFill("pink")
    r.draw(win)
    label(win, x, y + 38, words)


def hit(p, x, y):
    return (p.getX() - x) ** 2 + (p.getY() - y) ** 2 <= 625


def pass_or_roll(name, win, msg):
    msg.setText(name + ", feeling lucky?")
    p = win.getMouse()
    while not hit(p, 200, 450) and not hit(p, 400, 450):
        msg.setText("Missed! Try a button, " + name)
        p = win.getMouse()
    ans = "R"
    if hit(p, 200, 450):
        ans = "P"
    return ans


def play_turn(name, total, passes, win, msg, x):
    choice = "R"
    if passes > 0:
        choice = pass_or_roll(name, win, msg)
    die = 0
    if choice == "P":
        passes = passes - 1
    else:
        die = randint(1, 6)
        total = total + die
    Image(Point(x, 260), str(die) + ".gif").draw(win)
    return total, passes


def main():
    seed(25)
    win = GraphWin("Dice Dungeon", 600, 500)
    msg = label(win, 300, 380, "Type your names, heroes, then click")
    e1 = Entry(Point(150, 60), 10)
    e2 = Entry(Point(450, 60), 10)
    e1.draw(win)
    e2.draw(win)
    win.getMouse()
    p1 = e1.getText()
    p2 = e2.getText()
    e1.undraw()
    e2.undraw()
    label(win, 150, 60, p1)
    label(win, 450, 60, p2)
    a = label(win, 150, 110, "Total: 0  Passes: 3")
    b = label(win, 450, 110, "Total: 0  Passes: 3")
    button(win, 200, 450, "Pass")
    button(win, 400, 450, "Roll")
    t1 = 0
    t2 = 0
    s1 = 3
    s2 = 3
    while t1 < 21 and t2 < 21:
        t1, s1 = play_turn(p1, t1, s1, win, msg, 150)
        a.setText("Total: " + str(t1) + "  Passes: " + str(s1))
        if t1 < 21:
            t2, s2 = play_turn(p2, t2, s2, win, msg, 450)
            b.setText("Total: " + str(t2) + "  Passes: " + str(s2))
    if t1 >= 21:
        msg.setText(p2 + " wins!")
    else:
        msg.setText(p1 + " wins!")
    win.getMouse()
    win.close()


main()
