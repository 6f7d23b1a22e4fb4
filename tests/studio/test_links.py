import base64
import tomllib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fitspress.engine import fingerprint
from fitspress.problems import ProblemError
from fitspress.products.editing.links import link_to, linked_text
from fitspress.spec import bundled_games, limits, load
from tests.website.acting import link_of, text_of
from tests.website.boards import LAKES

BOARDS = [f"{game}/{n + 1}" for game in bundled_games() for n in range(len(load(game).game.boards))]


def test_a_link_holds_the_board_with_its_edits_and_without_its_comments(caller):
    sender, friend = caller(), caller()
    sender.opened(files={"lakes.toml": LAKES.encode()})
    sender.paint("5", (0, 0))
    shared = sender("share")
    assert shared["link"].replace("-", "").replace("_", "").isalnum()
    assert "myself" not in text_of(shared["link"])
    assert tomllib.loads(text_of(shared["link"]))["author"] == "A. Designer"
    friend.opened(link=shared["link"])
    assert friend("view")["board"]["insert"] == sender("view")["board"]["insert"]
    assert friend("export")["name"] == "lakes.toml"


def test_a_spreadsheet_is_shared_as_toml(caller):
    studio = caller()
    studio.opened(files={"tall.csv": b"3,.,.,.,.,.\n" + b".,.,.,.,.,.\n" * 11})
    assert tomllib.loads(text_of(studio("share")["link"]))["grid"].split()[0] == "3"


@pytest.mark.slow
def test_every_bundled_board_comes_through_a_link(caller):
    studio = caller()
    for name in BOARDS:
        spec = load(name)
        studio.opened(link=link_to(spec))
        view = studio("view")
        assert view["problems"] == [], name
        assert view["board"]["fingerprint"] == fingerprint(spec.game, spec.board), name


@pytest.mark.parametrize("untidy", ["{}.", "{}==", "{})", "%20{}", "{}%0A"])
def test_what_mail_adds_to_a_link_is_ignored(untidy):
    assert linked_text(untidy.format(link_of(LAKES))) == LAKES.encode()


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("", "bad-link"),
        ("not*base64", "bad-link"),
        ("é", "bad-link"),
        (link_of(""), "bad-link"),
        (link_of(LAKES) + "AAAA", "bad-link"),
        (base64.urlsafe_b64encode(LAKES.encode()).decode(), "bad-link"),
        (link_of(b"#" * (limits.FILE_BYTES + 1)), "file-too-large"),
    ],
    ids=range(7),
)
def test_a_bad_link_is_refused_by_name(caller, link, code):
    assert [problem["code"] for problem in caller().read(link=link)["problems"]] == [code]


def test_a_link_that_is_cut_anywhere_is_refused():
    link = link_of(LAKES)
    for length in range(len(link)):
        with pytest.raises(ProblemError, match="damaged"):
            linked_text(link[:length])


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None)
@given(st.text() | st.binary().map(lambda data: base64.urlsafe_b64encode(data).decode()))
def test_any_text_is_read_or_refused(link):
    with suppress(ProblemError):
        assert linked_text(link).strip()


@pytest.mark.parametrize("line", ['game = "{}/own.toml"', 'game = "own.toml"', 'art.logo = "logo.svg"'])
def test_a_link_reaches_no_file(caller, tmp_path, line):
    (tmp_path / "own.toml").write_text('name = "Private"\nextends = "mini-fits"\n')
    (tmp_path / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><rect width="1" height="1"/></svg>'
    )
    text = f'{line.format(tmp_path.as_posix())}\ngrid = """\n' + ". . . . . .\n" * 10 + '"""'
    (tmp_path / "board.toml").write_text(text)
    assert load(tmp_path / "board.toml")
    studio = caller()
    answer = studio.read(link=link_of(text))
    problems = answer["problems"] or studio("view", draft=answer["draft"])["problems"]
    assert "missing-file" in [problem["code"] for problem in problems]


@pytest.mark.slow
@pytest.mark.parametrize("untidy", ["{}", "{}.", "{})", "{}&view=print"])
def test_the_rule_set_travels_in_the_link(caller, untidy):
    sender = caller("fits/3")
    link = sender("share", rules="published")["link"]
    assert link.endswith("&rules=published") and "&" not in sender("share")["link"]
    friend = caller().opened(link=untidy.format(link))
    assert friend("view")["board"]["fingerprint"] == sender("view", rules="published")["board"]["fingerprint"]
    assert friend.rules == "published" and friend.opened(link=sender("share")["link"]).rules == "standard"
