import json
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from fitspress.spec import BUNDLED_FOLDER
from fitspress.spec.definitions import json_schema
from tests.spec.samples import ONE, POCKET, checked, toml

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "docs/spec.schema.json").read_text(encoding="utf-8"))


def test_the_published_schema_is_fresh():
    Draft7Validator.check_schema(SCHEMA)
    assert json_schema() == SCHEMA, "Run tools/write_schema.py."


def test_every_bundled_and_frozen_spec_passes():
    paths = [*BUNDLED_FOLDER.rglob("*.toml"), *(ROOT / "tests/frozen/format-1").rglob("*.toml")]
    assert len(paths) > 8
    for path in paths:
        Draft7Validator(SCHEMA).validate(tomllib.loads(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "text",
    [
        toml(before='nmae = "a"\n'),
        toml(before="format = 2\n"),
        toml(after="scoring.dot = 100"),
        toml(after="scoring.set_size = 0"),
        toml(after="results.standard.par = 1"),
        POCKET.replace('"frame"', '"tray"'),
        POCKET.replace("players = 2", ""),
        'extends = "fits"\nplay.start_card = 1',
    ],
)
def test_the_schema_refuses_what_the_reader_refuses(text):
    assert not Draft7Validator(SCHEMA).is_valid(tomllib.loads(text))
    assert not checked({"a.toml": text, "one.toml": ONE}).ok
