"""A single line of names, as typed after `--names` or copied from the top of an e-mail."""

import re
from collections.abc import Iterable

from fitspress.products.pad.names.cells import ADDRESS, NUMBERED, has_contact, name_in
from fitspress.products.pad.names.vocabulary import heading_of

_KEPT_WHOLE = r'"[^"]*"|“[^“”]*”|\([^()]*\)|<[^<>]*>'
_QUOTED = re.compile(r'"((?:[^"]|"")*)"|“([^“”]*)”')
_COMMAS = ",，、"
_FIELDS = re.compile(r"to|cc|bcc|an|kopie|para|à|cci", re.IGNORECASE)
SUFFIX = re.compile(r"(?:jr|sr|jun|sen)\.?|ii|iii|iv", re.IGNORECASE)
"""What may follow a comma within one name."""
_NAMED_ADDRESS = re.compile(rf"<\s*{ADDRESS}\s*>")


def without_label(text: str) -> str:
    """The line without a label at its start, such as "To:" or "Players:"."""
    label, _colon, rest = map(str.strip, text.partition(":"))
    is_label = rest and not label.startswith('"') and (_FIELDS.fullmatch(label) or heading_of(label))
    return rest if is_label else text


def is_address_line(text: str) -> bool:
    """Whether a line has several people with their addresses, or starts a list of them with "To:"."""
    is_field = bool(_FIELDS.fullmatch(text.partition(":")[0].strip())) and has_contact(text)
    return is_field or len(_NAMED_ADDRESS.findall(text)) > 1


def items_in(text: str) -> list[str]:
    """One item for each person. An item in quotation marks is taken as it stands."""
    text = without_label(text.strip())
    numbered = re.split(r"(?:^|[\s,;]+)\d{1,3}[.)]\s+", text)
    if len(numbered) > 2 and not numbered[0]:  # a list whose line breaks were lost in pasting
        return [item for item in numbered if item]
    groups = _split(text, "\t;")
    # Between semicolons, and before an address, one comma belongs to a name, as in "Ruiz, Ana".
    if addressed := len(_NAMED_ADDRESS.findall(text)) > (0 if text.endswith(">") else 1):
        groups = [part for group in groups for part in _through_each_address(group)]
    items = []
    for group in groups:
        parts = _with_suffixes(_split(group, _COMMAS))
        is_set_apart = len(groups) > 1 or addressed or text.endswith(";")
        is_one_name = is_set_apart and len(parts) == 2 and ", " in group and bool(name_in(parts[0]))
        items += [group] if is_one_name else parts
    if len(items) > 1:
        items[-1] = re.sub(r"^(?:and|und|et|y|&) ", "", items[-1])
    return [_unquoted(item) for item in items]


def as_line(names: Iterable[str]) -> str:
    """One line that is read as exactly these names."""
    return ",".join(name if _is_safe_bare(name) else '"' + name.replace('"', '""') + '"' for name in names)


def _is_safe_bare(name: str) -> bool:
    has_marks = re.search(rf'[{_COMMAS};:"“()<>#]|^(?:and|und|et|y|&) |\d[.)]', name)
    return not has_marks and not SUFFIX.fullmatch(name) and not NUMBERED.match(name)


def _split(text: str, marks: str) -> list[str]:
    parts = re.findall(rf"(?:{_KEPT_WHOLE}|[^{marks}])+", text)
    return [part.strip() for part in parts if part.strip()]


def _through_each_address(text: str) -> list[str]:
    groups: list[list[str]] = [[]]
    for part in _split(text, _COMMAS):
        groups[-1].append(part)
        if has_contact(part):
            groups.append([])
    return [", ".join(group) for group in groups if group]


def _with_suffixes(parts: list[str]) -> list[str]:
    joined: list[str] = []
    for part in parts:
        if joined and " " in joined[-1] and SUFFIX.fullmatch(name_in(part)):
            joined[-1] += f", {part}"
        else:
            joined.append(part)
    return joined


def _unquoted(item: str) -> str:
    match = _QUOTED.fullmatch(item)
    return item if not match else match[2] or (match[1] or "").replace('""', '"')
