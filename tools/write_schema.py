"""Write docs/spec.schema.json again, after a change to the spec format's definitions."""

import json
from pathlib import Path

from fitspress.spec.definitions import json_schema

target = Path(__file__).parents[1] / "docs/spec.schema.json"
target.write_text(json.dumps(json_schema(), indent=2) + "\n", encoding="utf-8")
