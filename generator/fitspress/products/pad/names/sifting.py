"""Telling the people in a list from its titles, headings, notes and totals."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fitspress.products.pad.names.cells import (
    BULLET,
    DATE,
    NUMBERED,
    could_be_name,
    has_contact,
    has_letters,
    name_in,
)
from fitspress.products.pad.names.name_list import DoubtError, NameList, Row, Why, left_out, shown
from fitspress.products.pad.names.one_line import without_label
from fitspress.products.pad.names.vocabulary import (
    heading_of,
    is_also_a_surname,
    is_one_of,
    is_sure_heading,
    other_words,
    words_from,
)

_WHEN = re.compile(rf"{DATE}|\b\d\d?[:h]\d\d\b|\b\d\d? ?[ap]m\b|\b20\d\d\b", re.IGNORECASE)
_REMARK = re.compile(r"(?: [-–—]|:) (.*)")
_MOST_WORDS = 8
_LABELS = ("other_column", "name", "padding")


class Entry(NamedTuple):
    """The part of a row that could be a name."""

    row: Row
    text: str
    has_details: bool = False  # the row's other cells are filled, as a person's are


def sift(entries: Sequence[Entry], *, headed: bool = False) -> NameList:
    """The people, and the lines left out. `headed` says that a heading stands over the first entry."""
    names: list[str] = []
    omitted, is_absent = [], False
    sieve = _Sieve(entries, headed)
    for index, entry in enumerate(entries):
        why = sieve.why_not(index, is_at_top=not names)
        if why in ("heading", "title"):
            is_absent = _heads_the_absent(entry.text)
        elif why is None and is_absent:
            why = "absent"
        if why:
            text = entry.text if has_letters(name_in(entry.text)) else " ".join(entry.row.filled)
            omitted.append(left_out(entry.row.line, text, why))
        else:
            names.append(sieve.names[index])
    return NameList(tuple(names), tuple(omitted))


def is_plainly_no_name(text: str) -> bool:
    """Whether a line is a label or a sentence, wherever it stands."""
    return text.rstrip("*_ ").endswith(":") or _is_sentence(text) or _is_summary(text)


def is_like_a_title(text: str) -> bool:
    return is_plainly_no_name(text) or bool(words_from(text, "title", "people") or _WHEN.search(text))


class _Sieve:
    """Judges each entry beside the others: what most of them share is not what sets one apart."""

    def __init__(self, entries: Sequence[Entry], headed: bool) -> None:
        self._entries, self._headed = entries, headed
        marks = [NUMBERED.match(entry.text) or BULLET.match(entry.text) for entry in entries]
        rests = [each.text[mark.end() if mark else 0 :] for each, mark in zip(entries, marks, strict=True)]
        items = sum(bool(mark) and has_letters(rest) for mark, rest in zip(marks, rests, strict=True))
        bare = [each.text for each, mark in zip(entries, marks, strict=True) if not mark]
        self._is_itemised = items > 1 and items >= sum(not is_like_a_title(text) for text in bare)
        self._marks = marks
        # One "7 Wonders" among plain names keeps its number, but a "7." or a bullet is never part of a name.
        self.names = [
            _name(each.text if mark and mark[0].strip().isdigit() and not self._is_itemised else rest)
            for each, mark, rest in zip(entries, marks, rests, strict=True)
        ]
        # A class may go by numbers, so that no child's name hangs on the wall.
        self._is_numbers = all(re.fullmatch(r"\d{1,5}", entry.text) for entry in entries)
        if self._is_numbers:
            self.names = [entry.text for entry in entries]
        self._titled = Counter(word for each in entries for word in set(words_from(each.text, "title")))
        self._dated = sum(bool(_WHEN.search(entry.text)) for entry in entries)

    def why_not(self, index: int, *, is_at_top: bool) -> Why | None:
        """Why this entry is no person, or None for a person. Raises `DoubtError` if it could be either."""
        entry, name = self._entries[index], self.names[index]
        if not has_letters(name) or is_one_of(name, "nobody"):
            return None if self._is_numbers else "contact" if has_contact(entry.row.text) else "no-name"
        if re.fullmatch(r"[\W\d]*~[^~]+~", entry.text):  # struck out, in a chat
            return "absent"
        if self._is_itemised and self._marks[index]:
            return None
        if _is_summary(name):
            return "summary"
        if is_sure_heading(name):
            return "heading"
        if entry.has_details:
            return None
        is_first = is_at_top and not self._headed
        if entry.text.rstrip("*_ ").endswith(":") or is_one_of(name, "absent"):
            return "heading"
        starts_a_part = is_first or entry.row.after_gap or name in self.names[: min(index, 3)]
        if heading_of(name) and not is_also_a_surname(name) and starts_a_part:
            return "heading"
        if _is_sentence(name) or _is_labelled_fact(entry.text):
            return "title" if is_at_top else "note"
        if any(is_one_of(each, "sign_off") for each in self.names[-2 : index + 1]):
            return "note"
        if self._is_itemised:
            return self._why_unmarked(index, is_at_top)
        return self._why_title(index, is_first)

    def _why_unmarked(self, index: int, is_at_top: bool) -> Why | None:
        """For a line without a number or a bullet, in a list that has them."""
        entry = self._entries[index]
        following = next(filter(None, self._marks[index + 1 : index + 6]), None)
        is_right_above = following is not None and following is self._marks[index + 1]
        number = int(following[1]) if following and following.re is NUMBERED else None
        if is_at_top:
            return None if is_right_above and number == 2 else "title"
        if is_right_above and (number == 1 or entry.row.after_gap):
            return "heading"
        if is_like_a_title(entry.text) or words_from(entry.text, "sentence"):
            return "note"
        raise DoubtError(
            f"'{shown(entry.text)}' has no number or bullet, though the names around it have.",
            "If it is a name, mark it like the others. If not, remove it, or put # before it.",
            entry.row.line,
        )

    def _why_title(self, index: int, is_first: bool) -> Why | None:
        """For a line in a list of bare names, where only its words and its place can show a title."""
        entry, name, count = self._entries[index], self.names[index], len(self._entries)
        following = self._entries[index + 1] if index + 1 < count else None
        if is_first and following and (is_sure_heading(following.text) or following.text.endswith(":")):
            return "title" if index == 0 or is_like_a_title(name) else None
        words = [word for word in words_from(name, "title") if self._titled[word] * 2 <= count]
        is_dated = bool(_WHEN.search(entry.text)) and self._dated * 2 <= count
        if not words and not is_dated:
            return self._why_odd_one_out(name) if is_first and index == 0 else None
        if words and _is_numbered_section(name):
            return "title" if is_first else "heading"
        if not is_first and not entry.row.after_gap:
            return "note" if is_dated and is_one_of(name.split()[-1], "sentence") else None
        stands_apart = following is None or following.row.after_gap
        is_no_name = is_dated or name.split()[-1].islower() or not other_words(name, "title", "people")
        if stands_apart or (is_no_name and (is_dated or " " in name or not name.islower())):
            return "title" if is_first else "heading" if following else "note"
        raise _title_or_name(entry)

    def _why_odd_one_out(self, name: str) -> Why | None:
        """For a first line with no telling word, which may still be unlike all the others."""
        first, *others = self._entries
        if len(others) < 3:
            return None
        if not could_be_name(name) and name[0].isdigit() and all(map(could_be_name, self.names[1:])):
            return "title"  # as "4b" is
        gaps = [entry.row.after_gap for entry in others]
        if gaps[0] and not any(gaps[1:]) and " " in name and not any(" " in each for each in self.names[1:3]):
            raise _title_or_name(first)
        return None


def _title_or_name(entry: Entry) -> DoubtError:
    return DoubtError(
        f"'{shown(entry.text)}' could be a title or a name.",
        'If it is a title, remove it, or end it with a colon. If not, write "Name" on the line above it.',
        entry.row.line,
    )


def _name(text: str) -> str:
    """The name in a line of a list, without the emphasis of a chat, a birthday or a remark after a dash."""
    name = name_in(re.sub(DATE, " ", without_label(text))).strip("*_~@ ").rstrip(",;")
    remark = _REMARK.search(name)
    if remark and not name[0].islower() and (not remark[1][0].isupper() or is_one_of(remark[1], "answer")):
        return name[: remark.start()]
    return name.rstrip(" ,:-–—")


def _heads_the_absent(text: str) -> bool:
    words = re.sub(r"\(\d+\)", "", text)
    return is_one_of(words, "absent") or (text.endswith(":") and is_one_of(words, "no"))


def _is_summary(text: str) -> bool:
    """As "Total: 12" and "Points Possible" are. One such word after a first name could be a surname."""
    fields = ("summary", "with_summary", "people", "title")
    return bool(words_from(text, "summary")) and not other_words(text, *fields)


def _is_sentence(text: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", text).split()
    small = [word for word in words if word.islower() and is_one_of(word, "sentence")]
    is_exclaimed = text.endswith(("?", "!")) and len(words) > 1 and any(word.islower() for word in words)
    is_page_number = bool(re.fullmatch(r"\w+ \d+ ?(?:of|von|de|sur|/) ?\d+", text))
    return is_exclaimed or len(small) > 1 or len(words) > _MOST_WORDS or is_page_number


def _is_labelled_fact(text: str) -> bool:
    """As "Teacher: Mrs Smith" and "Date: Friday" are."""
    label, colon, _value = text.partition(":")
    return bool(colon) and bool(words_from(label, "other_column")) and not other_words(label, *_LABELS)


def _is_numbered_section(name: str) -> bool:
    """As "Class 4b", "Table 2" and "Team A" are."""
    return " " in name and all(len(word) == 1 or word[0].isdigit() for word in other_words(name, "title"))
