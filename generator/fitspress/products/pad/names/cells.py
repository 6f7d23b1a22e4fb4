"""Finding the name in one cell or line, among the addresses, numbers and pictures around it."""

import re
import unicodedata

from fitspress.drawing.fonts import unsettable
from fitspress.products.pad.names.vocabulary import is_one_of
from fitspress.spec.fields import tidy

_IN_ADDRESS = r"""[^\s<>()\[\],;:"@＠]"""
ADDRESS = (
    rf"(?:mailto:)?(?<!{_IN_ADDRESS}){_IN_ADDRESS}+(?:[@＠]| ?[(\[]at[)\]] ?| @ (?=\S+\.\w)){_IN_ADDRESS}+"
)
_LINK = r"\b(?:https?://|www\.)\S+"
DATE = r"(?<![\d./-])(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./](?:\d{4}|\d\d))(?![./-]?\d)"
_ORDINALS = r"(?:\d{1,3}\.){3}(?!\d)"  # as in 1.2.3., which no phone number looks like
_PHONE = (
    rf"(?<!\d)(?<!\d\.)(?!{_ORDINALS})\+?\(?\d(?:[\s()./‐-―-]{{0,3}}\d){{5,}}\)?(?:\s*(?:x|ext\.?)\s*\d+)?"
)
_LABEL = r"(?:\b(?:e-?mail|mail|t[eé]l(?:[eé]fono?|[eé]phone)?|phone|mobile?|cell|handy|m[oó]vil)\b[.:\s]*)?"
_CONTACT = re.compile(rf"{_LABEL}(?:{ADDRESS}|{_LINK}|{_PHONE})", re.IGNORECASE)
_PRIVATE = re.compile(rf"(?P<address>{ADDRESS}|{_LINK})|(?P<date>{DATE})|{_PHONE}", re.IGNORECASE)
_EMPTY_BRACKETS = re.compile(r"[(<\[][\s,;/]*[)>\]]")
_SEPARATORS = " ,;:/|-–—"
NUMBERED = re.compile(r"[#(]?(\d{1,3})(?:\s*[.):–-]+(?!\d{1,2}[./:]\d)|\ufe0f?\u20e3|\s|$)\s*")
"""The number of an item in a list. It does not match the start of a date or a time."""
BULLET = re.compile(r"(?:[-–—•·◦▪●○>]\s*|[*+]\s+|\*(?!.*\*)|\[[ xX]?\]\s*|[a-z][.)]\s+)+")


def has_contact(text: str) -> bool:
    return any(not match["date"] for match in _PRIVATE.finditer(text))


def masked(text: str) -> str:
    """The text with a stand-in for each e-mail address, link and phone number."""
    return _PRIVATE.sub(
        lambda match: match["date"] or ("[address]" if match["address"] else "[number]"), text
    )


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def name_in(text: str) -> str:
    """The text without addresses, phone numbers and the emoji that cannot be printed."""
    text = tidy(text)
    bare = _CONTACT.sub(" ", re.sub(DATE, " ", text)) if has_contact(text) else text
    if not bare.isascii():
        pictures = (c for c in unsettable(bare) if _is_part_of_emoji(c))
        bare = bare.translate(dict.fromkeys(map(ord, pictures), " "))
    if bare == text:
        return text
    name = tidy(_EMPTY_BRACKETS.sub(" ", bare)).strip(_SEPARATORS)
    in_quotes = re.fullmatch(r"""(["'])(.*)\1""", name)  # as a mail program writes it
    return in_quotes[2].strip(" '") if in_quotes else name


def _is_part_of_emoji(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk", "Me", "Cf", "Cn") or character in "\ufe0e\ufe0f"


def could_be_name(cell: str) -> bool:
    """Whether a cell with no heading to vouch for it looks like a name, and not like a code or an answer."""
    name = name_in(NUMBERED.sub("", cell, 1) if NUMBERED.match(cell) else cell)
    is_code = bool(re.search(r"\d", name)) and not re.search(r"(?<!\w)[^\W\d]{2,} ", name)
    return has_letters(name) and not is_code and not is_one_of(name, "answer", "nobody", "person")
