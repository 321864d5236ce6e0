"""The progress file: one SQLite table that is only ever added to.

Adding rows is what lets two copies share the file and lose nothing. It uses the rollback
journal, because home folders are often on NFS, where WAL is unsafe.
"""

import os
import sqlite3
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from tutor.study.folder import PRIVATE

FORMAT = 1
SCHEMA = """CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    answer TEXT NOT NULL
)"""
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

Kind = Literal[
    # Pages, and answers to them or to generated problems.
    "seen",
    "flipped",
    "studied",
    "right",
    "helped",
    "wrong",
    "revealed",
    # Reviews.
    "passed",
    "failed",
    "undone",
    # Whole chapters, or for a reset anything.
    "retake",
    "tested-out",
    "reset",
]


class Event(NamedTuple):
    at: float
    kind: Kind
    item: str
    answer: str


class Unusable(Exception):
    """The file is sound, but not ours to write."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.sqlite"
        # What the learner should be told, oldest first.
        self.warnings: list[str] = []
        # Events that could not be written yet. Each later save tries them again.
        self.unsaved: list[Event] = []
        # Events that can wait for the next save, so that no key waits for the disk.
        self.put_off: list[Event] = []
        # What the file held or was given, to start a new one from if it is damaged meanwhile.
        self._saved: list[Event] = []
        self._failed_saves: set[str] = set()
        # Other threads load the file ahead of need, and save one last time when the line drops.
        self._saving = threading.Lock()

    @property
    def standing_warnings(self) -> list[str]:
        """The warnings that are still true: a save that failed may have worked since."""
        return [each for each in self.warnings if self.unsaved or each not in self._failed_saves]

    def load(self) -> list[Event]:
        """Everything saved so far, by any copy."""
        try:
            if os.path.lexists(self.path):
                with self._saving:
                    self._saved = self._transact([], read=True)
        except (OSError, sqlite3.Error, Unusable) as error:
            self._warn(f"Progress cannot be read from {self.path}: {_reason(error)}.")
        return list(self._saved)

    def save(self, *events: Event) -> None:
        """Write these events, and any that could not be written before."""
        with self._saving:
            waiting, self.put_off = self.put_off, []
            self.unsaved += (*waiting, *events)
            try:
                if self.unsaved:
                    self._transact(self.unsaved, read=False)
                    self._saved, self.unsaved = self._saved + self.unsaved, []
            except (OSError, sqlite3.Error, Unusable) as error:
                warning = (
                    f"Progress cannot be saved in {self.path.parent}: {_reason(error)}. "
                    "You can go on. Set CLUSTER_TUTOR_HOME to save it elsewhere."
                )
                self._failed_saves.add(warning)
                self._warn(warning)

    def _warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def _transact(self, events: list[Event], read: bool) -> list[Event]:
        self.path.parent.mkdir(PRIVATE, parents=True, exist_ok=True)
        opened = self.path.stat().st_ino if self.path.exists() else None
        try:
            return self._on_file(events, read)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if (getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_CORRUPT) not in DAMAGE:
                raise
        self._set_aside(opened)
        return self._on_file(self._saved + events, read)

    def _on_file(self, events: list[Event], read: bool) -> list[Event]:
        # Opened for each use, so that a file which another copy has set aside is never written.
        with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE" if events else "BEGIN")
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise Unusable("a newer release of cluster-tutor wrote it")
            if version < FORMAT:
                if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                    raise sqlite3.DatabaseError("not a progress file")
                if not events:
                    return []
                db.execute(SCHEMA)
                db.execute(f"PRAGMA user_version = {FORMAT}")
            if read and db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError("damaged")
            db.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", events)
            query = "SELECT at, kind, item, answer FROM events ORDER BY id"
            saved = [Event(*row) for row in db.execute(query)] if read else []
            if not all(isinstance(text, str) for event in saved for text in event[1:]):
                raise sqlite3.DatabaseError("damaged")
            db.execute("COMMIT")
            return saved

    def _set_aside(self, damaged: int | None) -> None:
        """Move the damaged file to a new name, unless another copy just has."""
        stamp = time.strftime("progress-damaged-%Y%m%d-")
        handle, aside = tempfile.mkstemp(".sqlite", stamp, self.path.parent)
        os.close(handle)
        with suppress(FileNotFoundError):
            if self.path.stat().st_ino == damaged:
                self.path.replace(aside)
                self._warn(f"The progress file was damaged. It is kept as {aside}.")
                return
        os.remove(aside)


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
