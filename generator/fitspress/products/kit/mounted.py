"""The mounted edition: faces on label paper, stuck on one thick material, in a flat frame of rails."""

from collections.abc import Sequence

from fitspress.drawing.blank import Blank, faces_apart
from fitspress.parts.flat.rails import rail_blank
from fitspress.parts.flat.sets import TRIM, labels
from fitspress.parts.inserts import insert_blanks
from fitspress.parts.pieces import piece_blanks
from fitspress.products.kit import full, quick
from fitspress.products.kit.components import Component, ComponentMaker, Recipe

_GAP = 3.0  # between two blanks that draw their own edges


def _on_labels(
    kit: ComponentMaker, title: str, fronts: Sequence[Blank], backs: Sequence[Blank] = ()
) -> Component:
    """A component on labels. Fronts and backs never share a sheet, since fronts go on the material whole."""
    _ = kit.style.words
    front = _("Stick this whole sheet on the material. Then cut through both.")
    back = _("Second faces: cut each out with its backing paper on. Then stick it behind its part.")
    mounted = kit.to_cut(title, "label", [blank._replace(back=None) for blank in fronts], front).sheets
    loose = kit.to_cut(
        _("{title}, second faces", title=title), "label", [b._replace(joints=1) for b in backs], back
    )
    sheets = [sheet._replace(joints=sheet.joints + 1) for sheet in mounted] + loose.sheets
    return Component(title, "label", sheets, thick=kit.dimensions.thickness > 0)


def _pieces(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    gap = max(_GAP, 2 * kit.setup.kerf) + 2 * TRIM
    rooms = [
        (width / sets - gap, height - gap) for sets in (2, 1) for width, height in kit.setup.room_sizes()
    ]
    sets = piece_blanks(
        kit.game, kit.equipment.pieces, kit.players, kit.dimensions, kit.style, rooms, spaced=kit.spaced
    )
    fronts, backs = [], []
    for blank in sets:
        if kit.setup.backs == "none" or not kit.game.play.flip:  # a bare back shows which side is up
            fronts.append(blank._replace(core=None, joints=0))
        else:
            front, back = faces_apart(labels(blank))
            edge = (front.box.corners,)
            fronts.append(front._replace(cuts=(edge, *(part.outline for part in front.parts))))
            backs.append(back._replace(cuts=(edge,), engravings=()))
    return _on_labels(kit, _("Pieces"), fronts, backs)


def _frames(kit: ComponentMaker) -> Component:
    """Each player's frame. There are none without a thickness, since such rails would guide nothing."""
    _, players = kit.style.words, kit.players if kit.dimensions.thickness else ()
    return _on_labels(kit, _("Frames"), [rail_blank(kit.game, n, kit.dimensions, kit.style) for n in players])


def _inserts(kit: ComponentMaker) -> Component:
    _ = kit.style.words
    blanks = insert_blanks(kit.game, kit.players, kit.dimensions, kit.style, paired=kit.setup.backs != "none")
    backs = [faces_apart(blank)[1] for blank in blanks if blank.parts[0].back_name is not None]
    return _on_labels(kit, _("Inserts"), blanks, backs)


RECIPES: dict[str, Recipe] = {
    **{stem: quick.RECIPES[stem] for stem in ("rules", "score-sheets")},
    "pieces": full.RECIPES["pieces"]._replace(make=_pieces),
    "boards": full.RECIPES["boards"]._replace(make=_frames),
    "inserts": full.RECIPES["inserts"]._replace(make=_inserts),
    **{stem: full.RECIPES[stem] for stem in ("cards", "outline")},
}
