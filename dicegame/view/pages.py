"""HTML pages, from the Jinja2 templates in each package's `templates` folder."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..model.words import counted, printable, sentence


def _without_control_characters(value: object) -> object:
    return printable(value) if type(value) is str else value


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent.parent),
    autoescape=True,
    finalize=_without_control_characters,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(sentence=lambda text: text and sentence(text), counted=counted)


def render(template: str, **values: object) -> Iterator[str]:
    """Yields the page a piece at a time, so that its pictures are never all in memory."""
    return _templates.get_template(template).generate(values)
