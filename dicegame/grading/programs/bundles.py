"""Files that surely came together, so that the desk asks only once whose they are."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from ..entries import HandIn
from ..paths import folders_of


def bundles_in(hand_ins: Sequence[HandIn]) -> dict[HandIn, list[HandIn]]:
    """Returns each bundle that has no owner, by its first file, which is the one to ask about."""
    inside = defaultdict(list)
    for hand_in in hand_ins:
        for folder in folders_of(hand_in.name):
            inside[folder].append(hand_in)
    private = {folder for folder, files in inside.items() if _could_be_one_students(files)}
    bundles: dict[Hashable, list[HandIn]] = defaultdict(list)
    for hand_in in filter(lambda each: each.is_unclaimed, hand_ins):
        if (sender := hand_in.sender) and sender.id:
            source: Hashable = sender.site, sender.id
        else:
            source = next((f for f in folders_of(hand_in.name) if f in private), hand_in)
        bundles[source].append(hand_in)
    for files in bundles.values():
        files.sort(key=lambda file: (not file.is_program, not file.finding.is_work))
    return {files[0]: files for files in bundles.values() if files[0].finding.is_work}


def _could_be_one_students(files: Sequence[HandIn]) -> bool:
    parts = Counter(file.held.part for file in files if file.held and file.held.part)
    guesses = {tuple(file.may_belong_to) for file in files if file.is_program}
    is_one_each = set(parts.values()) == {1} and len(guesses) <= 1
    return is_one_each and not any(file.owners or file.sender for file in files)
