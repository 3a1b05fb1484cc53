"""The record of winners, in SQLite."""

import json
import math
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

from ..model.catalogue import CATALOGUE, listing_with_key
from ..model.errors import Refused
from ..model.game import Game, Options
from ..model.match import Match
from ..model.results import (
    Best,
    Leaderboard,
    Recent,
    Result,
    Wins,
    result_of,
    score_to_beat,
    signed_score,
)
from ..presenters.phrases import has_scripted_dice
from .files import claim_name, errors_naming
from .folders import data_folder
from .record_format import from_json, to_json

T = TypeVar("T")
Db = sqlite3.Connection

SCHEMA_VERSION = 1
# `games` holds the results. `seats` and `tallies` are derived from `games`, for fast queries.
# A winner's `merit` is their `score`, signed so that higher is better.
SCHEMA = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, date TEXT NOT NULL, game TEXT NOT NULL,
        options TEXT NOT NULL, players TEXT NOT NULL, scores TEXT NOT NULL,
        winners TEXT NOT NULL)""",
    """CREATE TABLE seats (
        number INTEGER NOT NULL, variant TEXT NOT NULL, name TEXT NOT NULL, score INTEGER,
        merit INTEGER, contested INTEGER NOT NULL, won INTEGER NOT NULL)""",
    "CREATE INDEX seats_of_game ON seats (number)",
    "CREATE INDEX best_first ON seats (variant, merit DESC, number)",
    "CREATE TABLE tallies (name TEXT PRIMARY KEY, wins INTEGER NOT NULL, games INTEGER NOT NULL)",
    """CREATE TRIGGER seated AFTER INSERT ON seats WHEN new.contested BEGIN
        INSERT OR IGNORE INTO tallies VALUES (new.name, 0, 0);
        UPDATE tallies SET wins = wins + new.won, games = games + 1 WHERE name = new.name; END""",
    """CREATE TRIGGER unseated AFTER DELETE ON seats WHEN old.contested BEGIN
        UPDATE tallies SET wins = wins - old.won, games = games - 1 WHERE name = old.name; END""",
    """CREATE TRIGGER removed AFTER DELETE ON games BEGIN
        DELETE FROM seats WHERE number = old.number; END""",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
# Created on first use, with no new schema version, so that version 1.0 can share the database.
RECORDS = "CREATE TABLE IF NOT EXISTS records (id TEXT PRIMARY KEY, record TEXT NOT NULL)"
RESULT = "date, game, options, players, scores, winners"
SHOWN = 20


class Winners:
    """Methods raise `Refused` on failure. `notify` is called if a damaged database is set aside."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self.path = data_folder() / "winners.sqlite3"
        self._notify = notify

    def enter(self, match: Match) -> Best | None:
        """Store a finished game, replacing its earlier result. Returns the previous best."""
        return self._write(lambda db: enter(db, match))

    def best(self, match: Match) -> Best | None:
        """The score to beat in this game, under its house rules."""
        return self._read(lambda db: _best(db, _variant(match)), None)

    def results(self) -> list[Result]:
        return self._read(
            lambda db: list(
                map(_result, db.execute(f"SELECT {RESULT} FROM games ORDER BY number"))
            ),
            [],
        )

    def leaderboard(self, newer_games: int = 0) -> Leaderboard:
        """Returns the leaderboard. The list of recent games skips the newest `newer_games`."""
        return self._read(lambda db: _leaderboard(db, newer_games), Leaderboard())

    def has(self, match: Match) -> bool:
        """Whether a result is stored for this game."""
        query = "SELECT 1 FROM games WHERE id = ?"
        return self._read(lambda db: bool(db.execute(query, (match.id,)).fetchone()), False)

    def reopen(self, game_id: str) -> Match:
        record = self._read(lambda db: _record(db, game_id), None)
        if record is None:
            raise Refused("that game is no longer among the winners")
        return _reopened(record)

    def last_under(self, assignment_code: str) -> Match | None:
        def find(db: Db) -> str | None:
            query = "SELECT record FROM records WHERE instr(record, ?) ORDER BY rowid DESC LIMIT 1"
            wanted = (f'"assignment": "{assignment_code}"',)
            row = db.execute(query, wanted).fetchone() if _has_records(db) else None
            return row[0] if row else None

        record = self._read(find, None)
        return _reopened(record) if record else None

    def clear(self) -> None:
        def delete(db: Db) -> None:
            db.execute(RECORDS)
            for table in ("tallies", "seats", "games", "records"):
                db.execute(f"DELETE FROM {table}")

        self._write(delete)

    def _read(self, query: Callable[[Db], T], default: T) -> T:
        with errors_naming(self.path):
            return self._transaction(query, "BEGIN") if self.path.exists() else default

    def _write(self, change: Callable[[Db], T]) -> T:
        with errors_naming(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return self._transaction(change, "BEGIN IMMEDIATE")

    def _transaction(self, work: Callable[[Db], T], begin: str, may_set_aside: bool = True) -> T:
        try:
            with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as db, db:
                db.execute(begin if _version(db) else "BEGIN IMMEDIATE")
                if not _version(db):
                    for statement in SCHEMA:
                        db.execute(statement)
                return work(db)
        except (sqlite3.Error, json.JSONDecodeError, UnicodeDecodeError) as error:
            if not (may_set_aside and _is_damage(error)):
                raise Refused(str(error)) from None
        self._set_aside()
        return self._transaction(work, begin, may_set_aside=False)

    def _set_aside(self) -> None:
        aside = claim_name(self.path.parent, time.strftime("winners-damaged-%Y-%m-%d"), ".sqlite3")
        self.path.replace(aside)
        with suppress(FileNotFoundError):  # keep the old journal from the new database
            self.path.with_name(f"{self.path.name}-journal").replace(f"{aside}-journal")
        self._notify(f"The record of winners was damaged. It is set aside as {aside}.")


def _version(db: Db) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise Refused("it was written by a newer dicegame; update this one")
    return version


def _is_damage(error: Exception) -> bool:
    """Whether the database is corrupt. Returns False if it is only locked, full or read-only."""
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in ("no such", "exists", "decode", "unsupported"))
    return isinstance(error, ValueError) or type(error) is sqlite3.DatabaseError


def enter(db: Db, match: Match) -> Best | None:
    result = result_of(match)
    variant = _variant(match)
    db.execute("DELETE FROM games WHERE id = ?", (match.id,))
    db.execute(RECORDS)
    db.execute("REPLACE INTO records VALUES (?, ?)", (match.id, to_json(match)))
    best = _best(db, variant)
    row = (match.id, result.date, result.game, *map(json.dumps, result[2:]))
    number = db.execute("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
    for seat, (name, score) in enumerate(zip(result.players, result.scores, strict=True)):
        merit = None
        if seat in match.state.winners() and not has_scripted_dice(match):
            score = score_to_beat(match, seat)
            merit = signed_score(match, score)
        seat_row = (number, variant, name, score, merit, not match.solo, name in result.winners)
        db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", seat_row)
    return best


def _variant(match: Match) -> str:
    return json.dumps([match.listing.key, match.stored_options], sort_keys=True)


def _result(row: tuple[str, ...]) -> Result:
    return Result(row[0], row[1], *map(json.loads, row[2:]))


def _is_race(game: Game, options: Options) -> bool:
    with suppress(Refused):  # the stored house rules may be from another version of the game
        return game.start(game.seats[0], game.read_options(options)).turns[0].is_race
    return False


def _best(db: Db, variant: str) -> Best | None:
    key, options = json.loads(variant)
    listing = listing_with_key(key)
    in_turns = listing is not None and _is_race(listing.game, options)
    # Version 1.0 ranked races by final score. Those rows have a positive merit, and no turns.
    row = db.execute(
        "SELECT name, score FROM seats WHERE variant = ? AND merit < ? "
        "ORDER BY merit DESC, number LIMIT 1",
        (variant, 0 if in_turns else math.inf),
    ).fetchone()
    return Best(key, options, row[0], row[1], in_turns) if row else None


def _has_records(db: Db) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'records'").fetchone())


def _record(db: Db, game_id: str) -> str | None:
    if not _has_records(db):
        return None
    row = db.execute("SELECT record FROM records WHERE id = ?", (game_id,)).fetchone()
    return row[0] if row else None


def _recent(db: Db, newer_games: int) -> tuple[Recent, ...]:
    query = f"SELECT id, {RESULT} FROM games ORDER BY number DESC LIMIT ? OFFSET ?"
    rows = db.execute(query, (SHOWN, newer_games)).fetchall()
    return tuple(Recent(_result(row[1:]), row[0] if _record(db, row[0]) else None) for row in rows)


def _leaderboard(db: Db, newer_games: int) -> Leaderboard:
    variants, next_variant = [""], "SELECT min(variant) FROM seats WHERE variant > ?"
    while variant := db.execute(next_variant, variants[-1:]).fetchone()[0]:
        variants.append(variant)
    order = {listing.key: number for number, listing in enumerate(CATALOGUE)}
    variants = sorted(variants[1:], key=lambda variant: order.get(json.loads(variant)[0], 99))
    wins = "SELECT * FROM tallies WHERE games ORDER BY wins DESC, games, name LIMIT ?"
    return Leaderboard(
        db.execute("SELECT count(*) FROM games").fetchone()[0],
        tuple(Wins(*row) for row in db.execute(wins, (SHOWN,))),
        tuple(best for variant in variants if (best := _best(db, variant))),
        _recent(db, newer_games),
    )


def _reopened(record: str) -> Match:
    """An undo in a reopened game starts a new game, so the stored result never changes."""
    match = from_json(record)
    match.play_on()
    return match
