"""The README and the docs lead somewhere, and their commands are real."""

import re
import shlex
from pathlib import Path

import click
import pytest

from fitspress.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_command_shown_takes_its_flags():
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    lines = re.findall(r"^fitspress ([a-z].*)", "\n".join(re.findall(r"```.*?```", text, re.S)), re.M)
    assert len(lines) > 20
    for line in lines:
        name, *arguments = shlex.split(re.split(r" [|>] ", line)[0], comments=True)
        cli.get_command(click.Context(cli), name).make_context(name, arguments)


def test_the_sheet_counts_in_the_readme(run, tmp_path):
    folded, duplex = re.search(
        r"takes (\d+) sheets, or (\d+) with duplex", PAGES[0].read_text(encoding="utf-8")
    ).groups()
    for backs, sheets in (("fold", folded), ("duplex", duplex)):
        said = run("build", "fits", "--only", "kit", "--backs", backs, "-o", tmp_path).stdout
        assert f": {sheets} sheets" in said
