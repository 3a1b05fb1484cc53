"""For a class with no roster: the students whom the files themselves name."""

import re
from collections import Counter
from collections.abc import Sequence

from ..hand_ins.course_sites import Site
from .entries import HandIn
from .names import Student, words_of
from .paths import MAX_GAMES_OF_ONE_STUDENT, folders_of, games_by_folder, name_in_part, parts_of


def students_in(hand_ins: Sequence[HandIn]) -> dict[HandIn, list[Student]]:
    """Returns each file's students. Files that give one id, or one name, share a student."""
    files = [hand_in for hand_in in hand_ins if hand_in.sender or not hand_in.is_receipt]
    games_in = games_by_folder(files)
    counting = [hand_in for hand_in in files if hand_in.is_program or not hand_in.held]
    uses = Counter(part for hand_in in counting for part in hand_in.name.split("/")[:-1])
    files_in = Counter(folder for hand_in in files for folder in folders_of(hand_in.name))
    wrappers = {f.split("/")[-2] for f, count in files_in.items() if count == len(files) > 1}
    students: dict[str, Student] = {}

    def is_private(part: str) -> bool:
        return uses[part] <= MAX_GAMES_OF_ONE_STUDENT and part not in wrappers

    def suggested(hand_in: HandIn) -> list[Student]:
        if (sender := hand_in.sender) and (sender.name or sender.id):
            name, site = sender.name or sender.id, sender.site
            return [Student(name, sender.id, site=site, run_together=sender.run_together)]
        typed = hand_in.finding.people.values()
        people = [name for name in typed if words_of(name) not in ((), ("player",))]
        parts = [] if sender else parts_of(hand_in, games_in)
        telling = [part for part in parts if len("".join(name_in_part(part).words)) > 1]
        in_game = {word for name in people for word in words_of(name)}
        for_a_player = [part for part in telling if in_game.intersection(name_in_part(part).words)]
        named = for_a_player or list(filter(is_private, telling))
        if named and (hand_in.finding.is_work or "/" in hand_in.name):
            words = re.split(r"[\s_()]+", named[0])
            return [Student(" ".join(word for word in words if name_in_part(word).words))]
        hand_in.is_unsigned = True
        folders = list(filter(is_private, hand_in.name.split("/")[:-1]))
        return [Student(name) for name in people or folders[:1]]

    def identity(student: Student) -> str:
        return student.name.casefold() if student.site is Site.NONE else student.id

    return {
        hand_in: [students.setdefault(identity(s), s) for s in suggested(hand_in)]
        for hand_in in files
    }
