"""Panes that were not worked out with their run. The first look at one may be slow."""

from collections.abc import Callable, Iterable

from tutor.core.marks import Listing, Pane
from tutor.core.work import Job


class ColdPanes:
    def __init__(self, patience: float | None) -> None:
        self._patience = patience
        self._warm: set[str] = set()
        self._jobs: dict[str, Job[Pane]] = {}

    def begin(self, warm: Iterable[str]) -> None:
        """A new run has come, with these panes worked out."""
        self.stop()
        self._warm = {*warm, "code"}  # the pseudocode needs no working out

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs = {}

    def catch_up(self) -> None:
        for name, job in list(self._jobs.items()):
            if job.outcome.done():
                del self._jobs[name]
                self._warm.add(name)

    @property
    def is_working(self) -> bool:
        return bool(self._jobs)

    def pane(self, name: str, make: Callable[[], Pane]) -> Pane:
        """The pane, or a stand-in until its slow parts have been cached in the background."""
        self.catch_up()
        if self._patience is None or name in self._warm:
            return make()
        if name not in self._jobs:
            job = self._jobs[name] = Job(make, self._patience)
            if job.outcome.done():
                self.catch_up()
                return job.outcome.result()
        return Listing(name, ["Working."])
