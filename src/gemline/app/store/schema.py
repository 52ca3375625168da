"""The tables, their version, and the check that a database is sound."""

import sqlite3
from contextlib import closing

from gemline.app.store.records import Records
from gemline.app.store.troubles import Damaged, Newer

APPLICATION_ID = int.from_bytes(b"GEML")

# Step N takes a database from version N to N + 1. A step that has been released never changes.
_STEPS = (
    (
        # AUTOINCREMENT, so that a tab left open on a deleted profile never finds another under its id.
        """CREATE TABLE profiles (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            used INTEGER NOT NULL,
            player TEXT NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        """CREATE TABLE games (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            slot TEXT NOT NULL,
            token TEXT NOT NULL,
            under_way INTEGER NOT NULL,
            touched REAL NOT NULL,
            snapshot TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            PRIMARY KEY (profile, slot)
        )""",
        """CREATE TABLE plays (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            level INTEGER NOT NULL,
            started INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            score INTEGER NOT NULL,
            power_ups TEXT NOT NULL
        )""",
        "CREATE INDEX plays_by_level ON plays (profile, level)",
    ),
)
VERSION = len(_STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    """0 for an empty database. Raises Newer, or Damaged if it is not one of Gemline's."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    owner = connection.execute("PRAGMA application_id").fetchone()[0]
    if version < 0 or owner != (APPLICATION_ID if version else 0):
        raise Damaged
    if version > VERSION:
        raise Newer
    return version


def upgrade(connection: sqlite3.Connection, target: int = VERSION) -> None:
    for version in range(version_of(connection), target):
        for statement in _STEPS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {version + 1}")


def check(connection: sqlite3.Connection) -> int:
    """Read the whole database, write nothing, and return its version. Raises Newer or Damaged."""
    version = version_of(connection)
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged
    with closing(sqlite3.connect(":memory:")) as model:
        upgrade(model, version)
        if _definitions(connection) != _definitions(model):
            raise Damaged
    if version == VERSION:
        # SQLite checks its pages but not what they say.
        Records(connection).check()
    return version


def _definitions(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'")
    return {"".join(str(statement).split()) for (statement,) in rows}
