"""Twenty-One, with a Button class that goes grey when it is off."""

import time
from random import randint

from graphics import Entry, GraphWin, Image, Point, Rectangle, Text


class Button:
    def __init__(self, win, x, y, words):
        self.x = x
        self.y = y
        self.box = Rectangle(Point(x - 50, y - 20), Point(x + 50, y + 20))
        self.box.setFill("light gray")
        self.box.draw(win)
        self.label = Text(Point(x, y), words)
        self.label.draw(win)
        self.switch(True)

    def switch(self, on):
        self.active = on
        self.label.setFill("black" if on else "dark gray")

    def clicked(self, p):
        return self.active and abs(p.getX() - self.x) <= 50 and abs(p.getY() - self.y) <= 20

    def wait(self, win):
        while not self.clicked(win.getMouse()):
            pass

    def remove(self):
        self.box.undraw()
        self.label.undraw()


def ask_name(win, number):
    prompt = Text(Point(320, 150), f"Enter a name for player {number}").draw(win)
    entry = Entry(Point(320, 190), 20).draw(win)
    ok = Button(win, 320, 250, "OK")
    ok.wait(win)
    name = entry.getText()
    ok.remove()
    entry.undraw()
    prompt.undraw()
    return {"name": name, "total": 0, "passes": 3}


def describe(player):
    return f"{player['name']}: {player['total']} points, {player['passes']} passes"


def main():
    win = GraphWin("Twenty-One", 640, 460)
    players = [ask_name(win, 1), ask_name(win, 2)]
    lines = [Text(Point(320, 60 + 25 * i), describe(players[i])).draw(win) for i in range(2)]
    title = Text(Point(320, 25), "").draw(win)
    message = Text(Point(320, 340), "").draw(win)
    roll = Button(win, 560, 180, "Roll Die")
    skip = Button(win, 560, 240, "Use Pass")
    turns = 0
    while all(p["total"] < 21 for p in players):
        player = players[turns % 2]
        title.setText(f"Round {turns // 2 + 1}")
        roll.switch(player["passes"] > 0)
        skip.switch(player["passes"] > 0)
        passing = False
        if player["passes"] > 0:
            message.setText(f"Your move, {player['name']}")
            point = win.getMouse()
            while not roll.clicked(point) and not skip.clicked(point):
                point = win.getMouse()
            passing = skip.clicked(point)
        if passing:
            value = 0
            player["passes"] -= 1
            message.setText(f"{player['name']} used a pass")
        else:
            value = randint(1, 6)
            player["total"] += value
            message.setText(f"{player['name']} got a {value}")
        die = Image(Point(320, 220), f"{value}.gif").draw(win)
        lines[turns % 2].setText(describe(player))
        time.sleep(1.5)
        die.undraw()
        turns += 1
    roll.remove()
    skip.remove()
    message.setText(f"{players[turns % 2]['name']} is the winner!")
    Button(win, 320, 410, "Quit").wait(win)
    win.close()


if __name__ == "__main__":
    main()
