"""Giving a document a logo, a cover or a font."""

from itertools import count
from pathlib import Path

from fitspress.problems import refusal
from fitspress.products.editing.documents import Checked
from fitspress.spec import limits, safe_name
from fitspress.spec.editing import with_keys


def with_art(now: Checked, key: str, file_name: str, content: bytes) -> Checked:
    """The document with that file under `key` of `[art]`, by a name that no other file beside it has."""
    wish = Path(safe_name(file_name.replace(":", "-")))
    if wish.suffix.lower() not in limits.ART_ENDINGS[key]:
        hint = f"Choose a file that ends in {', '.join(limits.ART_ENDINGS[key])}."
        raise refusal("bad-art", f"That kind of file cannot be a {key}.", hint)
    others = now.changed(content=with_keys(now.source, {("art", key): None})).files_read
    names = (wish.name if number == 1 else f"{wish.stem}-{number}{wish.suffix}" for number in count(1))
    name = next(
        name
        for name in names
        if others.get(name, content) == content
        and (not now.document.is_file or now.workspace.may_hold(name, content))
    )
    art = {name: file for name, file in now.document.art.items() if name in others}
    return now.changed(content=with_keys(now.source, {("art", key): name}), art={**art, name: content})
