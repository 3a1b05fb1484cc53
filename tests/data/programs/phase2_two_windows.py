# Program 2 phase 2
# one window gets the names and the other one is the game
import random

import graphics as g


def get_names():
    start = g.GraphWin("Who is playing?", 360, 220)
    g.Text(g.Point(80, 50), "First player").draw(start)
    g.Text(g.Point(80, 100), "Second player").draw(start)
    top = g.Entry(g.Point(240, 50), 14)
    top.draw(start)
    bottom = g.Entry(g.Point(240, 100), 14)
    bottom.draw(start)
    g.Rectangle(g.Point(130, 150), g.Point(230, 190)).draw(start)
    g.Text(g.Point(180, 170), "Start").draw(start)
    c = start.getMouse()
    while not (130 < c.x < 230 and 150 < c.y < 190):
        c = start.getMouse()
    names = [top.getText(), bottom.getText()]
    start.close()
    return names


def get_choice(win):
    c = win.getMouse()
    while not (330 < c.y < 380 and (40 < c.x < 160 or 340 < c.x < 460)):
        c = win.getMouse()
    if c.x < 250:
        return "pass"
    return "roll"


def main():
    names = get_names()
    win = g.GraphWin("Twenty One", 500, 440)
    g.Rectangle(g.Point(40, 330), g.Point(160, 380)).draw(win)
    g.Text(g.Point(100, 355), "(P)ass").draw(win)
    g.Rectangle(g.Point(340, 330), g.Point(460, 380)).draw(win)
    g.Text(g.Point(400, 355), "(R)oll").draw(win)
    info = g.Text(g.Point(250, 295), "")
    info.draw(win)
    cards = [g.Text(g.Point(80, 80), ""), g.Text(g.Point(420, 80), "")]
    score = [0, 0]
    passes = [3, 3]
    for k in range(2):
        cards[k].setText(names[k] + "\nScore: 0\nPasses left: 3")
        cards[k].draw(win)
    who = 0
    while score[0] < 21 and score[1] < 21:
        if passes[who] > 0:
            info.setText(names[who] + ", make your choice")
            choice = get_choice(win)
        else:
            info.setText(names[who] + " is out of passes. Click to roll.")
            win.getMouse()
            choice = "roll"
        face = 0
        if choice == "pass":
            passes[who] -= 1
        else:
            face = random.choice([1, 2, 3, 4, 5, 6])
        score[who] += face
        picture = g.Image(g.Point(250, 180), f"{face}.gif")
        picture.draw(win)
        cards[who].setText(f"{names[who]}\nScore: {score[who]}\nPasses left: {passes[who]}")
        info.setText("Click to continue")
        win.getMouse()
        picture.undraw()
        who = 1 - who
    info.setText("The winner is " + names[who] + "! Click to close.")
    win.getMouse()
    win.close()


main()
