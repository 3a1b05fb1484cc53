"""Spider in words."""

from ...model.game import Options
from ...model.games.spider import BODY_FACE, EYE_FACE, EYES, LEG_FACES, Spider, SpiderTurn
from ...model.words import counted
from ..presenter import Presenter, RuleWords, rolled
from ..scene import Die, Drawing, Standing, Stroke

PARTS = {BODY_FACE: "body", EYE_FACE: "eye", **dict.fromkeys(LEG_FACES, "leg")}


def drew(turn: SpiderTurn) -> bool:
    return turn.spider() != turn.before


def strokes(spider: Spider) -> tuple[Stroke, ...]:
    parts = []
    for leg in range(spider.legs_wanted):
        side = 1 if leg % 2 else -1
        drop = leg // 2 / (spider.legs_wanted // 2 - 1)  # 0 for the top pair, 1 for the bottom
        hip, knee = (14, 24 + 12 * drop), (32 - 4 * drop, 4 + 36 * drop)
        foot = (47 - 10 * drop, 18 + 39 * drop)
        points = tuple((50 + side * x, y) for x, y in (hip, knee, foot))
        parts.append(Stroke(points, leg < spider.legs))
    parts.append(Stroke(((34, 14), (66, 46)), spider.body, oval=True))
    for eye, left in enumerate((41, 52)):
        parts.append(Stroke(((left, 24), (left + 7, 32)), eye < spider.eyes, oval=True))
    return tuple(parts)


def typed(spider: Spider) -> str:
    r"""As on the sheet: //\(oo)/\\"""
    if not spider.body:
        return ""
    outer_legs = spider.legs_wanted // 2 - 1
    left, right = "/" * outer_legs + "\\", "/" + "\\" * outer_legs
    on_left, on_right = (spider.legs + 1) // 2, spider.legs // 2
    return f"{left[len(left) - on_left :]}({'o' * spider.eyes:{EYES}}){right[:on_right]}"


class SpiderPresenter(Presenter[SpiderTurn]):
    house_rules = {"legs": RuleWords("Legs")}

    def rules(self, options: Options) -> list[str]:
        return [
            "Take turns to throw one die. You need a 6 for the body before anything else is drawn.",
            "After the body, a 3 or 4 draws a leg and a 1 draws an eye, in any order.",
            f"Here a spider has two eyes and {options['legs']} legs. (The course sheet draws six.)",
            "Every throw counts. When all have finished, the fewest throws win.",
        ]

    def headline(self, turn: SpiderTurn, name: str) -> str:
        return rolled(turn, name)

    def explain(self, turn: SpiderTurn) -> str:
        spider, part = turn.spider(), PARTS.get(turn.dice[0])
        if spider.complete:
            return f"That {part} finishes the spider, in {turn.score()} throws."
        if drew(turn):
            return "That draws an eye." if part == "eye" else f"That draws a {part}."
        if not spider.body:
            return "Nothing is drawn until a 6 gives the body."
        return f"The spider needs no other {part}." if part else "A 2 or a 5 draws nothing."

    def opening_prompt(self, turn: SpiderTurn, name: str) -> str:
        spider = turn.spider()
        if not spider.body:
            return f"{name}, roll for the body (a 6)"
        legs, eyes = spider.legs_wanted - spider.legs, EYES - spider.eyes
        if not eyes:
            return f"{name}, roll for {counted(legs, 'leg')} (a 3 or 4)"
        if not legs:
            return f"{name}, roll for {counted(eyes, 'eye')} (a 1)"
        return (
            f"{name}, roll for {counted(legs, 'leg')} (a 3 or 4) and {counted(eyes, 'eye')} (a 1)"
        )

    def dice(self, turn: SpiderTurn) -> tuple[Die, ...]:
        return (Die(turn.dice[0], counts=drew(turn)),)

    def standing(self, turn: SpiderTurn) -> Standing:
        spider = turn.spider()
        note = "Finished" if spider.complete else "Throws"
        return Standing(str(turn.score()), note, drawing=Drawing(strokes(spider), typed(spider)))

    def note(self, turn: SpiderTurn) -> str:
        return PARTS[turn.dice[0]] if drew(turn) else ""


PRESENTER = SpiderPresenter
