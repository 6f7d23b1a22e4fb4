"""Kits of games with decks of their own, measured on the written files."""

import json
from collections import Counter
from itertools import islice, product

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from shapely import Point

import fitspress
from fitspress.engine import IllegalMove, Round, normalise
from fitspress.parts.manual.examples import forbidden_tuck, legal_drop, overhang, sample_round
from fitspress.words import LANGUAGES
from tests.products.kit.measuring import check_back_meets_front, check_nothing_overlaps, drawn_shape
from tests.support.art import CYAN, MAGENTA, font, svg, where
from tests.support.decks import DOCKSIDE, checked, game_of
from tests.support.lettering import faults_in, lines_on
from tests.words.test_printed_languages import foreign_words, words_in

LONG_NAME = "The harbour master’s inspection"
LONG_TEXT = (
    "When this card comes up, every player counts the dots that they can still see in their three lowest "
    "rows. Whoever has the fewest may take back one piece that nothing rests on, and whoever has the most "
    "must pass the next card, unless it is wild, in which case they choose the piece for all the others. "
    "Then put this card back under the pile."
)
LONG_CARD = f'[[house_cards]]\nname = "{LONG_NAME}"\ntext = "{LONG_TEXT}"\n'


def board(name, decks="", size=(6, 10)):
    grid = "\n".join([" ".join("." * size[0])] * size[1])
    return f'[[boards]]\nname = "{name}"\ngrid = """\n{grid}\n"""\n' + (
        decks and f"[boards.decks]\n{decks}\n"
    )


EVERYTHING = DOCKSIDE + LONG_CARD + board("Quay") + board("Ebb", 'without = ["*", "L3", "L3"]\nturns = 5')
MINI = 'name = "Trial"\nextends = "mini-fits"\n'
PACK = (
    'name = "Extras"\nextends = "mini-fits"\nexpansion = true\n{art}\n[pieces]\nI2 = "##"\n'
    '[copies]\nL3 = 2\nW5 = 0\n[decks]\nadd = ["*", "I2/T4"]\n'
) + board("Extra")


def largest_game():
    """Forty pieces, and 64 cards in the build deck and in the house deck."""
    names = [piece.name for piece in fitspress.load("fits").pieces]
    copies = "\n".join(f"{name} = {3 if n < 8 else 2}" for n, name in enumerate(names))
    choices = ["/".join(names[n : n + 2 + n % 3]) for n in range(12)]
    build = [*names * 3, *choices, *["*"] * 4]
    return (
        f'name = "Hoard"\nextends = "fits"\nwidth = 10\nheight = 18\n[copies]\n{copies}\n'
        f"[decks]\nbuild = {json.dumps(build)}\n{LONG_CARD}count = 8\n"
        + "".join(f'[[house_cards]]\nname = "Event {n}"\ntext = "Pass."\ncount = 8\n' for n in range(7))
        + board("Vast", size=(10, 18))
    )


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    """Writes a spec once for each text, so that its builds are shared."""
    written = {}

    def write(text, **beside):
        if text not in written:
            folder = tmp_path_factory.mktemp("deck")
            for name, content in {"game": text, **beside}.items():
                (folder / f"{name}.toml").write_text(content, encoding="utf-8")
            written[text] = folder / "game.toml"
        return written[text]

    return write


def flat(text):
    return " ".join(text.split())


def text_on(kit, entry):
    return flat(kit.page_of(entry).text_in(entry["box_mm"]))


def names(kit, kind):
    return Counter(entry["name"] for entry in kit.entries(kind, "front"))


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["quick", "mounted", "full"])
def test_every_copy_and_every_card_is_printed_with_an_id_of_its_own(build, spec, edition):
    kit, game = build(spec(EVERYTHING), "--edition", edition, "--players", 1), game_of(EVERYTHING)
    assert names(kit, "piece") == {piece.name: piece.copies for piece in game.pieces}
    assert names(kit, "start-card") == Counter(game.deck.start)
    assert names(kit, "build-card") == Counter(card.name for card in game.deck.cards)
    assert names(kit, "house-card") == {"Storm": 2, LONG_NAME: 1}
    ids = [entry["id"] for entry in kit.entries(side="front")]
    assert len(set(ids)) == len(ids)
    assert {"piece-L3-2-red", "start-card-P5-2", "build-card-T4-or-S4-2", "build-card-wild"} <= set(ids)
    for entry in kit.entries("house-card", "front"):
        (card,) = (card for card in game.house_cards if card.name == entry["name"])
        assert card.text in text_on(kit, entry)
    check_nothing_overlaps(kit)


def test_a_piece_named_like_a_copy_keeps_its_id(build, spec):
    text = 'name = "Trial"\nextends = "mini-fits"\nplayers = 1\n[pieces]\nA = "##"\nA-2 = "###"\n'
    kit = build(spec(text + "[copies]\nA = 2\n[decks]\nstart = []\n"), "--only", "pieces,cards")
    assert {entry["id"]: entry["name"] for entry in kit.entries(side="front")} == {
        **{"piece-A-red": "A", "piece-A-3-red": "A", "piece-A-2-red": "A-2"},
        **{"build-card-A": "A", "build-card-A-3": "A", "build-card-A-2": "A-2"},
    }


@pytest.mark.parametrize("layout", ["tight", "spaced"])
def test_pieces_that_may_not_be_flipped_are_printed_as_they_are_drawn(build, spec, layout):
    kit, game = (
        build(spec(EVERYTHING), "--only", "pieces", "--players", 1, "--layout", layout),
        game_of(EVERYTHING),
    )
    assert any(piece.shape.flipped() not in piece.orientations for piece in game.pieces)
    for entry in kit.entries("piece", "front"):
        outline, (x, y, width, height) = drawn_shape(kit, entry), entry["box_mm"]
        squares = product(range(round(width / 15)), range(round(height / 15)))
        cells = [(c, -r) for c, r in squares if outline.contains(Point(x + 15 * c + 7, y + 15 * r + 7))]
        assert normalise(cells) in game.piece(entry["name"]).orientations, entry["id"]


def pixels(kit, name):
    return np.asarray(Image.open(kit.path / "parts" / f"{name}.png").convert("RGB")).astype(int)


PARTS = ("--format", "parts", "--only", "pieces,cards", "--players", 1, "--dpi", 50.8, "--bleed", 0)


def test_the_wrong_side_of_a_piece_is_white_and_crossed(build, spec):
    kit = build(spec(EVERYTHING), *PARTS)
    front, back = (pixels(kit, f"piece-P5-red-{side}") for side in ("front", "back"))
    white = [(face[15::30, 6::30].min(axis=2) > 250).mean() for face in (front, back)]
    assert white[0] <= 1 / 6 < 5 / 6 <= white[1]
    assert (back[15::30, 15::30].max(axis=2) < 200).sum() >= 5
    assert len(kit.pages("parts/decks/house-cards.pdf")) == 6


@pytest.mark.slow
def test_a_choice_shows_each_of_its_pieces_apart_and_large(build, spec):
    from scipy import ndimage

    kit, game = build(spec(EVERYTHING), *PARTS, "--dpi", 254, "--only", "cards"), game_of(EVERYTHING)
    for card, least in (("T4/S4", 8), ("L4/F5/N5", 5.5), ("V5/Y5", 6)):
        face = pixels(kit, f"build-card-{card.replace('/', '-or-')}-front")[115:-115, 35:-35]
        blobs, _count = ndimage.label((face[..., 0] - face[..., 1] > 40) & (face[..., 0] > 140))
        found = []
        for number, box in enumerate(ndimage.find_objects(blobs), 1):
            if (blob := blobs[box] == number).sum() > 2000:
                cell = min(blob.shape) / round(
                    min(blob.shape) / (blob.sum() / game.piece(card[:2]).size) ** 0.5
                )
                rows, columns = (round(length / cell) for length in blob.shape)
                squares = [(c, r) for r in range(rows) for c in range(columns)]
                found.append(
                    normalise(
                        (c, -r) for c, r in squares if blob[int((r + 0.4) * cell), int((c + 0.4) * cell)]
                    )
                )
                assert cell / 10 >= least * 0.95, card
        shown = [piece.name for shape in found for piece in game.pieces if shape in piece.orientations]
        assert sorted(shown) == sorted(card.split("/"))


@pytest.mark.parametrize("edition", ["quick", "full"])
def test_a_board_says_what_to_do_with_the_deck(build, spec, edition):
    kit = build(spec(EVERYTHING), "--edition", edition, "--players", 1)
    faces = {entry["name"]: text_on(kit, entry) for entry in kit.entries("insert")}
    assert (
        "take out these build cards: Wild, 2 × L3." in faces["Ebb"]
        and "turn up 5 build cards" in faces["Ebb"]
    )
    assert "build card" not in faces["Quay"] and "Each pass costs 1 point." in faces["Quay"]


ALL_BUT_L5 = ["L3", "T4", "L4", "S4", "F5", "N5", "P5", "T5", "U5", "V5", "W5", "Y5"]
ADDITIONS = {
    "Each player chooses": '[decks]\nadd = ["T4/S4"]\n',
    "It shows every piece": '[decks]\nadd = ["*"]\n',
    "a pile of 9": "[decks]\nturns = 9\n",
    "never flip": "[play]\nflip = false\n",
    "House cards": '[[house_cards]]\nname = "Storm"\ntext = "Pass."\n',
    "for every round": '[[house_rules]]\nname = "Hush"\ntext = "No talking."\n',
    "2 × L3": "[copies]\nL3 = 2\n",
    "Take out any": board("Ebb", 'without = ["L3"]'),
    "as many as the board says": board("Ebb", "turns = 4"),
    "only as a start piece: L5": f"[decks]\nbuild = {json.dumps(ALL_BUT_L5)}\n",
}


@pytest.mark.parametrize("phrase", ADDITIONS)
def test_the_rules_tell_of_each_addition_and_of_no_other(build, spec, phrase):
    rules = flat(build(spec(MINI + ADDITIONS[phrase]), "--only", "rules").text("rules.pdf"))
    assert [each for each in ADDITIONS if each in rules] == [phrase]
    assert ("Turn and flip" in rules) == (phrase != "never flip")


def test_a_game_without_start_cards_never_speaks_of_them(build, spec):
    game = spec(MINI + "[decks]\nstart = []\n")
    room = build(game, "--edition", "quick", "--colors", "teal", "--only", "kit")
    assert "start card" not in (room.text("kit.pdf") + build(game, "--only", "box").text("box.pdf")).lower()
    assert "two decks" not in flat(room.text("kit.pdf"))


def test_the_rules_agree_with_a_house_rule_that_puts_a_price_on_passing(build, spec):
    rules = flat(build(spec(EVERYTHING), "--edition", "full", "--players", 1).text("rules.pdf"))
    assert rules.count("Each pass costs 1 point.") == 1 and "costs nothing" not in rules


def test_discarding_is_told_before_the_pile_is_counted(build, spec):
    kit = build(spec(MINI + ADDITIONS["a pile of 9"]), "--only", "rules", "--rules", "discard")
    rules = flat(kit.text("rules.pdf"))
    assert 0 < rules.index("take out one build card") < rules.index("a pile of 9")


@pytest.mark.parametrize(
    "text",
    [EVERYTHING, MINI + "[decks]\nstart = []\nturns = 1\n", MINI + '[decks]\nbuild = ["*", "*", "*"]\n'],
)
def test_the_examples_keep_to_the_deck_and_a_tuck_is_refused_for_being_one(text):
    game = game_of(text)
    for each in game.boards:
        position = Round(game, each)
        for move in sample_round(game, each).moves:
            position = position.play(move)
        assert position.covered
    for example in filter(None, (legal_drop(game, game.boards[0]), overhang(game, game.boards[0]))):
        example.before.play(example.move)
    if tuck := forbidden_tuck(game, game.boards[0]):
        with pytest.raises(IllegalMove, match="tucked"):
            tuck.before.play(tuck.move)
    assert tuck or game.deck.turns == 1


def test_a_pack_prints_just_what_it_adds_and_says_what_to_leave_out(build, spec):
    kit = build(spec(PACK.format(art="")), "--players", 2)
    assert names(kit, "piece") == {"I2": 2, "L3": 2}
    assert names(kit, "build-card") == {"I2": 1, "L3": 1, "*": 1, "I2/T4": 1}
    assert not kit.entries("start-card") and not kit.entries("board") and not kit.entries("box")
    added, left_out = flat(kit.text("rules.pdf")).split("A round")[0].split("Leave out")
    assert "Add to Mini FITS" in added and "W5" in left_out and "W5" not in added
    assert "The pieces and cards of Mini FITS" in flat(kit.text("guide.pdf"))


@pytest.mark.slow
def test_a_pack_with_its_own_art_has_the_backs_of_its_game(run, tmp_path):
    files = {
        "game.svg": svg(),
        "pack.svg": svg('<circle cx="50" cy="50" r="40" fill="#0ff"/>'),
        "game.ttf": font("BUILD"),
        "pack.ttf": font("BUILDTrial", advance=700),
        "game.toml": (MINI + '[art]\ncolor = "#006644"\nlogo = "game.svg"\nfont = "game.ttf"\n').encode(),
        "pack.toml": PACK.format(art='[art]\ncolor = "#aa5500"\nlogo = "pack.svg"\nfont = "pack.ttf"')
        .replace('"mini-fits"', '"game.toml"')
        .encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)

    def back(spec, *options):
        run(
            "build",
            spec,
            "--format",
            "parts",
            "--only",
            "cards",
            "--dpi",
            200,
            "-o",
            tmp_path / "out",
            *options,
        )
        path = tmp_path / "out" / spec.stem / "parts" / "build-card-L3-back.png"
        return np.asarray(Image.open(path).convert("RGB").reduce(4)).astype(int)

    game, pack = tmp_path / "game.toml", tmp_path / "pack.toml"
    assert np.abs(back(game) - back(pack)).max() < 48
    assert where(back(pack), MAGENTA) and not where(back(pack), CYAN)

    # The source in kit.pdf has the game's pictures too, though no font.
    run("build", pack, "--format", "pdf", "--only", "kit", "--players", 1, "-o", tmp_path / "out")
    (again := tmp_path / "again").mkdir()
    for name, (content,) in PdfReader(tmp_path / "out" / "pack" / "kit.pdf").attachments.items():
        (again / name).write_bytes(content)
    (source,) = again.glob("*.toml")
    assert {path.suffix for path in again.iterdir()} == {".toml", ".png"}
    assert np.array_equal(back(source)[40, 24], back(game)[40, 24]) and where(back(source), MAGENTA)


def test_a_piece_of_its_game_is_not_reprinted_from_a_pack(run, spec, tmp_path):
    result = run("build", spec(PACK.format(art="")), "--pieces", "U5", "-o", tmp_path, status=1)
    assert "for Extras" in result.stderr and "Choose from L3, I2." in result.stderr


def test_the_box_counts_and_holds_every_copy_and_card(build, spec):
    kit = build(spec(EVERYTHING), "--edition", "full", "--players", 1)
    assert "13 pieces 4 start cards 9 build cards 3 house cards" in flat(kit.text("box.pdf"))


def test_a_long_house_card_is_refused_where_it_is_written_or_where_it_would_be_too_small(run, spec, tmp_path):
    text = MINI + LONG_CARD.replace("the pile.", "the pile, and wait.")
    (problem,) = checked(text).problems
    assert (problem.code, problem.place.line) == ("text-too-long", 5)
    result = run("build", spec(MINI + LONG_CARD), "--card-size", "25x38", "-o", tmp_path, status=1)
    assert "larger --card-size" in result.stderr


def test_the_longest_house_card_is_in_six_points_on_the_smallest_usual_card(build, spec):
    kit = build(spec(EVERYTHING), "--edition", "quick", "--players", 1)
    assert min(line.points for line in lines_on(kit.pages("cards.pdf")[0]) if "dots" in line.text) >= 6


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "options"),
    [
        (EVERYTHING, "--paper letter --theme low-ink"),
        (EVERYTHING, "--edition quick --colors teal-2 --only kit --backs duplex --theme mono"),
        (PACK.format(art=""), "--edition mounted --rules discard"),
    ],
    ids=["full", "quick", "pack"],
)
def test_text_is_translated_and_keeps_to_its_place(build, spec, text, options, language):
    kit = build(spec(text), "--players", 1, *options.split(), "--lang", language)
    for path in (path for name in ("kit.pdf", "box.pdf") if (path := kit.path / name).exists()):
        assert faults_in(path) == []
        assert foreign_words(path, language) - words_in(text) == set()


@pytest.mark.slow
@pytest.mark.parametrize("options", ["--backs duplex", "--edition quick", "--edition mounted"])
def test_the_largest_game_fits(build, spec, options):
    kit = build(
        spec(largest_game()), "--players", 1, "--format", "pdf,cut-svg", "--cell", 12, *options.split()
    )
    counts = [len(kit.entries(kind, "front")) for kind in ("piece", "build-card", "house-card")]
    assert counts == [40, 64, 64]
    check_nothing_overlaps(kit)
    assert [fault for name in ("rules.pdf", "cards.pdf") for fault in faults_in(kit.path / name)] == []
    if "duplex" in options:
        for front in islice(kit.entries("house-card", "front"), 10):
            check_back_meets_front(kit, front, "duplex")


@pytest.mark.slow
def test_there_is_a_model_of_each_copy_with_grooves_only_on_top(build, spec):
    import trimesh

    kit = build(spec(EVERYTHING), "--format", "stl", "--pieces", "L3,N5")
    assert {path.stem for path in (kit.path / "3d").iterdir()} == {"piece-L3", "piece-L3-2", "piece-N5"}
    mesh = trimesh.load(kit.path / "3d" / "piece-N5.stl")
    top, bottom = (mesh.area_faces[mesh.face_normals[:, 2] * way > 0.999].sum() for way in (1, -1))
    assert mesh.is_watertight and bottom > top + 40
    tops = mesh.triangles_center[mesh.face_normals[:, 2] > 0.999, :2] - mesh.bounds[0, :2]
    cells = {(int(x // 15), int(y // 15)) for x, y in tops}
    assert normalise(cells) == game_of(EVERYTHING).piece("N5").shape
