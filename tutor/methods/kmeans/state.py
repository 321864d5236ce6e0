"""Where k-means stands."""

from dataclasses import dataclass, replace

import numpy as np

from tutor.core.arrays import Floats, Ints
from tutor.core.cached import cached_property
from tutor.core.dataset import Dataset
from tutor.core.distances import squared_distances
from tutor.core.scores import silhouette

# A way to pick the first centroids, or the centroids themselves.
Start = str | tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class State:
    data: Dataset
    centroids: Floats
    labels: Ints
    # The point that this step is about, if it is about one.
    point: int | None = None

    @cached_property
    def sizes(self) -> Ints:
        """How many points each centroid has."""
        clusters = range(len(self.centroids))
        return np.array([np.count_nonzero(self.labels == cluster) for cluster in clusters])

    @property
    def all_assigned(self) -> bool:
        return bool(self.labels[-1] >= 0)

    @property
    def errors(self) -> Floats:
        """Each point's squared distance to its own centroid."""
        gaps = self.data.points - self.centroids.take(self.labels, axis=0)
        return self._swept(np.einsum("ij,ij->i", gaps, gaps))

    def _swept(self, squared: Floats) -> Floats:
        squared[squared <= self.data.grain**2] = 0  # 0 on paper
        return squared

    @cached_property
    def inertia(self) -> float:
        """The sum of the squared distances."""
        return float(self.errors.sum())

    @cached_property
    def silhouette(self) -> float:
        """The mean silhouette, or NaN where there is none."""
        score = silhouette(self.data.points, self.labels)
        return np.nan if score is None else score

    @property
    def newest(self) -> int:
        """While centroids are being placed, the point that the last one went on."""
        return int(self.squared()[:, -1].argmin())

    @cached_property
    def weights(self) -> Floats:
        """Each point's squared distance to its nearest centroid: its tickets in k-means++."""
        return np.asarray(self.squared().min(axis=1))

    def squared(self, rows: slice | list[int] = slice(None)) -> Floats:
        """The squared distance from each of these points to each centroid."""
        return self._swept(squared_distances(self.data.points[rows], self.centroids))


def between(start: State, end: State, share: float) -> State | None:
    """The centroids part of the way through a move."""
    is_move = start.all_assigned and np.array_equal(start.labels, end.labels)
    if not is_move or np.array_equal(start.centroids, end.centroids):
        return None
    return replace(end, centroids=start.centroids + share * (end.centroids - start.centroids))
