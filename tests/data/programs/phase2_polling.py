# 21 game - keeps checking for the mouse, round buttons
import random
import time

from graphics import *


def wait_for_click(win):
    click = win.checkMouse()
    while click is None:
        time.sleep(0.05)
        click = win.checkMouse()
    return click


def in_oval(click, x, y):
    return ((click.getX() - x) / 70) ** 2 + ((click.getY() - y) / 30) ** 2 <= 1


def oval_button(win, x, y, words, colour):
    shape = Oval(Point(x - 70, y - 30), Point(x + 70, y + 30))
    shape.setFill(colour)
    shape.draw(win)
    Text(Point(x, y), words).draw(win)


def take_turn(win, note, name, total, passes):
    action = ""
    if passes == 0:
        action = "roll"
    else:
        note.setText("What will " + name + " do?")
    while action == "":
        click = wait_for_click(win)
        if in_oval(click, 150, 440):
            action = "roll"
        elif in_oval(click, 400, 440):
            action = "pass"
    if action == "pass":
        passes = passes - 1
        note.setText(name + " passes")
        Image(Point(275, 250), "0.gif").draw(win)
    else:
        dots = int(random.random() * 6) + 1
        total = total + dots
        note.setText(name + " rolls a " + str(dots))
        Image(Point(275, 250), str(dots) + ".gif").draw(win)
    time.sleep(1)
    return total, passes


def main():
    win = GraphWin("Don't get to 21", 550, 500)
    note = Text(Point(275, 365), "Type both names, then click the window")
    note.draw(win)
    boxA = Entry(Point(140, 250), 10)
    boxA.setText("Player 1")
    boxA.draw(win)
    boxB = Entry(Point(410, 250), 10)
    boxB.setText("Player 2")
    boxB.draw(win)
    wait_for_click(win)
    nameA, nameB = boxA.getText(), boxB.getText()
    boxA.undraw()
    boxB.undraw()
    oval_button(win, 150, 440, "Roll!", "green")
    oval_button(win, 400, 440, "Pass!", "orange")
    for x, y, words in [
        (275, 40, "Total"),
        (400, 40, "Passes"),
        (150, 70, nameA),
        (150, 100, nameB),
    ]:
        Text(Point(x, y), words).draw(win)
    totalA, totalB, passA, passB = 0, 0, 3, 3
    cellTotalA = Text(Point(275, 70), totalA).draw(win)
    cellPassA = Text(Point(400, 70), passA).draw(win)
    cellTotalB = Text(Point(275, 100), totalB).draw(win)
    cellPassB = Text(Point(400, 100), passB).draw(win)
    winner = ""
    while winner == "":
        totalA, passA = take_turn(win, note, nameA, totalA, passA)
        cellTotalA.setText(totalA)
        cellPassA.setText(passA)
        if totalA >= 21:
            winner = nameB + " won the game"
        else:
            totalB, passB = take_turn(win, note, nameB, totalB, passB)
            cellTotalB.setText(totalB)
            cellPassB.setText(passB)
            if totalB >= 21:
                winner = nameA + " won the game"
    note.setText(winner)
    time.sleep(5)
    win.close()


main()
# ruff: noqa: F403, F405
