"""manifest.json: where each part is printed, and which files in the folder are ours."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from fitspress.drawing.geometry import Box
from fitspress.imposition.imposing import Placed
from fitspress.products.kit.editions import COMPONENTS
from fitspress.products.kit.formats import FORMATS
from fitspress.products.kit.plan import Kit

FORMAT = 1
NAME = "manifest.json"

Entry = dict[str, Any]


def read_manifest(content: bytes | None) -> Entry | None:
    """An earlier build's manifest, or None if these bytes are not one that we can trust."""
    try:
        manifest = json.loads(content or b"")
        sound = (
            manifest["format"] == FORMAT
            and all(isinstance(part["component"], str) for part in manifest["parts"])
            and all(
                file["component"] in COMPONENTS and isinstance(file["sha256"], str)
                for file in manifest["files"].values()
            )
            and all(isinstance(sizes, dict) for sizes in manifest["components"].values())
            and {part["component"] for part in manifest["parts"]} <= set(COMPONENTS)
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    return dict(manifest) if sound else None


def settings_of(kit: Kit) -> Entry:
    """What two builds must share for their parts to belong together."""
    options = kit.options
    return {
        "game": kit.game.key,
        "rules": kit.game.rules,
        "paper": options.paper.name,
        "cell_mm": _number(options.dimensions.cell),
    }


def manifest_bytes(kit: Kit, files: Mapping[str, Entry], earlier: Entry | None) -> bytes:
    """The manifest for the `files` just written. A partial build keeps the other components' entries."""
    parts = [entry for stem in kit.stems if stem in kit.components for entry in _entries(kit, stem)]
    components = {stem: settings_of(kit) for stem in kit.stems if kit.components}
    files = dict(files)
    if earlier:
        parts += [part for part in earlier["parts"] if not kit.replaces(part["component"])]
        files = {
            name: file for name, file in earlier["files"].items() if not kit.replaces(file["component"], name)
        } | files
        components |= {
            stem: settings for stem, settings in earlier["components"].items() if not kit.replaces(stem)
        }
    parts.sort(key=lambda part: COMPONENTS.index(part["component"]))
    # A line to an entry, so that people can read it and compare it too.
    head = {
        "format": FORMAT,
        **settings_of(kit),
        "edition": kit.options.edition,
        "effort": _effort(kit, earlier),
    }
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in head.items()]
    lines.append('  "parts": [' + ",".join(f"\n    {json.dumps(part)}" for part in parts) + "\n  ]")
    for key, table in (("components", components), ("files", files)):
        rows = (f"\n    {json.dumps(name)}: {json.dumps(table[name])}" for name in sorted(table))
        lines.append(f'  "{key}": {{' + ",".join(rows) + "\n  }")
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _effort(kit: Kit, earlier: Entry | None) -> object:
    """The effort of kit.pdf, even one that this build left alone, or else of the files just written."""
    if earlier and "kit" in earlier["components"] and not kit.replaces("kit") and "effort" in earlier:
        return earlier["effort"]
    return kit.effort._asdict()


def _entries(kit: Kit, stem: str) -> Iterator[Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    for _component, sheet, front, back, _takes_a_sheet in kit.numbered(stem):
        for placed in sheet.placed:
            document, page = back if back and placed.on_reverse else front
            where = {"file": _file(kit, document, page), "page": page}
            entry = entries.setdefault((placed.part.id, placed.side), _entry(placed, where, stem))
            if placed.shown:
                tile = {**where, "box_mm": _box(placed.box), "shown_mm": _box(placed.shown)}
                entry.setdefault("tiles", []).append(tile)
    return iter(entries.values())


def _entry(placed: Placed, where: Entry, stem: str) -> Entry:
    part = placed.part
    name = part.back_name if placed.side == "back" and part.back_name else part.name
    entry = {
        "id": part.id,
        "kind": part.kind,
        "name": name,
        "side": placed.side,
        **where,
        "box_mm": _box(placed.box),
    }
    if placed.grid:
        entry["grid_mm"] = _box(placed.grid)
    return entry | {"component": stem}


def _file(kit: Kit, document: str, page: int) -> str:
    """The PDF where there is one; otherwise that page's own file."""
    names = (each.page_file for name, each in FORMATS.items() if name in kit.options.formats)
    return next(filter(None, names), FORMATS["pdf"].page_file).format(document, page)


def _number(length: float) -> float:
    rounded = round(length, 3)
    return int(rounded) if rounded == int(rounded) else rounded


def _box(box: Box) -> list[float]:
    return [_number(length) for length in box]
