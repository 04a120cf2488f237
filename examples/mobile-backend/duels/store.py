"""Duels in SQLite. Rows are only ever added, and the first to arrive stands, so nothing can be done over."""

import json
import secrets
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

Json = dict[str, Any]

SEATS = ("seat-0", "seat-1")
"""The ids of the two units. Each is a team by itself."""

_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS duels (id TEXT PRIMARY KEY, secret BLOB, distance INT);
CREATE TABLE IF NOT EXISTS seats (duel TEXT, seat INT, token_hash BLOB, unit TEXT, PRIMARY KEY (duel, seat));
CREATE TABLE IF NOT EXISTS orders (
    duel TEXT, turn INT, seat INT, weapons TEXT, PRIMARY KEY (duel, turn, seat)
);
CREATE TABLE IF NOT EXISTS turns (duel TEXT, turn INT, answer TEXT, PRIMARY KEY (duel, turn));
"""


@dataclass(frozen=True)
class Duel:
    """A duel at the start of its `turn`."""

    id: str
    secret: bytes
    distance: int
    turn: int
    game: Json
    over: bool = False
    winner: str | None = None


class Store:
    def __init__(self, path: str) -> None:
        self._path = path
        with closing(sqlite3.connect(path)) as database:
            database.executescript(_SCHEMA)

    def add_duel(self, distance: int) -> str:
        duel = secrets.token_hex(8)
        self._run("INSERT INTO duels VALUES (?, ?, ?)", duel, secrets.token_bytes(32), distance)
        return duel

    def duel(self, duel: str) -> Duel | None:
        found = self._run("SELECT secret, distance FROM duels WHERE id = ?", duel)
        if not found:
            return None
        secret, distance = found[0]
        for turn, answer in self._run(
            "SELECT turn, answer FROM turns WHERE duel = ? ORDER BY turn DESC LIMIT 1", duel
        ):
            last = json.loads(answer)
            return Duel(duel, secret, distance, turn + 1, last["game"], last["over"], last["winner"])
        seats = self._run("SELECT unit FROM seats WHERE duel = ? ORDER BY seat", duel)
        return Duel(duel, secret, distance, 1, {"units": [json.loads(unit) for (unit,) in seats]})

    def take_seat(self, duel: str, seat: int, unit: Json) -> str | None:
        """The seat's token, or None if it is taken."""
        token = secrets.token_hex(16)
        self._run(
            "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?)", duel, seat, _hash(token), json.dumps(unit)
        )
        return token if self.seat(duel, token) == seat else None

    def seat(self, duel: str, token: str) -> int | None:
        found = self._run("SELECT seat FROM seats WHERE duel = ? AND token_hash = ?", duel, _hash(token))
        return found[0][0] if found else None

    def add_order(self, duel: str, turn: int, seat: int, weapons: list[str]) -> None:
        self._run("INSERT OR IGNORE INTO orders VALUES (?, ?, ?, ?)", duel, turn, seat, json.dumps(weapons))

    def orders(self, duel: str, turn: int) -> dict[int, list[str]]:
        found = self._run("SELECT seat, weapons FROM orders WHERE duel = ? AND turn = ?", duel, turn)
        return {seat: json.loads(weapons) for seat, weapons in found}

    def add_turn(self, duel: str, turn: int, answer: Json) -> None:
        self._run("INSERT OR IGNORE INTO turns VALUES (?, ?, ?)", duel, turn, json.dumps(answer))

    def answer(self, duel: str, turn: int) -> Json | None:
        found = self._run("SELECT answer FROM turns WHERE duel = ? AND turn = ?", duel, turn)
        return json.loads(found[0][0]) if found else None

    def _run(self, statement: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(self._path)) as database, database:
            return database.execute(statement, values).fetchall()


def _hash(token: str) -> bytes:
    return sha256(token.encode()).digest()
