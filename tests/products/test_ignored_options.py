"""An option either changes what is made, or is said to be ignored."""

import pytest

import fitspress
from fitspress import ProblemError
from fitspress.export.svg import svg_bytes
from fitspress.products.kit import KitOptions, kit_files
from fitspress.products.kit.editions import EDITIONS
from fitspress.products.kit.plan import plan_kit
from fitspress.products.pad import CALLER, LESSON, STYLES, TOURNAMENT, PadOptions, plan_pad
from fitspress.products.puzzles import BookOptions

PRINTING = {"paper": "letter", "theme": "mono", "language": "de"}
PAD = {"size": "a5", "sheets": 9, "names": "E,F,G,H", "players": 3, "games": 2, "large_pieces": "half"}
PAD |= {"title": "Club", "cover": True, "fillable": True, "seed": 5}
KIT = {"flip": "short", "back_offset": "1,1", "players": 2, "layout": "spaced", "cell": 12, "thickness": 3}
KIT |= {"clearance": 0.5, "margin": 9, "bleed": 1, "kerf": 0.2, "marks": "silhouette", "card_size": "poker"}
KIT |= {"insert_size": "120x200", "grid_offset": "5,30", "dpi": 50}


def without_a_word(kind, usual, changes, make):
    """The options that neither change the product nor get a word, and those that do both."""
    before, wrong = make(kind.read(usual)), []
    for name, value in changes.items():
        try:
            options = kind.read(usual | {name: value})
        except ProblemError:
            continue
        if (make(options) == before) != bool([*options.ignored([name])]):
            wrong.append(name)
    return wrong


def test_every_option_is_tried_or_applies_everywhere():
    everywhere = {*PRINTING, "font", "large_print"}
    assert PadOptions.declared().keys() - PAD.keys() - everywhere <= {"style", "results", "leave", "final"}
    choosing = {"formats", "edition", "backs", "only", "colors", "pieces", "no_source"}
    assert KitOptions.declared().keys() - KIT.keys() - everywhere <= choosing
    assert not any(each.when for each in BookOptions.declared().values())


def pad_pages(options):
    pad = plan_pad(fitspress.load("mini-fits/1"), options)
    return [(svg_bytes(page), page.fields) for page in pad.pages()]


@pytest.mark.slow
@pytest.mark.parametrize("style", [*STYLES, LESSON, CALLER, TOURNAMENT])
def test_no_style_ignores_an_option_in_silence(style):
    usual = {"style": style, "names": "A,B,C,D", **({"sheets": 4} if style in STYLES else {})}
    assert without_a_word(PadOptions, usual, PAD | {"paper": "letter", "large_print": True}, pad_pages) == []


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_no_edition_ignores_an_option_in_silence(edition):
    game = fitspress.load("mini-fits")
    usual = {"edition": edition, "players": 1, "formats": "pdf", "only": "kit"}

    def pdf(options):
        return [file.content for file in kit_files(plan_kit(game, options))]

    # The quick edition's cards are drawn with a bleed, which is then clipped away.
    assert without_a_word(KitOptions, usual, KIT, pdf) == (["bleed"] if edition == "quick" else [])


def test_a_flag_with_no_effect_gets_a_note(run, tmp_path):
    said = run("pad", "fits/1", "--sheets", 1, "--seed", 3, "-o", tmp_path / "a.pdf").stderr
    assert (
        "--style table ignores --seed, which applies only to --style pencil, lesson, caller or tournament."
        in said
    )


@pytest.mark.parametrize(
    "given",
    [
        {"clearance": 0.3, "kerf": 0.2},
        {"clearance": 0.3, "format": "stl"},
        {"edition": "quick", "bleed": 1, "format": "parts", "dpi": 50},
        {"backs": "manual", "flip": "short"},
    ],
)
def test_an_option_with_an_effect_gets_none(given):
    assert [*KitOptions.read(given).ignored(given)] == []


def test_the_config_file_and_saving_to_it_get_no_note(run, tmp_path, monkeypatch):
    monkeypatch.setenv("FITSPRESS_CONFIG", str(tmp_path / "config.toml"))
    build = ("build", "fits/1", "--only", "score-sheets", "--format", "svg", "-o", tmp_path)
    assert "ignores --flip" in run(*build, "--flip", "short").output
    assert "ignores" not in run(*build, "--flip", "short", "--remember").output
    assert "ignores" not in run(*build).output


def test_a_tournament_prints_large_pieces_on_request():
    game, usual = fitspress.load("mini-fits/1"), {"style": TOURNAMENT, "names": "A,B,C,D", "games": 1}
    assert "pieces" not in plan_pad(game, PadOptions.read(usual)).loose
    pad = plan_pad(game, PadOptions.read(usual | {"large_pieces": "page"}))
    assert len(pad.loose["pieces"]) == len(game.pieces)


def test_the_api_logs_it(tmp_path, caplog):
    fitspress.build("fits/1", tmp_path, only="score-sheets", format="svg", dpi=50)
    assert "--format svg ignores --dpi" in caplog.text
