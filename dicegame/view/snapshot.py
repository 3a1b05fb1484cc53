"""Draws a game's table as an image, without opening a window."""

from PIL import Image

from ..model.match import Match
from ..presenters.holds import initial_holds
from .paint.faces import Faces
from .paint.picture import paint
from .screens.page import Page
from .screens.table import draw_table
from .screens.table_view import TableAction, TableView


def table_picture(match: Match, faces: Faces | None = None) -> Image.Image:
    page: Page[TableAction] = Page()
    draw_table(page, TableView(match, initial_holds(match)))
    return paint(page.screen(), faces or Faces())
