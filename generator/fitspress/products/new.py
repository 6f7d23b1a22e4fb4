"""Starter specs: blank, or like a board or a game that exists."""

import os
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from fitspress.engine import STANDARD, ArtFile, Game, Grid
from fitspress.problems import Place, Problem, refusal
from fitspress.products.checks.specs import load_checked
from fitspress.products.checks.text import is_printable
from fitspress.products.copied_art import Copies, with_art_in_reach
from fitspress.spec import MAIN_GAMES, Reader, Source, Spec, read_disk
from fitspress.spec.art_files import symbol_pictures
from fitspress.spec.bundled import bundled_name
from fitspress.spec.definitions import CREDIT, FORMAT
from fitspress.spec.fields import tidy
from fitspress.spec.writing import (
    advanced_data,
    board_delimited,
    board_toml,
    game_toml,
    house_rules_data,
    scoring_changes,
)

_SEPARATORS = {".csv": ",", ".tsv": "\t", ".txt": " "}
SUFFIXES = (".toml", *_SEPARATORS, ".xlsx")
_TOML_ONLY = {"zones": "zones", "letter_map": "letters", "house_rules": "house rules", "decks": "deck"}
_NEXT = "Try it with: fitspress check FILE    Print it with: fitspress build FILE"


class Starter(NamedTuple):
    content: bytes
    warnings: tuple[Problem, ...]
    copies: Copies  # of its pictures and its font


def starter(
    path: Path,
    like: str | None = None,
    rules: str | None = STANDARD,
    *,
    reader: Reader = read_disk,
    game: str | None = None,
) -> Starter:
    """The content for a new spec at `path`, in the format that its extension names.

    The scoring of `rules` becomes the new spec's own. A spreadsheet cannot hold a game, so for one it gets
    a blank board of that game. `game` is that of `like` if it names none, or else of the blank board.
    """
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        hint = f"End its name with one of {', '.join(SUFFIXES)}."
        raise refusal("bad-option", "The file's extension names no format of spec.", hint, Place(str(path)))
    spec = load_checked(like or game or f"{MAIN_GAMES[0]}/1", rules, reader=reader, game=game)
    copies: Copies = {}
    if like and spec.game.kind == "board":
        own = (file for file in _own_art(spec).values() if isinstance(file, ArtFile) and not file.bundled)
        spec, copies = with_art_in_reach(spec, [*own, *symbol_pictures(spec.game).values()], path.parent)
    return Starter(starter_like(spec, path, blank=like is None), spec.warnings, copies)


def starter_like(spec: Spec, path: Path, *, blank: bool = False) -> bytes:
    """As `starter`, from a spec that is loaded. With `blank`, its first board with no marks."""
    suffix = path.suffix.lower()
    if spec.game.kind != "board" and not blank and suffix == ".toml":
        return game_toml(game_data(spec, path), f"A game for fitspress.\n{_NEXT}").encode()
    data = _board_data(spec, path, blank=blank or spec.game.kind != "board")
    heading = f"A board for fitspress. Change the grid and save.\n{_NEXT}"
    if suffix == ".toml":
        return board_toml(data, spec.lineage.scoring(STANDARD), heading).encode()
    if lost := [what for key, what in _TOML_ONLY.items() if key in data]:
        message = f"A {suffix} file cannot hold this board's {' or '.join(lost)}."
        raise refusal("cannot-convert", message, f"Use {path.with_suffix('.toml').name}.", Place(str(path)))
    if suffix == ".xlsx":
        from fitspress.spec.workbook_writing import board_workbook

        return board_workbook(data, heading)
    text = board_delimited(data, _SEPARATORS[suffix], heading)
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")  # Excel needs the mark to see UTF-8


def _board_data(spec: Spec, path: Path, *, blank: bool) -> dict[str, Any]:
    game, file = spec.game, spec.board_files[0].file
    data: dict[str, Any] = {
        "format": FORMAT,
        "name": _name(path, "name", "My board"),
        "game": game_reference(spec, path),
        "grid": Grid.blank(game.width, game.height) if blank else spec.board.grid,
        "scoring": scoring_changes(spec.lineage.scoring(STANDARD), spec.board.scoring),
    }
    if not blank:
        data |= advanced_data(spec.board) | {"easy": spec.board.easy}
    if game.rules == STANDARD and not blank:
        data["scoring"] = file.data.get("scoring", {})
        data["rule_sets"] = file.data.get("rule_sets", {})
    if not blank and not file.source.bundled:  # a user's own board is converted, and stays the same board
        kept = ("label", "description", *CREDIT, *(["results"] if game.rules == STANDARD else []))
        data |= {"name": spec.board.name} | {key: file.data[key] for key in kept if key in file.data}
        data["art"] = {key: v.name if isinstance(v, ArtFile) else v for key, v in _own_art(spec).items()}
    return data


def _own_art(spec: Spec) -> dict[str, ArtFile | str]:
    """The part of a board's look that its own file sets, and not its game's."""
    written = spec.board_files[0].file.data.get("art", {})
    return {key: value for key in written if (value := getattr(spec.game.art, key))}


def game_data(spec: Spec, path: Path) -> dict[str, Any]:
    """The keys of a new file at `path` that is like this game or pack, for `game_toml`."""
    game, lineage = spec.game, spec.lineage
    data: dict[str, Any] = {"format": FORMAT, "name": _name(path, "game", "My game")}
    boards = [_reference(source, path) for source in spec.sources]
    if game.kind == "pack":
        base = game_reference(spec, path)
        return data | {"extends": base, "expansion": True, "boards": boards}
    rule_sets: dict[str, Mapping[str, Any]] = {}
    for name in spec.rule_sets:
        tables = [file.rule_set(name) for file in lineage.layers]
        merged = {key: value for table in tables for key, value in table.items() if key != "solo_ranks"}
        if name != STANDARD:  # its changes are in [scoring] and [play] already
            rule_sets[name] = merged
    return data | {
        "players": game.players,
        **{key: value for key, value in (("age", game.age), ("cell", game.cell)) if value},
        "width": game.width,
        "height": game.height,
        "holder": game.holder,
        "boards": boards,
        "pieces": {piece.name: piece.shape for piece in game.pieces},
        "copies": {piece.name: piece.copies for piece in game.pieces if piece.copies > 1},
        "decks": _deck_data(game),
        "house_rules": house_rules_data(game.house_rules),
        "house_cards": [asdict(card) for card in game.house_cards],
        "play": asdict(game.play),
        "scoring": asdict(game.scoring),
        "rule_sets": rule_sets,
    }


def _deck_data(game: Game) -> dict[str, Any]:
    """A deck of one card for each copy is left unwritten, so that it follows any change to the pieces."""
    deck = game.deck
    build = [card.name for card in deck.cards]
    data: dict[str, Any] = {"start": deck.start}
    if build != [piece.name for piece in game.pieces for _ in range(piece.copies)]:
        data["build"] = build
    return data if deck.turns is None else data | {"turns": deck.turns}


def _name(path: Path, what: str, fallback: str) -> str:
    name = tidy(path.stem)
    return name if name and is_printable(what, name) else fallback


def _reference(source: Source, new: Path) -> str:
    """How the new file names `source`."""
    if name := bundled_name(source.path, source.within):
        return name
    part = source.name.removeprefix(str(source.path))
    if part and os.path.realpath(source.path) == os.path.realpath(new):
        return part[1:]
    return _relative(source.path, new) + part


def _relative(target: Path, new: Path) -> str:
    try:
        return Path(os.path.relpath(os.path.realpath(target), os.path.realpath(new.parent))).as_posix()
    except ValueError:  # on another drive
        return Path(os.path.realpath(target)).as_posix()


def game_reference(spec: Spec, path: Path) -> str:
    """What a board saved at `path` puts in its `game` key to be played as `spec` is."""
    return _reference(spec.lineage.game_layers[-1].source, path)
