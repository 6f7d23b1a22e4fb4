"""Bookkeeping that the two exhaustive searches share."""

from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.records import Record


@inner
def must_halt(search: Record) -> bool:
    """Count a node, unless the search has to end first."""
    if search.nodes >= search.node_limit or search.stop:
        search.halted = 1
        return True
    search.nodes += 1
    return False


@inner
def note_line(search: Record, length: int, score: int) -> None:
    """Keep the current line if it is the best yet. From then on only a better one is of interest."""
    if score > search.best:
        search.best = score
        search.target = max(search.target, score + 1)
        search.best_length = length
        for step in range(length):
            search.best_line[step] = search.line[step]
