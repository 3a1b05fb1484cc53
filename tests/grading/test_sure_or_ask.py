"""No student is ever given another's work, and ordinary hand-ins need no question."""

import base64
import io
import os
import random
from collections import Counter
from contextlib import closing
from datetime import datetime

import pytest
from PIL import Image, ImageOps

from dicegame.grading.classes import open_or_create
from dicegame.grading.downloads import read_for
from dicegame.grading.enrolment import enrol
from dicegame.grading.entries import Coursework
from dicegame.grading.intake import add_files
from dicegame.grading.marking import Marking
from dicegame.grading.names import words_of
from dicegame.grading.reading import Watcher
from dicegame.grading.roster import read_roster
from dicegame.model.dice_source import DiceSource, draw_seed
from dicegame.storage.record_format import to_json

from ..support import cameras
from ..support.games import play_out
from ..support.school import as_text, crop, played, put, sheet

CLASSES = int(os.environ.get("DICEGAME_CLASSES", 60))
# Each first name has what its owner may be called. Many begin alike, or are family names too.
FIRST_NAMES = {
    "Sam": "Sammy",
    "Samuel": "Sam",
    "Samantha": "Sam",
    "Ann": "Annie",
    "Anna": "Ann",
    "Chris": "Kit",
    "Christopher": "Chris",
    "Christine": "Chris",
    "Robert": "Bob",
    "Bob": "Bobby",
    "Li": "Lili",
    "Wei": "Vee",
    "Lee": "Leelee",
    "José": "Pepe",
    "Zoë": "Zo",
    "May": "Maisie",
    "Mary Ann": "Mary",
    "Mary": "Molly",
    "Max": "Maxi",
    "Maxine": "Max",
    "Taylor": "Tay",
    "Alex": "Al",
    "Alexandra": "Alex",
    "Elizabeth": "Liz",
    "Liz": "Lizzie",
    "Priya": "Pri",
}
LAST_NAMES = [
    *("Ash", "Ashe", "Lee", "Li", "Wei", "Wen", "Park", "Parker", "Reed", "Reid", "Taylor", "Box"),
    *("Müller", "García", "García López", "O'Neil", "List", "May", "Nguyen", "Smith-Jones"),
]
SITES = ("Canvas", "Moodle", "Blackboard", "Brightspace", "Teams", "Gradescope", "folder")


class MadeUpClass:
    """Thirty students, and a download in which the true owners of every file are known."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.site = SITES[seed % len(SITES)]
        self.has_sites_roster = rng.random() < 0.6
        pairs = [(first, last) for first in FIRST_NAMES for last in LAST_NAMES if first != last]
        self.students = rng.sample(pairs, 28)
        self.students += [
            pair for pair in (("Li", "Wei"), ("Wei", "Li")) if pair not in self.students
        ]
        self.ids = rng.sample(range(1, 60), len(self.students))
        self.groups = (
            {n: f"Team {'Red' if n < 2 else 'Blue'}" for n in range(4)} if seed % 3 == 0 else {}
        )
        self.files, self.owners, self.ordinary = {}, {}, set()
        for number in range(len(self.students)):
            if number in self.groups and self.site in ("Canvas", "Moodle"):
                self._send_for_group(number)
            elif rng.random() < 0.9:
                self._send(number)

    def name(self, number):
        return " ".join(self.students[number])

    def roster(self):
        numbers, names = range(len(self.students)), map(self.name, range(len(self.students)))
        if self.has_sites_roster and self.site == "Canvas":
            rows = [
                [f"{last}, {first}", self.ids[n], "7B"]
                for n, (first, last) in enumerate(self.students)
            ]
            return as_text([["Student", "ID", "Section"], *rows])
        if self.has_sites_roster and self.site == "Moodle":
            rows = [
                [f"Participant {self.ids[n]}", self.name(n), "", self.groups.get(n, ""), "", 10]
                for n in numbers
            ]
            return as_text(
                [["Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade"], *rows]
            )
        return as_text([["ID", "Name"], *enumerate(names, start=1)])  # its numbers are no site's

    def _add(self, path, owners, *typed, is_ordinary=False):
        self.files[path], self.owners[path] = to_json(played(*typed)).encode(), set(owners)
        self.ordinary.update([path] * is_ordinary)

    def _send_for_group(self, number):
        if number % 2 == 0:
            group, members = self.groups[number], (number, number + 1)
            path = f"{group.lower().replace(' ', '')}_{self.ids[number]}_{900 + number}_game.json"
            if self.site == "Moodle":  # the group's id is also somebody else's
                path = f"{group}_{self.ids[9 + number]}_assignsubmission_file/game.json"
            self._add(path, members, *map(self.name, members))

    def _send(self, number):
        rng, (first, last), name = self.rng, self.students[number], self.name(number)
        id_, nickname = self.ids[number], FIRST_NAMES[first]
        plain = " ".join(words_of(name))
        typed = rng.choices(
            [name, plain, first, f"{first} {last[0]}", nickname, "Player 1"], [8, 2, 4, 1, 2, 1]
        )[0]
        camera = rng.choice(
            [
                f"IMG_{rng.choice(self.ids):04}",
                f"PXL_20261005_2126{number:02}",
                f"Screenshot May 5 {number}",
            ]
        )
        file = f"{camera}.json"
        if self.site == "Canvas":
            path = f"{''.join(words_of(f'{last} {first}'))}_{id_}_{5000 + number}_{file}"
        elif self.site == "Moodle":
            path = f"{name}_{id_}_assignsubmission_file/{file}"
        elif self.site == "Blackboard":
            attempt = f"Week 3_s{id_}_attempt_2026-10-05-21-26-03"
            self.files[f"{attempt}.txt"], path = (
                f"Name: {name} (s{id_})".encode(),
                f"{attempt}_{file}",
            )
        elif self.site == "Brightspace":
            path = f"{id_}-77 - {name} - Oct 5, 2026 926 PM/{file}"
        elif self.site == "Teams":
            path = f"Submitted files/{name}/Week 3/Version 1/{file}"
        elif self.site == "Gradescope":
            path = f"assignment_{self.ids[0]}_export/submission_{id_}/{file}"
        else:
            stem = rng.choice(
                [
                    name,
                    f"{last}, {first}",
                    f"{plain}_final",
                    f"{first}_2026_10_05",
                    nickname,
                    camera,
                ]
            )
            path = f"{stem} ({number}).json"
        # An ordinary hand-in has its sender's whole name in its path or in its game.
        is_named = self.site not in ("Gradescope", "folder") or name in path or typed == name
        self._add(path, [number], typed, is_ordinary=is_named and typed != nickname)


def marked(made_up, folder):
    with closing(open_or_create(folder / "book.sqlite3")) as book:
        work = book.add_assignment(Coursework("Week 3", "2026-10-05"))
        enrol(book, read_roster(put(folder / "roster.csv", made_up.roster())), work.key)
        source = put(folder / "download.zip", made_up.files)
        add_files(book, work, read_for(book, work, source, Watcher(), rate_decisions=False))
        return Marking(book, work)


def test_no_student_is_given_anothers_work_and_few_are_asked_about(tmp_path):
    """DICEGAME_CLASSES=3000 makes a long run of it."""
    tally, wrong = Counter(), []
    for seed in range(CLASSES):
        made_up = MadeUpClass(seed)
        marking = marked(made_up, tmp_path / str(seed))
        assert len(marking.results) == len(made_up.students)
        unasked = set()
        for number, result in enumerate(marking.results):
            if result.mark:
                unasked.add(path := result.hand_in.name)
                # Nothing can tell that "Liz.json", played by Liz, is Elizabeth's and not Liz's.
                is_signed_as_theirs = path.split(" (")[0] == made_up.students[number][0]
                if number not in made_up.owners[path] and not is_signed_as_theirs:
                    wrong.append((seed, path, result.hand_in.game.names, result.student.name))
        tally.update(files=len(made_up.owners), ordinary=len(made_up.ordinary))
        tally.update(unasked=len(unasked), ordinary_unasked=len(unasked & made_up.ordinary))
    print(dict(tally))
    assert wrong == []
    assert tally["ordinary_unasked"] >= 0.95 * tally["ordinary"] > tally["files"] / 2


@pytest.mark.parametrize(
    ("roster", "files", "marks"),
    [
        ("ID,Name\n1,Ann Ash\n2,Bob Birch", {"IMG_0002.png": "Annie"}, {}),
        ("ID,Name\n1,Ann Ash\n2,Bob Birch", {"IMG_0002.png": "Ann Ash"}, {"Ann Ash": 0}),
        ("ID,Name\n2026,Bob Birch\n2,Ann Ash", {"ann_2026_10_05.png": "Me"}, {"Ann Ash": 0}),
        ("Samuel Park\nSam Reed", {"IMG_1.png": "Sam", "IMG_2.png": "Sam Reed"}, {"Sam Reed": 1}),
        ("Samuel Park\nSam Reed", {"Sam.png": "Me"}, {}),
        ("Ann Ash\nBob Birch", {"IMG_1.png": "Ann"}, {}),
        ("Ann Ash\nBob Birch", {"Ann.png": "Bob Birch"}, {}),
        ("Ann Ash\nBob Birch", {"Ann.png": "Ann Other"}, {}),
        (
            "Li Wei\nWei Li\nLi Wen",
            {"Wei Li.png": "Wei Li", "Li Wen.png": "Li"},
            {"Wei Li": 0, "Li Wen": 1},
        ),
        ("Ann Lee\nMary Ann Lee", {"Mary Ann Lee.png": "Me"}, {"Mary Ann Lee": 0}),
        ("ID,Name\n1,Li Wei\n2,Wei Li", {"weili_2_5001_g.png": "Li Wei"}, {}),
        ("Ann Lee", {"Mary Ann Lee.png": "Mary Ann Lee"}, {}),
        (
            "Sam Sage\nBob Birch",
            {"Sam.png": "Zoe Quill", "Bob's game.png": "Bob"},
            {"Bob Birch": 1},
        ),
        ("Cognome;Nome\nRossi;Ada", {"Ada Rossi.png": "Me"}, {"Ada Rossi": 0}),
        ("Ann Lee\nAnn Marie Lee", {"Ann Lee.png": "Me"}, {}),
        ("Ann Lee\nAnn Ash\nLee Wu", {"Ann and Lee.png": "Me"}, {}),
        ("Liz Moore\nElizabeth Ng", {"Liz Moore.png": "Me", "Liz.png": "Liz"}, {"Liz Moore": 0}),
        ("May Moss\nBob Birch", {"Screenshot May 5.png": "Me"}, {}),
        (
            "Franz List\nEva Class\nJo,Last",
            {"Franz List.png": "F", "Jo Last.png": "J"},
            {"Franz List": 0, "Jo Last": 1},
        ),
        (
            "Al,Ash\nJo,Last\nEva,Class",
            {"Al Ash.png": "A", "Eva Class.png": "E"},
            {"Al Ash": 0, "Eva Class": 1},
        ),
    ],
)
def test_names(teacher, roster, files, marks):
    """`marks` has the place among the files of each marked student's."""
    rows = teacher.grade({path: crop(played(name)) for path, name in files.items()}, roster)
    assert {
        name: list(files).index(row["file"]) for name, row in rows.items() if row["mark"]
    } == marks


@pytest.mark.parametrize(
    "roster", ['Ann Ash\n"Bob Birch\nCy Cole', 'Name\n"Ann Ash\nBob\n"Cy Cole']
)
def test_a_stray_quote_in_a_roster_is_named(teacher, roster):
    teacher.grade({}, roster, status=1)
    assert "quote mark before" in teacher.run.err


def test_with_no_roster_dates_and_wrapping_folders_are_no_students(teacher):
    files = {f"{name}_2026_10_05.png": crop(played("Player 1")) for name in ("Ann", "Bob")}
    assert teacher.grade(files).keys() == {"Ann", "Bob"}
    files = {
        f"Mr Moss/submission_{n}/g.png": crop(played(name))
        for n, name in enumerate(["Cy", "Player 1"])
    }
    assert teacher.grade(files).keys() == {"Cy", "submission_1"}


def test_a_file_that_fits_nobody_is_named(teacher):
    teacher.grade({"└ε├≈/g.png": crop(played("Player 1"))}, "李明\n王芳")
    assert "1 file belongs to no student for sure: └ε├≈/g.png" in teacher.run.out


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_screens_in_a_photo_the_senders_counts(teacher, order):
    games = [played("Ann Ash"), played("Robbo", when=datetime(2030, 1, 1))]
    teacher.grade({"Ann Ash.png": crop(*games[::order])}, "Ann Ash\nRobert Birch")
    assert sheet(teacher.out / "grades.csv")["Ann Ash.png"]["players"] == "Ann Ash"
    teacher.grade({"Cy Cole.png": crop(*games[::order], played("Zz"))}, "Cy Cole")
    assert teacher.students["Cy Cole"]["status"] == "unsure"


def test_two_honest_games_may_share_a_short_seed_and_new_seeds_are_long(teacher):
    files = {}
    for minute, name in enumerate(["Ann Ash", "Bob Birch"]):
        match = played(name, most=0, when=datetime(2026, 10, 5, 12, minute))
        match.dice_source = DiceSource(4242, drawn=True)
        files[f"{name}.png"] = crop(play_out(match))
    assert [row["status"] for row in teacher.grade(files).values()] == ["ok", "ok"]
    assert {len(str(draw_seed())) for _ in range(100)} == {9}


def test_awkward_pictures_are_read_or_say_what_to_send(teacher, monkeypatch):
    def picture():
        return Image.open(io.BytesIO(crop(played("Me"))))

    pasted = base64.b64encode(crop(played("Me"))).decode()
    files = {
        "inverted.png": cameras.saved_as(ImageOps.invert(picture())),
        "cut.jpg": cameras.saved_as(picture(), "JPEG")[:-2],
        "onlinetext.html": f'<!DOCTYPE html><p><img src="data:image/png;base64,{pasted}">'.encode(),
        "old.doc": b"\xd0\xcf\x11\xe0" + bytes(600),
        "emf.docx": cameras.zipped({"[Content_Types].xml": "", "word/media/a.emf": "x"}),
        "large.heic": cameras.as_heic(picture().convert("RGB")),
    }
    monkeypatch.setattr("dicegame.hand_ins.pictures.MAX_PIXELS_IN", {"HEIF": 1000})
    teacher.grade(files)
    rows = sheet(teacher.out / "grades.csv")
    assert [rows[name]["status"] for name in files] == ["ok"] * 3 + ["unreadable"] * 3
    advice = [rows[name]["reason"].partition("; send ")[2] for name in list(files)[3:]]
    assert [
        word in text for word, text in zip((".docx", "itself", "JPEG"), advice, strict=True)
    ] == [True] * 3
