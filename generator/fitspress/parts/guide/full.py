"""How to make the full edition."""

from collections.abc import Iterator
from functools import partial

from fitspress.drawing.dimensions import core_layers
from fitspress.parts.guide import full_pictures, pictures
from fitspress.parts.guide.instructions import Facts, Instructions, Step, game_needed
from fitspress.words import Translator


def _materials(facts: Facts, _: Translator) -> Iterator[str]:
    dimensions = facts.dimensions
    if "piece" in facts.kinds and dimensions.thickness:
        yield _.plural(
            "Cereal boxes: {count} layer makes a core {thickness} mm thick",
            "Cereal boxes: {count} layers make a core {thickness} mm thick",
            core_layers(dimensions.thickness),
            thickness=_.decimal(dimensions.thickness),
        )
    if "piece" in facts.kinds or facts.decks:
        yield from game_needed(facts, _)
    yield _("Glue, a steel ruler, a mat, and a craft knife or scissors")
    if "stand" in facts.kinds:
        yield _("Sticky tack, or a handful of coins for each stand")


def _steps(facts: Facts, _: Translator) -> Iterator[Step]:
    yield from _faces(facts, _)
    if "piece" in facts.kinds:
        yield from _pieces(facts, _)
    if "board" in facts.kinds:
        yield from _trays(facts, _)


def _faces(facts: Facts, _: Translator) -> Iterator[Step]:
    title = _("Inserts and cards") if facts.decks else _("Inserts")
    if facts.backs != "fold":
        yield (
            title,
            _("Cut from the front, on the black lines. There is nothing to glue."),
            pictures.cut_at_marks,
        )
    elif facts.decks or "insert" not in facts.apart:
        text = _(
            "Score the dashed line, fold, and glue the blank sides together. "
            "Press flat, then cut on the black lines."
        )
        yield _("Cards") if "insert" in facts.apart else title, text, pictures.fold_and_glue
    if facts.apart:
        text = _(
            "Some faces are too large to lie side by side. "
            "Cut out each on its line, and glue them back to back."
        )
        yield _("Faces printed apart"), text, full_pictures.back_to_back


def _pieces(facts: Facts, _: Translator) -> Iterator[Step]:
    layers = core_layers(facts.dimensions.thickness)
    picture = partial(full_pictures.sandwich, layers=min(layers, 3))
    if layers:
        text = _(
            "Glue up a core a little larger than one face. "
            "Fold the sheet round its straight edge, glue both faces, and press."
        )
        yield _("Wrap the core"), text, picture
    else:
        text = _("Score the dashed line, fold, glue the blank sides together, and press.")
        yield _("Fold the pieces"), text, picture
    if facts.spaced:
        text = _("When it is dry, cut round each piece with scissors, on the black line.")
    else:
        text = _("When it is dry, cut on the black lines with a knife and a ruler, in several light strokes.")
    yield _("Cut the pieces"), text, pictures.cut_pieces


def _trays(facts: Facts, _: Translator) -> Iterator[Step]:
    dimensions = facts.dimensions
    if dimensions.thickness:
        text = _(
            "Glue each block of three strips on a core {thickness} mm thick. "
            "When it is dry, cut the strips apart.",
            thickness=_.decimal(dimensions.wall),
        )
    else:
        text = _(
            "Glue each block of three strips on four layers of spare card. "
            "When it is dry, cut the strips apart."
        )
    yield _("Make the walls"), text, full_pictures.cut_walls
    text = _(
        "Cut out the tray. Glue the walls in the dotted outlines. Try an insert between them, then press."
    )
    yield _("Glue the walls"), text, full_pictures.glue_walls
    if "stand" in facts.kinds:
        text = _(
            "Fold the tray’s long sides down. Fold the stand into a U, "
            "and pinch its ends on to the glue marks, level with the floor."
        )
        yield _("Add the stand"), text, full_pictures.glue_stand
        text = _("Fold the foot in, under the ramp. Put sticky tack beneath it, or coins on top of it.")
        yield _("Stop it sliding"), text, full_pictures.fix_foot
    text = _("Lay it between the walls. The notch lets your thumb lift it out again.")
    yield _("Put in an insert"), text, partial(full_pictures.slide_in, ramp="stand" in facts.kinds)


def _tips(facts: Facts, _: Translator) -> Iterator[tuple[str, str]]:
    if "board" in facts.kinds:
        yield (
            _("The quick way"),
            _(
                "Skip the trays, and play flat on the inserts. "
                "You lose only the walls that line the pieces up."
            ),
        )
        yield (
            _("Flat and straight"),
            _("Use a glue stick or a thin coat of white glue. Dry each glued part under a heavy book."),
        )


INSTRUCTIONS = Instructions(_materials, _steps, _tips)
