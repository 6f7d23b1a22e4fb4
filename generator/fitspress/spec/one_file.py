"""Any spec as one TOML file that needs no other spec, and has none of its writer's comments."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from fitspress.engine import Art, ArtFile, Board
from fitspress.spec.art_files import art_files, in_one_folder, with_art_files
from fitspress.spec.bundled import bundled_name
from fitspress.spec.definitions import BOARD, FORMAT, GAME, SCORING
from fitspress.spec.files import File
from fitspress.spec.games import credit_of, overlay
from fitspress.spec.loading import Spec
from fitspress.spec.names import safe_name
from fitspress.spec.source import GAMES_PREFIX
from fitspress.spec.toml_text import toml_document
from fitspress.spec.writing import map_text, symbols_data

Table = dict[str, Any]


def public_stem(stem: str, title: str) -> str:
    """A file's stem if it tells no more than the title that is printed, or else one made from the title."""
    words = re.findall(r"[^\W_]+", title.casefold())
    is_alike = re.findall(r"[^\W_]+", stem.casefold()) == words
    return stem if is_alike else safe_name("-".join(words))


def one_file_with_art(spec: Spec) -> tuple[str, dict[str, bytes]]:
    """The text, and the pictures and fonts that it names, which are to lie beside it."""
    named = in_one_folder(art_files(spec.game).values())
    return one_file(with_art_files(spec, named)), {file.name: file.content for file in named.values()}


def one_file(spec: Spec) -> str:
    return toml_document(one_table(spec))


def one_table(spec: Spec) -> Table:
    """Bundled games and boards stay as names. The user's other games go under `[games]`."""
    game, lineage = spec.game, spec.lineage
    own = {"description": game.description, **game.credit._asdict(), "art": _art(game.art)}
    if game.kind == "board":
        layers = lineage.game_layers
        names = _names(layers, spec)
        board = board_table(spec, 0) | own | {"game": names[-1], "games": _games(layers, names, spec, None)}
        return _in_order({"format": FORMAT, **board}, BOARD.fields)
    # A pack that was put together on the command line has no file of its own.
    has_file = not lineage.top.source.bundled and lineage.is_pack == (game.kind == "pack")
    layers = lineage.layers[:-1] if has_file else lineage.layers
    names = _names(layers, spec)
    lister = lineage.owner("boards") if game.kind == "game" else lineage.top
    top = dict(lineage.top.data) if has_file else {"expansion": True}
    top |= own | {"name": game.pack_name or game.name, "extends": names[-1] if names else ""}
    top |= {"boards": _boards(spec)} if lister is lineage.top else {}
    return _in_order({**top, "format": FORMAT, "games": _games(layers, names, spec, lister)}, GAME.fields)


def board_table(spec: Spec, index: int) -> Table:
    """One board's keys, to stand in a game's or a pack's list."""
    board, file = spec.game.boards[index], spec.board_files[index].file
    grid = board.grid
    table = {key: value for key, value in file.data.items() if key not in ("format", "game", "games", "art")}
    table |= {"name": board.name, **board.credit._asdict(), "grid": map_text(grid.tokens())}
    table["zone_map"] = map_text(grid.zone_tokens()) if grid.zones else ""
    table["letter_map"] = map_text(grid.letter_tokens()) if grid.letters else ""
    table["symbols"] = symbols_data(board)
    if changes := _scoring_lost(spec, board, file):
        name, written = file.entry("rule_sets", spec.game.rules)
        table["rule_sets"] = {**table.get("rule_sets", {}), name: written | changes}
    return _in_order(table, BOARD.fields)


def _boards(spec: Spec) -> list[Table | str]:
    boards: list[Table | str] = []
    for index, (board, (file, *_)) in enumerate(zip(spec.game.boards, spec.board_files, strict=True)):
        as_bundled = board.credit == credit_of(file) and not _scoring_lost(spec, board, file)
        name = bundled_name(file.source.path, file.source.within) if as_bundled else None
        boards.append(name or board_table(spec, index))
    return boards


def _scoring_lost(spec: Spec, board: Board, file: File) -> dict[str, int]:
    """What a board took from its own game, if it has joined a pack for a game that scores another way."""
    rules = spec.game.rules
    here = asdict(spec.lineage.scoring(rules)) | overlay(
        SCORING, file.data.get("scoring"), file.rule_set(rules)
    )
    return {key: value for key, value in asdict(board.scoring).items() if value != here[key]}


def _names(layers: Sequence[File], spec: Spec) -> list[str]:
    """Names each layer after the game, since the name of its file may be private."""
    names: list[str] = []
    key_file = spec.lineage.key_file
    reserved = GAMES_PREFIX + public_stem(key_file.source.stem, spec.game.name)
    for file in layers:
        name = bundled_name(file.source.path) or reserved
        while file is not key_file and not file.source.bundled and name in (*names, reserved):
            name += "-base"
        names.append(name)
    return names


def _games(layers: Sequence[File], names: Sequence[str], spec: Spec, lister: File | None) -> Table:
    def tables() -> Iterator[tuple[str, Table]]:
        for file, name, base in zip(layers, names, ["", *names], strict=False):
            if not file.source.bundled:
                # The game under a pack keeps its own art, for the backs of the pack's cards.
                under = spec.game.base if file is spec.lineage.key_file else None
                art = _art(under.art) if under else {}
                table = _in_order({**file.data, "extends": base, "art": art, "games": {}}, GAME.fields)
                if "boards" in table:  # the boards that are not printed are not passed on
                    table["boards"] = _boards(spec) if file is lister else []
                yield name.removeprefix(GAMES_PREFIX), table

    return dict(tables())


def _art(art: Art) -> Table:
    values = {key: value for key, value in art._asdict().items() if value}
    return {key: value.name if isinstance(value, ArtFile) else value for key, value in values.items()}


def _in_order(table: Table, keys: Any) -> Table:
    # An empty [scoring] stays, because writing it ends the inheritance of solo ranks.
    return {
        key: table[key] for key in keys if key in table and (table[key] not in ("", {}) or key == "scoring")
    }
