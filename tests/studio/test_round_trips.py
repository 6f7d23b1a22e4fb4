"""Whatever Save, Share or a kit's PDF gives opens in another studio as the same document."""

import base64
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from fitspress.engine import fingerprint
from fitspress.products.editing import Checked, Document, Workspace
from tests.spec.samples import FITS, MINI, joined, workbook
from tests.studio.boards import HARBOUR, write_pocket
from tests.studio.sources import LOGO, SOURCES, board, pack, zip_of
from tests.support.decks import DOCKSIDE


def from_files(files):
    return lambda caller: caller().opened(files=files)


def on_disk(name, text):
    def start(caller):
        write_pocket(Path())
        if text:
            Path(name).write_text(text)
        return caller(name)

    return start


def copy_of_own_board(caller):
    write_pocket(Path())
    return caller("one.toml").opened(game="pocket.toml", board=1)


def one_of_a_pack(caller):
    text = pack("Lakes", "North", "South", more='author = "Zoë"\n[scoring]\ndot = -2\n')
    return caller().opened(files={"p.toml": text.encode()}).opened(alone=True, inHand=1)


KINDS = {
    **{name: from_files(source("Reef")) for name, source in SOURCES.items()},
    "gallery": lambda caller: caller().opened(game="fits", board=3),
    "board with our pictures": lambda caller: caller().opened(game="junior", board=2),
    "blank": lambda caller: caller().opened(game="mini-fits", board=None),
    "sheet in a zip": from_files({"b.zip": zip_of({"b.csv": joined(MINI, ",")})}),
    "utf-16": from_files({"b.toml": board("Récif").replace("\n", "\r\n").encode("utf-16")}),
    "pack": from_files({"p.toml": pack("Lakes", "North", "South").encode()}),
    "game with decks": from_files({"g.toml": DOCKSIDE.encode()}),
    "game that inherits its boards": from_files({"g.toml": b'name = "Mine"\nextends = "fits"\n'}),
    "board of a pack": one_of_a_pack,
    "board of a game on disk": copy_of_own_board,
    "game on disk": on_disk("pocket.toml", ""),
    "FILE": on_disk("harbour.toml", HARBOUR),
    "FILE with its own game": on_disk("one.toml", ""),
    "workbook with a name": from_files({"Reef.xlsx": workbook(FITS)}),
}


def worked_on(studio, random):
    """Some of what a user may do to any document."""
    studio.paint(str(random.randint(1, 9)), (0, 0))
    studio.edit(file={"author": random.choice(["Zoë", 'A "B" C']), "license": "CC0", "color": "#14532d"})
    if random.random() < 0.5:
        studio.edit(houseRules=[{"name": "Words", "text": "Spell one."}])
    if random.random() < 0.5:
        studio.edit(scoring={"standard": {"full_row": 3}})
    if random.random() < 0.6:
        studio.choose_art("logo", "my logo.svg", LOGO)
    if random.random() < 0.4:
        studio.act("add")
    studio.rules = random.choice(list(studio("view")["board"]["ruleSets"])[::-1][:2])
    return studio


def essence(studio):
    """The boards, the rules and the credit, and apart from them whether there is a logo."""
    draft = studio("view")["file"]
    art = {name: studio.art[digest] for name, digest in studio.draft.get("files", {}).items()}
    art = {name: base64.b64decode(content) for name, content in art.items()}
    document = Document(draft["name"], base64.b64decode(draft["content"]), art, studio.rules)
    workspace = Workspace(studio.started_with)
    game = Checked(workspace, replace(document, is_file=bool(studio.file))).whole_report.accepted().game
    boards = [(b.name, b.grid, b.house_rules, b.credit, fingerprint(game, b)) for b in game.boards]
    return (game.name, game.pack_name, game.rules, game.credit, game.art.color, boards), game.art.logo


def elsewhere(caller, monkeypatch, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    return caller()


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 4))])
@pytest.mark.parametrize("kind", KINDS)
def test_what_save_and_share_give_opens_as_the_same(caller, monkeypatch, tmp_path, kind, seed):
    studio = worked_on(KINDS[kind](caller), Random(f"{kind} {seed}"))
    wanted, logo = essence(studio)
    name, content, link = studio("export")["name"], studio.exported(), studio("share")["link"]
    other = elsewhere(caller, monkeypatch, tmp_path)
    found, found_logo = essence(other.opened(files={name: content}))
    assert found == wanted and (found_logo and found_logo.content) == (logo and logo.content)
    assert essence(other.opened(link=link)) == (wanted, None)


@pytest.mark.parametrize(
    "kind", [kind if kind == "zip" else pytest.param(kind, marks=pytest.mark.slow) for kind in KINDS]
)
def test_a_kits_pdf_opens_as_the_same(caller, monkeypatch, tmp_path, kind):
    studio = worked_on(KINDS[kind](caller), Random(kind))
    wanted, logo = essence(studio)
    (file,) = studio("print", options={"product": "kit", "game": "*", "chosen": {"players": "1"}})["files"]
    pdf = studio.http.get(file["address"]).content
    found, found_logo = essence(elsewhere(caller, monkeypatch, tmp_path).opened(files={file["name"]: pdf}))
    assert found == wanted and bool(found_logo) == bool(logo)
