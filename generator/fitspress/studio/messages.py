"""Reading what the browser sends, none of which is trusted to have the right form."""

import base64
import json
from collections.abc import Collection
from typing import Any, TypeVar

from fitspress.problems import ProblemError, refusal
from fitspress.spec import limits

Json = dict[str, Any]
_Value = TypeVar("_Value")


def malformed(what: str) -> ProblemError:
    return refusal(
        "bad-request", f"The request's {what} is not one that the studio sends.", "Reload the page."
    )


class Message:
    """A JSON object whose values are checked as they are taken."""

    def __init__(self, values: Json) -> None:
        self.values = values

    @classmethod
    def parse(cls, body: bytes) -> "Message":
        try:
            values = json.loads(body)
            json.dumps(values, ensure_ascii=False).encode()  # half a surrogate pair can never be written
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict):
            raise malformed("body")
        return cls(values)

    def maybe(self, key: str, kind: type[_Value]) -> _Value | None:
        value = self.values.get(key)
        if value is None or type(value) is kind:
            return value
        raise malformed(key)

    def get(self, key: str, kind: type[_Value]) -> _Value:
        value = self.maybe(key, kind)
        if value is None:
            raise malformed(key)
        return value

    def part(self, key: str) -> "Message":
        return Message(self.maybe(key, dict) or {})

    def content(self, key: str) -> bytes:
        """A file's bytes, which are sent in base64."""
        try:
            return base64.b64decode(self.get(key, str), validate=True)
        except ValueError:
            raise malformed(key) from None

    def grid(self, key: str) -> list[list[str]] | None:
        """A rectangle of texts."""
        rows = self.maybe(key, list)
        if rows is None or (
            0 < len(rows) <= limits.HEIGHT
            and all(isinstance(row, list) and 0 < len(row) == len(rows[0]) <= limits.WIDTH for row in rows)
            and all(isinstance(token, str) for row in rows for token in row)
        ):
            return rows
        raise malformed(key)

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.get(key, str)
        if value not in choices:
            raise malformed(key)
        return value
