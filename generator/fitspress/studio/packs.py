"""What the page shows of a whole file: its credit and its look, and a pack's boards with their pars."""

from fitspress.engine import fingerprint
from fitspress.products.editing import Checked, forms
from fitspress.spec import limits
from fitspress.studio import art
from fitspress.studio.analysing import wait_for_kernels
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message
from fitspress.studio.painting import problem_json


def overview(now: Checked) -> Json:
    return {
        "problems": [problem_json(problem, now.path) for problem in forms.file_problems(now)],
        "sample": now.spec and art.look_sample(now.spec.game),
        "pack": None if now.in_hand is None else _pack_json(now),
    }


def _pack_json(now: Checked) -> Json:
    return {
        "name": (now.title or now.path.stem)[:200],
        "boards": [_board_json(now.changed(in_hand=index)) for index in range(now.board_count)],
        "inHand": now.in_hand,
        "most": limits.BOARDS,
    }


def _board_json(now: Checked) -> Json:
    spec = now.spec
    board = spec and spec.board
    return {
        "name": board.name[:200] if board else "Cannot be read",
        "picture": board and art.thumbnail(board.grid),
        "sound": now.report.ok,
        "fingerprint": fingerprint(spec.game, spec.board) if spec and not now.errors() else None,
        "par": board.results.par if board and board.results else None,
        "houseRules": bool(board and board.house_rules),
    }


def pars(now: Checked, message: Message, job: Job) -> Json:
    """Reports the par of each board whose fingerprint is `wanted`."""
    from fitspress.products.checks.play import fixed_games

    wanted, spec = message.get("wanted", list), now.whole_report.spec
    wait_for_kernels(job)
    for board in spec.game.boards if spec else ():
        if spec and (mark := fingerprint(spec.game, board)) in wanted:
            wanted.remove(mark)
            job.report({"fingerprint": mark, "par": fixed_games(spec.game, board, cancel=job.cancel).par})
    return {}
