"""A typed or pasted list of names, described for the page in the visitor's language."""

from fitspress.drawing.fonts import unsettable
from fitspress.problems import Problem, refusal
from fitspress.products.pad.names import NameList, names_in_text
from fitspress.products.pad.names.name_list import shown
from fitspress.studio.messages import Json, Message
from fitspress.words import Translator, translatable, translator

_EVERY_COLUMN = "all"
_REASONS = {
    "heading": translatable("a heading"),
    "title": translatable("a title"),
    "note": translatable("a note"),
    "summary": translatable("not a person"),
    "contact": translatable("an address or a phone number"),
    "no-name": translatable("no name"),
    "absent": translatable("not playing"),
}


def describe_names(message: Message) -> Json:
    """The people in a text, the lines that were left out, and the columns to choose from."""
    _, text = translator(message.get("language", str)), message.get("text", str)
    columns = _columns(message)
    found = names_in_text(text, columns)
    return {
        "names": list(found.names),
        "found": _.plural("{count} name", "{count} names", len(found.names)),
        "leftOut": _.plural("{count} line left out", "{count} lines left out", len(found.left_out)),
        "lines": [f"{line.text} ({_(_REASONS[line.why])})" for line in found.left_out],
        "question": _("Which column has the names? Choose two for a first and a last name."),
        "columns": _column_choices(text, found, columns, _),
        "trouble": list(_trouble(text, found, _)),
        "unprintable": [name for name in found.names if unsettable(name)],
    }


def people_in(text: str, order: Message) -> tuple[str, ...]:
    """The names in the order's columns of a text. A list that is in doubt is refused in the form's words."""
    found = names_in_text(text, _columns(order))
    if error := _error(found):
        cause, next_step = _trouble(text, found, translator())
        raise refusal(error.code, cause, next_step)
    return found.names


def _columns(message: Message) -> list[str]:
    return list(filter(None, (message.maybe("columns", str) or "").split(",")))


def _error(found: NameList) -> Problem | None:
    return next((problem for problem in found.problems if problem.severity == "error"), None)


def _column_choices(text: str, found: NameList, columns: list[str], _: Translator) -> list[Json]:
    # The question stays on show once it has been answered, so that the answer can be changed.
    candidates = (names_in_text(text) if columns else found).columns or found.columns
    if not candidates:
        return []
    labels = {
        column.letter: f"{column.heading or column.letter}: {', '.join(column.samples)}…"
        for column in candidates
    }
    if not any(column.heading for column in candidates):
        labels[_EVERY_COLUMN] = _("Every cell is a person")
    chosen = columns or found.chosen
    return [{"value": value, "label": label, "chosen": value in chosen} for value, label in labels.items()]


def _trouble(text: str, found: NameList, _: Translator) -> tuple[str, ...]:
    """Why the list cannot be read, and what to do; nothing if it can be."""
    error, plainly = _error(found), _("Write one name on each line, and nothing else.")
    if error is None:
        return ()
    if error.code == "too-many":
        return _("This list is too long."), plainly
    if found.columns and error.code != "empty-file":
        return _("This list can be read in several ways."), _("Choose the column that has the names.")
    if error.code == "empty-file" or not error.place.line:
        return _("No names were found."), plainly
    line = text.splitlines()[error.place.line - 1]
    return _("It is not clear whether “{line}” is a name.", line=shown(line)), plainly
