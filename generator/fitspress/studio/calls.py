"""Each call that the page can make: a message in, and JSON out."""

import base64
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fitspress.engine import STANDARD
from fitspress.problems import ProblemError, refusal
from fitspress.shell import command_line
from fitspress.spec import Spec, limits, safe_name
from fitspress.studio import analysing, bundles, comparing, links, packs, painting, playing, starting
from fitspress.studio.drafts import TEXT_ERRORS, Checked, Draft, check_under, checked
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Json, Message
from fitspress.studio.name_lists import describe_names
from fitspress.studio.printing import PdfMaker, Subject
from fitspress.studio.workspace import Workspace

_WHOLE_FILE = "*"  # in place of a game: the pack in hand


class Calls:
    def __init__(self, workspace: Workspace, settings: Mapping[str, Any]) -> None:
        self._workspace = workspace
        self.pdf_maker = PdfMaker(settings)

    def _checked(self, message: Message) -> Checked:
        return checked(self._workspace, Draft.of(message), _rules(message))

    def _board(self, message: Message) -> Spec:
        return self._checked(message).playable()

    def session(self) -> Json:
        workspace = self._workspace
        return {
            "key": workspace.key,
            "file": workspace.file and workspace.file.name,
            "holds": workspace.holds,
            "command": command_line(workspace.command),
            "games": [_game_json(reference, spec) for reference, spec in starting.games(workspace)],
            "largestFile": limits.FILE_BYTES,
            **painting.tools(),
            "printForms": self.pdf_maker.forms(),
        }

    def opening(self) -> Json:
        return starting.opening(self._workspace)

    def gallery(self) -> Json:
        return starting.gallery(self._workspace)

    def disk(self) -> Json:
        workspace = self._workspace
        return {
            "key": workspace.key,
            "surroundings": workspace.survey(),
            "version": workspace.on_disk().version,
        }

    def start(self, message: Message) -> Json:
        return starting.start(self._workspace, message)

    def view(self, message: Message) -> Json:
        return painting.view(self._checked(message))

    def export(self, message: Message) -> Json:
        now = self._checked(message)
        name, content = painting.file_name(now), now.content
        if art := now.art_in_use:
            content = bundles.zipped({name: content, **{path.name: file for path, file in art.items()}})
            name = f"{Path(name).stem}.zip"
        return {"name": name, "content": base64.b64encode(content).decode()}

    def save(self, message: Message) -> Json:
        if message.get("key", str) != self._workspace.key:
            hint = "Start the studio with the first file again to save this work."
            raise refusal("bad-request", "This page was opened for another file.", hint)
        now = self._checked(message)
        found = self._workspace.save(now.content, message.maybe("version", str), now.art_in_use)
        return {"saved": found.content == now.content, "version": found.version}

    def pack(self, message: Message) -> Json:
        return packs.overview(self._checked(message))

    def change_pack(self, message: Message) -> Json:
        return packs.change(self._workspace, message)

    def share(self, message: Message) -> Json:
        return links.share(self._checked(message).whole_report().accepted())

    def follow(self, message: Message) -> Json:
        return links.follow(self._workspace, message)

    def pack_pars(self, message: Message, job: Job) -> Json:
        return packs.pars(self._checked(message), message, job)

    def compare(self, message: Message) -> Json:
        return comparing.compare(self._workspace, self._checked(message), _rules(message))

    def play(self, message: Message) -> Json:
        return playing.play(self._board(message), message)

    def best_round(self, message: Message, job: Job) -> Json:
        return playing.best_round(self._board(message), message, job)

    def analysis(self, message: Message, job: Job) -> Json:
        return analysing.analyse(self._board(message), job)

    def surprise(self, message: Message, job: Job) -> Json:
        return analysing.surprise(self._checked(message).playable(despite=TEXT_ERRORS), message, job)

    def print(self, message: Message, job: Job) -> Json:
        workspace, order = self._workspace, message.part("options")
        target, game = workspace.target, order.maybe("game", str)
        message = Message(message.values | {"rules": order.maybe("rules", str) or _rules(message)})
        if game and game != _WHOLE_FILE:
            name = workspace.spec_name(game)
            # A game that lists FILE is printed with the board as it is on the page.
            files = {target: self._checked(message).content} if target else {}
            spec = check_under(name, _rules(message), workspace.reader(files)).accepted()
            subject = Subject(spec, name)
            used = {path: content for path, content in files.items() if _has_board_from(spec, path)}
        else:
            now = self._checked(message)
            path = target or now.path.with_name(painting.file_name(now))
            is_whole = now.in_hand is None or order.values.get("game") == _WHOLE_FILE
            number = 0 if is_whole else (now.in_hand or 0) + 1
            spec = (now.report if number else now.whole_report()).accepted()
            name, stem = (f"{path}/{number}", f"{path.stem}-{number}") if number else (str(path), path.stem)
            subject, used = Subject(replace(spec, folder=safe_name(stem)), name), {path: now.content}
        return {"needs": self._still_to_save(used)} | self.pdf_maker.print(subject, order, job)

    def _still_to_save(self, files: Mapping[Path, bytes]) -> str:
        """What the user must do before a command in the terminal sees these files."""
        for path, content in files.items():
            if path != self._workspace.target:
                return f"Save the board as {path}."
            with suppress(ProblemError):
                if self._workspace.on_disk().content == content:
                    continue
            return "Save the board."
        return ""


# Each call by its address under /api/.
GETS: dict[str, Callable[[Calls], Json]] = {
    "session": Calls.session,
    "opening": Calls.opening,
    "gallery": Calls.gallery,
    "disk": Calls.disk,
}
POSTS: dict[str, Callable[[Calls, Message], Json]] = {
    "start": Calls.start,
    "view": Calls.view,
    "export": Calls.export,
    "save": Calls.save,
    "compare": Calls.compare,
    "play": Calls.play,
    "share": Calls.share,
    "names": lambda _calls, message: describe_names(message),
    "follow": Calls.follow,
    "pack": Calls.pack,
    "change-pack": Calls.change_pack,
}
JOBS: dict[str, Callable[[Calls, Message, Job], Json]] = {
    "analysis": Calls.analysis,
    "surprise": Calls.surprise,
    "best-round": Calls.best_round,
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
