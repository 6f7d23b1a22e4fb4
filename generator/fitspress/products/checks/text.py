"""Whether a spec's own text can be printed: every character in the font, and short enough for its place."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from fitspress.drawing.fonts import typeface
from fitspress.drawing.text import describe_unsettable, unsettable_hint
from fitspress.engine import Credit
from fitspress.parts.labels import Label, labels
from fitspress.problems import Place, Problem
from fitspress.spec import Report, Spec
from fitspress.spec.fields import tidy
from fitspress.spec.files import File
from fitspress.spec.names import quoted
from fitspress.spec.source import Source

_TITLES = {
    "game": "game's name",
    "pack": "pack's name",
    "piece": "piece's name",
    "rules": "rule set's name",
    "blurb": "description",
    "zone": "zone's name",
    "symbol": "symbol's name",
    "house name": "house rule's name",
    "house text": "house rule",
    "house card name": "house card's name",
    "house card text": "house card",
}


def is_printable(what: str, text: str) -> bool:
    return not describe_unsettable(text) and Label(what, text).room is None


def with_text_checked(report: Report) -> Report:
    with typeface(report.spec.game.art.font if report.spec else None):
        return _with_text_checked(report)


def _with_text_checked(report: Report) -> Report:
    problems: list[Problem] = []
    if spec := report.spec:
        spec = _with_credit_checked(_with_file_names_cut(spec, problems), problems)
        for label in labels(spec.game):
            # A label that is not written is a round's number, or comes from the name.
            if label.what != "label" or "label" in spec.sources[label.board or 0].data:
                problems += _faults(label, partial(_place, spec, label))
        report = replace(report, spec=spec)
    if not report.ok:  # these files may have given no game or board to look at
        for file in report.files:
            problems += _file_faults(file)
    return report.adding(problems)


def _with_file_names_cut(spec: Spec, problems: list[Problem]) -> Spec:
    """A long file name is no reason to refuse a board that merely has no name of its own."""
    boards = list(spec.game.boards)
    for index, (board, source) in enumerate(zip(boards, spec.sources, strict=True)):
        name = board.name
        while "name" not in source.data and (room := Label("name", name).room):
            name = name[: room - 1].rstrip("… ") + "…"
        if name != board.name:
            boards[index] = replace(board, name=name)
            message = f"The file's name is too long for a board's, and is cut to {quoted(name)}."
            hint = "Give the board a short name with the key name."
            problems.append(source.problem("name-shortened", message, hint, "name", severity="warning"))
    return replace(spec, game=replace(spec.game, boards=tuple(boards)))


def _with_credit_checked(spec: Spec, problems: list[Problem]) -> Spec:
    """Text that cannot be printed is taken out. That is only a warning where older files may hold some."""

    def kept(what: str, key: str, text: str, source: Source) -> str:
        found = list(_faults(Label(what, text), partial(source.place, key, value=True)))
        if key == "description" or source.kind != "toml":
            left_out = partial(replace, code="text-left-out", severity="warning")
            found = [left_out(each, message=f"{each.message} It is left out.") for each in found]
        problems.extend(found)
        return "" if found else text

    def credit(given: Credit, own: Source) -> Credit:
        pairs = given._asdict().items()
        return Credit(*(kept(key, key, text, own if key in own.data else top) for key, text in pairs))

    game, top = spec.game, spec.lineage.top.source
    pairs = zip(game.boards, spec.sources, strict=True)
    boards = tuple(replace(board, credit=credit(board.credit, source)) for board, source in pairs)
    if game.kind == "board":  # its description is the board's, and is checked there
        game = replace(game, credit=credit(game.credit, spec.sources[0]))
    else:
        description = kept("blurb", "description", game.description, top)
        advice = kept("advice", "advice", game.advice, top)
        game = replace(game, credit=credit(game.credit, top), description=description, advice=advice)
    return replace(spec, game=replace(game, boards=boards))


def _faults(label: Label, place: Callable[[], Place]) -> Iterator[Problem]:
    title = f"The {_TITLES.get(label.what, label.what)} {quoted(label.text)}"
    if missing := describe_unsettable(label.text):
        hint = unsettable_hint(label.text)
        if label.what in ("name", "game", "pack"):
            hint += " The key name takes the place of a file's name."
        yield Problem(
            "unsettable-text", f"{title} has characters that the font lacks: {missing}.", hint, place()
        )
    if room := label.room:
        hint = f"Shorten it to about {room} characters."
        yield Problem("text-too-long", f"{title} is too long for its place.", hint, place())


def _place(spec: Spec, label: Label) -> Place:
    lineage = spec.lineage
    if label.board is not None:
        source, keys = spec.sources[label.board], label.keys or (label.what,)
        if label.what in ("zone", "symbol") and keys[1] not in source.data[str(keys[0])]:
            keys = (keys[0], str(keys[1]).swapcase(), *keys[2:])  # its letter may be written in either case
        return source.place(*keys, value=True)
    inventory = lineage.inventory()
    if label.what == "piece":
        return next(drawing.place for drawing in inventory.drawings if drawing.name == label.text)
    if label.keys:  # a house rule or a house card, which any of the game's files may have added
        table, number, key = label.keys
        entry = (inventory.house_rules if table == "house_rules" else inventory.house_cards)[int(number)]
        return entry.file.source.place(*entry.keys, key, value=True)
    if label.what == "rules":
        files = (*lineage.layers, *(board.file for board in spec.board_files))
        file = next(file for file in files if label.text in (file.data.get("rule_sets") or ()))
        return file.source.place("rule_sets", label.text)
    if label.what == "pack" and not lineage.is_pack:  # named on the command line
        return Place()
    return (lineage.name_file if label.what == "game" else lineage.owner("name")).source.place(
        "name", value=True
    )


def _file_faults(file: File) -> Iterator[Problem]:
    source = file.source
    if file.is_board:
        texts = {key: key for key in ("name", "label", "description")}
    else:
        texts = {"name": "pack" if file.data.get("expansion") else "game"}
    for key, what in texts.items():
        yield from _faults(Label(what, file.data.get(key) or ""), partial(source.place, key, value=True))
    for key in file.data.get("pieces") or ():
        yield from _faults(Label("piece", tidy(key)), partial(source.place, "pieces", key))
