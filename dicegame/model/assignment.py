"""A teacher's assignment, and the short code that stores it (see docs/records.md)."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from .catalogue import Listing
from .errors import Refused
from .game import Options
from .packing import NEWEST_VERSION, Packer, Unpacker
from .players import Player, computer, with_opponent
from .words import counted, folded, quoted

# Leaves out look-alikes: 0 O, 1 I L, 6 (G), B (8), S (5), U (V) and Z (2).
ALPHABET = "2345789ACDEFGHJKMNPQRTVWXY"
BASE = len(ALPHABET)
VERSION_COUNT = 4
CHECK_PRIME = 673  # fits in two characters, and detects one wrong character or a swapped pair
SCRAMBLER = 2_654_435_761  # so that similar settings give very different codes
MIN_CODE_LENGTH, MAX_CODE_LENGTH = 8, 120


class Assignment(NamedTuple):
    listing: Listing
    options: Options
    seed: int | None = None  # None: each game gets a random seed
    unaided: bool = False
    against: str | None = None  # the level of a computer opponent

    @property
    def max_people(self) -> int:
        seats = self.listing.game.seats[-1]
        return seats - 1 if self.against else seats

    def seat(self, people: Sequence[Player]) -> tuple[Player, ...]:
        """Returns the players: these people, plus a computer opponent if one is needed."""
        if any(person.level for person in people):
            raise Refused("an assignment sets its own computer players: name only the people")
        if not 1 <= len(people) <= self.max_people:
            limit = counted(self.max_people, "person", "people")
            raise Refused(f"this assignment is for at most {limit}, not {len(people)}")
        if self.against:
            return (*people, computer(self.against))
        return tuple(with_opponent(people, self.listing.game.seats))

    def pack(self, packer: Packer) -> None:
        packer.put_game(self.listing, self.options)
        packer.put_flag(self.unaided)
        packer.put_level(self.against)
        packer.put_seed(self.seed)

    @property
    def code_version(self) -> int:
        return self.listing.game.code_version(self.options)

    @property
    def code(self) -> str:
        packer = Packer(self.code_version)
        packer.put(self.code_version, VERSION_COUNT)
        self.pack(packer)
        length = next(n for n in count(MIN_CODE_LENGTH, 2) if packer.packed < BASE ** (n - 2))
        body = packer.packed * SCRAMBLER % BASE ** (length - 2) * BASE**2
        number = body + -body % CHECK_PRIME
        text = "".join(ALPHABET[number // BASE**place % BASE] for place in reversed(range(length)))
        group = 5 if length == 10 else 4
        return "-".join(text[start : start + group] for start in range(0, length, group))


def unpack_assignment(unpacker: Unpacker) -> Assignment:
    listing, options = unpacker.take_game()
    unaided, against = unpacker.take_flag(), unpacker.take_level()
    return Assignment(listing, options, unpacker.take_seed(), unaided, against)


def read_code(typed: str) -> Assignment:
    """Returns the assignment stored in a code. Letter case, spaces and dashes are ignored."""
    text = folded(typed).upper()
    if not text:
        raise Refused("type the assignment's code, which your teacher gives you")
    if invalid := next((character for character in text if character not in ALPHABET), None):
        raise Refused(f"no assignment code has {quoted(invalid)} in it; check {quoted(typed)}")
    typo_error = Refused(f"{quoted(typed)} is not an assignment code; check it for a typing slip")
    if not MIN_CODE_LENGTH <= len(text) <= MAX_CODE_LENGTH or len(text) % 2:
        raise typo_error
    number = sum(ALPHABET.index(c) * BASE**place for place, c in enumerate(reversed(text)))
    if number % CHECK_PRIME:
        raise typo_error
    size = BASE ** (len(text) - 2)
    packed, version = divmod(number // BASE**2 * pow(SCRAMBLER, -1, size) % size, VERSION_COUNT)
    if not 1 <= version <= NEWEST_VERSION:
        raise Refused(f"{quoted(typed)} has a typing slip, or needs a newer Dice Games")
    try:
        assignment = unpack_assignment(Unpacker(packed, version))
    except Refused as refusal:
        raise Refused(f"{quoted(typed)} has a typing slip, or {refusal}") from None
    if folded(assignment.code) != folded(text):
        raise typo_error
    return assignment
