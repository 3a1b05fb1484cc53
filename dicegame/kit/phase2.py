"""Twenty-One, Phase II: the graphics program.

Purpose: two players take turns with one die, and the first to reach 21 loses.
Pre-conditions: graphics.py and 0.gif to 6.gif are beside this file. The players type their
names, and click Pass or Roll when asked.
Post-conditions: every turn, the totals, the passes and the winner have been shown in a window.
"""

from pathlib import Path
from random import randint, seed
from textwrap import fill
from time import sleep

from graphics import Entry, GraphicsError, GraphWin, Image, Point, Rectangle, Text


def draw_text(win: GraphWin, x: int, y: int, words: str, size: int, color: str) -> Text:
    """Draw words centered on (x, y), and return them so that they can be changed."""
    text = Text(Point(x, y), words)
    text.setSize(size)
    text.setTextColor(color)
    text.draw(win)
    return text


def draw_box(win: GraphWin, x: int, y: int, width: int, height: int, color: str) -> Rectangle:
    """Draw a filled rectangle centered on (x, y), and return it."""
    box = Rectangle(Point(x - width / 2, y - height / 2), Point(x + width / 2, y + height / 2))
    box.setFill(color)
    box.setOutline(color)
    box.draw(win)
    return box


def draw_die(win: GraphWin, face: int) -> None:
    """Cover the last die with this face. Face 0 is a pass."""
    # A double-clicked program may start in any folder, so look beside this file.
    Image(Point(450, 245), Path(__file__).parent / f"{face}.gif").draw(win)


def shorten(name: str, room: int) -> str:
    """Return the name, cut to fit if it has more than `room` characters."""
    if len(name) > room:
        name = name[: room - 3] + "..."
    return name


def draw_player(win: GraphWin, x: int, name: str) -> Text:
    """Draw a player's name and starting score, and return the score."""
    size = 20 if len(name) <= 10 else 14
    lines = fill(shorten(name, 40), 15)  # a Text does not wrap by itself
    draw_text(win, x, 195, lines, size, "black").setStyle("bold")
    return draw_text(win, x, 300, "Total 0\nPasses 3", 20, "black")


def pause(win: GraphWin) -> None:
    """Give the players time to read, in short naps so that the window can still be closed."""
    for _ in range(12):
        sleep(0.1)
        win.checkMouse()


def choose(win: GraphWin, labels: list[str]) -> str:
    """Show a row of buttons until one is clicked, and return its label."""
    centers, drawn = [], []
    for i in range(len(labels)):
        centers.append(450 + 180 * i - 90 * (len(labels) - 1))
        drawn.append(draw_box(win, centers[i], 535, 150, 50, "gold"))
        drawn.append(draw_text(win, centers[i], 535, labels[i], 18, "black"))
    choice = ""
    while choice == "":
        click = win.getMouse()
        for i in range(len(labels)):
            if abs(click.getX() - centers[i]) <= 75 and abs(click.getY() - 535) <= 25:
                choice = labels[i]
    for shape in drawn:
        shape.undraw()
    return choice


def get_names(win: GraphWin) -> tuple[str, str]:
    """Let the players type their names and click Start, and return the two names."""
    question1 = draw_text(win, 180, 215, "Who is player 1?", 16, "black")
    question2 = draw_text(win, 720, 215, "Who is player 2?", 16, "black")
    entry1, entry2 = Entry(Point(180, 265), 22), Entry(Point(720, 265), 22)
    for entry in (entry2, entry1):  # the box that is drawn last gets the cursor
        entry.setFill("white")
        entry.setSize(14)
        entry.draw(win)
    choose(win, ["Start"])
    for shape in (question1, question2, entry1, entry2):
        shape.undraw()
    return entry1.getText().strip() or "Player 1", entry2.getText().strip() or "Player 2"


def pass_or_roll(win: GraphWin, prompt: Text, name: str) -> str:
    """Ask the player to click Pass or Roll, and return "P" or "R"."""
    prompt.setText(f"{name}, pass or roll?")
    label = choose(win, ["Pass", "Roll"])
    return label[0]


def play_turn(
    win: GraphWin, news: Text, prompt: Text, name: str, total: int, passes: int
) -> tuple[int, int]:
    """Play one player's turn, and return their total and passes."""
    if passes > 0:
        choice = pass_or_roll(win, prompt, name)
    else:
        prompt.setText(f"{name} has no passes left. Rolling...")
        pause(win)
        choice = "R"
    if choice == "P":
        passes -= 1
        draw_die(win, 0)
        news.setText(f"{name} passed the roll")
    else:
        roll = randint(1, 6)
        total += roll
        draw_die(win, roll)
        news.setText(f"{name} rolled a {roll}")
    return total, passes


def play_game(win: GraphWin) -> None:
    """Set the table, play until someone reaches 21, and announce the winner."""
    win.setBackground("#17593f")  # the edges of the dice are blended into this color
    draw_text(win, 450, 42, "Don't get to 21!", 28, "gold")
    heading = draw_text(win, 450, 88, "Each player has 3 passes", 16, "white")
    draw_box(win, 180, 245, 310, 240, "ivory")
    draw_box(win, 720, 245, 310, 240, "ivory")
    draw_die(win, 5)
    news = draw_text(win, 450, 408, "Each player tries not to get to 21", 16, "white")
    prompt = draw_text(win, 450, 462, "Type your names, then click Start", 16, "gold")

    name1, name2 = get_names(win)
    score1, score2 = draw_player(win, 180, name1), draw_player(win, 720, name2)
    name1, name2 = shorten(name1, 24), shorten(name2, 24)  # so that a message fits on one line
    round_number = 0
    total1, passes1 = 0, 3
    total2, passes2 = 0, 3

    while total1 < 21 and total2 < 21:
        round_number += 1
        heading.setText(f"Round {round_number}")
        total1, passes1 = play_turn(win, news, prompt, name1, total1, passes1)
        score1.setText(f"Total {total1}\nPasses {passes1}")
        if total1 < 21:
            total2, passes2 = play_turn(win, news, prompt, name2, total2, passes2)
            score2.setText(f"Total {total2}\nPasses {passes2}")

    if total1 >= 21:
        score1.setTextColor("firebrick")
        prompt.setText(f"{name2} won!")
    else:
        score2.setTextColor("firebrick")
        prompt.setText(f"{name1} won!")
    prompt.setSize(24)
    pause(win)  # so that one click too many on Roll does not land on Close
    choose(win, ["Close"])


def main() -> None:
    seed(25)  # the same dice as in Phase I; without this line, every game differs
    win = GraphWin("Twenty-One", 900, 585)
    try:
        play_game(win)
        win.close()
    except GraphicsError:
        # Closing the window early is a way to quit. Any other error should be seen.
        if win.isOpen():
            raise


if __name__ == "__main__":
    main()
