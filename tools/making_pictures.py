"""Draw the pictures of docs/machines.md from the real models and cut files.

python tools/making_pictures.py
"""

import io
from pathlib import Path
from random import Random

import numpy as np
from manifold3d import Manifold
from mesh_renderer import Body, render
from PIL import Image, ImageChops

from fitspress.analysis import play_deal
from fitspress.drawing import scene
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.polyomino import outline
from fitspress.drawing.scene import Page, Tooling, at
from fitspress.drawing.shapes import lines, loop_figure
from fitspress.drawing.text import centred
from fitspress.drawing.theme import Style
from fitspress.engine import deal, normalise
from fitspress.export.pdf import pdf_bytes
from fitspress.export.png import png_pages
from fitspress.export.toolpaths import toolpaths
from fitspress.imposition.paper import PAPERS
from fitspress.parts.inserts import insert_face
from fitspress.products.kit import KitOptions, plan_kit
from fitspress.products.models import model_parts
from fitspress.solids.forms import shift
from fitspress.solids.holder import holder_parts
from fitspress.solids.joints import sections
from fitspress.solids.pieces import CLEARANCE, piece_solid
from fitspress.solids.tray import FLOOR
from fitspress.spec import load

IMAGES = Path(__file__).parent.parent / "docs" / "images"
STYLE, SIZES = Style.named(), Dimensions()
TRAY, STAND, PLAYERS = "#5866b3", "#f8c534", [swatch.base for swatch in STYLE.theme.players]
CARD = 0.6


def body(solid, pose, paint):
    mesh = solid.transform(pose[:3]).to_mesh64()
    return Body(mesh.vert_properties[mesh.tri_verts.astype(int)], paint)


def raster(page, dpi):
    (png,) = png_pages(pdf_bytes([page], ""), dpi)
    return Image.open(io.BytesIO(png)).convert("RGB")


def insert(game, board, player, pose):
    _, _, width, height = SIZES.insert(game.width, game.height)
    print_ = np.asarray(raster(Page(width, height, insert_face(game, board, player, SIZES, STYLE)), 254))

    def paint(points):
        x, y, _ = ((points - pose[:3, 3]) @ pose[:3, :3] * 10).astype(int).T
        return print_[(len(print_) - 1 - y).clip(0, len(print_) - 1), x.clip(0, print_.shape[1] - 1)]

    return body(Manifold.cube((width, height, CARD)), pose, paint)


def in_play(name, board, player, cards, place):
    """A holder in the middle of a round."""
    game = load(name).game
    parts = holder_parts(game, SIZES)
    bodies = [body(part.solid, place @ part.pose, TRAY if part.name == "tray" else STAND) for part in parts]
    floor = place @ parts[0].pose @ shift(0, 0, FLOOR)
    bodies.append(insert(game, game.boards[board], player, floor))
    for move in play_deal(game, game.boards[board], deal(game, game.boards[board], Random(3))).moves[:cards]:
        if move.cells:
            x, y = np.min(move.cells, axis=0) * SIZES.cell
            solid = piece_solid(normalise(move.cells), SIZES, CLEARANCE)
            bodies.append(body(solid, floor @ shift(x, y, CARD), PLAYERS[player]))
    return bodies


def assembled():
    bodies = in_play("fits", 2, 0, 8, shift(145, 10, 0)) + in_play("mini-fits", 1, 1, 7, shift(0, 0, 0))
    return render(bodies, 1000, 27, 41)


def as_printed():
    """Every file of one player's FITS, the way up that it lies on the bed."""
    game = load("fits").game
    parts = model_parts(game, SIZES, pieces=game.pieces, tray=True, clearance=None)
    corners = {"tray": (0, 0), "stand-left": (118, 143), "stand-right": (118, 62), "stand-brace": (160, 18)}
    tall_last = sorted(game.pieces, key=lambda piece: (piece.shape.height, piece.shape.width))
    x = y = 0
    for number, piece in enumerate(tall_last):
        if number and not number % 4:
            x, y = 0, y + tall_last[number - 1].shape.height * SIZES.cell + 10
        corners[f"piece-{piece.name}"] = (335 + x, y)
        x += 53
    paints = {"tray": TRAY, "stand": STAND, "piece": PLAYERS[0]}
    bodies = []
    for name, solid, *_ in parts:
        x, y = np.subtract(corners[name], solid.bounding_box()[:2])
        bodies.append(body(solid, shift(x, y, 0), paints[name.split("-")[0]]))
    return render(bodies, 1000, 0, 52)


def slot():
    """A corner of the tray, sawn through to show the insert and a piece under the rail."""
    game = load("mini-fits").game
    (tray,) = holder_parts(game, SIZES)
    piece = piece_solid(game.piece("L3").shape, SIZES, CLEARANCE).translate((0, 22, FLOOR + CARD))
    card = Manifold.cube((90, 100, CARD)).translate((0, 0, FLOOR))
    kept = Manifold.cube((46, 40, 20)).translate((-10, 18, -1))
    solids = ((tray.solid, TRAY), (card, "#f4ecd8"), (piece, PLAYERS[0]))
    return render([body(solid ^ kept, np.eye(4), paint) for solid, paint in solids], 480, 14, 20)


def dovetails():
    """A large-print tray, with its sections drawn apart."""
    (tray,) = holder_parts(load("mini-fits").game, Dimensions(cell=25))
    apart = [body(part.solid, shift(0, 22 * n, 0), TRAY) for n, part in enumerate(sections(tray))]
    return render(apart, 480, 62, 46)


def strokes(layers, width):
    return tuple(lines(layer.paths, layer.color, width) for layer in layers)


def cut_layers():
    """The first page of three components, faded, under its cut file."""
    kit = plan_kit(load("fits").game, KitOptions(paper=PAPERS["a4"], players=1))
    pages = [kit.documents(stem)[0].pages[0] for stem in ("pieces", "inserts", "boards")]
    picture = Image.new("RGB", (3 * 331 + 32, 468 + 16), STYLE.theme.rule)
    for number, page in enumerate(pages):
        printed = raster(page, 40)
        faded = Image.blend(printed, Image.new("RGB", printed.size, "white"), 0.72)
        traced = raster(page._replace(items=strokes(toolpaths(page.tooling), 0.8)), 40)
        picture.paste(ImageChops.multiply(faded, traced), (8 + number * 339, 8))
    return picture


def kerf():
    """A piece with a hole, cut without and with an allowance for a very wide beam."""
    ring = outline([cell for cell in np.ndindex(3, 3) if cell != (1, 1)], SIZES.cell)
    items = []
    for x, allowance, caption in (
        (8, 0, "No --kerf: the beam eats the piece"),
        (72, 3, "--kerf: it runs in the waste"),
    ):
        cut = toolpaths(Tooling((ring,), (), (), ()), allowance)[-1]
        beam = scene.Path(
            tuple(loop_figure(path[:-1]) for path in cut.paths), stroke=STYLE.theme.rule, width=3
        )
        piece = scene.Path(tuple(map(loop_figure, ring)), STAND)
        items.append(
            at(x, 5, piece, beam, *strokes([cut], 0.4), centred(caption, 22.5, 53, 3.6, STYLE.theme.ink))
        )
    return raster(Page(125, 63, tuple(items)), 100)


PICTURES = {
    "3d-assembled": assembled,
    "3d-parts": as_printed,
    "3d-slot": slot,
    "3d-dovetails": dovetails,
    "cut-layers": cut_layers,
    "cut-kerf": kerf,
}

if __name__ == "__main__":
    for name, draw in PICTURES.items():
        draw().quantize(256, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)
        print(IMAGES / f"{name}.png")
