"""Choosing a file to explore."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.core.errors import InputError
from tutor.core.work import Job
from tutor.data.edges import EDGE_LISTS, GRAPH_FILES
from tutor.data.files import Opened, Reading, open_file
from tutor.data.workbook import WORKBOOKS
from tutor.labs.setup import BUILT_IN_SHELF, Setup
from tutor.methods import find_method
from tutor.session.activity import Action, Entry, Waiting
from tutor.session.explore.workbench import Workbench
from tutor.session.hall import Door, Hall

if TYPE_CHECKING:
    from tutor.session.session import Session

ENDINGS = (".csv", ".tsv", ".txt", ".dat", *WORKBOOKS, *GRAPH_FILES, *EDGE_LISTS)
ABOUT = (
    "A table, with a row for each thing and a column for each measure, a list of edges, or baskets."
)


def explore_file(session: Session, opened: Opened) -> None:
    if opened.reading.form == "baskets":  # they have rules, but no partition to defend
        data = opened.dataset()
        name = f"./{data.name}" if data.name in BUILT_IN_SHELF else data.name
        shelf = {name: lambda: data, **BUILT_IN_SHELF}
        session.open_lab(Setup(find_method("rules"), shelf, {"data": name}), may_refuse=True)
        session.tell("These are baskets, which have rules in place of clusters.")
    else:
        session.open(Workbench(session, opened))


class Opening(Waiting):
    def __init__(self, session: Session, path: Path) -> None:
        task = partial(open_file, Reading(str(path)), ("numbers", "a graph"))
        self.reading = Job(task, session.patience)
        super().__init__(f"Reading {path.name}", self.reading)
        self.session, self.path = session, path

    def settle(self) -> None:
        if self.reading.outcome.done():
            try:
                explore_file(self.session, self.reading.outcome.result())
            except InputError as error:
                pick_file(self.session, self.path.parent)
                self.session.tell(str(error))

    def stop(self) -> None:
        self.reading.cancel()

    def actions(self) -> list[Action]:
        back = partial(pick_file, self.session, self.path.parent)
        return [Action("escape", "Stop reading", back, "esc stop")]


def _open(session: Session, path: Path) -> None:
    if os.path.isdir(path):
        pick_file(session, Path(os.path.normpath(path)))
    elif os.path.isfile(path):
        session.open(Opening(session, path))
    else:
        raise InputError(f"There is no file or folder {path}.")


def _size(path: Path) -> str:
    size = os.path.getsize(path)
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{-(-size // 1000)} kB"


def pick_file(session: Session, folder: Path) -> None:
    try:
        names = sorted((name for name in os.listdir(folder) if name[0] != "."), key=str.casefold)
    except OSError as error:
        raise InputError(f"Cannot look in {folder}: {error.strerror}.") from None

    def door(section: str, title: str, path: Path, word: str = "") -> Door:
        return Door(section, title, partial(str, ABOUT), partial(_open, session, path), word=word)

    def type_path() -> None:
        hall.begin_entry(Entry("path", open_typed))

    def open_typed(text: str) -> None:
        _open(session, folder / os.path.expanduser(text.strip()))

    paths = [folder / name for name in names]
    files = [p for p in paths if p.suffix.lower() in ENDINGS and os.path.isfile(p)]
    doors = [
        *(door("Files", path.name, path, _size(path)) for path in files),
        door("Folders", "..", folder / ".."),
        *(door("Folders", f"{path.name}/", path) for path in paths if os.path.isdir(path)),
        Door("Elsewhere", "Type a path", partial(str, ABOUT), type_path),
    ]
    hall = Hall(session, f"Your own data › {os.path.abspath(folder)}", doors)
    session.open(hall)
