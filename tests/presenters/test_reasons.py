"""Every figure in a hint's reason, worked out again by throwing each die at the rules."""

import random
import re
from itertools import product
from statistics import fmean

import pytest

from dicegame.games.balut.words import hand_phrase
from dicegame.games.yahtzee import card as yahtzee_card
from dicegame.games.zilch import rules as zilch
from dicegame.model.dice import FACES, IN_HAND
from dicegame.model.moves import ROLL, STAY, kept_places
from dicegame.presenters.hints import hint_from
from dicegame.view.coach_text import hint_text

from ..support.games import SIZES, has_choices, label, new
from ..support.sweeps import sampled


def score_of(turn):
    return turn.score() if turn.dice or turn.next_turn() else 0


class Facts:
    """A position and the coach's move, with no help from the presenters."""

    def __init__(self, match, advice):
        self.match, self.advice, self.turn, self.move = match, advice, match.state.turn, advice.best
        self.score, self.after = score_of(self.turn), self.turn.play(self.move)
        self.thrown = self.after.dice.count(IN_HAND)
        self.kept = [face for face in self.after.dice if face]
        self.others = [
            score_of(t) for s, t in enumerate(match.state.turns) if s != match.state.seat
        ]

    def best_rival(self, name, score):
        finished = [score for score in self.match.state.scores() if score is not None]
        best = (min if self.turn.lowest_wins else max)(finished)
        return self.match.state.scores()[self.match.names.index(name)] == score == best

    def is_last(self):
        return len(self.match.state.waiting) == 1

    def loose(self):
        """In Midnight, the dice that could be thrown again, but for a 1 and a 4."""
        if self.move != STAY:
            return [
                old for old, now in zip(self.turn.dice, self.after.dice, strict=True) if not now
            ]
        dice = [self.turn.dice[place] for place in self.turn.just_thrown]
        for needed in {1, 4} - {self.turn.dice[place] for place in self.turn.held}:
            dice.remove(needed)
        return dice


def landings(turn, move=ROLL):
    in_hand = turn.play(move)
    return [in_hand.land(faces) for faces in product(FACES, repeat=in_hand.dice.count(IN_HAND))]


def share(outcomes, test):
    """In the words that a reason must use."""
    hits, total = sum(map(bool, map(test, outcomes))), len(outcomes)
    if total > 216:
        return f"about {round(100 * hits / total)} in 100 throws".replace("about 0", "under 1")
    return f"{hits} of the {total} {'faces' if total == 6 else 'throws'}"


def zilches(dice):
    return share(list(product(FACES, repeat=dice)), lambda faces: not zilch.points(faces))


def stuck(turn, move):
    return share(landings(turn.play(move)), lambda turn: not turn.moves())


def beats(turn, move, rival):
    """In Balut, whether each way that the throw can land beats the rival's hand."""
    to_beat = rival.score(), rival.tiebreak()
    return [(hand.score(), hand.tiebreak()) > to_beat for hand in landings(turn, move)]


def best_tries(f):
    """The shares that beat a Balut hand, for the holds that are the likeliest to."""
    tries = [beats(f.turn, move, f.turn) for move in f.turn.moves() if move != STAY]
    best = max(map(fmean, tries))
    return [share(landed, bool) for landed in tries if fmean(landed) == pytest.approx(best)]


def offers(f):
    return [f.turn.card.entry(box, f.turn.dice).points for box in f.turn.boxes()]


def pays(f):
    return f.after.card.entries[-1].points


def box(f):
    return f.move.split()[1]


def worth(face):
    return -face if face % 2 else face


def thrown_again(f):
    return min(face for p, face in enumerate(f.turn.dice) if p not in kept_places(f.move))


GAIN = sum(FACES) - 1
TO_GAIN = f"over 6 such rolls, you would expect to win {GAIN}"
# N is a number, W a share of faces or throws, and X a name. Each has its check.
ANY_GAME = {
    "it is your only move": lambda f: len(f.turn.moves()) == 1,
    "no dice can catch X's N now": lambda f, x, n: (
        f.best_rival(x, n) and not max(f.advice.values.values())
    ),
    "your N beats X's N, and nobody is left to play": lambda f, own, x, n: (
        own == f.score > n and f.best_rival(x, n) and f.is_last()
    ),
    "your N is the only score, and nobody is left to play": lambda f, n: (
        n == f.score > 0 and not any(f.others) and f.is_last()
    ),
    "(?:staying on|holding) N would not beat X's N": lambda f, own, x, n: (
        own == f.score <= n and f.best_rival(x, n)
    ),
    "W would improve on your N": lambda f, w, n: (
        n == f.score and w == share(landings(f.turn, f.move), lambda t: t.score() > n)
    ),
}
CHECKS = {
    "twenty-one": {
        "W would take you to 21 or more": lambda f, w: (
            f.move == "pass" and w == share(landings(f.turn), lambda t: t.score() >= 21)
        ),
        r"no face can take you to 21, as N \+ 6 is only N": lambda f, a, b: (
            a == f.score and a + 6 == b < 21
        ),
    },
    "odd-even": {
        "if you rolled the N again, W would score less": lambda f, n, w: (
            n in f.turn.dice and w == share(FACES, lambda face: worth(face) < n)
        ),
        "N does not beat X's N, and W would score more than the N": lambda f, own, x, n, w, die: (
            own == f.score <= n
            and f.best_rival(x, n)
            and die == thrown_again(f)
            and w == share(FACES, lambda face: worth(face) > die)
        ),
        "others will try to beat your N, and W would score more than the N": lambda f, n, w, die: (
            n == f.score
            and not f.is_last()
            and die == thrown_again(f)
            and w == share(FACES, lambda face: worth(face) > die)
        ),
    },
    "bunco": {
        "no die shows your N, so you lose nothing by rolling N dice": lambda f, n, dice: (
            n == f.turn.number and n not in f.turn.dice and dice == f.thrown
        ),
        "that saves your points, and leaves N di(?:c?)e to try for another N": lambda f, dice, n: (
            f.kept == [n] * f.turn.dice.count(n) and n == f.turn.number and dice == f.thrown
        ),
    },
    "cee-lo": {
        "no die matches, so there is nothing to lose": lambda f: f.score == 0,
        "all three dice match the target": lambda f: f.score == 3,
        "that saves what matches, and gives each other die a new 1 in 6 chance": lambda f: (
            min(t.score() for t in landings(f.turn, f.move)) == f.score == len(f.kept)
        ),
    },
    "zilch": {
        "that makes N safe, and leaves N di(?:c?)e to score more": lambda f, n, dice: (
            dice == f.thrown
            and n == min(t.score() for t in [f.after.land((2, 2, 3, 3, 4, 6)[:dice])])
        ),
        "that leaves N di(?:c?)e to score more, and W would be a Zilch": lambda f, dice, w: (
            dice == f.thrown and w == zilches(dice)
        ),
        "you have N, and with N di(?:c?)e, W would be a Zilch": lambda f, n, dice, w: (
            n == f.score
            and w == zilches(dice)
            and dice in [f.turn.play(m).dice.count(IN_HAND) for m in f.turn.moves()]
        ),
    },
    "over-12": {
        "W would take you over 12": lambda f, w: (
            w == share(landings(f.turn), lambda t: not t.score())
        ),
        r"no face can take you over 12, as N \+ 6 is only N": lambda f, a, b: (
            a == f.score and a + 6 == b <= 12
        ),
        "W would raise your N safely": lambda f, w, n: (
            n == f.score and w == share(landings(f.turn), lambda t: t.score() > n)
        ),
    },
    "midnight": {
        "that leaves N di(?:c?)e to find the N": lambda f, dice, n: (
            dice == f.thrown and {1, 4} - set(f.kept) == {n}
        ),
        "that leaves N di(?:c?)e to find the 1 and the 4": lambda f, dice: (
            dice == f.thrown and not {1, 4} & set(f.kept)
        ),
        "keeping fewer dice gives you more tries at high ones, and with N di(?:c?)e to roll, "
        "(.+) can come back": lambda f, dice, faces: (
            dice == f.thrown
            and set(map(int, re.findall(r"\d", faces))) == {1, 4} & set(f.turn.dice) - set(f.kept)
        ),
        "the 1 and the 4 are safe, and W would beat your N": lambda f, w, n: (
            {1, 4} <= set(f.kept)
            and n == min(f.loose())
            and w == share(FACES, lambda face: face > n)
        ),
        "you have N, and W could not improve on a N": lambda f, own, w, n: (
            own == f.score and n == min(f.loose()) and w == share(FACES, lambda face: face <= n)
        ),
        "you have N, and no face could improve on a 6": lambda f, own: (
            own == f.score and min(f.loose()) == 6
        ),
        "to roll on, you would have to give up your 1 or your 4": lambda f: not f.loose(),
    },
    "pig": {
        f"{TO_GAIN} and lose only N": lambda f, n: n == f.turn.points < GAIN,
        f"{TO_GAIN} and lose N": lambda f, n: n == f.turn.points >= GAIN,
        "a 1 would lose your N, and banking them puts you N ahead": lambda f, n, lead: (
            n == f.turn.points and lead == f.score - max(f.others) > 0
        ),
        "a 1 would lose your N, and banking them makes N": lambda f, n, total: (
            (n, total) == (f.turn.points, f.score)
        ),
        "W would win at once, and only a 1 loses your N": lambda f, w, n: (
            n == f.turn.points and w == share(landings(f.turn), lambda t: t.ends_game())
        ),
        "only a 1 loses your N, and N players? will still try to beat it": lambda f, n, left: (
            n == f.turn.points and left == len(f.match.state.waiting) - 1 > 0
        ),
        "only a 1 loses your N, and holding leaves you N behind": lambda f, n, lag: (
            n == f.turn.points and lag == max(f.others) - f.score > 0
        ),
        "only a 1 loses your N, and N more would win": lambda f, n, more: (
            n == f.turn.points and f.score + more == f.turn.target
        ),
    },
    "petals": {
        "you have N petals, and a new throw averages N": lambda f, n, mean: (
            n == f.score
            and mean == fmean(t.score() for t in landings(f.turn))
            and (n > mean) == (f.move == STAY)
        ),
        "only W have no rose and end your turn, while N beat your N": lambda f, bare, more, n: (
            n == f.score
            and more == sum(t.score() > n for t in landings(f.turn))
            and bare == share(landings(f.turn), lambda t: t.over)
        ),
        "W have no rose, and would lose your N petals": lambda f, w, n: (
            n == f.score and w == share(landings(f.turn), lambda t: t.over)
        ),
    },
    "shut-the-box": {
        "that shuts the box": lambda f: not f.after.open,
        "after that, no throw would stop you": lambda f: stuck(f.turn, f.move).startswith("0 "),
        "after that, W would stop you": lambda f, w: w == stuck(f.turn, f.move),
        "that gets rid of the N, and (.+)": lambda f, n, rest: (
            n in f.after.just_shut and holds(rest, f)
        ),
        r"(.+)\. If you shut ([\d +]+), then N of them would": lambda f, first, other, n: (
            holds(first, f)
            and stuck(f.turn, f"shut {str(other).replace(' +', '')}").startswith(f"{n} of")
            and n > int(stuck(f.turn, f.move).split()[0])
        ),
    },
    "balut": {
        "you have (.+), and no throw would beat that": lambda f, hand: (
            hand == hand_phrase(f.turn) and f.turn.dice == (6,) * 5
        ),
        "you have (.+), and at best W would beat that": lambda f, hand, w: (
            hand == hand_phrase(f.turn) and w in best_tries(f)
        ),
        "then W would improve your hand": lambda f, w: (
            w == share(beats(f.turn, f.move, f.turn), bool)
        ),
        "then W would beat X's hand": lambda f, w, x: (
            w == share(beats(f.turn, f.move, f.match.state.turns[f.match.names.index(x)]), bool)
        ),
        "(.+), and you have a throw to spare": lambda f, first: (
            f.turn.throws == 1 and holds(first, f)
        ),
    },
    "ship-dice": {
        "W would make a smaller crew than your N": lambda f, w, n: (
            n == f.score and w == share(landings(f.turn), lambda t: t.score() < n)
        ),
        "W would make a larger crew than your N": lambda f, w, n: (
            n == f.score and w == share(landings(f.turn), lambda t: t.score() > n)
        ),
        "N does not beat X's N": lambda f, own, x, n: own == f.score <= n and f.best_rival(x, n),
        "(N does not beat X's N), and W would": lambda f, first, own, x, n, w: (
            holds(first, f) and w == share(landings(f.turn), lambda t: t.score() > n)
        ),
    },
    "yahtzee": {
        "it pays N, and no open box pays more": lambda f, n: n == pays(f) == max(offers(f)),
        "it pays N, and 3 of each face add up to the bonus": lambda f, n: (
            n == pays(f) >= 3 * (yahtzee_card.UPPER.index(box(f)) + 1)
            and 3 * sum(FACES) == yahtzee_card.BONUS_AT
        ),
        "it pays N, and could never pay more than N": lambda f, n, most: (
            n == pays(f) and most == max(yahtzee_card.points(box(f), (face,) * 5) for face in FACES)
        ),
        "it pays 0, but it is hard to fill: W of five dice do": lambda f, w: (
            not pays(f)
            and w
            == share(list(product(FACES, repeat=5)), lambda dice: yahtzee_card.points(box(f), dice))
        ),
        "it pays N, and leaves (.+) open for later": lambda f, n, other: (
            n == pays(f) and other.lower().replace(" ", "-") in f.after.card.open_boxes
        ),
        "no open box pays more than N for these dice": lambda f, n: n == max(offers(f)),
        r"go for (\d)s, as each die that you roll has 1 chance in 6 to match": lambda f, n: (
            set(f.kept) == {n}
        ),
        "W would make a (.+)": lambda f, w, aim: (
            aim.lower().replace(" ", "-") in f.turn.card.open_boxes
            and w
            == share(
                landings(f.turn, f.move),
                lambda t: yahtzee_card.points(aim.lower().replace(" ", "-"), t.dice),
            )
        ),
        r"each is higher than a new die's average of 3\.5": lambda f: min(f.kept) > 3.5,
    },
}
PARTS = {
    "N": r"(-?\d+)",
    "W": r"((?:\d+ of the \d+|(?:about|under) \d+ in 100) \w+)",
    "X": r"(\w+)",
}


def holds(because, facts):
    """Whether the sentence is true. One that has a figure and no check here counts as false."""
    for pattern, check in {**ANY_GAME, **CHECKS.get(facts.match.listing.key, {})}.items():
        if found := re.fullmatch(
            re.sub(r"\b[NWX]\b", lambda part: PARTS[part[0]], pattern), because
        ):
            return check(
                facts, *(int(g) if re.fullmatch(r"-?\d+", g) else g for g in found.groups())
            )
    return not re.search(r"\d", because)


def positions(coach, key, options, players):
    """From games played mostly well, as it is good play that reaches the close decisions."""
    chooser, count = random.Random(players), 0
    while count < sampled(30, 70):
        match = new(key, players, chooser.randrange(10**6), options=options)
        while not match.over:
            advice = coach.advise(match)
            count += 1
            yield match, advice
            match.play(
                advice.best if chooser.random() < 0.8 else chooser.choice(match.state.moves())
            )


WITH_CHOICES = [
    size
    for size in SIZES
    if size[0] in CHECKS
    and has_choices(*size[:2])
    and size[2] < (3 if size[0] in ("zilch", "yahtzee") else 4)
]


@pytest.mark.parametrize(("key", "options", "players"), WITH_CHOICES, ids=label)
def test_every_reason_is_true(coach, key, options, players):
    for match, advice in positions(coach, key, options, players):
        hint = hint_from(match, advice, match.names)
        because = hint.sentence.partition(": ")[2].removesuffix(".")
        assert holds(because, Facts(match, advice)), (hint.sentence, match.state.turn)
        if len(match.state.moves()) > 1:
            assert hint.groups and all(group.throws for group in hint.groups)
            assert hint.sentence in " ".join(hint_text(match, advice).split())
        is_tied = sum(line.value == hint.lines[0].value for line in hint.lines) > 1
        assert bool(hint.tie) >= is_tied


def test_a_wrong_figure_would_be_noticed(coach):
    match = new("twenty-one", dice=[6, 1, 6, 1, 6, 1], moves=["roll"] * 6)
    facts = Facts(match, coach.advise(match))
    assert holds("4 of the 6 faces would take you to 21 or more", facts)
    assert not holds("3 of the 6 faces would take you to 21 or more", facts)
    assert not holds("4 faces are bad", facts)


def hint(coach, *game, **details):
    match = new(*game, **details)
    return hint_from(match, coach.advise(match), match.names)


def test_the_dice_pictured_are_those_that_the_sentence_counts(coach):
    told = hint(coach, "over-12", 1, dice=[5, 5], moves=["roll"] * 2)
    assert told.sentence == "Stay: 4 of the 6 faces would take you over 12."
    assert told.groups == (
        ("Safe", ((1,), (2,)), False),
        ("Over 12", ((3,), (4,), (5,), (6,)), True),
    )


def test_moves_that_tie_say_why(coach):
    assert "now or later" in hint(coach, "twenty-one").tie
    no_ones = hint(coach, "bunco", dice=[2, 2, 3, 3, 3, 2], moves=["roll"])
    assert no_ones.tie == '"Keep the 3" is as good: every score is just as likely after it.'
    at_twenty = hint(coach, "pig", 1, dice=[5] * 4, moves=["roll"] * 4)
    assert at_twenty.tie == '"Roll" is as good: what it risks and what it could gain cancel out.'


def test_close_values_are_kept_apart(coach):
    lines = hint(coach, "pig", 1, dice=[6, 6, 5, 2], moves=["roll"] * 4).lines
    assert [line[:2] for line in lines] == [("Roll", "19.2"), ("Hold", "19.0")]
