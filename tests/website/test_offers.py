"""All that the front page offers can be made."""

import json
import re

import pytest

from fitspress.spec import bundled_games, load
from tests.studio.conftest import Caller
from website.front_page import front_page
from website.ready import CRAFTS

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def offers():
    page = front_page("de", {}, dict.fromkeys(("app", "ready", "head", "root"), ""))
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


@pytest.mark.parametrize("craft", CRAFTS)
@pytest.mark.parametrize("game", bundled_games())
def test_each_shelf_prints_at_its_limits(offers, game, craft):
    studio, most = Caller(), offers["games"][game]["mostPlayers"][craft]
    last_board = f"{game}/{len(load(game).game.boards)}"
    for subject, players, paper in ((game, 1, "letter"), (last_board, most, "a4")):
        options = offers["orders"][craft][paper] | {"game": subject, "players": f"{players}"}
        made = studio("print", options=options)
        assert "problems" not in made and made["sheets"] > 0
