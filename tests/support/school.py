"""Made-up classes: their rosters, their games and the downloads that course sites make of them."""

import csv
import html
import io
import random
from datetime import datetime
from itertools import count

from PIL import Image, ImageDraw, ImageFont, ImageOps

from dicegame.lab.arena import arena_for
from dicegame.lab.strategy import at_threshold, to_file
from dicegame.model.assignment import Assignment, read_code
from dicegame.model.catalogue import find_game
from dicegame.model.dice_source import DiceSource
from dicegame.model.game_code import encode_game
from dicegame.model.game_setup import setup_for
from dicegame.model.players import Player
from dicegame.view.qr import modules_for

from ..checking.slips import SLIPS, planted
from . import cameras
from .games import DATA, play_out

NAMES = [
    *("Ann Ash", "Bob Birch", "Cy Cole", "Di Dale", "Eve Elm", "Fay Fern", "Gus Gorse"),
    *("Hal Holly", "Ivy Iris", "José Müller", "Kit Kale", "Lee Larch", "Max Maple", "Nia Nettle"),
    *("Oli Oak", "Pam Pine", "Quin Quince", "Ray Reed", "Sam Sage", "Tia Thorn", "Uma Ulmus"),
    *("Val Vine", "Wes Willow", "Xia Xylem", "Yan Yew", "Zed Zinnia", "Abe Alder", "Bea Beech"),
    *("Col Cedar", "Dot Daisy"),
]
IDS = {name: 1001 + number for number, name in enumerate([*NAMES, "Eli Elder"])}
_numbers = count(1)


def code_for(key):
    listing = find_game(key)
    return Assignment(listing, listing.game.read_options({}), unaided=True).code


OVER_12, PIG = code_for("over-12"), code_for("pig")


def played(*names, code=OVER_12, most=10_000, when=None):
    """A game that is like no other, with drawn dice."""
    number = next(_numbers)
    match = setup_for(read_code(code), map(Player, names))._replace(seed=10**8 + number).start()
    match.dice_source = DiceSource(match.dice_source.seed, drawn=True)
    match.played_at = (when or datetime.now()).astimezone().replace(second=0, microsecond=0)
    match.id = random.Random(number).randbytes(8).hex()
    return play_out(match, number, most)


def crop(*matches):
    """A picture of only the games' codes, which is quick to make and to read."""
    picture = Image.new("L", (240 * len(matches), 240), "white")
    for place, match in enumerate(matches):
        across, cells = modules_for(encode_game(match))
        code = Image.frombytes("L", (across, across), cells)
        picture.paste(ImageOps.scale(code, 4, Image.Resampling.NEAREST), (240 * place + 20, 20))
    return cameras.saved_as(picture)


def entry(author, threshold=8, game="over-12", **rules):
    """A `.strategy` file for a tournament."""
    strategy = at_threshold(arena_for(find_game(game), rules), threshold)
    return to_file(strategy._replace(name=author))


def sortable(name):
    first, _, last = name.rpartition(" ")
    return f"{last}, {first}"


def canvas_name(name, file="game.png", late=False, id_=None):
    run_together = "".join(filter(str.isalpha, sortable(name).lower()))
    return f"{run_together}_{'LATE_' * late}{id_ or IDS[name]}_{50_000 + next(_numbers)}_{file}"


def from_canvas(names, code=OVER_12, camera=crop):
    return {canvas_name(name): camera(played(name, code=code)) for name in names}


def as_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def gradebook(names, columns=None, cells=None):
    """`columns` gives each assignment's points, and `cells` its marks by (name, column)."""
    columns, cells = columns or {}, cells or {}
    header = ["Student", "ID", "SIS Login ID", "Section", *columns, "Current Score"]
    points = ["    Points Possible", "", "", "", *map(str, columns.values()), "(read only)"]
    rows = [
        [sortable(n), IDS[n], f"s{IDS[n]}", "7B", *(cells.get((n, c), "") for c in columns), ""]
        for n in names
    ]
    return as_text([header, points, *rows])


def put(path, contents):
    """Writes a text, or files as a zip or a folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(contents, str):
        path.write_text(contents, encoding="utf-8", newline="")
    elif isinstance(contents, bytes):
        path.write_bytes(contents)
    elif path.suffix == ".zip":
        path.write_bytes(cameras.zipped(contents))
    else:
        for name, data in contents.items():
            put(path / name, data)
    return path


def sheet(path):
    """A CSV sheet's rows, by their first cell."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {next(iter(row.values())): row for row in csv.DictReader(file)}


def type_in(path, student, **cells):
    rows = sheet(path)
    rows[student].update(cells)
    header = list(rows[student])
    put(path, as_text([header, *([row.get(c, "") for c in header] for row in rows.values())]))


PROGRAMS = DATA / "programs"
STOPPING = {"syntax", "crash", "endless", "guard", "stopped"}
DESIGN = b"""# Twenty-One: a design. Purpose, pre-conditions and post-conditions go here.
def main():
    # while neither player has lost, play each one's turn
    pass
def play_turn(name, total, passes):
    # ask if they have a pass left; roll or pass
    pass
def pass_or_roll(name):
    # ask until the answer is P or R
    pass
"""


def program(name, author="", source=None):
    """One of the right programs. An author's own line makes it like nobody else's."""
    source = source or (PROGRAMS / f"{name}.py").read_text(encoding="utf-8")
    return (source + f"\nAUTHOR = {author!r}\n" * bool(author)).encode()


def slipped(name, author):
    """The program with a slip that spoils some of its games, and leaves it running."""
    slips = (s for s in SLIPS if s.program == f"{name}.py" and s.kinds.isdisjoint(STOPPING))
    return program(name, author, planted(next(slips)))


def both_phases(name, number):
    """A student's two right programs, in one of the styles."""
    styles = [sorted(path.stem for path in PROGRAMS.glob(f"phase{n}_*.py")) for n in (1, 2)]
    return {
        f"phase{n}.py": program(each[number % len(each)], name) for n, each in enumerate(styles, 1)
    }


def sent_to_canvas(name, files):
    return {canvas_name(name, file): data for file, data in files.items()}


def word_file(*lines):
    """A .docx, with each line's leading tabs as Word stores them."""
    runs = ("<w:tab/>" * x.count("\t") + f"<w:t>{html.escape(x.strip())}</w:t>" for x in lines)
    paragraphs = "".join(f"<w:p><w:r>{run}</w:r></w:p>" for run in runs)
    text = f"<w:document><w:body>{paragraphs}</w:body></w:document>"
    return cameras.zipped({"[Content_Types].xml": b"<Types/>", "word/document.xml": text.encode()})


def pdf_file(*lines):
    page = Image.new("RGB", (850, 1100), "white")
    ImageDraw.Draw(page).text((80, 80), "\n".join(lines), "black", ImageFont.load_default(16))
    page.save(data := io.BytesIO(), "PDF")
    return data.getvalue()
