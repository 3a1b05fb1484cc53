"""Marking one assignment: from the book's entries to a result for each student."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from ..hand_ins.course_sites import Site
from ..model.words import folded, listed
from ..presenters.hand_in import Problem
from .book import Book
from .copies import find_copies
from .enrolment import HAS_ROSTER
from .entrants import latest_entry
from .entries import UNSURE, WRONG_STUDENT, Coursework, Decision, HandIn, Kind
from .marks import Result, Scheme, StudentsFiles, game_result, with_decisions
from .names import Student
from .owners import Claim, Matcher, withdraw_doubtful
from .paths import games_by_folder
from .program_store import Run
from .programs.bundles import bundles_in
from .programs.portfolios import Portfolios, unmarked_result
from .site_sheets import Worksheet

MIN_STRANGERS = 3  # this many wrong ids, and no right one, mean another assignment's worksheet


class Marking:
    """A snapshot. Make a new one after the book changes."""

    def __init__(self, book: Book, work: Coursework) -> None:
        self.work, self.task, self.plan = work, work.task, work.plan
        with book.reading():
            self._everyone = {student.key: student for student in book.students()}
            self.students = [s for s in self._everyone.values() if s.is_enrolled]
            self.hand_ins, self._decisions = book.hand_ins(work), book.decisions(work.key)
            self._assignment_names = {str(each.key): each.name for each in book.assignments()}
            self.worksheet = worksheet_for(book, work)
            self.nicknames, self._has_roster = book.nicknames(), bool(book.setting(HAS_ROSTER))
            self._enrolled_at = {b: book.enrolled_at(b) for b in {h.batch for h in self.hand_ins}}
            counted_earlier = book.findings.counted_earlier(work.key)
            entered_earlier = book.findings.entered_earlier(work.key) if work.contest else {}
            self._portfolios = Portfolios(book, work, self.plan) if self.plan else None
        self.newest_student = max(self._everyone, default=0)
        self._matchers: dict[tuple[int, ...], Matcher] = {}
        self.matcher = self._matcher_of(tuple(student.key for student in self.students))
        scale = self.worksheet.scale if self.worksheet else []
        self.scheme = Scheme(work.points, work.by_decisions, scale, bool(work.contest))
        self._find_owners()
        for hand_in in self.hand_ins:
            self._check_it_is_new(hand_in, counted_earlier)
            if hand_in.finding.entry and (other := entered_earlier.get(hand_in.file.digest)):
                hand_in.doubts.append(Problem(UNSURE, f"the same file was handed in for {other}"))
        self.results = self._results()

    @cached_property
    def result_of(self) -> dict[int, Result]:
        """By the student's key."""
        return {result.student.key: result for result in self.results}

    @cached_property
    def unplaced(self) -> list[HandIn]:
        """The files whose owner the teacher must name.

        A twin of a placed file needs none, unless it is a strategy, which two can make alike.
        """
        if self.plan:
            return list(self.bundles)
        placed = {h.file.digest for h in self.hand_ins if h.owners or h.is_settled}
        return [
            hand_in
            for hand_in in self.hand_ins
            if hand_in.is_unclaimed
            and (hand_in.sender or hand_in.finding.entry or hand_in.file.digest not in placed)
        ]

    @cached_property
    def bundles(self) -> dict[HandIn, list[HandIn]]:
        """In a programs assignment, all the files that each unplaced one stands for."""
        return bundles_in(self.hand_ins) if self.plan else {}

    @cached_property
    def waiting(self) -> list[Run]:
        """The students' programs that have not been run."""
        portfolios = filter(None, (result.portfolio for result in self.results))
        return list(dict.fromkeys(run for each in portfolios for run in each.waiting))

    @property
    def looks_needed(self) -> int:
        return len(self.unplaced) + sum(result.look is not None for result in self.results)

    @property
    def has_marks(self) -> bool:
        return any(result.mark for result in self.results)

    def was_expected(self, student: Student) -> bool:
        """True if the student was in the class when some of the hand-ins came."""
        return any(student.key in keys for keys in self._enrolled_at.values()) or (
            bool(self.hand_ins) and not self._has_roster
        )

    def _matcher_of(self, keys: tuple[int, ...]) -> Matcher:
        if keys not in self._matchers:
            students = [self._everyone[key] for key in keys if key in self._everyone]
            self._matchers[keys] = Matcher(students, self.nicknames, self.worksheet)
        return self._matchers[keys]

    def _find_owners(self) -> None:
        files = [hand_in for hand_in in self.hand_ins if not hand_in.is_receipt]
        games_in = games_by_folder(files)
        # A file is matched to the class as it was when the file came, so that a newer roster moves
        # no marks. Only a file that found nobody is offered to those who joined later.
        matcher_at = {batch: self._matcher_of(keys) for batch, keys in self._enrolled_at.items()}
        claims = {}
        for hand_in in files:
            matcher = matcher_at[hand_in.batch]
            if (
                claim := self._newcomers_claim(hand_in, games_in) or self._known_claim(hand_in)
            ) is None:
                claim = matcher.claim(hand_in, games_in)
                if not claim.owners and matcher is not self.matcher:
                    now = self.matcher.claim(hand_in, games_in)
                    claim = self._claim_by_newcomer(hand_in, claim, now)
            claims[hand_in] = claim
        withdraw_doubtful(claims)
        for hand_in, claim in claims.items():
            self._give(hand_in, claim)
        # Programs are compared by their likeness, and honest students make equal strategies.
        if not (self.plan or self.work.contest):
            find_copies(files, self.task)
        for hand_in in files:
            self._check_players(hand_in, matcher_at[hand_in.batch])
            self._check_author(hand_in)

    def _claim_by_newcomer(self, hand_in: HandIn, then: Claim, now: Claim) -> Claim:
        """A doubt between two students is not settled by one of them leaving the class."""
        were_there = set(self._enrolled_at[hand_in.batch])
        return then if any(owner.key in were_there for owner in now.owners) else now

    def _newcomers_claim(self, hand_in: HandIn, games_in: Counter[str]) -> Claim | None:
        """A file that the teacher called nobody's may be that of a student who joined later."""
        decision = self._decisions.get((Kind.WHOSE, hand_in.key))
        if decision is None or decision.value or self._moved_to(decision):
            return None
        claim, newest_then = self.matcher.claim(hand_in, games_in), int(decision.seen[0])
        return claim if any(owner.key > newest_then for owner in claim.owners) else None

    def _moved_to(self, whose: Decision) -> str:
        """Returns the name of the file's new assignment, or "" if it has none."""
        return self._assignment_names.get(whose.seen[1], "") if len(whose.seen) > 1 else ""

    def _known_claim(self, hand_in: HandIn) -> Claim | None:
        """Returns the owners whom the teacher named or, with no roster, whom the file named."""
        if decision := self._decisions.get((Kind.WHOSE, hand_in.key)):
            hand_in.is_settled, keys = True, list(map(int, decision.value.split()))
            hand_in.moved_to = self._moved_to(decision)
        else:
            keys = [key for key in hand_in.found_owners if self._everyone[key].is_enrolled]
            if self._has_roster and not keys:
                return None
            hand_in.is_unsigned = hand_in.sender is None
        owners = [self._everyone[key] for key in keys]
        self.matcher.choose_game(hand_in, owners)
        return Claim(owners)

    def _give(self, hand_in: HandIn, claim: Claim) -> None:
        matcher, finding = self.matcher, hand_in.finding
        hand_in.owners = {owner: matcher.seat_of(owner, finding) for owner in claim.owners}
        hand_in.may_belong_to = [student for student in claim.maybe if student.is_enrolled]
        hand_in.why_unsure = claim.why
        if claim.owners and hand_in.game:
            hand_in.also_names = [
                s for s in matcher.named_in_full(finding) if s not in claim.owners
            ]

    def _check_players(self, hand_in: HandIn, matcher: Matcher) -> None:
        """A game that names other students, and not its sender, earns no mark unasked."""
        game, owners = hand_in.game, list(hand_in.owners)
        is_plain_copy = hand_in.is_suspect and not self.task.assignment
        if not (game and owners and self._has_roster) or hand_in.is_settled or is_plain_copy:
            return
        has_seat = any(seat is not None for seat in hand_in.owners.values())
        if not has_seat and matcher.names_others(hand_in.finding, owners):
            players = listed(game.people.values())
            reason = f"the game was played by {players}, and sent by {owners[0].name}"
            hand_in.doubts.append(Problem(WRONG_STUDENT, reason))

    def _check_author(self, hand_in: HandIn) -> None:
        """Strategies are never held to be copies, so this is checked even with no roster."""
        entry, owners = hand_in.finding.entry, list(hand_in.owners)
        if not (entry and owners) or hand_in.is_settled:
            return
        spellings = Student(entry.author).spellings  # with no roster, Ann Ash may be only `ashann`
        authors = {s for s in self.students if not spellings.isdisjoint(s.spellings)}
        is_anothers = bool(authors) and authors.isdisjoint(owners)
        if is_anothers or self.matcher.names_others(hand_in.finding, owners):
            reason = (
                f"the strategy was saved by {entry.author}, and sent by {owners[0].spoken_name}"
            )
            hand_in.doubts.append(Problem(WRONG_STUDENT, reason))

    def _check_it_is_new(self, hand_in: HandIn, counted_earlier: dict[str, str]) -> None:
        if not (game := hand_in.game):
            return
        if other := counted_earlier.get(game.id):
            hand_in.doubts.append(Problem(UNSURE, f"the same game was handed in for {other}"))
        elif self.is_early(hand_in):
            reason = f"it was played on {game.played_at[:10]}, before this was set"
            hand_in.doubts.append(Problem(UNSURE, reason))

    def is_early(self, hand_in: HandIn) -> bool:
        played = hand_in.game.played_at[:10] if hand_in.game else ""
        return bool(played and self.work.is_date_set) and played < self.work.date

    def _results(self) -> list[Result]:
        files: dict[Student, StudentsFiles] = defaultdict(lambda: StudentsFiles([], [], []))
        unplaced = set(self.unplaced)
        for hand_in in self.hand_ins:
            for student in hand_in.owners:
                files[student].own.append(hand_in)
            for student in hand_in.may_belong_to if hand_in in unplaced else ():
                files[student].maybe.append(hand_in)
            for student in hand_in.also_names:
                files[student].named_in.append(hand_in)
        settled = frozenset(h.file.digest for h in self.hand_ins if h.is_settled)
        files = {
            s: files[s]._replace(gone=settled.difference(h.file.digest for h in files[s].own))
            for s in self.students
        }
        if self._portfolios:
            portfolios = self._portfolios.gather(files, self.hand_ins, self._decisions)
            results = [unmarked_result(s, files[s], portfolios[s]) for s in self.students]
        else:
            results = [
                game_result(s, files[s], self.scheme, latest_entry(files[s].own))
                for s in self.students
            ]
        return [
            with_decisions(
                result,
                self.scheme,
                self._decisions.get((Kind.MARK, result.student.key)),
                self._decisions.get((Kind.COMMENT, result.student.key)),
                is_late=bool(self.worksheet and self.worksheet.is_late(result.student.key)),
            )
            for result in results
        ]


def worksheet_for(book: Book, work: Coursework) -> Worksheet | None:
    """Returns the assignment's Moodle worksheet, unless the hand-ins show that it is another's."""
    own = book.site_sheet(work.key)
    if not (sheet := own or book.site_sheet()) or sheet.site is not Site.MOODLE:
        return None
    worksheet = Worksheet(sheet)
    senders = [file.sender for file in book.arrivals(work.key).values() if file.sender]
    sent = {(folded(s.name), s.id) for s in senders if s.site is Site.MOODLE}
    ids = _ids_by_name(worksheet)
    if any(id_ in ids.get(name, ()) for name, id_ in sent):
        return worksheet
    return worksheet if own and sum(name in ids for name, _ in sent) < MIN_STRANGERS else None


def _ids_by_name(worksheet: Worksheet) -> dict[str, Sequence[str]]:
    ids = defaultdict(list)
    for id_, key in worksheet.key_of.items():
        name = worksheet.rows[key][worksheet.columns.name or 0]
        ids[folded(name if worksheet.columns.name else name.removesuffix(id_))].append(id_)
    return dict(ids)
