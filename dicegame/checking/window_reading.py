"""Finds what a player would see in a student's window: its words, its buttons and its die."""

from __future__ import annotations

import re
from functools import lru_cache
from math import dist
from pathlib import PurePosixPath
from typing import NamedTuple

from .report import Frame, Item

Point = tuple[float, float]
MARGIN = 30  # how far a stray click keeps from anything that might be a button
GO_ON = r"start|begin|continue|next|ok|okay|go|play|submit|done|enter|ready|confirm|save|accept|set"
LEAVE = r"quit|exit|close|no|end"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, point: Point, margin: float = 0) -> bool:
        x, y = point
        is_across = self.left - margin <= x <= self.right + margin
        return is_across and self.top - margin <= y <= self.bottom + margin

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)


class Button(NamedTuple):
    label: str
    centre: Point
    box: Box | None  # the small shape around its label, if it has one


def centre_of(item: Item) -> Point:
    return item.points[0], item.points[1]


def box_of(item: Item) -> Box | None:
    if item.kind == "image":
        (x, y), (width, height) = centre_of(item), item.options.get("size", (0, 0))
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    if item.kind in ("rectangle", "oval", "polygon") and item.points:
        across, down = item.points[::2], item.points[1::2]
        return Box(min(across), min(down), max(across), max(down))
    return None


def face_of(file: str) -> int | None:
    number = re.search(r"(?<!\d)\d$", PurePosixPath(file).stem)
    return int(number[0]) if number else None


class View:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._whole = Box(0, 0, frame.width, frame.height)
        self._boxes: list[Box] = []
        showing, covers = [], list[Box]()
        for item in reversed(frame.items):
            if self._shows(item, covers):
                showing.append(item)
            if box := box_of(item):
                self._boxes.append(box)
                covers += [box] if item.options.get("fill") or item.options.get("file") else []
        showing.reverse()
        self.texts = [item for item in showing if item.kind == "text" and _words(item)]
        self.images = [item for item in showing if item.kind == "image"]
        entries = (item for item in showing if item.kind == "entry")
        self.entries = sorted(entries, key=lambda e: (round(e.points[1] / 20), e.points[0]))

    def _shows(self, item: Item, covers: list[Box]) -> bool:
        """Beginners often hide old text under a filled shape, and never undraw it."""
        if item.kind not in ("text", "image", "entry"):
            return False
        centre = centre_of(item)
        is_covered = item.kind != "entry" and any(box.holds(centre) for box in covers)
        return self._whole.holds(centre, 20) and not is_covered

    def _button(self, text: Item) -> Button:
        centre = centre_of(text)
        around = [b for b in self._boxes if b.holds(centre) and b.area < self._whole.area / 5]
        box = min(around, key=lambda box: box.area, default=None)
        return Button(" ".join(str(text.options["text"]).split()), centre, box)

    def _captioned(self, button: Button) -> Button:
        """A label with no shape around it may be the caption of an empty one close by."""
        shapes = filter(None, (box_of(item) for item in self.frame.items if item.kind != "image"))
        empty = (box for box in shapes if not any(box.holds(centre_of(t)) for t in self.texts))
        near = [box.centre for box in empty if box.holds(button.centre, MARGIN)]
        if button.box or not near:
            return button
        return button._replace(centre=min(near, key=lambda place: dist(place, button.centre)))

    def moves(self, word: str) -> list[Button]:
        """Returns the buttons that might be for "pass" or for "roll", the likeliest first."""
        other, ranked = "roll" if word == "pass" else "pass", []
        for text in self.texts:
            words = _words(text)
            first = re.sub(r"^(click|press|here|to|use|take|a|i|the| )*\b", "", " ".join(words))
            is_label = first.split()[:1] in ([word], [word[0]]) and len(words) <= 6
            is_question = other in words and not first.startswith(("pass the", "pass this"))
            if is_label and not is_question and not {"count", "total", "is", "was"} & set(words):
                button = self._button(text)
                if button.box or not (":" in button.label or words == [word[0]]):
                    ranked.append(((button.box is None, ":" in button.label, len(words)), button))
        return [button for rank, button in ranked if rank == min(rank for rank, _ in ranked)]

    def move(self, word: str, seat: int) -> Button | None:
        """If each player has their own buttons, the first player's are to the left, or above."""
        buttons = sorted(
            {b.centre: b for b in self.moves(word)}.values(), key=lambda b: sum(b.centre)
        )
        return self._captioned(buttons[-seat]) if buttons else None

    def labelled(self, pattern: str) -> Button | None:
        for text in reversed(self.texts):
            words = _words(text)
            button = self._button(text)
            is_short = len(words) <= (5 if button.box else 2) and "again" not in words
            is_sentence = {"name", "anywhere", "round", "pass", "roll", "passes"} & set(words[1:])
            if words[0] in ("next", "start", "enter") and button.box and len(words) <= 2:
                is_sentence = set()
            if is_short and not is_sentence and any(re.fullmatch(pattern, w) for w in words):
                return button
        return None

    def other_buttons(self) -> list[Button]:
        buttons = (self._button(text) for text in self.texts if len(_words(text)) <= 5)
        is_risky = re.compile(rf"\b({LEAVE}|pass|roll)\b", re.IGNORECASE).search
        return [button for button in buttons if button.box and not is_risky(button.label)]

    def empty_place(self, near: Point | None = None, across: bool = False) -> Point:
        """Returns a place that is far from every button, and if possible in line with `near`."""
        width, height = self.frame.width, self.frame.height
        buttons = [self._button(text) for text in self.texts]
        taken = [b.box or Box(*b.centre, *b.centre) for b in buttons]
        taken += filter(None, map(box_of, self.images))
        places = [(width * x / 24, height * y / 24) for x in range(1, 24) for y in range(1, 24)]
        if near:
            column, row = (
                [(near[0], y) for _, y in places[:23]],
                [(x, near[1]) for x, _ in places[::23]],
            )
            places = sorted(row if across else column, key=lambda place: dist(place, near)) + places
        free = (p for p in places if not any(box.holds(p, MARGIN) for box in taken))
        x, y = next(free, (2, 2))
        return round(x), round(y)


def _words(text: Item) -> list[str]:
    return _words_in(str(text.options.get("text", "")))


@lru_cache(1024)
def _words_in(label: str) -> list[str]:
    label = re.sub(r"[(\[](\w)[)\]](?=\w)", r"\1", label.lower())
    label = re.sub(r"\b(?:p a s s|r o l l)\b", lambda match: match[0].replace(" ", ""), label)
    return re.findall(r"[^\W_]+", label)
