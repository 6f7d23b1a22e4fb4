"""Whatever a user brings, as a document to edit: one TOML file, with the pictures and the font it names."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from fitspress.problems import ProblemError, Reading
from fitspress.spec import Bundle, RecordingReader, Report, inspect, safe_name, unpack
from fitspress.spec.bundled import is_bundled
from fitspress.spec.decoding import decode
from fitspress.spec.one_file import one_file_with_art
from fitspress.spec.reader import is_art


def open_document(
    files: Mapping[str, bytes], reading: int | Sequence[int] | None = None, game: str | None = None
) -> Bundle:
    """A TOML file that needs no other spec is kept byte for byte, slips and all. Anything else is converted.

    A sheet that could be several boards raises a problem that has `readings`. Call again with the index of
    the one that the user picks: a list of them, in the order asked, if several sheets need an answer.
    `game` is for a sheet that names none.
    """
    bundle = unpack(files)
    reader = RecordingReader(bundle.read)
    path = Path(bundle.name)
    report = inspect(path, reader=reader, game=game)
    if _stands_alone(report):
        return Bundle(safe_name(path.name), bundle.content, _named_art(bundle, reader.paths))
    answers: list[Reading] = []
    for index in [reading] if isinstance(reading, int) else reading or ():
        question = next((problem for problem in report.problems if problem.readings), None)
        if question and 0 <= index < len(question.readings):
            answers.append(question.readings[index])
            report = inspect(path, reader=reader, game=game, answers=answers)
    return _converted(report, path)


def _stands_alone(report: Report) -> bool:
    if not report.files:
        return any(problem.code == "bad-toml" for problem in report.problems)
    main = report.files[0].source
    return main.kind == "toml" and all(f.source.bundled or f.source.path == main.path for f in report.files)


def _named_art(bundle: Bundle, asked_for: Sequence[Path]) -> dict[str, bytes]:
    """The user's pictures and fonts that the spec names, by their paths from its own folder."""
    folder = os.path.realpath(Path(bundle.name).parent)
    art = {}
    for path in (each for each in asked_for if is_art(each) and not is_bundled(each)):
        with suppress(OSError):  # the editor shows it as missing
            art[Path(os.path.relpath(path, folder)).as_posix()] = bundle.read(path)
    # A spec with a slip in it is not read as far as its art, which must be there once the slip is mended.
    text = unicodedata.normalize("NFC", decode(bundle.content, Path(bundle.name)).text)
    for name, content in bundle.beside.items():
        short = unicodedata.normalize("NFC", PurePosixPath(name).name)
        if is_art(Path(name)) and short in text and content not in art.values():
            relative = Path(os.path.relpath(os.path.realpath(name), folder)).as_posix()
            art.setdefault(relative if relative in text else short, content)
    return art


def _converted(report: Report, path: Path) -> Bundle:
    """A broken set can be mended in the editor. Any other error means that something was not read."""
    errors = [each for each in report.problems if each.severity == "error" and each.code != "broken-set"]
    if errors or report.spec is None:
        raise ProblemError(sorted(errors, key=lambda problem: not problem.readings) or report.problems)
    text, art = one_file_with_art(report.spec)
    return Bundle(safe_name(f"{path.stem}.toml"), text.encode(), art, report.spec.warnings)
