"""What the user's config file remembers: their paper, their printer and their holder."""

import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from fitspress.inputs import note_input
from fitspress.problems import Place, Problem, ProblemError, refusal
from fitspress.products.options import Option
from fitspress.spec.decoding import Decoded, decode
from fitspress.storage.files import write_file

FORMAT = 1
_LARGEST_FILE = 1_000_000
_HEADING = "# Defaults for fitspress. Each key takes what the flag of that name takes, and flags win.\n"


def remembered() -> dict[str, Option]:
    """The file's keys. A kit has every option that is remembered."""
    from fitspress.products.kit.options import KitOptions

    return {name: each for name, each in KitOptions.declared().items() if each.remembered}


class Settings(NamedTuple):
    path: Path
    values: Mapping[str, Any]  # only the keys that the file has


def config_path() -> Path:
    if chosen := os.environ.get("FITSPRESS_CONFIG"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("fitspress", appauthor=False) / "config.toml"


def load_settings() -> Settings:
    path = config_path()
    text = _read(path).text
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        message = f"The config file is not valid TOML: {error}."
        raise refusal("bad-config", message, "Correct it, or pass --no-config.", Place(str(path))) from None
    version = table.pop("format", FORMAT)
    if str(version) != str(FORMAT):
        message = f"The config file has format {version!r}, and this fitspress reads format {FORMAT}."
        raise refusal(
            "bad-config", message, "Upgrade fitspress, or pass --no-config.", _place(path, text, "format")
        )
    values, problems = {}, []
    for key, value in table.items():
        place = _place(path, text, key)
        if key not in (known := remembered()):
            problems.append(
                Problem("bad-config", f"Unknown key {key!r}.", f"The keys are {', '.join(known)}.", place)
            )
            continue
        try:
            values[key] = known[key].kind.read(value)
        except ValueError as error:
            problems.append(
                Problem("bad-config", f"{key}: {error}", "Correct it, or pass --no-config.", place)
            )
    if problems:
        raise ProblemError(problems)
    return Settings(path, values)


def remember(values: Mapping[str, Any]) -> Path:
    """Set these keys in the config file, keeping its other keys and its comments."""
    from fitspress.spec.editing.toml import with_key

    path = load_settings().path  # a file that we cannot read whole is not ours to rewrite
    file = _read(path)
    text = file.text or f"{_HEADING}format = {FORMAT}\n"
    for key, value in values.items():
        text = with_key(
            text, (key,), value if isinstance(value, float) else remembered()[key].kind.text(value)
        )
    write_file(path, file.encode(file.escaped(text)), is_edit=True)
    return path


def _read(path: Path) -> Decoded:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
        note_input(path)
        if len(content) <= _LARGEST_FILE:
            decoded = decode(content, path)
            # Text copied from a web page has non-breaking spaces, which TOML allows only in comments.
            text = re.sub(r"(?m)^[^#\n]*", lambda keys: keys[0].replace("\xa0", " "), decoded.text)
            return decoded._replace(text=text)
        cause = "it is larger than 1 MB"
    except (FileNotFoundError, NotADirectoryError):
        return Decoded("")
    except OSError as error:
        cause = str(error.strerror)
    except ProblemError:
        cause = "it is not plain text"
    raise refusal(
        "bad-config",
        f"Cannot read the config file: {cause}.",
        "Correct it, or pass --no-config.",
        Place(str(path)),
    )


def _place(path: Path, text: str, key: str) -> Place:
    for number, line in enumerate(text.splitlines(), 1):
        if re.match(rf"\s*\[?[\"']?{re.escape(key)}\b", line):
            return Place(str(path), number, line.index(key) + 1, line)
    return Place(str(path))
