"""Each call that the page can make: a message in, and JSON out."""

import base64
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fitspress.engine import STANDARD
from fitspress.problems import ProblemError, refusal
from fitspress.products.editing import Checked, Workspace, links, opening, saving
from fitspress.products.editing.documents import TEXT_ERRORS, check_under
from fitspress.products.editing.results import lacks_results, with_missing_results
from fitspress.shell import command_line
from fitspress.spec import Spec, safe_name
from fitspress.studio import (
    analysing,
    changing,
    comparing,
    drafts,
    game_changes,
    games,
    packs,
    painting,
    playing,
    starting,
)
from fitspress.studio.art_shelf import ArtShelf
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message
from fitspress.studio.name_lists import describe_names
from fitspress.studio.print_form import uploaded_results
from fitspress.studio.printing import PdfMaker, Subject

_WHOLE_FILE = "*"  # in place of a game: the pack in hand


class Calls:
    def __init__(self, workspace: Workspace, settings: Mapping[str, Any], flags: Sequence[str] = ()) -> None:
        """`settings` are the config file's, and `flags` are those that start the same studio again."""
        self._workspace, self._flags = workspace, flags
        self._art = ArtShelf()
        self.pdf_maker = PdfMaker(settings)

    def _checked(self, message: Message) -> Checked:
        return drafts.read_draft(self._workspace, self._art, message, _rules(message))

    def _board(self, message: Message) -> Spec:
        return self._checked(message).playable()

    def _opened_json(self, opened: opening.Opened) -> Json:
        return drafts.opened_json(self._workspace, self._art, *opened)

    def session(self) -> Json:
        workspace = self._workspace
        named = [str(name) for name in (workspace.file, workspace.like) if name]
        return {
            "key": workspace.key,
            "file": workspace.file and workspace.file.name,
            "named": bool(named),
            "holds": workspace.holds,
            "command": command_line(["fitspress", "studio", *named, *self._flags]),
            "games": [_game_json(reference, spec) for reference, spec in opening.games_on_offer(workspace)],
            **painting.tools(),
            "gameForm": games.declarations(),
            "printForms": self.pdf_maker.forms(),
        }

    def _on_disk(self) -> tuple[opening.Opened, str | None]:
        """What the studio would open with now, and the version of FILE that it is."""
        disk = self._workspace.on_disk()
        self._workspace.survey()
        return opening.from_workspace(self._workspace, disk.content), disk.version

    def opening(self) -> Json:
        opened, version = self._on_disk()
        return self._opened_json(opened) | {"version": version}

    def gallery(self) -> Json:
        return starting.gallery(self._workspace)

    def disk(self) -> Json:
        workspace = self._workspace
        return {
            "key": workspace.key,
            "surroundings": workspace.survey(),
            "version": workspace.on_disk().version,
        }

    def open(self, message: Message) -> Json:
        return self._opened_json(starting.opened(self._workspace, message, lambda: self._checked(message)))

    def view(self, message: Message) -> Json:
        return painting.view(self._checked(message))

    def change(self, message: Message) -> Json:
        sent = {"art": message.values["art"]} if "art" in message.values else {}

        def other(source: Message) -> Checked:
            return self._checked(Message(source.values | sent))

        now, notes = self._checked(message), tuple[str, ...]()
        if message.get("action", str) == "game":
            now, notes = game_changes.changed(now, message.part("change"))
        else:
            now = changing.changed(now, message, self._art, other)
        return {"draft": drafts.draft_json(now), "inHand": now.in_hand, "notes": notes}

    def game(self, message: Message) -> Json:
        return games.overview(self._checked(message))

    def game_trial(self, message: Message) -> Json:
        return game_changes.trial(self._checked(message), message.part("change"))

    def fair_starts(self, message: Message, job: Job) -> Json:
        return game_changes.fair_starts(self._checked(message), job)

    def export(self, message: Message) -> Json:
        name, content = saving.exported(self._checked(message))
        return {"name": name, "content": base64.b64encode(content).decode()}

    def save(self, message: Message) -> Json:
        if message.maybe("file", str) != self._workspace.key:
            hint = "Start the studio with the first file again to save this work."
            raise refusal("bad-request", "This page was opened for another file.", hint)
        now = self._checked(message)
        found = saving.saved_to_file(now, message.maybe("version", str))
        return {"saved": found.content == now.document.content, "version": found.version}

    def pack(self, message: Message) -> Json:
        return packs.overview(self._checked(message))

    def share(self, message: Message) -> Json:
        now = self._checked(message)
        spec = now.whole_report.accepted()
        warnings = [problem.to_json() for problem in links.link_warnings(spec)]
        return {"link": links.link_to(spec), "name": now.title, "warnings": warnings}

    def pack_pars(self, message: Message, job: Job) -> Json:
        return packs.pars(self._checked(message), message, job)

    def compare(self, message: Message) -> Json:
        mine, (opened, version) = self._checked(message), self._on_disk()
        document = replace(opened.document, rules=mine.document.rules, in_hand=mine.in_hand or 0)
        sides = comparing.compare(mine, Checked(self._workspace, document))
        return self._opened_json(opened._replace(document=document)) | sides | {"version": version}

    def play(self, message: Message) -> Json:
        return playing.play(self._board(message), message)

    def best_round(self, message: Message, job: Job) -> Json:
        return playing.best_round(self._board(message), message, job)

    def scorecard(self, message: Message, job: Job) -> Json:
        return playing.scorecard(self._checked(message), message, job)

    def analysis(self, message: Message, job: Job) -> Json:
        return analysing.analyse(self._board(message), job)

    def results(self, message: Message, job: Job) -> Json:
        now = self._checked(message)
        analysing.wait_for_kernels(job)
        now, unproven = with_missing_results(now, progress=job.progress, cancel=job.cancel)
        return {"content": base64.b64encode(now.document.content).decode(), "unproven": unproven}

    def surprise(self, message: Message, job: Job) -> Json:
        return analysing.surprise(self._checked(message).playable(despite=TEXT_ERRORS), message, job)

    def print(self, message: Message, job: Job) -> Json:
        order = message.part("options")
        results = uploaded_results(order)
        rules = results.about.rules if results else order.maybe("rules", str) or _rules(message)
        own_rules, message = _rules(message), Message(message.values | {"rules": rules})
        game = order.maybe("game", str)
        if game and game != _WHOLE_FILE:
            subject, needs = self._game_to_print(game, message)
            is_lacking = False
        else:
            now = self._checked(message)
            subject, needs = self._document_to_print(now, whole=bool(game))
            subject = subject._replace(may_name_rules={own_rules, now.noted_rules} != {STANDARD})
            is_lacking = lacks_results(now, subject.spec)
        printed = self.pdf_maker.print(subject._replace(results=results), order, job)
        return printed | {"needs": needs, "lacksResults": is_lacking}

    def _game_to_print(self, game: str, message: Message) -> tuple[Subject, str]:
        """A game on offer. One that lists FILE is printed with that board as it is on the page."""
        workspace = self._workspace
        now = self._checked(message) if workspace.target and "file" in message.values else None
        name = workspace.spec_name(game)
        spec = check_under(name, _rules(message), now.reader if now else workspace.reader()).accepted()
        return Subject(spec, name), self._still_to_save(now) if now and _has_board_from(
            spec, now.path
        ) else ""

    def _document_to_print(self, now: Checked, *, whole: bool) -> tuple[Subject, str]:
        path = now.path.with_name(now.file_name)
        if whole or now.in_hand is None:
            spec, name, stem = now.whole_report.accepted(), str(path), path.stem
        else:
            number = now.in_hand + 1
            spec, name, stem = now.report.accepted(), f"{path}/{number}", f"{path.stem}-{number}"
        return Subject(replace(spec, folder=safe_name(stem)), name), self._still_to_save(now)

    def _still_to_save(self, now: Checked) -> str:
        """What the user must do before a command in the terminal sees this document."""
        if not now.document.is_file:
            return f"Save the board as {now.path.with_name(now.file_name)}."
        with suppress(ProblemError):
            if self._workspace.on_disk().content == now.document.content:
                return ""
        return "Save the board."


# Each call by its address under /api/.
GETS: dict[str, Callable[[Calls], Json]] = {
    "session": Calls.session,
    "opening": Calls.opening,
    "gallery": Calls.gallery,
    "disk": Calls.disk,
}
POSTS: dict[str, Callable[[Calls, Message], Json]] = {
    "open": Calls.open,
    "view": Calls.view,
    "change": Calls.change,
    "export": Calls.export,
    "save": Calls.save,
    "compare": Calls.compare,
    "play": Calls.play,
    "share": Calls.share,
    "pack": Calls.pack,
    "game": Calls.game,
    "game-trial": Calls.game_trial,
    "names": lambda _calls, message: describe_names(message),
}
JOBS: dict[str, Callable[[Calls, Message, Job], Json]] = {
    "analysis": Calls.analysis,
    "results": Calls.results,
    "surprise": Calls.surprise,
    "best-round": Calls.best_round,
    "scorecard": Calls.scorecard,
    "fair-starts": Calls.fair_starts,
    "print": Calls.print,
    "pack-pars": Calls.pack_pars,
}


def _has_board_from(spec: Spec, path: Path) -> bool:
    return any(source.path.resolve() == path.resolve() for source in spec.sources)


def _rules(message: Message) -> str:
    return message.maybe("rules", str) or STANDARD


def _game_json(reference: str, spec: Spec) -> Json:
    game = spec.game
    return {
        "game": reference,
        "title": game.pack_name or game.name,
        "pack": game.kind == "pack",
        "width": game.width,
        "height": game.height,
        "players": game.players,
        "ruleSets": list(spec.rule_sets),
    }
