"""A folder of YAML files as a course, with every fault that can be seen without running a lab."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from tutor.core.errors import InputError, unknown
from tutor.core.phrases import counted
from tutor.core.work import paced
from tutor.course import markup, own_data, setups, soundness
from tutor.course.document import Document, Fault, Where
from tutor.course.model import (
    PAGE_KINDS,
    AnyPage,
    Chapter,
    Course,
    Evidence,
    LabSpec,
    Points,
    Question,
)


class Source(NamedTuple):
    """A chapter with the file it came from, and where in it each sound page stands."""

    document: Document
    chapter: Chapter
    pages: dict[Where, AnyPage]

    @property
    def is_whole(self) -> bool:
        """Whether every page could be read. If not, one that seems missing may only be faulty."""
        return len(self.pages) == len(self.document.data["pages"])

    def labs(self) -> Iterator[tuple[Where, LabSpec]]:
        specs: dict[Where, LabSpec | None] = {("cover",): self.chapter.cover}
        specs |= {("runs", name): spec for name, spec in self.chapter.runs.items()}
        specs |= {(*where, "lab"): page.lab for where, page in self.pages.items()}
        for where, spec in specs.items():
            # A fault in a data set is told once, and not again for each lab that uses it.
            if spec and ("data", spec.set.get("data", "")) not in self.document.faulty:
                yield where, spec


class Loaded(NamedTuple):
    course: Course
    sources: list[Source]
    documents: list[Document]

    @property
    def faults(self) -> list[Fault]:
        return sorted({fault for document in self.documents for fault in document.faults})


def bundled_lessons() -> Path:
    """Inside the package in a wheel; beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "_lessons" if (package / "_lessons").is_dir() else package.parent / "lessons"


def load_course(folder: Path | None = None) -> Course:
    """The course, or one message about its first fault."""
    # The bundled course was checked before its release, and checking imports every method.
    loaded = read_folder(folder) if folder else _read(bundled_lessons())
    if faults := loaded.faults:
        more = f" ('check' lists {counted(len(faults) - 1, 'more fault')}.)"
        raise InputError(f"{faults[0]}{more if faults[1:] else ''}")
    return loaded.course


def _is_glossary(path: Path) -> bool:
    return path.stem == "glossary"


def _was_read(document: Document, sources: list[Source]) -> bool:
    if _is_glossary(document.path):
        return not document.faults
    return any(source.document is document for source in sources)


def _read(folder: Path) -> Loaded:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of lessons.")
    paths = sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))
    if all(map(_is_glossary, paths)):
        raise InputError(f"{folder} holds no chapter: each is a .yaml file.")
    documents = [Document(path) for path in paced(paths)]
    glossary: dict[str, str] = {}
    sources = []
    for document in (document for document in paced(documents) if document.data is not None):
        if _is_glossary(document.path):
            glossary = document.convert(document.data, dict[str, str], ()) or {}
        elif source := _read_chapter(document):
            sources.append(source)
    for source in sources:
        for term, meaning in source.chapter.glossary.items():
            if term in glossary:
                source.document.fault(("glossary", term), f"'{term}' is already in the glossary.")
            glossary.setdefault(term, meaning)
    return Loaded(Course([source.chapter for source in sources], glossary), sources, documents)


def read_folder(folder: Path) -> Loaded:
    course, sources, documents = loaded = _read(folder)
    for index, source in enumerate(sources):
        if source.chapter.id in [chapter.id for chapter in course.chapters[:index]]:
            source.document.fault(("id",), f"Another chapter has the id '{source.chapter.id}'.")
        _check_chapter(source)
    # A term or a page that seems missing may only be in something that could not be read.
    if all(_was_read(document, sources) for document in documents):
        for document in documents:
            _check_terms(document, course)
    if len(sources) == sum(not _is_glossary(document.path) for document in documents):
        _check_taught_in(sources, course)
    return loaded


def _read_chapter(document: Document) -> Source | None:
    """Pages are read one at a time, so that a bad one hides no other's faults."""
    data = document.data
    if not (isinstance(data, dict) and isinstance(data.get("pages"), list) and data["pages"]):
        document.convert(data, Chapter, ())
        return None
    pages: dict[Where, AnyPage] = {}
    any_page: Any = AnyPage
    for index, given in enumerate(data["pages"]):
        kind = given.get("kind") if isinstance(given, dict) else None
        if isinstance(kind, str) and kind not in PAGE_KINDS:
            document.fault(("pages", index, "kind"), str(unknown("kind of page", kind, PAGE_KINDS)))
        elif page := document.convert(given, any_page, ("pages", index)):
            pages["pages", index] = page
    if not _named_parts_convert(document):
        return None
    stand_in = [{"kind": "results", "id": "none", "title": "none"}]
    chapter = document.convert({**data, "pages": stand_in}, Chapter, ())
    return Source(document, replace(chapter, pages=[*pages.values()]), pages) if chapter else None


def _named_parts_convert(document: Document) -> bool:
    """Each is tried alone, since msgspec does not say which value of a mapping is at fault."""
    parts = [
        document.convert(given, model, (key, name))
        for key, model in (("data", Points), ("runs", LabSpec), ("concepts", Evidence))
        if isinstance(document.data.get(key), dict)
        for name, given in document.data[key].items()
    ]
    return None not in parts


def attempt(document: Document, where: Where, action: Callable[..., object], *given: Any) -> None:
    """Do something, and note its refusal as a fault at this place."""
    try:
        action(*given)
    except InputError as error:
        document.fault(where, str(error))


def _check_chapter(source: Source) -> None:
    document, chapter, pages = source
    for name, given in chapter.data.items():
        attempt(document, ("data", name), own_data.dataset, name, given)
    for where, spec in source.labs():
        attempt(document, where, setups.build, chapter, spec)
    for where, message in soundness.faults(chapter, pages, source.is_whole):
        document.fault(where, message)


def _check_taught_in(sources: list[Source], course: Course) -> None:
    unread = [source.chapter.id for source in sources if not source.is_whole]
    for document, _, pages in sources:
        for where, page in pages.items():
            key = page.taught_in if isinstance(page, Question) else ""
            if key and key.partition("/")[0] not in unread and not course.find(key):
                message = f"There is no page '{key}'. Name it as chapter/page, by their ids."
                document.fault((*where, "taught_in"), message)


def _check_terms(document: Document, course: Course) -> None:
    for where, scalar in document.scalars.items():
        for index, term in enumerate(markup.terms(scalar.value) if "[[" in scalar.value else ()):
            if not course.term(term):
                line = document.line_of(where, "[[", index)
                document.fault(where, f"The glossary has no term '{term}'.", line)
