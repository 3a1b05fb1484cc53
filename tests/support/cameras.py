"""The pictures that students hand in, simulated. Each takes the table's picture and returns a file.

No real camera or office program made any of these.
"""

import io
import tarfile
import zipfile

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from dicegame.view.paint.faces import Faces
from dicegame.view.paint.picture import paint
from dicegame.view.paint.pieces import Viewport
from dicegame.view.screens.page import Page
from dicegame.view.screens.table import draw_table
from dicegame.view.screens.table_view import TableView

# A screen's size, and that of the window as it opens there.
DESKTOPS = [((1366, 768), (1120, 640)), ((1920, 1080), (1286, 735)), ((1440, 900), (1120, 640))]
EXIF_ORIENTATION = 0x0112


def window(match, size=(1120, 640)):
    view = Viewport(*size)
    page = Page(view.sheet)
    draw_table(page, TableView(match))
    return paint(page.screen(), Faces(), view)


def saved_as(picture, kind="PNG", **options):
    data = io.BytesIO()
    picture.save(data, kind, **options)
    return data.getvalue()


def desktop(match, rng):
    screen, size = rng.choice(DESKTOPS)
    picture = Image.new("RGB", screen, tuple(rng.choices(range(256), k=3)))
    for _ in range(12):
        x, y = (rng.randrange(side) for side in screen)
        ImageDraw.Draw(picture).rectangle((x, y, x + 200, y + 90), "white", "black")
    corner = [rng.randrange(outer - inner) for outer, inner in zip(screen, size, strict=True)]
    picture.paste(window(match, size), corner)
    return picture


def system_screenshot(match, rng):
    return saved_as(desktop(match, rng), compress_level=3)


def jpeg(match, rng):
    return saved_as(desktop(match, rng), "JPEG", quality=rng.randint(40, 90))


def shrunk_desktop(match, rng):
    picture = desktop(match, rng)
    smooth = rng.choice([Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])
    small = picture.resize((800, round(picture.height * 800 / picture.width)), smooth)
    return saved_as(small, *rng.choice([("PNG",), ("JPEG",)]))


def crop(match, rng):
    """The body of the window, without its bars."""
    return saved_as(window(match).crop((rng.randrange(20), 60, 1120 - rng.randrange(20), 600)))


def photograph(match, rng, size=(2000, 1500)):
    """Askew, out of focus, unevenly lit and grainy, with the window filling most of its width."""
    screen, (width, height) = window(match, (1680, 960)), size
    half = np.array([1, 4 / 7]) * width * rng.uniform(0.33, 0.45)
    angle = np.radians(rng.uniform(-8, 8))
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    equations, sources = [], []
    for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        slant = [rng.uniform(0.92, 1.05) for _ in range(2)]
        x, y = turn @ (half * corner * slant) + (width / 2, height / 2)
        u, v = (np.array(corner) + 1) / 2 * screen.size
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        sources += [u, v]
    warp = np.linalg.solve(equations, sources).tolist()
    photo = screen.transform(
        size, Image.Transform.PERSPECTIVE, warp, Image.Resampling.BILINEAR, fillcolor="#4a4238"
    )
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(rng.uniform(0.8, 1.8))), np.float32)
    light = np.linspace(rng.uniform(0.5, 0.9), rng.uniform(0.5, 0.9), width, dtype=np.float32)
    noise = np.random.default_rng(rng.randrange(2**32)).standard_normal(
        (height, width, 1), np.float32
    )
    pixels = pixels * light[:, None] + rng.uniform(10, 35) + 7 * noise
    upright = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    return upright.rotate(rng.choice([0, 90, 180, 270]), expand=True)


def photo(match, rng):
    exif = Image.Exif()
    exif[EXIF_ORIENTATION] = rng.choice([1, 3, 6, 8])
    return saved_as(photograph(match, rng), "JPEG", quality=80, exif=exif)


def as_heic(picture):
    import pillow_heif

    data = io.BytesIO()
    pillow_heif.from_pillow(picture).save(data, quality=40, enc_params={"preset": "ultrafast"})
    return data.getvalue()


def heic(match, rng):
    return as_heic(photograph(match, rng))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def tarred(files, mode="w:gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, contents in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(contents)
            archive.addfile(member, io.BytesIO(contents))
    return data.getvalue()


def document(*pictures, kind="docx"):
    """As much of one as matters here: its mark, a logo and the pictures."""
    mark, folder = {
        "docx": ("[Content_Types].xml", "word/media"),
        "pptx": ("[Content_Types].xml", "ppt/media"),
        "odt": ("mimetype", "Pictures"),
    }[kind]
    pictures = [saved_as(Image.new("RGB", (60, 60), "navy")), *pictures]
    return zipped({mark: "x", **{f"{folder}/image{n}": data for n, data in enumerate(pictures)}})


def docx(match, rng):
    return document(system_screenshot(match, rng), kind=rng.choice(["docx", "pptx", "odt"]))


def pdf(match, rng):
    """The picture is on the second page, as wide as the text."""
    cover, page = (Image.new("RGB", (1700, 2200), "white") for _ in range(2))
    page.paste(window(match).resize((1300, 743), Image.Resampling.BICUBIC), (200, 300))
    return saved_as(cover.reduce(8), "PDF", save_all=True, append_images=[page], resolution=200)
