"""How to make the mounted edition."""

from collections.abc import Iterator
from functools import partial

from fitspress.parts.guide import flat_pictures, pictures
from fitspress.parts.guide.instructions import Facts, Instructions, Step, game_needed
from fitspress.words import Translator, translatable


def _materials(facts: Facts, _: Translator) -> Iterator[str]:
    if thickness := facts.dimensions.thickness:
        yield _.plural(
            "{count} sheet of one material, {thickness} mm thick and as large as the paper",
            "{count} sheets of one material, {thickness} mm thick and as large as the paper",
            facts.mounted_sheets,
            thickness=_.decimal(thickness),
        )
    else:
        yield _.plural(
            "{count} sheet of thin card, as the material",
            "{count} sheets of thin card, as the material",
            facts.mounted_sheets,
        )
    yield from game_needed(facts, _)
    yield _("A craft knife, a steel ruler and a mat")
    if "board" in facts.kinds or (facts.backs == "fold" and facts.decks):
        yield _("Glue")


def _steps(facts: Facts, _: Translator) -> Iterator[Step]:
    yield (
        _("Stick the sheets down"),
        _("Stick each label sheet on the material, from one edge. Put aside those marked “second faces”.")
        if facts.second_faces
        else _("Stick each label sheet on the material, smoothing it down from one edge."),
        flat_pictures.stick_down,
    )
    yield (
        _("Cut the inserts"),
        _("Cut along a ruler on the black lines, in several light strokes. Hold the knife upright."),
        pictures.cut_at_marks,
    )
    if "insert" in facts.second_faces:
        yield (
            _("Add the second boards"),
            _(
                "Cut each out. Stick it behind the board before it, with the same pattern. "
                "Line up the bottom edge first."
            )
            if facts.by_pattern
            else _(
                "Cut each out. Stick it behind the board before it, in the same colour. "
                "Line up the bottom edge first."
            ),
            flat_pictures.second_board,
        )
    if "piece" in facts.second_faces:
        yield (
            _("Back the pieces (optional)"),
            _(
                "Cut out each set and its second face on the outer line. "
                "Stick them back to back, black corner on black corner."
            ),
            flat_pictures.second_face,
        )
    if "piece" in facts.kinds:
        yield (
            _("Cut the pieces"),
            _("Cut round each piece on its black line. Start each cut in its corner.")
            if facts.spaced
            else _("Cut the inner lines first, while the set is easy to hold. Start each cut in its corner."),
            pictures.cut_pieces,
        )
    if "board" in facts.kinds:
        yield (
            _("Glue the frames"),
            _(
                "Cut the six strips. Lay the lower ones round an insert, with a small gap. "
                "Glue the patterned ones on top, across the joints."
            ),
            flat_pictures.glue_rails,
        )
    if facts.decks:
        if facts.backs == "fold":
            text = _(
                "Cut the strips apart. Fold each on its dashed line, glue it, then cut on the solid lines."
            )
            yield _("Cards"), text, partial(flat_pictures.fold_cards, decks=facts.decks)
        else:
            yield (
                _("Cards"),
                _("Cut from this side, on the black lines."),
                partial(flat_pictures.cut_cards, decks=facts.decks),
            )
    if "board" in facts.kinds:
        yield (
            _("Play"),
            _(
                "Lay the frame flat on the table, with an insert in it. "
                "Slide the pieces in from the open end."
            ),
            flat_pictures.play_in_the_frame,
        )


def _tips(facts: Facts, _: Translator) -> Iterator[tuple[str, str]]:
    if facts.dimensions.thickness:
        yield _("Chipboard"), _("It lasts longest. Change the blade often, and dry glued parts under books.")
        yield _("Foam"), _("Craft foam is the easiest to cut. Use a glue with no solvent, and never heat it.")
        yield _("Felt"), _("Take stiff felt. Labels come off it, so add a thin coat of fabric glue.")
        magnets = _(
            "Play on a steel tray. A flipped piece holds weakly or not at all, so keep the tray flat."
        )
        yield _("Magnet sheet"), magnets if facts.game.play.flip else _("Play on a steel tray.")
    yield (
        _("Laminating"),
        _("Print on plain paper, laminate it, and glue it on. Heat spoils labels."),
    )
    if facts.decks:
        width, height = (_.decimal(round(length, 1)) for length in facts.dimensions.card)
        yield (
            _("Sleeves"),
            _("The cards fit sleeves for {width} × {height} mm cards.", width=width, height=height),
        )


INSTRUCTIONS = Instructions(_materials, _steps, _tips, translatable("Mounted edition"))
