"""The whole site as named bytes.

Only the pages and the service worker keep their names from one release to the next. All else lies in
folders that are named by a hash of what they hold, so no cache can mix two releases.
"""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path

import fitspress
from fitspress.engine import STANDARD
from fitspress.imposition.paper import LETTER_COUNTRIES
from fitspress.imposition.paper import PAPERS as PAPER_SIZES
from fitspress.products.editing import Workspace
from fitspress.spec.bundled import BUNDLED_FOLDER
from fitspress.studio import art
from fitspress.studio.art_files import ART_FILES
from fitspress.studio.calls import GETS, JOBS, Calls
from fitspress.studio.messages import Message
from fitspress.words import DEFAULT_LANGUAGE, LANGUAGES
from website.cache import Files, digest, digest_of, read_folder
from website.front_page import front_page
from website.kernels import compiled_kernels
from website.licences import licences
from website.pictures import ICON_SIZES, pictures
from website.ready import PAPERS, USUAL_PLAYERS, ready_pdfs
from website.runtime import as_bytecode, packed, runtime

_HERE = Path(__file__).parent
_PACKAGE = Path(fitspress.__file__).parent
_NOT_FOR_THE_BROWSER = re.compile(r"fitspress/(cli/|studio/static/)|.*\.po$")
_POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'"
READY = "ready-"


def site_files(usual_players: Iterable[int] = USUAL_PLAYERS) -> Files:
    files: Files = {}

    def add_folder(stem: str, content: Files) -> str:
        folder = stem + digest_of(content)
        files.update({f"{folder}/{name}": data for name, data in content.items()})
        return folder

    python = runtime()
    app = add_folder("app-", _app(add_folder("python-", python), python))
    pdfs, ready = ready_pdfs(usual_players)
    fields = {"app": app, "ready": add_folder(READY, pdfs), "head": _head(app), "root": _root_attributes()}
    for language in LANGUAGES:
        files[f"{language}.html"] = front_page(language, ready[language], fields).encode()
    follows_browser = {**fields, "root": f'{fields["root"]} data-languages="{" ".join(LANGUAGES)}"'}
    files["index.html"] = front_page(DEFAULT_LANGUAGE, ready[DEFAULT_LANGUAGE], follows_browser).encode()
    files["studio.html"] = _studio_page(app).encode()
    files["manifest.json"] = _manifest(app)
    files["licences.txt"] = licences().encode("utf-8-sig")  # the mark tells a browser the encoding
    return files | {"service-worker.js": service_worker(files)}


def _app(python_folder: str, python: Files) -> Files:
    static = read_folder(_PACKAGE / "studio" / "static") | read_folder(_HERE / "static")
    static["css/base.css"] = re.sub(rb"[./]*/(fonts/\w+)\.ttf", rb"../../\1.woff", static["css/base.css"])
    engine = {"fitspress.pack": _own_code()}
    sizes = {name: len(content) for name, content in (python | engine).items()}
    return {
        **{f"static/{name}": content for name, content in static.items() if "/" in name},
        **{f"art/{name}": draw().encode() for name, draw in ART_FILES.items() if "/." not in name},
        **{f"api/{name}.json": json.dumps(answer).encode() for name, answer in _first_answers().items()},
        **pictures(),
        **engine,
        "engine.json": json.dumps({"runtime": f"../{python_folder}/", "sizes": sizes}).encode(),
    }


def _own_code() -> bytes:
    package = read_folder(_PACKAGE, "fitspress/") | read_folder(BUNDLED_FOLDER, "fitspress/_board_specs/")
    sources = {name: content for name, content in package.items() if not _NOT_FOR_THE_BROWSER.match(name)}
    sources |= read_folder(_HERE / "browser") | compiled_kernels()
    return packed(as_bytecode(sources))


def _first_answers() -> dict[str, object]:
    """What the studio asks as it opens, so that a visitor can paint before Python has loaded."""
    calls = Calls(Workspace(None), {})
    answers = {name: call(calls) for name, call in GETS.items() if name != "session"}
    answers["view"] = calls.view(Message({"draft": answers["opening"]["draft"], "rules": STANDARD}))
    for paper in PAPERS:
        session = Calls(Workspace(None), {"paper": PAPER_SIZES[paper]}).session()
        answers[f"session-{paper}"] = session | {"site": True}
    return dict(answers)


def _head(app: str) -> str:
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f'  <meta name="theme-color" content="{art.STYLE.theme.navy.base}">\n'
        '  <link rel="manifest" href="manifest.json">\n'
        f'  <link rel="apple-touch-icon" href="{app}/pictures/icon-{ICON_SIZES[0]}.png">'
    )


def _root_attributes() -> str:
    return f'data-long-work="{" ".join(JOBS)}" data-letter-countries="{" ".join(sorted(LETTER_COUNTRIES))}"'


def _studio_page(app: str) -> str:
    page = (_PACKAGE / "studio" / "static" / "index.html").read_text(encoding="utf-8")
    page = page.replace("</head>", '  <link rel="stylesheet" href="static/css/site.css">\n</head>')
    page = re.sub(r'(href|src)="(static|art)/', rf'\1="{app}/\2/', page)
    return page.replace("<html", f"<html {_root_attributes()}").replace("<title>", f"{_head(app)}\n  <title>")


def _manifest(app: str) -> bytes:
    theme = art.STYLE.theme
    icons = [
        {"src": f"{app}/pictures/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    manifest = {
        "name": "fitspress",
        "start_url": "./",
        "display": "standalone",
        "theme_color": theme.navy.base,
        "background_color": theme.wash,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def service_worker(files: Files) -> bytes:
    """It keeps all but the ready PDFs, which the engine can make again."""
    kept = {name: content for name, content in files.items() if not name.startswith(READY)}
    pages = {name: content.decode() for name, content in kept.items() if name.endswith(".html")}
    hashes = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in kept.items()
        if name not in pages
    }
    script = (_HERE / "static" / "service-worker.js").read_text(encoding="utf-8")
    # The script counts too, so that an install that fails deletes no cache that is in use.
    release = json.dumps({"name": digest([digest_of(kept), script]), "files": hashes, "pages": pages})
    return script.replace('{ name: "", files: {}, pages: {} }', release).encode()
