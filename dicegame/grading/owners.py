"""Whose each file is. What is unsure is said to be, and never guessed."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from ..hand_ins.course_sites import NOT_NAMES, Sender
from ..model.catalogue import CATALOGUE
from ..model.words import listed
from ..presenters.hand_in import Problem
from .hand_ins import HandIn
from .names import Candidates, ClassList, Fit, Student, Words, words_of

# Words in a file's name that say nothing of whose it is.
NOISE = {
    *NOT_NAMES,
    *(word for listing in CATALOGUE for word in words_of(f"{listing.key} {listing.title}")),
    *("game", "games", "dice", "dicegame", "result", "results", "record", "picture", "pic", "my"),
    *("screen", "shot", "capture", "at", "am", "pm", "from", "untitled", "document", "final"),
    *("copy", "of", "new", "v", "week", "hw", "homework", "assignment", "submission", "index"),
    *("submissions", "class", "period", "player", "whatsapp", "screenshots", "tar", "zip", "gz"),
}
OUR_SCREENSHOT = re.compile(
    r"_\d{4}-\d\d-\d\d_\d{6}"
)  # it is named for the players, not the sender
MAX_FILES_OF_ONE_STUDENT = 6  # a folder with more is a class's
MAX_CANDIDATES_NAMED = 4


def _parts(path: str) -> list[str]:
    """The folders and the file, without its ending, that could be named for a student."""
    *folders, file = path.split("/")
    parts = [re.sub(r"\.(zip|tar|tgz|tar\.\w+)$", "", f, flags=re.IGNORECASE) for f in folders]
    return parts if OUR_SCREENSHOT.search(file) else [*parts, PurePosixPath(file).stem]


def _name_words(part: str) -> Words:
    """`AnnAsh_pig_final` tells Ann Ash."""
    return tuple(word for word in words_of(part) if word not in NOISE)


def _people(hand_in: HandIn) -> dict[int, Words]:
    """The names that people typed in the game, by seat."""
    players = enumerate(hand_in.game.players if hand_in.game else ())
    names = {seat: words_of(name) for seat, (name, level) in players if not level}
    return {seat: words for seat, words in names.items() if words not in ((), ("player",))}


def _share_receipts(hand_ins: Sequence[HandIn]) -> None:
    """Blackboard gives a user name on the file, and the real one only on its receipt."""
    names = {h.sender.id: h.sender.name for h in hand_ins if h.sender and h.is_receipt}
    for hand_in in hand_ins:
        if (sender := hand_in.sender) and not sender.name:
            hand_in.sender = sender._replace(name=names.get(sender.id, ""))


# With a roster


def match_to_roster(hand_ins: Sequence[HandIn], roster: ClassList, is_strict: bool) -> None:
    """`is_strict`: a game that names only other students is a `wrong student`."""
    _share_receipts(hand_ins)
    for hand_in in hand_ins:
        found = _by_sender(hand_in.sender, roster) if hand_in.sender else _by_path(hand_in, roster)
        in_game = [roster.named(words) for words in _people(hand_in).values()]
        named = [candidates.sure for candidates in in_game if candidates.sure]
        if found.sure:
            owners = [found.sure]
        elif found.students:  # the game may settle it, if it gives the whole name
            whole = [c.sure for c in in_game if c.sure and c.fit is Fit.WHOLE]
            owners = [student for student in whole if student in found.students][:2]
            owners = owners if len(owners) == 1 else []
        else:  # a site's name for someone who is not on the roster is not overruled
            owners = [] if hand_in.sender else named
            hand_in.is_unsigned = not hand_in.sender and not OUR_SCREENSHOT.search(hand_in.name)
        _give(hand_in, owners, roster)
        unsure = list(found.students) if not owners else []
        if not found.students and not hand_in.sender:
            unsure = [student for c in in_game if not c.sure for student in c.students]
        _note_doubt(hand_in, unsure)
        hand_in.also_names = [student for student in named if student not in owners]
        others = [student for c in in_game if c.fit >= Fit.PART for student in c.students]
        if is_strict and owners and others and set(hand_in.owners.values()) == {None}:
            players = hand_in.game.players if hand_in.game else ()
            names = listed(name for name, level in players if not level)
            reason = f"the game was played by {names}, and sent by {owners[0].name}"
            hand_in.problems.append(Problem("wrong student", reason))


def _by_sender(sender: Sender, roster: ClassList) -> Candidates:
    by_name = roster.named(words_of(sender.name or sender.id))
    by_id = roster.with_id(sender.id)
    # A plain list's own numbers may happen to be a site's ids for other people.
    if by_id and (by_name.fit is not Fit.WHOLE or any(s in by_name.students for s in by_id)):
        return Candidates(Fit.WHOLE, by_id)
    # A site gives whole names, so a part in common is no proof.
    return by_name if by_name.fit is Fit.WHOLE else by_name._replace(fit=min(by_name.fit, Fit.NEAR))


def _by_path(hand_in: HandIn, roster: ClassList) -> Candidates:
    found = []
    for part in _parts(hand_in.name):
        tokens = [token for token in re.split(r"[\s_,()-]+", part) if len(token) > 3]
        found += [Candidates(Fit.WHOLE, ids) for ids in map(roster.with_id, tokens) if ids]
        whole = roster.named(words_of(part))  # first with every word, for a student called Box
        found.append(whole if whole.fit is Fit.WHOLE else roster.named(_name_words(part)))
    return max(found, key=lambda candidates: candidates.fit, default=Candidates())


def _give(hand_in: HandIn, owners: Sequence[Student], roster: ClassList) -> None:
    for owner in owners:
        fits = {
            seat: candidates.fit
            for seat, words in _people(hand_in).items()
            if owner in (candidates := roster.named(words)).students
        }
        hand_in.owners[owner] = max(fits, key=fits.__getitem__, default=None)


def _note_doubt(hand_in: HandIn, unsure: list[Student]) -> None:
    hand_in.may_belong_to = unsure
    if unsure:
        names = [f"{s.name} ({s.id})" if s.id else s.name for s in unsure[:MAX_CANDIDATES_NAMED]]
        hand_in.notes.append(f"it is not sure whose this is: perhaps {listed(names, 'or')}")
    elif not hand_in.owners:
        hand_in.notes.append("it fits nobody on the roster")


# With none


def students_from_files(hand_ins: Sequence[HandIn]) -> list[Student]:
    """Give each file to the student whom its name, or failing that its game, suggests."""
    _share_receipts(hand_ins)
    in_folder = Counter(part for hand_in in hand_ins for part in _parts(hand_in.name)[:-1])
    students: dict[object, Student] = {}
    suggested = [
        [students.setdefault(s.id or s.name.casefold(), s) for s in _suggested(hand_in, in_folder)]
        for hand_in in hand_ins
    ]
    for hand_in, owners in zip(hand_ins, suggested, strict=True):
        for owner in owners:
            _give(hand_in, [owner], ClassList([owner]))
    return sorted(students.values(), key=lambda student: student.words)


def _suggested(hand_in: HandIn, in_folder: Counter[str]) -> list[Student]:
    if sender := hand_in.sender:
        run_together = sender.run_together or not sender.name
        return [Student(sender.name or sender.id, sender.id, run_together=run_together)]
    people = _people(hand_in)
    parts = [part for part in _parts(hand_in.name) if len("".join(_name_words(part))) > 1]
    for_a_player = [p for p in parts if any(set(w) & set(_name_words(p)) for w in people.values())]
    small = [part for part in parts if in_folder[part] <= MAX_FILES_OF_ONE_STUDENT]
    if (for_a_player or small) and (hand_in.digest or "/" in hand_in.name):
        part = (for_a_player or small)[0]
        kept = [word for word in re.split(r"[\s_()]+", part) if _name_words(word)]
        return [Student(" ".join(kept))]
    players = hand_in.game.players if hand_in.game else ()
    hand_in.is_unsigned = not OUR_SCREENSHOT.search(hand_in.name)
    return [Student(players[seat].name) for seat in people]
