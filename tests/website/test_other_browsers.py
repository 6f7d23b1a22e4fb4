"""The main path in Firefox and in WebKit, with a network and then without."""

import pytest

from fitspress.products.editing import link_to
from fitspress.spec import load
from tests.support.browsers import firefox, until, webkit


def figures(tab):
    until(
        lambda: tab.run("return document.querySelector('#analysis').dataset.state === 'done'"), "the analysis"
    )
    return [int(tab.text(figure)) for figure in ("#perfect", "#par")]


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_main_path(launch, host, written, tmp_path):
    spec = load("fits/4")
    with launch(tmp_path / "browser") as tab:
        tab.goto(f"{host.address}en.html")
        tab.wait("#kept")
        for host.online in (True, False):
            tab.goto(f"{host.address}en.html")
            tab.wait("#kit small:not(:empty)")
            tab.choose("[name=paper]", "a4")
            tab.fill("[name=names]", "Ana, Ben")
            if tab.downloads:
                kit = written("build", "fits", "--edition", "quick", "--only", "kit")
                assert tab.download("#download")[1] == kit["kit.pdf"]
                assert [tab.download("#download-pad")[1]] == [
                    *written("pad", "fits", "--names", "Ana,Ben").values()
                ]

            tab.goto(f"{host.address}studio.html#spec={link_to(spec)}")
            tab.wait("body:not(.opening) #view-paint:not([hidden])")
            tab.text("#name", "Pairs")
            assert figures(tab) == [spec.board.results.perfect, spec.board.results.par]
            tab.click("#cells [role=gridcell]:last-child")
            assert figures(tab)[0] > spec.board.results.perfect
            tab.click("nav a[href='#play']")
            tab.wait("#view-play[data-phase=playing]")
            tab.click("#drop")
            tab.text("#card-count", "Card 2 of")
            tab.click("nav a[href='#print']")
            tab.wait("#page")
            assert tab.faults == []
