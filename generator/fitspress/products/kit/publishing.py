"""Building several specs into their folders, all or nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fitspress.problems import Problem, refusal
from fitspress.products.checks.art import coarse_pictures
from fitspress.products.kit import manifest
from fitspress.products.kit.editions import EDITIONS
from fitspress.products.kit.files import KitFile, kit_files
from fitspress.products.kit.options import KitOptions
from fitspress.products.kit.plan import Kit, plan_kit_with_source
from fitspress.spec import Spec
from fitspress.spec.art_files import art_files
from fitspress.storage.folders import FolderUpdate, updating


class Built(NamedTuple):
    kit: Kit
    folder: Path
    files: tuple[str, ...]
    removed: tuple[str, ...]  # stale files of an earlier build
    kept: dict[str, str]  # the user's own files that had one of our names, and what they are called now
    unlike: tuple[str, ...]  # components left alone that were built with other settings


def build_kits(
    specs: Sequence[Spec],
    output: Path,
    options: KitOptions,
    progress: Callable[[int, int], None] | None = None,
    warn: Callable[[list[Problem]], None] = lambda warnings: None,
) -> list[Built]:
    """Write a folder for each spec. `warn` gets the layout's warnings before anything is written."""
    suffix = EDITIONS[options.edition].suffix
    _refuse_shared_folders(specs, output, suffix)
    kits = [plan_kit_with_source(spec, options) for spec in specs]
    for kit in (kit for kit in kits if art_files(kit.game)):
        warn(
            coarse_pictures(page for stem in kit.stems for each in kit.documents(stem) for page in each.pages)
        )
    total = sum(
        len(kit.components[stem].sheets) for kit in kits for stem in kit.stems if stem in kit.components
    )
    done = 0

    def counted(kit: Kit) -> Iterator[KitFile]:
        nonlocal done
        for stem, files in groupby(kit_files(kit), lambda file: file.component):
            yield from files
            done += len(kit.components[stem].sheets) if stem in kit.components else 0
            if progress and total:
                progress(done, total)

    with updating([output / (spec.folder + suffix) for spec in specs]) as updates:
        unlike = [_draft(kit, counted(kit), update) for kit, update in zip(kits, updates, strict=True)]
    return [
        Built(kit, update.folder, tuple(update.written), tuple(update.removed), update.kept, others)
        for kit, update, others in zip(kits, updates, unlike, strict=True)
    ]


def _refuse_shared_folders(specs: Sequence[Spec], output: Path, suffix: str) -> None:
    taken: dict[str, Spec] = {}
    for spec in specs:
        folder = spec.folder.casefold()  # many disks ignore letter case
        if folder in taken:
            raise refusal(
                "same-folder",
                f"{taken[folder].name} and {spec.name} would both be written to "
                f"{output / (spec.folder + suffix)}.",
                "Rename one of them, or build them one at a time with a different -o.",
            )
        taken[folder] = spec


def _draft(kit: Kit, new: Iterable[KitFile], update: FolderUpdate) -> tuple[str, ...]:
    before = update.read(manifest.NAME)
    earlier = manifest.read_manifest(before)
    if before and earlier:
        replaced = (name for name, file in earlier["files"].items() if kit.replaces(file["component"], name))
        update.ours = {name: earlier["files"][name]["sha256"] for name in replaced} | {
            manifest.NAME: sha256(before).hexdigest()
        }
    files = {
        name: {"component": component, "sha256": update.add(name, content)}
        for name, content, component in new
    }
    if not files:
        raise refusal(
            "bad-option",
            f"There is nothing to write as {', '.join(kit.options.formats)} for {', '.join(kit.stems)}.",
            "Add pdf to --format. "
            "Only pieces and a whole game's trays have 3D models, and only parts have cut files.",
        )
    update.add(manifest.NAME, manifest.manifest_bytes(kit, files, earlier))
    others = earlier["components"] if earlier else {}
    return tuple(
        stem
        for stem, settings in others.items()
        if not kit.replaces(stem) and settings != manifest.settings_of(kit)
    )
