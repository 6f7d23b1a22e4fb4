"""One declaration serves the flags, the config file, the API and the studio."""

import json
from dataclasses import dataclass

import click
import pytest
from click.testing import CliRunner

import fitspress
from fitspress.cli.options import chosen, flags
from fitspress.products.kit import KitOptions
from fitspress.products.options import PrintOptions, option
from fitspress.products.options.kinds import LENGTH
from fitspress.studio.messages import Message
from fitspress.studio.print_form import PRODUCTS, PrintForm, as_flags, with_labels
from tests.support.measure import pages_of


@dataclass(frozen=True)
class WithGap(PrintOptions):
    gap: float = option(2, LENGTH, "Gap", "Between the parts.", limits=(0, 9))


def test_one_field_gives_a_flag_a_keyword_and_a_place_in_the_form(monkeypatch):
    @click.command()
    @flags(WithGap)
    def command(**given):
        click.echo(chosen(WithGap, given, no_config=True)[0].gap)

    assert CliRunner().invoke(command, ["--gap", "1/8in"]).stdout == "3.175\n"
    assert "Between the parts.  [default: 2; 0 to 9]" in CliRunner().invoke(command, ["--help"]).stdout
    with pytest.raises(fitspress.ProblemError, match="The nearest is --gap 9") as raised:
        WithGap.read({"gap": "1cm"})
    monkeypatch.setitem(PRODUCTS, "pad", WithGap)
    field = PrintForm({}).fields()["pad"][-1]
    assert (field["label"], field["value"], field["rare"]) == ("Gap", "2", True)
    assert "The nearest is “Gap” 9" in str(with_labels(raised.value, "pad"))


@pytest.mark.parametrize("product", PRODUCTS)
def test_an_untouched_form_gives_the_defaults(product):
    form = PrintForm({})
    values = {field["name"]: field["value"] for field in form.fields()[product]}
    answers = form.answers(product, Message({"chosen": values}))
    assert PRODUCTS[product].read(answers) == PRODUCTS[product]()
    assert as_flags(product, answers) == "--paper a4 --no-config"


def test_a_hidden_field_is_ignored_and_an_emptied_one_forgets_the_config():
    form = PrintForm({"cell": 12.0, "insert_size": (100, 215)})
    answers = form.answers("kit", Message({"chosen": {"insert_size": "", "flip": "short"}}))
    assert as_flags("kit", answers) == "--paper a4 --cell 12 --no-config"


@pytest.mark.parametrize(
    ("paper", "name", "size"),
    [
        ("US Letter", "letter", (215.9, 279.4)),
        ("8.5x11in", "letter", (215.9, 279.4)),
        ("DIN A5", "a5", (148, 210)),
        ("ISO-B4", "b4", (250, 353)),
        ("b5", "b5", (176, 250)),
        ("SRA3", "sra3", (320, 450)),
        ('12x12"', "12x12in", (304.8, 304.8)),
        ("1.2x12in", None, None),
        ((210, 297), "210x297", (210, 297)),
        (["20cm", "11in"], "200x279.4", (200, 279.4)),
    ],
)
def test_papers_by_any_name(tmp_path, paper, name, size):
    if name is None:
        with pytest.raises(fitspress.ProblemError, match="too small"):
            fitspress.build("fits/1", tmp_path, paper=paper)
        return
    folder = fitspress.build("fits/1", tmp_path, paper=paper, only="outline", format="pdf")
    assert json.loads((folder / "manifest.json").read_text())["paper"] == name
    page = pages_of(folder / "outline.pdf")[0]
    assert (page.width, page.height) == pytest.approx(size, abs=0.01)


def test_a_bare_size_in_inches_is_offered_its_unit(run):
    assert "add the unit: --paper 8.5x11in." in run("pad", "fits", "--paper", "8.5x11", status=1).stderr


@pytest.mark.parametrize(
    ("given", "size"), [("63x88", [63, 88]), ("3.5x2.5in", [63.5, 88.9]), ((70, 70), [70, 70])]
)
def test_cards_of_any_size(tmp_path, given, size):
    folder = fitspress.build("mini-fits", tmp_path, card_size=given, only="cards", format="pdf")
    parts = json.loads((folder / "manifest.json").read_text())["parts"]
    assert {tuple(sorted(part["box_mm"][2:])) for part in parts} == {tuple(size)}


def test_the_api_takes_what_the_flags_take(run, tmp_path):
    given = {
        "lang": "DE",
        "format": "pdf",
        "insert_size": "100x215",
        "cell": "0.6in",
        "players": "1",
        "pack": "Ours",
    }
    words = [word for key, value in given.items() for word in (f"--{key.replace('_', '-')}", value)]
    run("build", "fits/1", "fits/2", "-o", tmp_path / "flags", *words)
    folder = fitspress.build(["fits/1", "fits/2"], tmp_path / "api", strict=True, **given)
    assert (folder / "kit.pdf").read_bytes() == (tmp_path / "flags" / folder.name / "kit.pdf").read_bytes()


@pytest.mark.parametrize("name", KitOptions.declared())
@pytest.mark.parametrize(
    "value",
    [object(), b"\xff", {"a": 1}, [[1], None], float("nan"), -1e300, 1j],
    ids=lambda value: type(value).__name__,
)
def test_a_bad_value_is_a_problem_whatever_its_type(tmp_path, name, value):
    with pytest.raises(fitspress.ProblemError):
        fitspress.build("fits/1", tmp_path, **{"formats": "png", name: value})


@pytest.mark.parametrize(
    "call",
    [
        lambda: fitspress.build("fits", colour="red"),
        lambda: fitspress.build("fits", lang="de", language="fr"),
        lambda: fitspress.build("fits", None),
        lambda: fitspress.build("fits", formats=[]),
        lambda: fitspress.build(["fits/1", "fits/2"]),
        lambda: fitspress.load(3),
        lambda: fitspress.load("a\0b"),
        lambda: fitspress.load("fits", rules=3),
        lambda: fitspress.score("fits/1", 7),
        lambda: fitspress.solve("fits/1", time_limit="soon"),
        lambda: fitspress.solve("fits/1", deal=[1, 2]),
    ],
)
def test_a_bad_call_is_a_problem(call):
    with pytest.raises(fitspress.ProblemError):
        call()


def test_check_returns_a_bad_call_as_a_problem():
    assert [problem.code for problem in fitspress.check(None)] == ["bad-option"]
