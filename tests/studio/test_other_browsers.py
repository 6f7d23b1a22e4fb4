"""The main path, in the two engines besides Chromium's."""

import json

import pytest

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import COMMENTS
from tests.studio.running import Studio
from tests.support.browsers import firefox, until, webkit


def cell(column, row, what=""):
    return f"[aria-label^='Column {column}, row {row}: {what}']"


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_paint_type_play_save_and_print(launch, harbour, tmp_path, run):
    with launch(tmp_path / "browser") as page, Studio(tmp_path, harbour.name, "--no-config") as studio:
        page.goto(studio.address)
        page.click(".brush:has([value='1'])")
        page.drag(cell(1, 3), cell(3, 3))
        page.wait(cell(2, 3, "Bonus +1"))
        page.click("#undo")
        page.wait(cell(2, 3, "Dot"))
        page.click("#redo")
        page.fill("#name", "Quay")

        page.click("#details [data-opens=source]")
        page.text("#source-text", "Quay")
        page.run(
            "const area = document.querySelector('#source-text'); area.focus(); area.selectionStart = 1e6"
        )
        page.press(*"#typed")
        page.reload()
        page.wait("#analysis[data-state=done]")
        perfect = page.text("#perfect")

        page.click("nav a[href='#play']")
        for number, key in enumerate(["Space", "Space", *"p" * 14], 1):
            page.text("#card-count", f"Card {number} of 16")
            page.press("Up", "Right" if number == 1 else "Left", key)
        page.text("#verdict-text", "The best possible")
        page.reload()
        page.text("#total-name", "Final score")

        page.click("#save")
        page.text("#file-state", "Saved")
        board = load_checked(harbour).board
        assert (board.name, board.grid.tokens()[9][:3]) == ("Quay", ["1", "1", "1"])
        assert all(comment in harbour.read_text() for comment in (*COMMENTS, "#typed"))
        assert json.loads(run("solve", harbour, "--json").stdout)["score"] == int(perfect)

        page.click("nav a[href='#print']")
        page.choose("[name=paper]", "letter")
        page.text("#print-summary", "Letter")
        until(lambda: page.run("return document.querySelector('#page').naturalHeight > 1000"), "the preview")
        page.text("#downloads a", "harbour-kit.pdf")
        if page.downloads:
            run("build", harbour, "--paper", "letter", "--format", "pdf", "-o", tmp_path)
            kit = (tmp_path / "harbour/kit.pdf").read_bytes()
            assert page.download("#downloads a") == ("harbour-kit.pdf", kit)
        assert page.faults == []
