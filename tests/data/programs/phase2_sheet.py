# Prolog
# Purpose: play Twenty-One, a dice game for two, in a graphics window
# Preconditions: the players type their names, then click Pass or Roll on each turn
# Postconditions: each die, the totals and the winner are shown in the window
from random import randint

from graphics import Entry, GraphWin, Image, Point, Rectangle, Text


def pass_or_roll(name, win):
    # Purpose: get a click on Pass or Roll
    # Preconditions: the player's name and the window
    # Postconditions: returns "P" or "R"
    question = Text(Point(300, 360), "Player " + name + " Pass or Roll?")
    parts = [question, Rectangle(Point(150, 400), Point(250, 450))]
    parts.append(Rectangle(Point(350, 400), Point(450, 450)))
    parts.append(Text(Point(200, 425), "Pass"))
    parts.append(Text(Point(400, 425), "Roll"))
    for part in parts:
        part.draw(win)
    answer = ""
    while answer == "":
        click = win.getMouse()
        if 150 <= click.getX() <= 250 and 400 <= click.getY() <= 450:
            answer = "P"
        elif 350 <= click.getX() <= 450 and 400 <= click.getY() <= 450:
            answer = "R"
        else:
            question.setText("Invalid click, " + name + ", Pass or Roll please")
    for part in parts:
        part.undraw()
    return answer


def play_turn(name, total, passes, win):
    # Purpose: play one player's turn
    # Preconditions: the player's name, total roll and pass count, and the window
    # Postconditions: returns the new total and pass count
    choice = "R"
    if passes > 0:
        choice = pass_or_roll(name, win)
    if choice == "P":
        passes = passes - 1
        roll = 0
        message = name + " passed the roll"
    else:
        roll = randint(1, 6)
        total = total + roll
        message = name + " rolled a " + str(roll)
    die = Image(Point(300, 230), str(roll) + ".gif").draw(win)
    report = Text(Point(300, 330), message).draw(win)
    hint = Text(Point(300, 475), "Click to continue").draw(win)
    win.getMouse()
    die.undraw()
    report.undraw()
    hint.undraw()
    return total, passes


def main():
    win = GraphWin("Twenty-One", 600, 500)
    Text(Point(300, 25), "Don't get to 21!").draw(win)
    # get the players' names
    prompt = Text(Point(300, 200), "Who is player 1? (click when done)").draw(win)
    box = Entry(Point(300, 240), 15).draw(win)
    win.getMouse()
    name1 = box.getText()
    box.setText("")
    prompt.setText("Who is player 2? (click when done)")
    win.getMouse()
    name2 = box.getText()
    box.undraw()
    prompt.undraw()
    # setup
    total1, total2 = 0, 0
    passes1, passes2 = 3, 3
    round_number = 1
    heading = Text(Point(300, 60), "").draw(win)
    left = Text(Point(150, 110), name1 + " total roll 0 passes 3").draw(win)
    right = Text(Point(450, 110), name2 + " total roll 0 passes 3").draw(win)
    # while neither player has lost
    while total1 < 21 and total2 < 21:
        heading.setText("Round " + str(round_number))
        total1, passes1 = play_turn(name1, total1, passes1, win)
        if total1 < 21:
            total2, passes2 = play_turn(name2, total2, passes2, win)
        left.setText(name1 + " total roll " + str(total1) + " passes " + str(passes1))
        right.setText(name2 + " total roll " + str(total2) + " passes " + str(passes2))
        round_number = round_number + 1
    # announce who won
    if total1 >= 21:
        Text(Point(300, 230), name2 + " won!").draw(win)
    else:
        Text(Point(300, 230), name1 + " won!").draw(win)
    win.getMouse()
    win.close()


main()
