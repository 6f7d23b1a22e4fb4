"""The one way in: whatever a user brings becomes a spec's file with the files that it may name."""

import errno
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from fitspress.problems import Place, Problem, ProblemError, refusal
from fitspress.spec import limits
from fitspress.spec.bundled import is_bundled
from fitspress.spec.names import quoted
from fitspress.spec.opening import SPEC_ENDINGS, read_source
from fitspress.spec.reader import Reader, read_disk, read_file

_PART = re.compile(r"/(\d+|games\.[^/]+)$")  # of a name such as lakes.toml/2


class Bundle(NamedTuple):
    """A spec's file and the files that came with it. Names are relative paths with forward slashes."""

    name: str
    content: bytes
    beside: Mapping[str, bytes]
    warnings: tuple[Problem, ...] = ()  # about files that were converted to make it

    @property
    def files(self) -> dict[str, bytes]:
        return {self.name: self.content, **self.beside}

    def read(self, path: Path) -> bytes:
        """A `Reader` of these files and the bundled ones, and of nothing else."""
        if is_bundled(path) and path.is_absolute():
            return read_disk(path)
        # Pictures are asked for by their absolute paths.
        relative = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        name = _find(relative.as_posix(), self.files)
        if name is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return self.files[name]


def unpack(files: Mapping[str, bytes]) -> Bundle:
    """The one spec among these files, which may be specs, sheets, pictures, ZIP files and kits' PDFs."""
    unpacked = _out_of_zip_files(files)
    specs = [name for name in unpacked if name.lower().endswith(SPEC_ENDINGS) and not _is_pdf(unpacked[name])]
    pdfs = [name for name, content in unpacked.items() if _is_pdf(content) or _ends(name, ".pdf")]
    if pdfs and all(_ends(name, ".txt") for name in specs):
        from fitspress.spec.kit_pdfs import attached_files

        # In a kit's folder, only kit.pdf carries the spec.
        pdfs = [name for name in pdfs if posixpath.basename(name) == "kit.pdf"] or pdfs
        if len(pdfs) > 1:
            raise _several(pdfs, files)
        unpacked = attached_files(pdfs[0], unpacked[pdfs[0]])
        specs = [name for name in unpacked if _ends(name, ".toml")]
    if len(files) == 1 and unpacked == files:
        specs = list(files)  # whatever it is called: reading it will say what is wrong
    name = _main_spec(specs, unpacked, files)
    return Bundle(name, unpacked.pop(name), unpacked)


def _out_of_zip_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """These files, with each ZIP file replaced by what is in it."""
    unpacked: dict[str, bytes] = {}
    origins: dict[str, str] = {}
    for name, content in files.items():
        inside = {name: content}
        if _ends(name, ".zip") or (
            content.startswith(b"PK\x03\x04") and not name.lower().endswith(SPEC_ENDINGS)
        ):
            from fitspress.spec.zip_files import unzipped

            inside = unzipped(name, content)
        for path, member in inside.items():
            origins.setdefault(path, name)
            if unpacked.setdefault(path, member) != member:
                raise _several([origins[path], name], files)
    return unpacked


def _ends(name: str, ending: str) -> bool:
    return name.lower().endswith(ending)


def _is_pdf(content: bytes) -> bool:
    return content.startswith(b"%PDF-")


def _main_spec(specs: list[str], unpacked: Mapping[str, bytes], given: Mapping[str, bytes]) -> str:
    """The spec that the others belong to: as its boards, its game, or a game that it extends."""
    if len(specs) > 1:
        boards = {found for name in specs for found in _named_by(name, unpacked, "boards")}
        specs = [name for name in specs if name not in boards] or specs
        games = {found for name in specs for found in _games_of(name, unpacked)}
        specs = [name for name in specs if name not in games] or specs
        specs = [name for name in specs if not _ends(name, ".txt")] or specs  # such as a README
    if len(specs) > 1:
        raise _several(specs, given)
    if not specs:
        hint = "Open a .toml file, a sheet or a kit's PDF, together with any pictures that it names."
        raise refusal("no-source", "There is no board or game among these files.", hint, _place(given))
    return specs[0]


def _games_of(name: str, files: Mapping[str, bytes]) -> Iterator[str]:
    """The games that a spec, or a board that it lists, is played under."""
    for each in (name, *_named_by(name, files, "boards")):
        yield from (game for game in _named_by(each, files, "game", "extends") if game != name)


def _named_by(name: str, files: Mapping[str, bytes], *keys: str) -> Iterator[str]:
    """The other files that this one names under these keys."""
    with suppress(ProblemError):  # it is reported if the file turns out to be needed
        data = read_source(Path(name), lambda _: files[name]).data
        for value in (data.get(key) for key in keys):
            for written in value[: limits.BOARDS] if isinstance(value, list) else [value]:
                if isinstance(written, str):
                    path = posixpath.join(posixpath.dirname(name), _PART.sub("", written.replace("\\", "/")))
                    if (found := _find(path, files)) and found != name:
                        yield found


def _find(path: str, files: Mapping[str, bytes]) -> str | None:
    """Files that are dropped together lose their folders, and systems differ in case and in accents."""
    if (exact := posixpath.normpath(path)) in files:
        return exact
    namesakes = [name for name in files if _last_part(name) == _last_part(path)]
    # A file that kept its folder is never taken for one in another folder.
    alike = [name for name in namesakes if "/" not in name or _folded(name) == _folded(exact)]
    return alike[0] if len(alike) == 1 else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _last_part(name: str) -> str:
    return _folded(PurePosixPath(name).name)


def _place(given: Mapping[str, bytes]) -> Place:
    return Place(next(iter(given))) if len(given) == 1 else Place()


def _several(names: list[str], given: Mapping[str, bytes]) -> ProblemError:
    message = f"{quoted(names[0])} and {quoted(names[1])} are separate, and only one can be opened."
    hint = "Open them one at a time, or add a pack that lists them under boards."
    return refusal("several-specs", message, hint, _place(given))


class UnpackingReader:
    """Reads a kit's PDF or a ZIP file as a folder, so that `kit.pdf/logo.png` is a picture inside it."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._bundles: dict[str, Bundle] = {}  # by the real path of each file that was unpacked

    def __call__(self, path: Path) -> bytes:
        container = self.container(path)
        if container is None:
            return self._reader(path)
        return self._bundles[os.path.realpath(container)].read(path.relative_to(container))

    def spec_at(self, path: Path, content: bytes) -> tuple[Path, bytes]:
        """The path and the content of the spec that this file is, or that it holds."""
        if self.container(path):
            return path, content
        bundle = unpack({str(path): content})
        if bundle.content is content:
            return path, content
        self._bundles[os.path.realpath(path)] = bundle
        return path / bundle.name, read_file(path / bundle.name, self)

    def container(self, path: Path) -> Path | None:
        """The PDF or the ZIP file that a path leads into."""
        if not (self._bundles or any(part.lower().endswith(limits.BUNDLE_ENDINGS) for part in path.parts)):
            return None
        for parent in reversed(path.parents):
            is_packed = parent.suffix.lower() in limits.BUNDLE_ENDINGS
            if not (is_packed or self._bundles) or "\0" in str(parent):
                continue
            if is_packed and os.path.realpath(parent) not in self._bundles:
                with suppress(OSError):  # a folder may have such a name too
                    content = self._reader(parent)
                    self.spec_at(parent, read_file(parent, lambda _: content))  # noqa: B023
            if os.path.realpath(parent) in self._bundles:
                return parent
        return None
