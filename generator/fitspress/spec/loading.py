"""From a name or a path to a game that the engine can play, or to every reason why not."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fitspress.engine import STANDARD, Board, Cell, Credit, Game
from fitspress.problems import Place, Problem, ProblemError, Reading
from fitspress.spec import limits
from fitspress.spec.art import read_art, with_symbol_looks
from fitspress.spec.boards import (
    BoardFile,
    borrowed_name,
    grid_of,
    read_board,
    with_borrowed_results,
    with_stored_results,
)
from fitspress.spec.bundled import MAIN_GAMES
from fitspress.spec.decks import under_game
from fitspress.spec.files import File, Files, Found
from fitspress.spec.games import Lineage, name_of, read_game
from fitspress.spec.grids import GridReading
from fitspress.spec.names import quoted, safe_name, suggestion
from fitspress.spec.reader import Reader, read_disk
from fitspress.spec.rules_note import noted_rules
from fitspress.spec.source import Key, Keys, Source
from fitspress.spec.toml_source import TomlSource


@dataclass(frozen=True)
class Spec:
    """A game under one rule set, with where it came from."""

    game: Game
    name: str  # as it was asked for
    folder: str  # for its output: one safe folder name
    warnings: tuple[Problem, ...]  # and notes
    rule_sets: Mapping[str, str]  # every name that `rules` could be, with its description
    lineage: Lineage
    board_files: tuple[BoardFile, ...]
    chosen_by_size: bool = False  # its game, since nothing names one

    @property
    def board(self) -> Board:
        return self.game.boards[0]

    @property
    def sources(self) -> tuple[Source, ...]:
        """Each board's file."""
        return tuple(board.file.source for board in self.board_files)

    def place(self, *keys: Key, board: int | None = None) -> Place:
        """Where a key is written: in the file of that board (from 0), or else in the game's."""
        if board is not None:
            return self.sources[board].place(*keys)
        return self.lineage.writer(*keys).source.place(*keys)

    def results_home(self, board: int) -> tuple[Source, Keys]:
        """The file that keeps the results of that board (from 0), and the keys of their table in it."""
        file = self.board_files[board].file
        if name := borrowed_name(self.lineage, file):
            top = self.lineage.top
            return top.source, ("bundled_results", top.entry("bundled_results", self.game.rules)[0], name)
        return file.source, ("results", file.entry("results", self.game.rules)[0])

    def cell_place(self, board: int, cell: Cell) -> Place:
        entry = self.board_files[board].entries[cell]
        return self.sources[board].grid_place(entry.line, entry.column)


@dataclass(frozen=True)
class Report:
    """What a check found. With errors, `spec` is the nearest thing to what was meant, or None."""

    spec: Spec | None
    problems: tuple[Problem, ...]
    files: tuple[File, ...] = ()  # every one that could be opened

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def adding(self, problems: Iterable[Problem]) -> "Report":
        """With these too: each once, file by file, from the top of each."""
        found = list(dict.fromkeys((*self.problems, *problems)))
        files = list(dict.fromkeys(problem.place.file for problem in found))
        found.sort(key=lambda p: (files.index(p.place.file), p.place.line or 0, p.place.column or 0))
        warnings = tuple(problem for problem in found if problem.severity != "error")
        return Report(self.spec and replace(self.spec, warnings=warnings), tuple(found), self.files)

    def accepted(self) -> Spec:
        if self.spec is None or not self.ok:
            raise ProblemError(self.problems)
        return self.spec


def load(name: str | Path, rules: str = STANDARD, *, reader: Reader = read_disk) -> Spec:
    """Open a spec by its path or bundled name. Raises `ProblemError` with every problem in its files."""
    return inspect(name, rules, reader=reader).accepted()


def inspect(
    name: str | Path,
    rules: str | None = STANDARD,
    *,
    reader: Reader = read_disk,
    game: str | None = None,
    answers: Collection[Reading] = (),
) -> Report:
    """As `load`, but problems are returned.

    With `rules` None, a shared file is read under the rule set that it names.
    `game` is for a board that names none. `answers` settle sheets that could be several boards.
    """
    files = Files(reader)
    found = files.find(str(name), Path(name))
    if rules is None:
        source = found and found.file.source
        rules = noted_rules(source.decoded.text) if isinstance(source, TomlSource) else STANDARD
    spec = _Loading(files, str(name), rules.strip(), game, answers).spec(found) if found else None
    return Report(spec, (), tuple(files.opened)).adding(files.problems)


def under_each(name: str | Path, rule_sets: Iterable[str], reader: Reader) -> Iterator[Spec]:
    """The spec, or the nearest thing to it, under each rule set. Its files are opened only once."""
    files = Files(reader)
    for rules in rule_sets:
        found = files.find(str(name), Path(name))
        if spec := found and _Loading(files, str(name), rules, None, ()).spec(found):
            yield spec


class _Loading:
    def __init__(
        self, files: Files, name: str, rules: str, game: str | None, answers: Collection[Reading]
    ) -> None:
        self.files, self.name, self.rules, self.answers = files, name, rules, answers
        self.game_is_given = game is not None
        self.given_game = None if game is None else files.game_given(game)
        self._following: set[tuple[Source, int]] = set()  # entries of lists that name each other's rounds
        self.problems = files.problems

    def spec(self, found: Found) -> Spec | None:
        folder = found.game or safe_name(found.file.source.stem)
        if found.file.is_board:
            return self._lone_board(found.file, folder)
        lineage = Lineage(self.files, found.file)
        self._refuse_other_game(lineage, found.file)
        if found.round is not None:
            file = self._round(found, lambda: Place(self.name))
            return file and self._assemble(
                lineage, [(found.round, file)], f"{folder}-{found.round}", lone=True
            )
        lister = lineage.owner("boards")
        if lineage["boards"] == []:
            hint = 'List a board for each round, as in boards = ["one.toml"].'
            self.problems.append(
                lister.source.problem("no-boards", "The game has no boards.", hint, "boards")
            )
        boards = [(index + 1, self._listed(lister, index)) for index in range(len(lineage["boards"] or ()))]
        return self._assemble(lineage, boards, folder, lone=False)

    def _round(self, found: Found, asked_at: Callable[[], Place]) -> File | None:
        lineage = Lineage(self.files, found.file)
        count = len(lineage["boards"] or ())
        if found.round and found.round <= count:
            return self._listed(lineage.owner("boards"), found.round - 1)
        name = found.game or found.file.source.name
        message, hint = f"{name} has no board {found.round}.", f"Its boards are {name}/1 to {name}/{count}."
        self.problems.append(Problem("missing-file", message, hint, asked_at()))
        return None

    def _listed(self, lister: File, index: int) -> File | None:
        found = self.files.referred(lister, "boards", index)
        if found and found.round is not None:
            if (lister.source, index) in self._following or len(self._following) > limits.EXTENDS:
                message, hint = (
                    "This entry leads back to itself, or through too many files.",
                    "Name the board's file.",
                )
                self.problems.append(lister.source.problem("not-a-board", message, hint, "boards", index))
                return None
            self._following.add((lister.source, index))
            file = self._round(found, lambda: lister.source.place("boards", index))
            self._following.remove((lister.source, index))
            return file
        if found and not found.file.is_board:
            message = f"{quoted(lister.data['boards'][index])} is a game, not a board."
            hint = 'List files that have a grid, or bundled boards such as "fits/1".'
            self.problems.append(lister.source.problem("not-a-board", message, hint, "boards", index))
            return None
        return found.file if found else None

    def _refuse_other_game(self, lineage: Lineage, file: File) -> None:
        """--game must not be passed over in silence where the spec has a game of its own."""
        if self.given_game and lineage.whole and self.given_game not in (lineage.key_file, lineage.top):
            given = Lineage(self.files, self.given_game)
            if given.game_layers != lineage.game_layers:
                message = (
                    f"This is for {name_of(lineage.name_file)}, but --game names {name_of(given.name_file)}."
                )
                hint = "Leave out --game, which is for a board that names no game."
                place = (
                    Place(self.name)
                    if file.source.bundled
                    else file.source.place("game" if file.is_board else "extends")
                )
                self.problems.append(Problem("other-game", message, hint, place))

    def _warn_of_other_game(self, lineage: Lineage, number: int, board: File) -> None:
        """A board is played under the game that lists it, whichever game it names itself."""
        named = self.files.game_referred(board, "game") if "game" in board.data else None
        # Games of one's own borrow the bundled boards, and nobody can change the key in those.
        if named is None or board.source.bundled or not lineage.whole:
            return
        own = Lineage(self.files, named)
        if own.whole and own.key_file not in lineage.layers:
            played, listing = name_of(lineage.name_file), "pack" if lineage.is_pack else "game"
            message = (
                f"Board {number} says that it is for {name_of(own.name_file)}, but this {listing} "
                f"plays it with the pieces and the scoring of {played}."
            )
            hint = f"Remove the board's key game if it is meant for {played}. If not, take it off the list."
            self.problems.append(
                board.source.problem("other-game", message, hint, "game", severity="warning")
            )

    def _lone_board(self, file: File, folder: str) -> Spec | None:
        if "game" in file.data:
            games = [self.files.game_referred(file, "game")]
        elif self.game_is_given:
            games = [self.given_game]
        else:
            games = [found and found.file for found in (self.files.find(name, None) for name in MAIN_GAMES)]
        lineages = [Lineage(self.files, game) for game in games if game]
        if len(lineages) != 1:
            reading = grid_of(file, lineages, self.answers)
            chosen = next((lineage for lineage in lineages if lineage.size == reading.size), None)
            if chosen is None:
                self.problems += reading.problems
                return None
            spec = self._assemble(chosen, [(None, file)], folder, lone=True, reading=reading)
            return spec and replace(spec, chosen_by_size=True)
        self._refuse_other_game(lineages[0], file)
        return self._assemble(lineages[0], [(None, file)], folder, lone=True)

    def _assemble(
        self,
        lineage: Lineage,
        rounds: Sequence[tuple[int | None, File | None]],
        folder: str,
        *,
        lone: bool,
        reading: GridReading | None = None,
    ) -> Spec | None:
        files = [file for _, file in rounds if file]
        rule_sets = _rule_sets([*lineage.layers, *files])
        rules = next((name for name in rule_sets if name.casefold() == self.rules.casefold()), None)
        if rules is None and lineage.whole and len(files) == len(rounds):
            hint = suggestion(self.rules, rule_sets, "Its rule sets are")
            message = f"There is no rule set {quoted(self.rules)} here."
            self.problems.append(Problem("unknown-rules", message, hint, Place(self.name)))
        rules = rules or STANDARD
        game = read_game(lineage, rules, self.problems)
        inherited = lineage.scoring(rules) if lineage.whole else None
        boards, board_files = [], []
        for number, file in rounds:
            if file is None:
                continue
            if number:
                self._warn_of_other_game(lineage, number, file)
            grid = reading or grid_of(file, [lineage], self.answers)
            found: list[Problem] = []
            board = read_board(file, grid, inherited, rules, number, found)
            if board and game:
                board = under_game(game, board, file, found)
                sound = all(problem.severity != "error" for problem in found)
                if sound:
                    board = with_stored_results(game, board, file, found)
                    board = with_borrowed_results(game, board, file, lineage, self.problems)
                boards.append(with_symbol_looks(board, file, self.files.reader, self.problems))
                board_files.append(BoardFile(file, grid.entries, (*file.source.notes, *grid.notes)))
            if number and file.source.bundled and not lineage.top.source.bundled:
                found = [_moved(problem, lineage, number) for problem in found]
            self.problems += found
        if game is None or not boards:
            return None
        art = read_art([*lineage.layers, *(files if lone else ())], self.files.reader, self.problems)
        game = replace(game, boards=tuple(boards), art=art)
        if game.base and not lone and game.added.has_cards:  # their backs are those of the game's own cards
            art = read_art(lineage.without_packs().layers, self.files.reader, self.problems)
            game = replace(game, base=replace(game.base, art=art))
        if lone:
            own_rules = rules not in _rule_sets(lineage.layers) and not files[0].source.bundled
            game = replace(
                game, kind="board", pack_name="", solo_ranks=(), bundled=game.bundled and not own_rules
            )
            shared = game.credit if rounds[0][0] else Credit()  # only a game that lists it vouches for it
            game = replace(game, description=boards[0].description, credit=boards[0].credit.within(shared))
        return Spec(game, self.name, folder, (), rule_sets, lineage, tuple(board_files))


def _rule_sets(files: Sequence[File]) -> dict[str, str]:
    """Each name as it was first spelt, with its last description."""
    spellings = {STANDARD: STANDARD}
    rule_sets = {STANDARD: ""}
    for file in files:
        for written, table in (file.data.get("rule_sets") or {}).items():
            name = spellings.setdefault(written.casefold(), written)
            rule_sets[name] = (table or {}).get("description") or rule_sets.get(name, "")
    return rule_sets


def _moved(problem: Problem, lineage: Lineage, number: int) -> Problem:
    """A problem with one of our boards in a user's game, placed in the file that the user can change."""
    lister = lineage.owner("boards")
    if lister.source.bundled:
        key = next((key for key in ("width", "height", "scoring") if key in lineage.top.data), "extends")
        place = lineage.top.source.place("scoring" if problem.code == "broken-set" else key)
    else:
        place = lister.source.place("boards", number - 1)
    message = f"Board {number} is a bundled one that does not suit this game. {problem.message}"
    return replace(problem, message=message, hint="List boards made for this game under boards.", place=place)
