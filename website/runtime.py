"""Pyodide and the libraries: fetched at pinned versions, trimmed, and compiled to bytecode."""

import base64
import gzip
import hashlib
import json
import re
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from typing import get_args

from fitspress.drawing.fonts import font_file
from fitspress.drawing.scene import Weight
from website.cache import BuildError, Files, cached, digest, read_folder, run, write_folder

PYODIDE = "314.0.8"
_PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_NUMPY = "numpy==2.6.0rc1"  # the first with a build for this platform

_HERE = Path(__file__).parent
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_LICENCE = re.compile(r"(^|/)[^/]*(LICEN[CS]E|COPYING)[^/]*$", re.IGNORECASE)
_UNUSED = (
    *("*.dist-info/*", "*.data/*", "*/tests/*", "*.pyi", "*.pxd", "*.pyx", "*.h", "*.c", "*.a"),
    *(f"numpy/{name}/*" for name in ("f2py", "fft", "polynomial", "random", "testing", "_pyinstaller")),
    *(f"reportlab/{name}/*" for name in ("fonts", "graphics", "platypus")),
    *(f"fontTools/{name}/*" for name in ("diff", "merge", "mtiLib", "qu2cu", "subset", "svgLib")),
    *(
        f"fontTools/{name}*"
        for name in ("t1Lib", "ufoLib", "voltLib", "varLib/instancer", "varLib/interpolat")
    ),
    "fontTools/feaLib/[!_l]*",  # a font's tables import its lookupDebugInfo
    "font_source_sans_pro/files/*",
    *(f"reportlab/lib/{name}.py" for name in ("codecharts", "fontfinder", "randomtext", "testutils", "yaml")),
    *(f"fontTools/{name}.py" for name in ("afmLib", "tfmLib", "ttLib/scaleUpem", "varLib/mutator")),
    *(f"fontTools/misc/{name}.py" for name in ("psLib", "psOperators", "testTools")),
    *("reportlab/pdfbase/pdfform.py", "bs4/diagnose.py", "numpy/ma/*"),
    "numpy/linalg/*.so",
    "numpy/_core/*_tests.*.so",
    "soupsieve/*",
)
# Each of these is imported with its library, is never used here, and is large: 900 kB together.
_EMPTIED = {
    "pypdf/_codecs/adobe_glyphs.py": b"adobe_glyphs = {}",  # for reading a page's text
    "soupsieve/__init__.py": b"",  # CSS selectors for bs4, of which only the decoder is used
}
_EMPTIED_IN_NUMPY = {
    "numpy/linalg/_umath_linalg.py": b"",  # LAPACK, so np.linalg.solve and its kin fail
    "numpy/_core/_add_newdocs.py": b"",  # docstrings, and the only importer of numpy's test modules
    "numpy/ma/__init__.py": b"def is_masked(array): return False",  # np.unique asks, and we mask nothing
}
_UNUSED_IN_PYTHON = (
    *(f"{name}/*" for name in ("_pyrepl", "dbm", "multiprocessing", "unittest", "wsgiref", "xmlrpc")),
    *(f"{name}.py" for name in ("doctest", "ftplib", "imaplib", "mailbox", "pdb", "pickletools", "smtplib")),
    *(f"{name}.py" for name in ("bdb", "optparse", "poplib", "profile", "pstats", "pydoc", "trace", "wave")),
    *("_pydecimal.py", "_pyio.py", "_pydatetime.py", "http/cookiejar.py", "http/server.py"),
)


def pins() -> list[str]:
    """The `site` extra pins what both Pythons run, so that both write the same bytes."""
    project = tomllib.loads((_HERE.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pinned = project["optional-dependencies"]["site"]
    return [*(pin for pin in pinned if not pin.startswith(("numba", "ziglang"))), _NUMPY]


def _fetch_pyodide(folder: Path) -> None:
    run(["npm", "pack", f"pyodide@{PYODIDE}"], folder)
    (package,) = folder.iterdir()
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        raise BuildError(f"npm gave a Pyodide {PYODIDE} that is not the one pinned in {__file__}.")
    with tarfile.open(package) as archive:
        for name in (*_PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json"):
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())
    package.unlink()


def _pyodide() -> Path:
    return cached("pyodide", PYODIDE, _fetch_pyodide)


def _wheel(pin: str) -> Files:
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:", *_PLATFORM]
    (wheel,) = cached("wheel", digest([pin, *_PLATFORM]), lambda to: run([*download, pin], to)).iterdir()
    return _unzipped(wheel)


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _without(files: Files, patterns: tuple[str, ...]) -> Files:
    return {name: data for name, data in files.items() if not any(fnmatchcase(name, p) for p in patterns)}


def as_bytecode(files: Files) -> Files:
    """With each .py file compiled by Pyodide, which a phone would otherwise do at every visit.

    Docstrings and `assert` statements are left out.
    """
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch), files)
        script = _HERE / "bytecode.mjs"
        run(["node", script, _pyodide(), scratch], _HERE)
        return {name: data for name, data in read_folder(Path(scratch)).items() if not name.endswith(".py")}


def packed(files: Files) -> bytes:
    """Gzip of a line of JSON with each file's size, and then their bytes. The worker unpacks it at once."""
    index = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


def _standard_library() -> bytes:
    sources = _without(_unzipped(_pyodide() / "python_stdlib.zip"), _UNUSED_IN_PYTHON)
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:  # stored, since one gzip of the whole is a third smaller
        for name, content in as_bytecode(sources).items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return gzip.compress(buffer.getvalue(), mtime=0)


def _assemble(folder: Path) -> None:
    wheels = {pin: _wheel(pin) for pin in pins()}
    numpy = _without(wheels.pop(_NUMPY), _UNUSED) | _EMPTIED_IN_NUMPY
    everything = {name: content for wheel in wheels.values() for name, content in wheel.items()}
    fonts = (f"font_source_sans_pro/files/{font_file(weight).name}" for weight in get_args(Weight))
    libraries = _without(everything, _UNUSED) | _EMPTIED | {name: everything[name] for name in fonts}
    lock = json.loads((_pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {
        # Under the name .js, which every file server knows.
        **{name.replace(".mjs", ".js"): (_pyodide() / name).read_bytes() for name in _PYODIDE_FILES},
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python.pack": _standard_library(),
        "libraries.pack": packed(as_bytecode(libraries)),
        "numpy.pack": packed(as_bytecode(numpy)),
    }
    write_folder(folder, files)


def runtime() -> Files:
    """All that changes only when a pin does."""
    recipe = [Path(__file__).read_bytes(), (_HERE / "bytecode.mjs").read_bytes()]
    return read_folder(cached("runtime", digest([*pins(), *recipe]), _assemble))


def library_licences() -> dict[str, str]:
    """The licence texts in each wheel, by the library's name and version."""
    return {
        pin.replace("==", " "): "\n\n".join(
            content.decode(errors="replace")
            for name, content in _wheel(pin).items()
            if _LICENCE.search(name) and not name.startswith("reportlab/fonts/")
        )
        for pin in pins()
    }
