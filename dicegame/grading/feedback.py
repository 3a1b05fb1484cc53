"""A result in words: feedback for the student, and notes for the teacher."""

from ..model.words import listed, quoted
from ..presenters.hand_in import PLAYED_ON
from .entries import COPY, MISSING, OK, UNSURE, WRONG_STUDENT, HandIn
from .findings import NO_RECORD, UNREADABLE, GameFacts, SeatRating
from .marks import EXCUSED, Look, Result, Scheme, as_text, precedence
from .programs.words import key_feedback, key_notes

MAX_NAMED = 4
NEW_WORK = "new work since your mark"
ASK_AGAIN = 'Please hand in a picture of the whole result screen, which says "Ready to hand in".'
PLAY_AGAIN = "Please type the assignment's code in the menu, play it through, and hand that in."
SAVE_AGAIN = "Please hand in the .strategy file that the Lab saves for this tournament's game."
OVERRULED = "Your teacher looked at this one, and gave the mark."
BY_STATUS = {
    MISSING: "Nothing was handed in.",
    UNSURE: "Your teacher needs to look at this one before it has a mark.",
    COPY: "Another student handed in the same game. Please see your teacher.",
    WRONG_STUDENT: "The game names someone else, and not you. Please see your teacher.",
    "altered": f"The picture was changed after it was saved. {ASK_AGAIN}",
    NO_RECORD: f"No game's code could be read in your file. {ASK_AGAIN}",
}


def feedback_for(result: Result, scheme: Scheme, with_key: bool = True) -> str:
    """`with_key` adds the lines and faults of programs, which their page shows in its own way."""
    if result.mark == EXCUSED:
        return "You are excused from this one."
    hand_in = result.hand_in
    if result.portfolio and (hand_in or result.earned):
        lines = [
            OVERRULED * bool(result.typed and result.mark),
            BY_STATUS[UNSURE] * (not result.mark),
        ]
        lines.append(key_feedback(result, result.portfolio) * with_key)
    elif result.typed and result.mark not in ("", "0") and not result.earned:
        lines = [OVERRULED]  # the reason for no mark would be wrong, now that there is one
    elif hand_in and scheme.is_tournament:
        lines = [_about_entry(hand_in)]
    elif hand_in is None or result.status in BY_STATUS:
        is_decided = result.status == UNSURE and result.mark
        lines = [OVERRULED if is_decided else BY_STATUS[result.status]]
    elif hand_in.game and result.status == OK:
        full_mark = scheme.by_decisions and not result.typed
        lines = [_how_it_went(hand_in.game, result.seat), _how_they_chose(result.rating, full_mark)]
    elif result.status == UNREADABLE:
        lines = [f"Your file could not be read: {hand_in.problems[0].reason}.", ASK_AGAIN]
    else:
        advice = ASK_AGAIN if result.status in ("unfinished", "no picture") else PLAY_AGAIN
        lines = [f"This game cannot be marked: {hand_in.problems[0].reason}.", advice]
    return " ".join(filter(None, [*lines, "It was handed in late." * result.is_late]))


def _about_entry(hand_in: HandIn) -> str:
    if hand_in.status == WRONG_STUDENT:
        return "The strategy has someone else's name in it. Please see your teacher."
    if hand_in.status == UNSURE:
        return "This strategy was entered in an earlier tournament. Please see your teacher."
    if (entry := hand_in.finding.entry) and hand_in.status == OK:
        return f"You handed in a strategy for {entry.title}."
    return f"Your file cannot play: {hand_in.problems[0].reason}. {SAVE_AGAIN}"


def _how_it_went(game: GameFacts, seat: int | None) -> str:
    if seat is None or not game.scores or game.scores[seat] is None:
        return f"You finished {game.title}."
    verb = "won" if game.names[seat] in game.winners else "finished"
    return f"You {verb} {game.title} with {game.scores[seat]}."


def _how_they_chose(rating: SeatRating | None, earns_full_mark: bool) -> str:
    if rating is None:
        return ""
    if rating.decisions == 1 and rating.best_moves:
        return "One decision mattered, and you made the best choice."
    if rating.decisions == 1:
        return "One decision mattered, and there was a better choice."
    if rating.decisions:
        return f"Of {rating.decisions} decisions that mattered, you got {rating.best_moves} right."
    if earns_full_mark:
        return "The game had no decisions that mattered, so finishing it earns the full mark."
    return "The game had no decisions that mattered."


def notes_for(result: Result, scheme: Scheme) -> str:
    hand_in, files = result.hand_in, result.files
    notes = [NEW_WORK * result.has_new_work, about_typed_mark(result, scheme)]
    if result.mark and result.earned not in ("", result.mark):
        notes.append(f"the mark that counts is your {result.mark}, not {result.earned}")
    if result.portfolio:
        notes += key_notes(result, result.portfolio)
    elif hand_in:
        notes.append(reason_for(hand_in, copies_by_student=True))
        others = [
            f"{'another ' * (h.name == hand_in.name)}{h.name} ({h.status})"
            for h in files.own
            if h.finding.is_work and h is not hand_in
        ]
        if others:
            notes.append(f"resubmitted: this counts, and not {listed(others[:MAX_NAMED], 'or')}")
        if hand_in.game and result.seat is not None:
            partners = [name for seat, name in hand_in.game.people.items() if seat != result.seat]
            notes.append(f"played with {listed(partners)}" if partners else "")
        if result.look is Look.NO_RATING:
            notes.append(f"{why_no_rating(result)}, so it has no mark")
    elif files.named_in:
        notes.append(f"they may have played in {files.named_in[-1].name}")
    if files.maybe:
        file = max(files.maybe, key=precedence)
        notes.append(f"{file.name} ({file.status}) may be theirs")
    return "; ".join(filter(None, notes))


def why_no_rating(result: Result) -> str:
    if result.rating:
        return "the game does not say which player they were"
    return "its decisions could not be rated"


def about_typed_mark(result: Result, scheme: Scheme) -> str:
    points = as_text(scheme.points)
    if result.look is Look.ODD_MARK:
        return f"{quoted(result.typed)} is not a number from 0 to {points}, so it is left out"
    if result.look is Look.NEW_POINTS and result.decision:
        change = f"your mark was out of {as_text(result.decision.points)}, and now it is {points}"
        return change if result.mark else f"{change}, so {result.typed} is left out"
    return ""


def reason_for(hand_in: HandIn, copies_by_student: bool = False) -> str:
    """Returns everything about a file that the teacher should know."""
    if hand_in.is_receipt:
        return "it is the course site's own file, not a hand-in"
    reasons = [reason for _, reason in hand_in.problems]
    if hand_in.game and hand_in.game.played_on and PLAYED_ON not in reasons:
        reasons.append(PLAYED_ON)
    if hand_in.is_unclaimed and hand_in.why_unsure:
        reasons.append(_whose(hand_in))
    if hand_in.is_settled and not hand_in.owners:
        moved_to = hand_in.moved_to
        reasons.append(f"you moved it to {moved_to}" if moved_to else "you set it aside")
    reasons.append(hand_in.finding.why_unrated)
    if copies := copies_of(hand_in, copies_by_student):
        reasons.append(f"the same {'game' if hand_in.game else 'file'} as {listed(copies)}")
    return "; ".join(filter(None, reasons))


def _whose(hand_in: HandIn) -> str:
    names = [f"{s.name} ({s.id})" if s.id else s.name for s in hand_in.may_belong_to[:MAX_NAMED]]
    if names:
        return (
            f"it is not sure whose this is, as {hand_in.why_unsure}: perhaps {listed(names, 'or')}"
        )
    return f"it fits nobody in the class, as {hand_in.why_unsure}"


def copies_of(hand_in: HandIn, by_student: bool = False) -> list[str]:
    names = [
        f"the one from {listed(student.name for student in copy.owners)}"
        if by_student and copy.owners
        else copy.name
        for copy in hand_in.copies
    ]
    return [*names, "more"] if hand_in.has_more_copies else names
