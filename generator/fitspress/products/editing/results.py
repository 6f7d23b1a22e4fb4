"""Storing par and perfect in a document, as `analyze --save` does in a file, so that they are printed."""

from collections.abc import Callable
from threading import Event

from fitspress.problems import ProblemError
from fitspress.products.editing.documents import Checked
from fitspress.spec import Spec


def lacks_results(now: Checked, spec: Spec) -> bool:
    """Whether one of the spec's boards has no valid results, and the document is the file to hold them."""
    return any(
        board.results is None and spec.results_home(index)[0].path == now.path
        for index, board in enumerate(spec.game.boards)
    )


def with_missing_results(
    now: Checked, *, progress: Callable[[float, float], None] | None = None, cancel: Event | None = None
) -> tuple[Checked, list[str]]:
    """The document with results for each playable board, and the names of those that could not be proven."""
    from fitspress.products.analyze import files_with_results, work_out_results
    from fitspress.products.checks.play import share_of

    count, unproven = now.board_count or 1, []
    for index in range(count):
        one = now.changed(in_hand=index)
        if one.errors() or one.spec is None or not lacks_results(one, one.spec):
            continue
        try:
            results = work_out_results(one.spec, progress=share_of(progress, index, count), cancel=cancel)
        except ProblemError as error:
            if error.problems[0].code != "not-proven":
                raise
            unproven.append(one.spec.board.name)
        else:
            now = now.changed(content=files_with_results(one.spec, results, reader=one.reader)[now.path])
    return now, unproven
