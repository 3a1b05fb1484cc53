# Twenty-One. Every question pops up in its own window, beside a scoreboard.
from random import randint, seed

from graphics import Entry, GraphWin, Image, Point, Rectangle, Text


def askName(which):
    w = GraphWin("Name", 300, 150)
    Text(Point(150, 30), "Enter the name of the " + which + " player").draw(w)
    e = Entry(Point(150, 70), 20)
    e.draw(w)
    Rectangle(Point(120, 100), Point(180, 130)).draw(w)
    Text(Point(150, 115), "OK").draw(w)
    w.getMouse()
    s = e.getText()
    w.close()
    return s


def pass_or_roll(name):
    w = GraphWin("Choose", 300, 150)
    Text(Point(150, 25), name + ", it's your turn").draw(w)
    Rectangle(Point(20, 60), Point(140, 130)).draw(w)
    Rectangle(Point(160, 60), Point(280, 130)).draw(w)
    Text(Point(80, 95), "(P)ass").draw(w)
    Text(Point(220, 95), "(R)oll").draw(w)
    result = "?"
    while result == "?":
        p = w.getMouse()
        if p.x >= 20 and p.x <= 140 and p.y >= 60 and p.y <= 130:
            result = "P"
        if p.x >= 160 and p.x <= 280 and p.y >= 60 and p.y <= 130:
            result = "R"
    w.close()
    return result


def play_turn(name, total, passes, board, y):
    result = "R"
    if passes > 0:
        result = pass_or_roll(name)
    face = 0
    if result == "R":
        face = randint(1, 6)
        total = total + face
    else:
        passes = passes - 1
    Image(Point(420, y), str(face) + ".gif").draw(board)
    return total, passes


def line(name, total, passes):
    return name + " has " + str(total) + " points and " + str(passes) + " passes"


def main():
    seed(25)
    name1 = askName("first")
    name2 = askName("second")
    board = GraphWin("Scoreboard", 550, 450)
    title = Text(Point(275, 25), "")
    title.draw(board)
    total1 = 0
    total2 = 0
    passes1 = 3
    passes2 = 3
    row1 = Text(Point(160, 130), line(name1, total1, passes1))
    row2 = Text(Point(160, 290), line(name2, total2, passes2))
    row1.draw(board)
    row2.draw(board)
    n = 1
    while total1 < 21 and total2 < 21:
        title.setText("Don't get to 21!  Round " + str(n))
        total1, passes1 = play_turn(name1, total1, passes1, board, 130)
        row1.setText(line(name1, total1, passes1))
        if total1 < 21:
            total2, passes2 = play_turn(name2, total2, passes2, board, 290)
            row2.setText(line(name2, total2, passes2))
        n = n + 1
    winner = name1
    if total1 >= 21:
        winner = name2
    Text(Point(275, 410), "Congratulations " + winner + ", you win!").draw(board)
    board.getMouse()
    board.close()


main()
