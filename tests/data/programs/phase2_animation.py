# Twenty-One
# Extra: the die tumbles before it stops
import random
from time import sleep

from graphics import Circle, Entry, GraphWin, Image, Point, Text


def flash(win, face, seconds):
    image = Image(Point(300, 220), str(face) + ".gif")
    image.draw(win)
    sleep(seconds)
    image.undraw()


def tumble(win):
    for face in [3, 6, 2, 5, 1, 4]:
        flash(win, face, 0.08)
    return random.randint(1, 6)


def pass_or_roll(win, name, banner):
    banner.setText(name + ": click Roll or Pass")
    shapes = [Circle(Point(220, 430), 40), Text(Point(220, 430), "Roll")]
    shapes += [Circle(Point(380, 430), 40), Text(Point(380, 430), "Pass")]
    for shape in shapes:
        shape.draw(win)
    result = None
    while result is None:
        spot = win.getMouse()
        if (spot.x - 220) ** 2 + (spot.y - 430) ** 2 <= 40**2:
            result = "R"
        elif (spot.x - 380) ** 2 + (spot.y - 430) ** 2 <= 40**2:
            result = "P"
        else:
            banner.setText("You missed! " + name + ": click Roll or Pass")
    for shape in shapes:
        shape.undraw()
    return result


def play_turn(win, name, total, passes, banner):
    if passes > 0 and pass_or_roll(win, name, banner) == "P":
        banner.setText(name + " passed the roll")
        flash(win, 0, 1)
        return total, passes - 1
    banner.setText("Rolling...")
    rolled = tumble(win)
    banner.setText(name + " rolled a " + str(rolled))
    flash(win, rolled, 1)
    return total + rolled, passes


def play(win, banner, first, second):
    board = Text(Point(300, 70), "").draw(win)
    sum1, sum2, left1, left2 = 0, 0, 3, 3
    number = 0
    while sum1 < 21 and sum2 < 21:
        number += 1
        sum1, left1 = play_turn(win, first, sum1, left1, banner)
        if sum1 < 21:
            sum2, left2 = play_turn(win, second, sum2, left2, banner)
        words = f"After round {number}\n{first} has {sum1} ({left1} passes left)"
        board.setText(words + f"\n{second} has {sum2} ({left2} passes left)")
    if sum1 >= 21:
        banner.setText(first + " lost. " + second + " wins!")
    else:
        banner.setText(second + " lost. " + first + " wins!")


def main():
    win = GraphWin("Twenty-One", 600, 500)
    banner = Text(Point(300, 340), "Whoever gets to 21 loses. Click to begin.").draw(win)
    win.getMouse()
    field = Entry(Point(300, 300), 16).draw(win)
    banner.setText("Name of Player 1, then click")
    win.getMouse()
    first = field.getText()
    field.setText("")
    banner.setText("Name of Player 2, then click")
    win.getMouse()
    second = field.getText()
    field.undraw()
    play(win, banner, first, second)
    win.getMouse()
    win.close()


if __name__ == "__main__":
    main()
