"""The comment on the first line of a shared spec, which says what rule set it was played under.

It is no key, so that earlier releases still open the file. A command's `--rules` outranks it.
"""

from contextlib import suppress
from pathlib import Path

from fitspress.engine import STANDARD
from fitspress.problems import ProblemError
from fitspress.spec.decoding import decode

_OPENING = "# Played under the rule set: "


def with_rules_note(content: bytes, rules: str) -> bytes:
    """The TOML with the note on top. The standard rules need none."""
    content = without_rules_note(content)[0]
    if rules != STANDARD and rules.isprintable():
        with suppress(ProblemError):  # it is no text, and so has no rule sets
            decoded = decode(content, Path())
            return decoded.encode(f"{_OPENING}{rules}\n{decoded.text}")
    return content


def noted_rules(text: str) -> str:
    """The rule set that the note names, or the standard one if the text has no note."""
    first = text.partition("\n")[0]
    return first.removeprefix(_OPENING).strip() if first.startswith(_OPENING) else STANDARD


def without_rules_note(content: bytes) -> tuple[bytes, str]:
    """The TOML without its note, and the rule set that the note names."""
    with suppress(ProblemError):
        decoded = decode(content, Path())
        if decoded.text.startswith(_OPENING):
            return decoded.encode(decoded.text.partition("\n")[2]), noted_rules(decoded.text)
    return content, STANDARD
