"""Dates as the teacher's screens show them and read them."""

import re
from contextlib import suppress
from datetime import date

from ...hand_ins.course_sites import MONTHS
from ...model.errors import Refused


def shown_date(iso: str) -> str:
    """Turns `2026-10-05` into `5 Oct 2026`."""
    with suppress(ValueError):
        day = date.fromisoformat(iso[:10])
        return f"{day.day} {MONTHS.split()[day.month - 1].capitalize()} {day.year}"
    return iso


def read_date(text: str) -> str:
    """Takes either form of `shown_date`, and returns the first. 5/10 could be May or October."""
    with suppress(ValueError):
        if found := re.fullmatch(r"(\d\d?) +([a-z]{3})[a-z]* +(\d{4})", text.strip().lower()):
            month = MONTHS.split().index(found[2]) + 1
            return date(int(found[3]), month, int(found[1])).isoformat()
        return date.fromisoformat(text.strip()).isoformat()
    raise Refused("type the date as 5 Oct 2026 or as 2026-10-05")
