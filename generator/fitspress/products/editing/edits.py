"""Writing what a user did to the board in hand into the document's text."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fitspress.engine import STANDARD, Art
from fitspress.problems import refusal
from fitspress.products.editing.documents import Checked, table_of
from fitspress.products.editing.own_rules import OwnRules, own_rule_changes
from fitspress.products.editing.results import without_own_results, without_stale_results
from fitspress.spec import Source
from fitspress.spec.bare_grids.sources import TextSource
from fitspress.spec.cells import mark_of, token_of
from fitspress.spec.decoding import decode
from fitspress.spec.definitions import CREDIT
from fitspress.spec.editing import with_changes, with_keys
from fitspress.spec.editing.grid import Tokens, has_grid
from fitspress.spec.source import Keys
from fitspress.spec.toml_source import TomlSource

TEXTS = ("name", "label", "description", "game")
"""The keys of a board that hold one line of text."""

FILE_KEYS: dict[str, Keys] = {
    **{key: (key,) for key in ("name", "description", *CREDIT)},
    **{key: ("art", key) for key in Art._fields},
}
"""The keys of a whole file that can be edited. In a pack they are not those of the board in hand."""


@dataclass(frozen=True)
class Edits:
    """Whatever is left out stays as it is. An empty text removes its key."""

    text: str | None = None  # typed in place of the whole file; the other edits are made in it
    file_texts: Mapping[str, str] = field(default_factory=dict)  # by the names of FILE_KEYS
    texts: Mapping[str, str] = field(default_factory=dict)  # by the names of TEXTS
    grid: Tokens | None = None
    scoring: Mapping[str, Mapping[str, int | None]] = field(default_factory=dict)  # by rule set
    own_rules: OwnRules = field(default_factory=OwnRules)

    @property
    def changes_play(self) -> bool:
        return bool(self.grid or self.scoring or "game" in self.texts) or self.own_rules != OwnRules()


def edited(now: Checked, edits: Edits) -> Checked:
    """The document with these edits in its text, and without any stored results that they make wrong."""
    if edits.text is not None:
        now = now.changed(content=decode(now.document.content, now.path).encode(edits.text))
    if edits.file_texts:
        changes = {FILE_KEYS[key]: text or None for key, text in edits.file_texts.items()}
        now = now.changed(content=with_keys(now.source, changes))
    if not (edits.texts or edits.changes_play):
        return now
    now = now.with_board_written_out()
    before = now.board_source()
    now = now.changed(content=_with_board_edits(before, edits))
    if edits.grid and not has_grid(before, edits.grid):
        return without_own_results(now)
    return without_stale_results(now, only_in_hand=True) if edits.changes_play else now


def _with_board_edits(source: Source, edits: Edits) -> bytes:
    _refuse_unknown_cells(source, edits.grid or ())
    rule_sets = dict(edits.scoring)
    scoring = rule_sets.pop(STANDARD, {})
    # A value in the board's own [rule_sets.standard] would outrank the edit.
    if outranking := table_of(table_of(source.data.get("rule_sets")).get(STANDARD)).keys() & scoring.keys():
        rule_sets[STANDARD] = {key: scoring[key] for key in sorted(outranking)}
    if changes := own_rule_changes(source, edits.own_rules):
        content = with_keys(source, changes)
        assert isinstance(source, TomlSource | TextSource)  # or it could not have been changed
        source = source.retyped(decode(content, source.path).text)
    return with_changes(source, **edits.texts, grid=edits.grid, scoring=scoring, rule_sets=rule_sets)


def _refuse_unknown_cells(source: Source, grid: Tokens) -> None:
    """A cell that cannot be read may stay as it is written, but no edit may add one."""
    unknown = {cell for cell in set().union(*grid) if mark_of(cell) is None or token_of(cell) != cell}
    if unknown and isinstance(source.data.get("grid"), str):
        texts = {entry.text for line in source.grid_lines() for entry in line.filled}
        unknown -= texts.union(*texts)  # the cells of a row may be run together
    if unknown:
        raise refusal("bad-request", "The grid has a cell that no brush paints.", "Undo the last edit.")
