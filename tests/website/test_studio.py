import json
import re
import shlex
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from fitspress.products.kit.formats import FORMATS
from fitspress.products.pad.options import STYLES
from fitspress.spec import bundled_games, load
from fitspress.studio.calls import JOBS, POSTS
from tests.studio.page import PHONE, assert_usable, at_card, take_from_shelf
from tests.website.acting import analysed, cell, downloaded, link_of, text_of
from tests.website.boards import LAKES

ASK = """async ([name, message, isLong]) => {
  const { call, follow } = await import(new URL("api.js", document.querySelector("script[type=module]").src));
  if (!isLong) return call(name, message);
  const news = {};
  const last = await follow(name, message, new AbortController().signal, (more) => Object.assign(news, more));
  return { ...news, ...last };
}"""


def opened(visit, text=LAKES, name="lakes.toml", **device):
    page = visit("studio.html", **device)
    page.wait_for_selector("#view-paint")
    Path(name).write_text(text, encoding="utf-8")
    page.set_input_files("#upload", name)
    expect(page.locator("#file-name")).to_have_text(name)
    return page


def as_shown(page, written, expected):
    """The PDF on offer, and the file that the page's own command writes."""
    page.wait_for_selector("#downloads a")  # until then, the hidden command is the one before
    expect(page.locator("#command")).to_contain_text(expected)
    files = written(*shlex.split(page.text_content("#command"))[1:])
    return downloaded(page, "#downloads a"), files.get("kit.pdf") or files.popitem()[1]


def test_a_board_can_be_painted_while_the_engine_loads(visit, host, run, written):
    host.engine_may_load.clear()
    page = visit("studio.html")
    expect(page.locator("#engine")).to_contain_text("Loading")
    cell(page, 0).click()
    expect(cell(page, 0).locator("img")).to_be_visible()
    page.reload()
    expect(cell(page, 0)).to_have_attribute("aria-label", re.compile(r"Bonus \+2"))
    cell(page, 7).click()
    host.engine_may_load.set()
    figures = analysed(page)
    expect(page.locator("#engine")).to_be_hidden()
    expect(page.locator("#perfect-note")).to_contain_text("proven")
    assert page.locator("#heat-map > *").count() == 72

    Path("mine.toml").write_bytes(downloaded(page, "#save"))
    assert load("mine.toml").board.grid.tokens()[1][1] == "2"
    run("analyze", "mine.toml", "--save")
    results = load("mine.toml").board.results
    assert figures == [results.perfect, results.par]
    assert not host.missed


def comparable(answer):
    """Without the pixels of a board's own pictures, which the browser draws, and with ids counted afresh.

    The easel's ids depend on the pictures that its process drew before.
    """
    text, ids = re.sub(r"base64,[\w+/=]+", "", json.dumps(answer)), {}
    id_ = r'(id=\\"|href=\\"#|url\(#)(d\d+)'
    return json.loads(re.sub(id_, lambda found: f"{found[1]}{ids.setdefault(found[2], len(ids))}", text))


def test_every_call_answers_as_the_local_server_does(visit, written):
    from tests.studio.conftest import Caller

    page, local = visit(), Caller()
    asked = set()

    def both(name, **message):
        asked.add(name)
        answers = (
            page.evaluate(ASK, [name, {"draft": local.draft, **message}, name in JOBS]),
            local(name, **message),
        )
        for answer in answers:
            answer.pop("warming", None)
        assert comparable(answers[0]) == comparable(answers[1]), name
        return answers[0]

    for game in bundled_games():
        local.draft = both("open", game=game, board=len(load(game).game.boards) - 1)["draft"]
        assert both("view")["board"]
        assert both("analysis")["best"]["proven"]
    local.draft = both("open", link=link_of(LAKES))["draft"]
    local.paint("-3", (1, 0))
    for name in ("view", "export", "share", "analysis"):
        both(name)
    both("names", text="Ana, Ben", language="de")
    both("play", round={"seed": 3, "moves": []})
    both("best-round", round={"seed": 3, "moves": []})
    assert both("surprise", difficulty="medium", seed=1)["edits"]["grid"]
    local.draft = both("change", action="add")["draft"]
    boards = both("pack")["pack"]["boards"]
    assert "par" in both("pack-pars", wanted=[boards[1]["fingerprint"]])
    assert both("results")["unproven"] == []
    assert both("game")["parts"]["pieces"]
    assert both("game-trial", change={"do": "remove", "part": "pieces", "values": ["L3"]})["notes"]
    both("scorecard", rounds=[{"seed": 3, "start": None, "moves": []}] * len(boards))
    assert both("fair-starts")["pieces"]
    # The first two need a FILE. The next test prints.
    assert {*POSTS, *JOBS} - asked == {"save", "compare", "print"}


def test_all_that_is_printed_has_the_command_lines_bytes(visit, written):
    page = opened(visit)
    page.click("nav a[href='#print']")
    here, there = as_shown(page, written, "build lakes.toml")
    assert here == there
    page.wait_for_selector("#page")
    page.click("#page-on")
    expect(page.locator("#strip img").first).to_have_attribute("src", re.compile("^blob:"))

    for name, kind in FORMATS.items():
        if name == "pdf":
            continue
        page.select_option("#other-formats", name)
        if kind.libraries:
            page.click("#zip")
            expect(page.locator("#trouble")).to_contain_text(
                re.compile(f"needs .*fitspress build .* --format {name}")
            )
            page.keyboard.press("Escape")
            continue
        archive = ZipFile(BytesIO(downloaded(page, "#zip")))
        files = written(*shlex.split(page.text_content("#command"))[1:], "--format", name)
        del files["manifest.json"]
        assert {each: archive.read(each) for each in archive.namelist()} == files

    page.check("[name=product][value=pad]")
    page.fill("[name=names]", "Ana, Ben, Chloé, Dev")
    for style in reversed(STYLES):
        page.select_option("[name=style]", style)
        here, there = as_shown(page, written, "pad lakes.toml")
        assert (f"--style {style}" in page.text_content("#command")) == (style != STYLES[0])
        assert here == there, style

    page.select_option("#order [name=game]", "fits")
    page.check("[name=product][value=puzzles]")
    page.fill("[name=count]", "200")
    expect(page.locator("#making")).to_be_visible()
    page.wait_for_selector("#making-progress[value]")
    page.fill("[name=count]", "3")  # which cancels the long book
    here, there = as_shown(page, written, "--count 3")
    assert here == there


def test_a_problem_has_its_place_and_a_workbook_opens(visit, run, written):
    page = opened(visit, LAKES.replace("full_column", "ful_column"))
    line = LAKES.splitlines().index("full_column = 2") + 1
    expect(page.locator("#problems")).to_contain_text(f"line {line}: ful_column")
    run("new", "pairs.xlsx", "--like", "fits/4")
    page.set_input_files("#upload", "pairs.xlsx")
    results = load("fits/4").board.results
    expect(page.locator("#cells [role=gridcell]")).to_have_count(72)
    assert analysed(page) == [results.perfect, results.par]


def test_a_link_is_shared_and_opens_beside_the_visitors_own_work(visit, host, written):
    sender = opened(visit)
    sender.click("#share")
    address = sender.input_value("#sharing input")
    assert address.startswith(f"{host.address}index.html#spec=")
    assert "myself" not in text_of(address.partition("=")[2])

    friend = visit(address.removeprefix(host.address), locale="de")
    expect(friend.locator("#name")).to_have_value("Lakes")
    friend.fill("#name", "My own")
    friend.reload()
    expect(friend.locator("#name")).to_have_value("My own")
    friend.goto(address)
    expect(friend.locator("#name")).to_have_value("Lakes")
    take_from_shelf(friend, "My own")
    expect(friend.locator("#name")).to_have_value("My own")
    assert not [name for name, _ in host.sent if "spec=" in name]


def test_a_strangers_link_stays_text_or_is_refused(visit, host):
    name = "<img src=x.png>"
    page = visit(f"#spec={link_of(LAKES.replace('Lakes', name))}")
    expect(page.locator("#file-name")).to_have_text(name)
    for link, words in ((link_of(LAKES)[:-9], "damaged"), (link_of(b" " * 3_000_000), "1 MB")):
        page.goto(f"{host.address}studio.html#spec={link}")
        expect(page.locator("#trouble")).to_contain_text(words)
        page.keyboard.press("Escape")
        expect(page.locator("#name")).to_have_value(name)
    assert not host.missed


def test_a_phone_goes_from_the_gallery_to_a_round_and_a_new_board(visit):
    page = visit(bypass_csp=True, **PHONE)
    page.tap(".shelf a:has-text('Triplets')")
    expect(page.locator("#name")).to_have_value("Triplets")
    expect(page.locator("#share")).to_be_in_viewport(ratio=1)
    page.tap("#share")
    page.wait_for_selector("#sharing")
    assert_usable(page)
    page.locator("#sharing").get_by_role("button", name="Close").tap()
    page.tap("#surprise-me")
    page.tap("#invent")
    expect(page.locator("#toast")).to_contain_text("“Triplets” stays under My work")
    page.tap("nav a[href='#play']")
    page.get_by_role("button", name="Start with L5").click()
    at_card(page, 1)
    page.tap("#drop")
    at_card(page, 2)
