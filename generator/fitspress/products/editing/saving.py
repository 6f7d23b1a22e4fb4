"""Saving a document: to FILE, or as one file that opens anywhere."""

from pathlib import Path

from fitspress.products.editing.documents import Checked
from fitspress.products.editing.opening import self_contained
from fitspress.products.editing.workspace import OnDisk
from fitspress.spec.rules_note import with_rules_note
from fitspress.spec.zip_files import zipped


def saved_to_file(now: Checked, version: str | None) -> OnDisk:
    """Write FILE, with its new pictures beside it, unless it has changed since `version`."""
    art = {now.folder / name: file for name, file in now.document.art.items() if name in now.files_read}
    return now.workspace.save(now.document.content, version, art)


def exported(now: Checked) -> tuple[str, bytes]:
    """The name and the content of one file that holds the document: its text, or a ZIP file with its art."""
    name, whole = now.file_name, self_contained(now)
    content = whole.document.content
    if whole.path.suffix.lower() == ".toml":
        rules = now.report.spec.game.rules if now.report.spec else now.document.rules
        name, content = f"{Path(name).stem}.toml", with_rules_note(content, rules)
    if art := whole.files_read:
        return f"{Path(name).stem}.zip", zipped({name: content, **art})
    return name, content
