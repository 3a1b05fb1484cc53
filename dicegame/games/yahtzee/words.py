"""The text that players see in Yahtzee."""

from collections.abc import Sequence

from ...model.game import Options
from ...model.moves import KEEP, ROLL, Move, move_arguments, verb
from ...model.players import Names
from ...model.state import State
from ...model.words import counted, folded, listed, quoted
from ...presenters.contenders import Contender, dice_scored
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Question, Reason
from ...presenters.scene import Card, Cell, Die, Hand, Layout, Moment, Row, Scene, Standing
from ...presenters.selection import Picks
from .card import BONUS_AT, BOXES, LOWER, UPPER, UPPER_BONUS, YAHTZEE_BONUS, ScoreCard, is_joker
from .reasons import LABELS, why_keep, why_score
from .rules import SCORE, THROWS, Yahtzee, score_in

NUMBER_WORDS = {"1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six"}


class YahtzeePresenter(Presenter[Yahtzee]):
    places_matter = False
    layout = Layout.SCORE_CARD
    verbs_without_buttons = (ROLL, KEEP, SCORE)

    def rules(self, options: Options) -> list[str]:
        return [
            "Each turn, throw five dice up to three times, holding any you like. Then fill one of "
            "your 13 boxes, even if it scores 0. The highest total wins.",
            f"Ones to Sixes score the dice of that face. If those six boxes add up to {BONUS_AT} "
            f"or more, you get {UPPER_BONUS} extra.",
            "Three or four of a kind (3 or 4 dice alike) and Chance (any dice) score all five "
            "dice. A full house (three of one face, two of another) is 25. A small straight (four "
            "in a row, as 2-3-4-5) is 30, and a large one (five) 40. "
            "A Yahtzee (five alike) is 50.",
            f"Five alike with the Yahtzee box filled is a joker, worth {YAHTZEE_BONUS} more if "
            "that box holds 50. It goes in its own upper box. If that is full, any lower box "
            "pays in full. If those are full, an upper box gets 0.",
        ]

    def example(self, options: Options) -> Example:
        text = "Hold the 3s and roll again. Three 3s and two 6s are a full house, for {score}."
        return Example((3, 1, 3, 5, 3, 6, 6), (ROLL, "keep a c e", score_in("full-house")), text)

    def headline(self, turn: Yahtzee, name: str) -> str:
        if not turn.stopped:
            return f"{name}: throw {turn.throws} of {THROWS}"
        entry = turn.card.entries[-1]
        return f"{name} scores {entry.points} in {LABELS[entry.box]}"

    def explain(self, turn: Yahtzee) -> str:
        if turn.stopped:
            return bonus_message(turn.card) or f"That makes {turn.score()} in all."
        return joker_message(turn)

    def prompt(self, turn: Yahtzee, name: str) -> str:
        if turn.throws < THROWS:
            return f"{name}, hold dice and roll, or score a box"
        return f"{name}, choose a box to score"

    def standing(self, turn: Yahtzee) -> Standing:
        return Standing(str(turn.score()))

    def note(self, turn: Yahtzee) -> str:
        return str(turn.card.entries[-1].points) if turn.stopped else ""

    def why_not(self, turn: Yahtzee, move: Move) -> str:
        if not turn.throws:
            return "roll first"
        if verb(move) != SCORE and turn.throws == THROWS:
            return "you have no throws left, so score a box"
        if verb(move) != SCORE:
            return "hold at most four dice, or score a box"
        box = "".join(move_arguments(move))
        if box not in BOXES:
            return f"there is no box {quoted(box)}; the open ones are {listed(turn.boxes())}"
        if box in turn.card.filled:
            return f"{LABELS[box]} is already filled"
        return f"this joker must go in {listed((LABELS[box] for box in turn.boxes()), 'or')}"

    def round_name(self, number: int) -> str:
        return f"Round {number} of {len(BOXES)}"

    def opening_prompt(self, turn: Yahtzee, name: str) -> str:
        return f"{name}'s turn: {counted(len(turn.card.open_boxes), 'box', 'boxes')} to fill"

    def moment(self, turn: Yahtzee) -> Moment | None:
        return Moment("YAHTZEE!", True) if len(set(turn.dice)) == 1 else None

    def holding(self, turn: Yahtzee) -> str:
        return f"throw {turn.throws}"

    def why_won(self, winner: Contender[Yahtzee], rival: Contender[Yahtzee]) -> str:
        box = LABELS[widest_gap(winner.turn.card, rival.turn.card)]
        lead = f"{winner.name}'s {winner.score} beats {rival.name}'s {rival.score}"
        return f"{lead}, and the box that did most was {box}."

    def deciding_hands(self, players: Sequence[Contender[Yahtzee]]) -> list[Hand]:
        """Returns the dice in the box with the winner's biggest lead, or a solo player's best."""
        cards = [player.turn.card for player in players]
        box = widest_gap(cards[0], cards[1] if cards[1:] else ScoreCard())
        return [
            Hand(
                p.seat,
                tuple(map(Die, dice_scored(p.steps)[p.seat, score_in(box)])),
                str(card.filled[box]),
            )
            for p, card in zip(players[:2], cards, strict=False)
        ]

    def reason(self, question: Question[Yahtzee]) -> Reason:
        return why_score(question) if verb(question.move) == SCORE else why_keep(question)

    def scene(self, state: State, names: Names) -> Scene:
        cards = [turn.card for turn in self.turns(state)]
        card = shown_card(cards, state.seat, self.mover(state))
        return super().scene(state, names)._replace(centrepiece=card)

    def move_name(self, state: State, move: Move) -> str:
        if verb(move) == SCORE:
            return f"Score {LABELS[move_arguments(move)[0]]}"
        return super().move_name(state, move)

    def tip(self, state: State, picks: Picks) -> str:
        if self.mover(state).throws == THROWS:
            return "Click a box on the card."
        return super().tip(state, picks)

    def spell(self, word: str, rest: str) -> Move:
        return score_in(rest.replace(" ", "-")) if word == SCORE else super().spell(word, rest)

    def read_shorthand(self, word: str, rest: str) -> Move | None:
        box = box_named(rest if word == SCORE else f"{word} {rest}")
        return score_in(box) if box else None


def widest_gap(card: ScoreCard, other: ScoreCard) -> str:
    return max(BOXES, key=lambda box: card.filled[box] - other.filled.get(box, 0))


def joker_message(turn: Yahtzee) -> str:
    if not is_joker(turn.dice, turn.card.open_boxes):
        return ""
    joker = "A joker!"
    if turn.card.earns_yahtzee_bonus:
        joker = f"A joker, worth {YAHTZEE_BONUS} more!"
    if (own := UPPER[turn.dice[0] - 1]) in turn.boxes():
        return f"{joker} It must go in {LABELS[own]}, as that is open."
    if turn.boxes()[0] in LOWER:
        return f"{joker} Any open lower box pays in full."
    return f"{joker} Only upper boxes are left, for 0."


def bonus_message(card: ScoreCard) -> str:
    """Returns a sentence about any bonuses that the card's latest entry earned."""
    bonuses = []
    if card.entries[-1].bonus:
        bonuses.append(f"{YAHTZEE_BONUS} for another Yahtzee")
    if card.upper_bonus > ScoreCard(card.entries[:-1]).upper_bonus:
        bonuses.append(f"{UPPER_BONUS} for reaching {BONUS_AT}")
    return f"Plus {listed(bonuses)}!" if bonuses else ""


def shown_card(cards: list[ScoreCard], mover: int, turn: Yahtzee) -> Card:
    """Returns everyone's boxes, with what the mover's dice would score in each allowed box."""
    legal = turn.moves()

    def cell(seat: int, box: str) -> Cell:
        card = cards[seat]
        if box in card.filled:
            return Cell(str(card.filled[box]))
        if seat == mover and score_in(box) in legal:
            return Cell(str(card.entry(box, turn.dice).points), score_in(box))
        return Cell()

    def derived_row(label: str, texts: list[str]) -> Row:
        return Row(label, tuple(map(Cell, texts)))

    rows = [
        Row(LABELS[box], tuple(cell(seat, box) for seat in range(len(cards))), score_in(box))
        for box in BOXES
    ]
    progress = [
        f"+{card.upper_bonus}" if card.upper_bonus else f"{card.upper_total} / {BONUS_AT}"
        for card in cards
    ]
    rows.insert(len(UPPER), derived_row(f"{UPPER_BONUS} bonus at {BONUS_AT}", progress))
    rows.append(derived_row("Yahtzee bonus", [str(card.yahtzee_bonus or "") for card in cards]))
    rows.append(derived_row("Total", [str(card.total) for card in cards]))
    return Card(tuple(rows))


def box_named(text: str) -> str | None:
    """Returns the box that `text` names or abbreviates (`3 of a kind`, `6s`, `full`), or None."""
    wanted = folded(text)
    wanted = NUMBER_WORDS.get(wanted[:1], wanted[:1]) + wanted[1:]
    boxes = {folded(box): box for box in BOXES}
    for exact in (wanted, f"{wanted}s", f"{wanted}es", f"{wanted.removesuffix('s')}es"):
        if exact in boxes:
            return boxes[exact]
    matches = [box for name, box in boxes.items() if len(wanted) > 2 and name.startswith(wanted)]
    return matches[0] if len(matches) == 1 else None


PRESENTER = YahtzeePresenter
