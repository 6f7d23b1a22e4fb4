"""Storing par and perfect in a document, as `analyze --save` does in a file, so that they are printed."""

from collections.abc import Callable
from threading import Event

from fitspress.problems import ProblemError
from fitspress.products.editing.documents import Checked, table_of
from fitspress.spec import Spec
from fitspress.spec.editing import with_keys
from fitspress.spec.loading import under_each
from fitspress.spec.source import Keys


def lacks_results(now: Checked, spec: Spec) -> bool:
    """Whether one of the spec's boards has no valid results, and the document is the file to hold them."""
    return any(
        board.results is None and spec.results_home(index)[0].path == now.path
        for index, board in enumerate(spec.game.boards)
    )


def without_own_results(now: Checked) -> Checked:
    """The document with no results for the board in hand. New cells outdate them under every rule set."""
    source = now.board_source()
    return now.changed(content=with_keys(source, {("results",): None})) if "results" in source.data else now


def without_stale_results(now: Checked, *, only_in_hand: bool = False) -> Checked:
    """The document without each stored par and perfect score that is no longer true of its board."""
    data = now.board_source().data if only_in_hand else now.source.data
    boards = data["boards"] if isinstance(data.get("boards"), list) else []
    tables = [data.get("bundled_results"), *(table_of(board).get("results") for board in (data, *boards))]
    rule_sets = dict.fromkeys(rules for table in tables for rules in table_of(table))
    stale: dict[Keys, None] = {}
    for spec in under_each(now.board_name if only_in_hand else now.path, rule_sets, now.reader):
        for index, board in enumerate(spec.game.boards):
            source, keys = spec.results_home(index)
            if board.results is None and source.path == now.path:
                stale[*source.within, *keys] = None
    return now.changed(content=with_keys(now.source, stale)) if stale else now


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
