"""A user's words: made safe as file names, quoted in messages, and matched with what was meant."""

import re
from collections.abc import Iterable

_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_NAME_BYTES = 120


def safe_name(text: str) -> str:
    """`text` as one visible file or folder name that every system accepts."""
    name = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else "-" for c in text)
    name = name.encode()[:_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"_{name}" if _DEVICES.match(name) else name or "unnamed"


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word[:100].casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str], listing: str) -> str:
    """A hint that offers the nearest of `known`, and lists them all after the words `listing`."""
    known = list(known)
    match = nearest(word, known)
    return f"{f'Did you mean {quoted(match)}? ' if match else ''}{listing} {', '.join(known)}."
