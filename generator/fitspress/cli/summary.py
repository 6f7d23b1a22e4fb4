"""The last lines of a build: what was written, how many sheets it takes, and which file to print."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fitspress.imposition.registration import MARKS
from fitspress.parts.guide.instructions import Effort
from fitspress.products.checks.specs import describe
from fitspress.products.kit.formats import FORMATS, any_for
from fitspress.products.kit.publishing import Built
from fitspress.spec import Spec
from fitspress.words import counted

_LARGE_CELL = 18  # whoever asks for this may well want larger type


def summary(specs: Sequence[Spec], results: Sequence[Built]) -> Iterator[str]:
    yield from _notes(results[0])
    for spec, built in zip(specs, results, strict=True):
        yield from (
            describe(spec) if spec.game.kind == "board" else [f"{_name(built)}, {spec.game.rules} rules"]
        )
        for name, kept in built.kept.items():
            yield f"  Your own {name} was in the way, and is now {kept}."
        if built.removed:
            yield f"  Removed {counted(len(built.removed), 'stale file')} of an earlier build."
        if built.unlike:
            yield f"  Left as they were, with other rules, paper or cell size: {', '.join(built.unlike)}."
        yield f"  Wrote {built.folder}: {_contents(built.files)}."
        if names := ", ".join(file.name for file in built.kit.source):
            yield f"  kit.pdf carries its source, without comments: {names}. --no-source leaves that out."
            if font := built.kit.game.art.font:
                yield f"  It does not carry {font.name}: to build it again in that font, others need --font."
        if built.kit.options.large_print:
            yield f"  Large print, with cells of {built.kit.options.dimensions.cell:g} mm."
        if built.kit.effort.cuts:
            yield f"  {_effort(built.kit.effort)}"
    for built in results:
        yield from _for_machines(built)
        yield from _printing(built)


def _name(built: Built) -> str:
    return built.kit.game.pack_name or built.kit.game.name


def _effort(effort: Effort) -> str:
    time = counted(effort.minutes, "minute") + (f" ({effort.hours:g} hours)" if effort.hours else "")
    work = (
        f"{counted(effort.cuts, 'cut')} ({effort.cut_mm / 1000:.1f} m)",
        counted(effort.inside_corners, "inside corner"),
        f"{effort.fold_mm / 1000:.1f} m of folds" if effort.fold_mm else "no folds",
        counted(effort.glue_joints, "glue joint") if effort.glue_joints else "no glue",
    )
    return f"About {time} to make by hand, for one person: {', '.join(work)}."


def _notes(built: Built) -> Iterator[str]:
    """What the options did that the user may not expect."""
    options = built.kit.options
    if options.backs == "fold" and any(
        sheet.apart for each in built.kit.components.values() for sheet in each.sheets
    ):
        yield (
            "Note: some faces are printed apart, since two do not fit side by side. "
            "Larger paper, or --backs duplex for inserts, takes fewer sheets."
        )
    if (
        options.cell != built.kit.game.cell
        and options.dimensions.cell >= _LARGE_CELL
        and not options.large_print
    ):
        yield (
            "Note: --cell enlarges only boards and pieces. "
            "--large-print makes a quick kit with larger letters and cards too."
        )
    if options.kerf and not any_for(options.formats, "cut"):
        yield (
            "Note: --kerf spaced the parts apart. "
            "For the cut files themselves, add cut-svg or dxf to --format."
        )


def _for_machines(built: Built) -> Iterator[str]:
    """What a cutter's program or a print service will ask."""
    options = built.kit.options
    marks = MARKS[options.marks]
    span = marks.extent(options.paper, options.margin)
    if sheets := _stems_in(built, "cut"):
        count = counted(sheets, "sheet")
        yield f"Cut files for {count} of {options.paper.label} are in {built.folder / 'cut'}."
        yield (
            f"Check after importing: the lines of each span {span.width:g} x {span.height:g} mm, "
            "marks included, and are centred on the page."
        )
    if marks.settings and built.kit.components:
        yield marks.settings.format(inset=span.x, inches=span.x / 25.4)
    if sides := _stems_in(built, "parts"):
        from fitspress.products.kit.single_parts import SAFE_MARGIN, crowded

        count = counted(sides, "printed side")
        yield f"{built.folder / 'parts'} holds {count}, with {options.bleed:g} mm of bleed."
        if decks := [name for name in built.files if name.startswith("parts/decks/")]:
            yield f"For a service that takes a deck as one PDF: {', '.join(decks)}."
        if kinds := crowded(map(built.kit.printout, built.kit.stems)):
            yield (
                f"Note: text lies less than {SAFE_MARGIN:g} mm inside the trim on: {', '.join(kinds)}. "
                "A print service may cut into it. A larger --cell gives it more room."
            )


def _stems_in(built: Built, folder: str) -> int:
    """How many things the folder's files show. Each may be there in two formats."""
    return len({name.rpartition(".")[0] for name in built.files if name.rpartition("/")[0] == folder})


def _contents(files: Sequence[str]) -> str:
    folders = Counter(name.partition("/")[0] for name in files if "/" in name)
    loose = [name for name in files if "/" not in name]
    return ", ".join(
        [*loose, *(f"{counted(number, 'file')} in {folder}/" for folder, number in folders.items())]
    )


def _printing(built: Built) -> Iterator[str]:
    kit, options = built.kit, built.kit.options
    if not kit.components:
        yield f"Slice the models in {built.folder / '3d'}."
        return
    stems = [stem for stem in kit.stems if stem != "kit"]
    if "pdf" not in options.formats:
        sheets = sum(len(kit.components[stem].sheets) for stem in stems)
        for folder in [name for name in options.formats if FORMATS[name].page_file][:1]:
            size = f"{counted(sheets, 'sheet')} of {options.paper.label}"
            yield f"Print the files in {built.folder / folder} at 100%: {size}."
        return
    for stem in ["kit"] if "kit" in kit.stems else stems:
        first, *backs = kit.documents(stem)
        sheets = len(first.pages) // (2 if first.duplex else 1)
        sides = f"two-sided, flipped on the {options.flip} edge" if first.duplex else "one-sided"
        then = "".join(f", then {document.stem}.pdf on the backs" for document in backs)
        size = f"{counted(sheets, 'sheet')} of {options.paper.label}"
        yield f"Print {built.folder / f'{stem}.pdf'} at 100%, {sides}{then}: {size}."
