"""Whose each file is: sure, on one of four grounds, or else a question for the teacher.

The grounds are a site's id, a whole name, a first name in the path that begins nobody else's name,
and a confirmed nickname. Each must give one student, and nothing may contradict it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..hand_ins.course_sites import Sender, Site
from ..model.words import folded, listed, quoted
from .entries import HandIn
from .findings import Finding
from .names import Candidates, ClassList, Fit, Student, fit, name_in, plain_id
from .paths import is_named_for_players, name_in_part, parts_of
from .site_sheets import Worksheet


class Claim(NamedTuple):
    """Either `owners`, or `maybe` and `why` it is unsure, or neither if nothing names anybody."""

    owners: Sequence[Student] = ()
    maybe: Sequence[Student] = ()
    why: str = ""
    is_weak: bool = False  # it rests on a first name or a nickname
    namesakes: Sequence[Student] = ()
    rivals: Sequence[Student] = ()


def _by_name(found: Sequence[Candidates]) -> Claim:
    return Claim(
        list(dict.fromkeys(each.students[0] for each in found)),
        is_weak=all(each.fit < Fit.SHORTENED for each in found),
        namesakes=[student for each in found for student in each.namesakes],
        rivals=[student for each in found for student in each.rivals],
    )


def _unsure(why: str, *groups: Sequence[Student]) -> Claim:
    return Claim(maybe=list(dict.fromkeys(s for group in groups for s in group)), why=why)


class Matcher:
    """Matches files to one list of students."""

    def __init__(
        self,
        students: Sequence[Student],
        nicknames: Mapping[int, Sequence[str]],
        worksheet: Worksheet | None,
    ) -> None:
        self.roster, self._worksheet = ClassList(students), worksheet
        self._by_key = {student.key: student for student in students}
        self._by_canvas_id = {plain_id(s.id): s for s in students if s.site is Site.CANVAS}
        self._by_nickname: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            for nickname in set(map(folded, nicknames.get(student.key, ()))):
                self._by_nickname[nickname].append(student)

    def claim(self, hand_in: HandIn, games_in: Counter[str]) -> Claim:
        """Also chooses, in a file with several games, the one that counts."""
        sender = hand_in.sender
        if sender is None:
            claim = self._by_path(parts_of(hand_in, games_in))
        else:
            claim = self._by_sender(sender, hand_in) if sender.name or sender.id else Claim()
        is_clear = self.choose_game(hand_in, claim.owners)
        if not is_clear:
            players = [s for f in hand_in.findings for s in self._likely_players(f)]
            return _unsure("it shows games by different players", claim.owners, players)
        if claim.owners:
            return self._unless_contradicted(claim, hand_in.finding) if sender is None else claim
        if sender and (sender.name or sender.id):  # the game never overrules a site
            return _unsure(claim.why, claim.maybe, self._likely_players(hand_in.finding))
        return self._by_game(hand_in, claim)

    # A course site's name for the file

    def _by_sender(self, sender: Sender, hand_in: HandIn) -> Claim:
        named = self.roster.named(name_in(sender.name or sender.id))
        if sender.site is Site.MOODLE and self._worksheet:
            keys = self._worksheet.group_members(sender.name)
            if keys:  # the number in a group's name is the group's, and no student's
                return Claim([self._by_key[key] for key in keys if key in self._by_key])
            holder = self._by_key.get(self._worksheet.key_of.get(sender.id, 0))
            return self._by_site_id(sender, holder, named, hand_in)
        if sender.site is Site.CANVAS and self._by_canvas_id:
            holder = self._by_canvas_id.get(plain_id(sender.id))
            return self._by_site_id(sender, holder, named, hand_in)
        # The roster is not this site's, so an equal number may be a coincidence.
        is_row_number = sender.id.isdigit() and len(sender.id) < 4
        is_usable = hand_in.file.is_site_download and not is_row_number
        with_id = self.roster.with_id(sender.id) if is_usable else ()
        is_user_name = sender.site is Site.BLACKBOARD and not sender.name
        agreeing = [s for s in with_id if is_user_name or s in named.students]
        if len(agreeing) == 1:
            return Claim(agreeing)
        if named.only(Fit.SHORTENED):
            return _by_name([named])
        why = f"{sender.site.value} says that it is from {quoted(sender.name or sender.id)}"
        return _unsure(why, named.students, with_id)

    def _by_site_id(
        self, sender: Sender, holder: Student | None, named: Candidates, hand_in: HandIn
    ) -> Claim:
        if holder is None:
            return _unsure(f"the {sender.site.value} id {sender.id} is nobody's", named.students)
        own_fit = fit(name_in(sender.name), holder)
        if own_fit >= Fit.SHORTENED:
            return Claim([holder])
        if named.fit >= Fit.SHORTENED or not hand_in.file.is_site_download:
            return _unsure("its name and its id do not agree", named.students, [holder])
        if sender.site is Site.CANVAS and sender.name and not own_fit:  # a group's name
            in_game = self.named_in_full(hand_in.finding)
            return Claim(in_game if holder in in_game else [holder])
        return Claim([holder])

    # The path

    def _by_path(self, parts: Sequence[str]) -> Claim:
        found = [self.roster.named(name_in_part(part)) for part in parts]
        found = [self._nicknamed(part) or each for part, each in zip(parts, found, strict=True)]
        best = max((each.fit for each in found), default=Fit.NONE)
        strongest = [each for each in found if best and each.fit >= min(best, Fit.SHORTENED)]
        students = list(dict.fromkeys(s for each in strongest for s in each.students))
        if len(students) == 1 and best >= Fit.FIRST_NAME:
            return _by_name(strongest)
        if students:
            why = "more than one student" if len(students) > 1 else "a student only loosely"
            return _unsure(f"its name fits {why}", students)._replace(is_weak=best < Fit.PART)
        # A number or a user name is only a hint, and only if it is the whole of the name.
        with_id = [student for part in parts for student in self.roster.with_id(part)]
        return _unsure("its name is only an id" if with_id else "", with_id)._replace(is_weak=True)

    def _nicknamed(self, text: str) -> Candidates | None:
        """A nickname stops counting when someone joins the class whose name it could be."""
        students = self._by_nickname.get("".join(name_in_part(text).words) if text else "", [])
        students = self._by_nickname.get(folded(text), students)
        if not students:
            return None
        named = self.roster.named(name_in(text))
        others = [s for s in named.students if named.fit >= Fit.PART and s not in students]
        return Candidates(Fit.FIRST_NAME, [*students, *others])

    # The names in the game, or a strategy's author

    def _players(self, finding: Finding) -> dict[int, Candidates]:
        people = finding.people
        found = {seat: self.roster.named(name_in(name)) for seat, name in people.items()}
        return {
            seat: each if each.fit >= Fit.SHORTENED else self._nicknamed(people[seat]) or each
            for seat, each in found.items()
            if not re.fullmatch(r"Player \d", people[seat])
        }

    def _likely_players(self, finding: Finding) -> list[Student]:
        players = sorted(self._players(finding).values(), key=lambda each: -each.fit)
        return [student for each in players for student in each.students]

    def named_in_full(self, finding: Finding) -> list[Student]:
        return list(filter(None, (c.only(Fit.SHORTENED) for c in self._players(finding).values())))

    def names_others(self, finding: Finding, owners: Sequence[Student]) -> list[Student]:
        """Returns the classmates whom the game names, if it names none of its owners."""
        if any(self.seat_of(owner, finding) is not None for owner in owners):
            return []
        players = self._players(finding).values()
        return [
            student for each in players if each.fit >= Fit.FIRST_NAME for student in each.students
        ]

    def seat_of(self, student: Student, finding: Finding) -> int | None:
        fits = {}
        for seat, each in self._players(finding).items():
            if student in each.students:
                fits[seat] = each.fit
            elif student in each.namesakes or student in each.rivals or each.fit < Fit.FIRST_NAME:
                fits[seat] = fit(name_in(finding.people[seat]), student)
        return max((seat for seat in fits if fits[seat]), key=fits.__getitem__, default=None)

    def choose_game(self, hand_in: HandIn, owners: Sequence[Student]) -> bool:
        """Prefers the game that names an owner. Returns False if nothing tells whose is whose."""
        if len(hand_in.findings) == 1:
            return True

        def naming(finding: Finding) -> int:
            if any(self.seat_of(owner, finding) is not None for owner in owners):
                return 2
            return 0 if owners and self.names_others(finding, owners) else 1

        def merit(finding: Finding) -> tuple[bool, float]:
            time = finding.game.time if finding.game else None
            return not (finding.flaw or finding.problems), time.timestamp() if time else 0

        best = max(map(naming, hand_in.findings))
        likeliest = [finding for finding in hand_in.findings if naming(finding) == best]
        hand_in.finding = max(likeliest, key=merit)
        players = {frozenset(f.game.people.values()) for f in likeliest if f.game}
        return best != 1 or len(players) == 1

    def _unless_contradicted(self, claim: Claim, finding: Finding) -> Claim:
        """A name in the path is not enough if the game gives a fuller name that is another's."""
        (owner,), people, noun = claim.owners, finding.people, finding.noun
        if claim.is_weak and (others := self.names_others(finding, claim.owners)):
            return _unsure(f"its name and its {noun} name different students", others, [owner])
        if people:
            seat = self.seat_of(owner, finding)
            for name in people.values() if seat is None else [people[seat]]:
                typed = name_in(name)
                is_stranger = len(typed.words) > 1 and fit(typed, owner) <= Fit.NEAR
                if is_stranger and (claim.is_weak or set(owner.words) < set(typed.words)):
                    return _unsure(f"its {noun} names {quoted(name)}", [owner])
        return claim

    def _by_game(self, hand_in: HandIn, path: Claim) -> Claim:
        players, people = self._players(hand_in.finding), hand_in.finding.people
        in_path = is_named_for_players(hand_in)
        sure = [
            each
            for seat, each in players.items()
            if each.only(Fit.SHORTENED)
            or (each.only(Fit.FIRST_NAME) and (in_path or self._nicknamed(people[seat])))
        ]
        if path.maybe and not path.is_weak:  # the game may choose among them, but not overrule them
            sure = [each for each in sure if each.students[0] in path.maybe]
        elif any(each.fit >= Fit.SHORTENED for each in sure) and not in_path:
            sure = [each for each in sure if each.fit >= Fit.SHORTENED]
        likely = self._likely_players(hand_in.finding)
        if sure:
            hand_in.is_unsigned = not in_path
            return _by_name(sure)
        why = path.why or "the file's name is nobody's in the class" * (not in_path)
        if players:
            names = listed(quoted(people[seat]) for seat in players)
            why += f"{', and ' * bool(why)}its {hand_in.finding.noun} names {names}"
        return _unsure(why, [s for s in likely if s in path.maybe], path.maybe, likely)


def withdraw_doubtful(claims: dict[HandIn, Claim]) -> None:
    """Turns a claim by name into a question, if the class's other files cast doubt on it."""
    games: dict[Student, set[str]] = defaultdict(set)
    strong: dict[Student, set[str]] = defaultdict(set)

    def identity(hand_in: HandIn) -> str:
        return hand_in.game.id if hand_in.game else hand_in.file.digest

    for hand_in, claim in claims.items():
        for owner in claim.owners if hand_in.finding.is_work else ():
            games[owner].add(identity(hand_in))
            if hand_in.earns_marks and not claim.is_weak:
                strong[owner].add(identity(hand_in))
    for hand_in, claim in claims.items():
        has_more = any(len(games[owner]) > 1 for owner in claim.owners)
        rivals = [*claim.rivals, *(claim.namesakes if has_more else ())]
        if idle := [rival for rival in rivals if not games.get(rival)]:
            why = f"its name could also be {idle[0].spoken_name}'s, who has nothing in"
            claims[hand_in] = _unsure(why, claim.owners, idle)
        elif claim.is_weak and hand_in.earns_marks:
            for owner in claim.owners:
                if strong[owner] and identity(hand_in) not in strong[owner]:
                    why = f"it has only a short name, and {owner.spoken_name} has other work in"
                    claims[hand_in] = _unsure(why, claim.owners)
