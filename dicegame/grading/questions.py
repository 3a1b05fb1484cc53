"""What the marking desk asks about a file or a student, and what each answer decides."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..model.words import counted, listed, sentence
from .contests import NOT_A_STRATEGY
from .entrants import latest_entry
from .entries import COPY, UNSURE, WRONG_STUDENT, Decision, HandIn, Kind
from .feedback import about_typed_mark, notes_for, reason_for, why_no_rating
from .findings import IS_A_PROGRAM, IS_A_STRATEGY, NO_RECORD, UNREADABLE
from .marking import Marking
from .marks import EXCUSED, Look, Result, as_text, precedence
from .names import Fit, Student, name_in, words_of
from .programs.choosing import name_of
from .programs.words import key_headline
from .site_sheets import number_in

# Each problem's question, and whether the work is likely to deserve its mark all the same.
PROBLEMS = {
    NO_RECORD: ("No finished game is in it", False),
    "no picture": ("A data file, not a picture", True),
    "wrong set-up": ("Not as you set it", True),
    "played on": ("Played on from a copy", True),
    UNREADABLE: ("The file cannot be read", False),
    "altered": ("The picture was changed", False),
    "wrong game": ("Another game", False),
    "wrong seed": ("Other dice", False),
    "scripted dice": ("The dice were chosen", False),
    "unfinished": ("Not finished", False),
    WRONG_STUDENT: ("Someone else's game", False),
    COPY: ("The same game as another's", False),
    UNSURE: ("An older game", False),
    NOT_A_STRATEGY: ("Not a strategy file", False),
}


class Answer(NamedTuple):
    label: str
    decisions: Sequence[Decision] = ()
    outcome: str = ""  # for Undo to name, as in "7 for Ann Ash"


class Question(NamedTuple):
    title: str
    detail: str
    answers: Sequence[Answer]
    files: Sequence[HandIn]  # to show, the one in question first
    likeliest: int | None = 0  # the place of the gold answer
    footnote: str = ""


def shown_mark(mark: str) -> str:
    return "excused" if mark == EXCUSED else mark


def give_mark(marking: Marking, result: Result, mark: str, label: str = "") -> Answer:
    """An empty mark goes back to what the game earns."""
    student, seen = result.student, result.files.fingerprint
    decision = Decision(Kind.MARK, mark, student.key, seen=seen, points=marking.work.points)
    what = "the excuse" if mark == EXCUSED else f"the {mark}" if mark else "the answer"
    return Answer(label or f"Give {mark}", [decision], f"{what} for {student.spoken_name}")


def give_comment(result: Result, comment: str, label: str = "") -> Answer:
    decision = Decision(Kind.COMMENT, comment, result.student.key, seen=result.files.fingerprint)
    return Answer(label, [decision], f"the comment for {result.student.spoken_name}")


def give_file(marking: Marking, hand_in: HandIn, owners: Sequence[Student], label: str) -> Answer:
    keys = " ".join(str(student.key) for student in owners)
    files = marking.bundles.get(hand_in, [hand_in])
    seen = (str(marking.newest_student),)
    decisions = [Decision(Kind.WHOSE, keys, hand_in=file.key, seen=seen) for file in files]
    if len(owners) == 1 and (nickname := nickname_in(marking, hand_in, owners[0])):
        decisions.append(Decision(Kind.NICKNAME, nickname, owners[0].key))
    names = listed(student.spoken_name for student in owners) or "nobody"
    return Answer(label, decisions, f"giving {file_name(hand_in)} to {names}")


def file_name(hand_in: HandIn) -> str:
    return name_of(hand_in) if hand_in.held else hand_in.name.rpartition("/")[2]


def nickname_in(marking: Marking, hand_in: HandIn, student: Student) -> str:
    """Returns the name that the student played under, if it could be no classmate's."""
    people = hand_in.finding.people
    if not people or hand_in.sender or hand_in.owners:
        return ""
    seat = marking.matcher.seat_of(student, hand_in.finding)
    names = list(people.values()) if seat is None else [people[seat]]
    if len(names) != 1 or words_of(names[0]) in ((), ("player",), ("me",)):
        return ""
    named = marking.matcher.roster.named(name_in(names[0]))
    fits_others = named.fit >= Fit.PART and list(named.students) != [student]
    return "" if fits_others or named.fit >= Fit.SHORTENED else names[0]


def has_nothing_in(marking: Marking, student: Student) -> bool:
    return not marking.result_of[student.key].files.own


def is_from_a_stranger(hand_in: HandIn) -> bool:
    """True if the course site names a sender who is like nobody in the class."""
    return bool(hand_in.sender and hand_in.sender.name) and not hand_in.may_belong_to


def likeliest_owners(marking: Marking, hand_in: HandIn) -> list[Student]:
    """Returns those whom the file resembles, or else the one idle student who could be meant."""
    if hand_in.may_belong_to:
        return sorted(hand_in.may_belong_to, key=lambda s: not has_nothing_in(marking, s))
    if is_from_a_stranger(hand_in):
        return []
    idle = [s for s in marking.students if has_nothing_in(marking, s)]
    initials = {name[:1].casefold() for name in hand_in.finding.people.values()}
    alike = [student for student in idle if student.spoken_name[:1].casefold() in initials]
    return next((students for students in (idle, alike) if len(students) == 1), [])


def about_file(marking: Marking, hand_in: HandIn) -> Question:
    likely, answers = likeliest_owners(marking, hand_in), []
    if len(pair := marking.matcher.named_in_full(hand_in.finding)) > 1:
        answers.append(give_file(marking, hand_in, pair, listed(s.spoken_name for s in pair)))
    is_idle = [has_nothing_in(marking, student) for student in likely[:2]]
    is_toss_up = not answers and is_idle in ([True, True], [False, False])
    for student in likely[: 2 - len(answers)]:
        work = "nothing in yet" if has_nothing_in(marking, student) else "other work in"
        name = student.spoken_name
        label = name if answers or student.tag or is_toss_up else f"{name}, who has {work}"
        answers.append(give_file(marking, hand_in, [student], label))
    nickname = nickname_in(marking, hand_in, likely[0]) if likely else ""
    state = _state_of(hand_in)
    files = marking.bundles.get(hand_in, [hand_in])
    if marking.plan:
        others = counted(len(files) - 1, "other file")
        state = f"Your answer covers {others} that came with it." * (len(files) > 1)
    why = "You set it aside" if hand_in.is_settled else hand_in.why_unsure
    if is_from_a_stranger(hand_in):
        state = "They may be new to the class."
    return Question(
        f"Whose is this {'picture' if hand_in.finding.has_picture else 'file'}?",
        f"{sentence(why or 'nothing in it names a student')} {state}",
        [*answers, give_file(marking, hand_in, [], "Nobody's")],
        files,
        likeliest=0 if answers and not (is_toss_up or hand_in.is_settled) else None,
        footnote=f'"{nickname}" will be remembered as a nickname' if nickname else "",
    )


def _state_of(hand_in: HandIn) -> str:
    is_right = "it is a strategy for the game that you set" if hand_in.finding.entry else ""
    problems = "; ".join(reason for _, reason in hand_in.problems)
    return sentence(problems or is_right or "the game is as you set it")


def _is_entered_again(result: Result) -> bool:
    return result.status == UNSURE and bool(result.hand_in and result.hand_in.finding.entry)


def headline(result: Result) -> str:
    """Returns why the student needs a look, in a few words."""
    match result.look:
        case Look.ODD_MARK:
            return f"Is {result.typed} a mark?"
        case Look.OLD_COMMENT:
            return "New work since your comment"
        case Look.STRAY_COMMENT:
            return "Is your comment still true?"
        case Look.NEW_WORK:
            return f"New work since your {'excuse' if result.mark == EXCUSED else result.mark}"
        case Look.WORK_GONE:
            return "A file has gone" if result.files.own else "The work has gone"
        case Look.LEFT_BEHIND:
            return "Your mark did not move"
        case Look.NEW_POINTS:
            return "The points have changed"
        case Look.PARTNER:
            return "Named as a partner"
        case Look.NO_RATING:
            return "No rating to mark by"
        case Look.PROBLEM:
            if result.status == WRONG_STUDENT and result.hand_in:
                return f"Someone else's {result.hand_in.finding.noun}"
            if _is_entered_again(result):
                return "The same strategy as before"
            flaw = result.hand_in.finding.flaw if result.hand_in else None
            if flaw and flaw.reason in (IS_A_PROGRAM, IS_A_STRATEGY):
                return "Another kind of work"
            return PROBLEMS[result.status][0]
        case Look.KEY:
            return key_headline(result.portfolio) if result.portfolio else ""
        case None:
            return ""


def about_student(marking: Marking, result: Result) -> Question:
    own, name = result.files.own, result.student.spoken_name
    seen = result.decision.seen if result.decision and result.look is Look.NEW_WORK else ()
    files = sorted(
        own,
        key=lambda h: (h.file.digest not in seen, h is result.hand_in, precedence(h)),
        reverse=True,
    )
    files = files or [*reversed(result.files.named_in), *result.files.maybe]
    detail, answers = _ask(marking, result, files)
    if result.mark != EXCUSED and len(answers) < 3:
        answers.append(give_mark(marking, result, EXCUSED, "Excuse"))
    title = f"{name}: {headline(result)[0].lower()}{headline(result)[1:]}" if result.look else name
    # 0 and the full mark keep their places, so that a habit of clicking gives neither by mistake.
    is_deserving = result.look is Look.NO_RATING or (
        result.look is Look.PROBLEM and (PROBLEMS[result.status][1] or _is_entered_again(result))
    )
    # After a move, only the teacher knows which file a mark or a comment was for.
    is_toss_up = result.look in (Look.LEFT_BEHIND, Look.STRAY_COMMENT) or (
        result.look is Look.WORK_GONE and own
    )
    likeliest = int(is_deserving) if result.look and not is_toss_up else None
    return Question(title, detail, answers, files, likeliest)


def _ask(marking: Marking, result: Result, files: Sequence[HandIn]) -> tuple[str, list[Answer]]:
    scheme = marking.scheme
    full = result.worth if number_in(result.worth) else as_text(scheme.points)

    def give(mark: str, label: str = "") -> Answer:
        return give_mark(marking, result, mark, label)

    source = "key" if result.portfolio else "entry" if marking.work.contest else "game"
    keep = give(result.typed, f"Keep {'the excuse' if result.mark == EXCUSED else result.mark}")
    clear = give("", f"Give the {source}'s {result.earned}" if result.earned else "Clear your mark")
    match result.look:
        case Look.ODD_MARK:
            meant = _probably_meant(result.typed, scheme.points)
            detail = sentence(about_typed_mark(result, scheme))
            return detail, [give(meant), clear] if meant else [clear]
        case Look.WORK_GONE:
            detail = f"Your {result.mark} was for a file that is no longer theirs here."
            return detail, [clear, keep]
        case Look.LEFT_BEHIND:
            assert result.decision
            return result.decision.line, [clear]
        case Look.NEW_POINTS:
            assert result.decision
            scaled = (number_in(result.typed) or 0) * scheme.points / result.decision.points
            answers = [give(as_text(scaled)), *[keep] * bool(result.mark)]
            return sentence(about_typed_mark(result, scheme)), answers
        case Look.OLD_COMMENT:
            detail = f"They now have {shown_mark(result.mark)}, for work newer than your comment."
            return detail, _for_comment(result)
        case Look.STRAY_COMMENT:
            return "A file that you commented on is no longer theirs here.", _for_comment(result)
        case Look.NEW_WORK:
            detail = f"This came after you decided. {_state_of(files[0]) * (not result.portfolio)}"
            given = number_in(result.mark)
            is_better = result.earned and (number_in(result.earned) or 0) >= (given or 0)
            if result.portfolio:
                clear = clear if result.earned else give("", "Mark it by the key")
                return detail, [clear, keep] if is_better or given == 0 else [keep, clear]
            if files[0] is result.hand_in and is_better:
                return detail, [clear, keep]
            return detail, [keep, clear if result.earned else give(full)]
        case Look.PARTNER:
            return _about_partner(marking, result, files[0])
        case Look.NO_RATING:
            return sentence(why_no_rating(result)), [give("0"), give(full)]
        case Look.PROBLEM:
            detail = sentence(reason_for(files[0], copies_by_student=True))
            if result.status == WRONG_STUDENT and latest_entry(files[:1]):
                detail += " It plays in the tournament if you give a mark above 0."
            return detail, [give("0"), give(full)]
        case Look.KEY | None:
            notes = notes_for(result, scheme) or ("" if files else "nothing was handed in")
            detail = sentence(notes) if notes else _state_of(files[0])
            if result.typed:
                return (
                    f"You gave this {'excuse' if result.mark == EXCUSED else 'mark'}. {detail}",
                    [clear],
                )
            return detail, [] if result.mark else _for_missing(marking, result)


def _for_comment(result: Result) -> list[Answer]:
    return [
        give_comment(result, "", "Drop the comment"),
        give_comment(result, result.comment, "Keep it"),
    ]


def _for_missing(marking: Marking, result: Result) -> list[Answer]:
    answers = [give_mark(marking, result, "0")]
    missing = [r for r in marking.results if not (r.mark or r.look or r.files.maybe)]
    if len(missing) > 1 and result in missing:
        zeros = [d for each in missing for d in give_mark(marking, each, "0").decisions]
        answers.append(Answer(f"0 for all {len(missing)}", zeros, "the 0 for all with nothing in"))
    return answers


def _about_partner(marking: Marking, result: Result, hand_in: HandIn) -> tuple[str, list[Answer]]:
    student, sender = result.student, next(iter(hand_in.owners))
    theirs = marking.result_of.get(sender.key)
    mark = theirs.mark if theirs and theirs.hand_in is hand_in and theirs.mark != EXCUSED else ""
    label = f"Credit as a partner, with {mark}" if mark else "Credit as a partner"
    decisions = list(give_file(marking, hand_in, [*hand_in.owners, student], label).decisions)
    seen = (*result.files.fingerprint, hand_in.file.digest)
    is_automatic = theirs and not theirs.typed and not marking.scheme.by_decisions
    typed = "" if is_automatic else mark  # an automatic mark follows the points, if they change
    decisions.append(Decision(Kind.MARK, typed, student.key, seen=seen, points=marking.work.points))
    detail = f"They sent nothing, but {sender.spoken_name}'s game names them in full."
    credit = Answer(label, decisions, f"the credit for {student.spoken_name}")
    return detail, [credit, give_mark(marking, result, result.typed, "No credit")]


def _probably_meant(typed: str, points: float) -> str:
    """Turns 80% or 4/5 into a share of the points."""
    top, _, bottom = re.sub(r"%$", "/100", typed).partition("/")
    part, whole = number_in(top), number_in(bottom)
    return (
        as_text(points * part / whole) if part is not None and whole and 0 <= part <= whole else ""
    )
