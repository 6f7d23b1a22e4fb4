"""The linter's contracts against import circles can fail."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
HIDDEN = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    "


@pytest.mark.slow
@pytest.mark.parametrize(
    ("modules", "kept"),
    [
        ({"a": "import fitspress.b", "b": ""}, True),
        ({"a": "import fitspress.b", "b": HIDDEN + "import fitspress.a"}, False),
        ({"a": "import fitspress.b", "b": "def late():\n    import fitspress.a"}, False),
        ({"__init__": "from fitspress.a import x", "a": HIDDEN + "from fitspress import y"}, False),
        ({"p/__init__": "", "p/a": "import fitspress.b", "b": "import fitspress.p.c", "p/c": ""}, False),
    ],
)
def test_a_circle_fails_the_linter_wherever_it_hides(tmp_path, modules, kept):
    for name, source in ({"__init__": ""} | modules).items():
        path = tmp_path / "fitspress" / f"{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(source)
    ours = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["importlinter"]
    circles = [contract for contract in ours.pop("contracts") if "circle" in contract["name"]]
    tables = [("[tool.importlinter]", ours), *(("[[tool.importlinter.contracts]]", each) for each in circles)]
    (tmp_path / "pyproject.toml").write_text(
        "".join(
            f"{heading}\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
            for heading, table in tables
        )
    )
    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    result = subprocess.run(
        [sys.executable, "-c", lint, "--no-cache"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert (result.returncode, "BROKEN" in result.stdout) == ((0, False) if kept else (1, True)), result
