"""How every command shows problems, JSON and progress."""

import errno
import json
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any

import click

from fitspress.problems import Problem, ProblemError, Reading

_QUOTE_WIDTH = 100
_READINGS_SHOWN = 4


class Command(click.Command):
    """A command whose refusals end in a short report and exit status 1, never a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ProblemError as error:
            problems = error.problems
        except KeyboardInterrupt:
            problems = (Problem("interrupted", "Stopped before the end.", "No file was left half written."),)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when a reader such as `head` has gone
                raise
            problems = (system_problem(error),)
        if ctx.params.get("as_json"):
            with suppress(OSError):  # the output itself may be what failed
                show_json(
                    {"ok": False, "problems": [problem.to_json() for problem in problems], "boards": []}
                )
        show_problems(problems)
        ctx.exit(1)


def system_problem(error: OSError) -> Problem:
    return Problem("system-error", f"{error}.", "Put that right, and run the command again.")


def show_json(document: object) -> None:
    click.echo(json.dumps(document))


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(format_problem(problem), err=True)


def format_problem(problem: Problem) -> str:
    place = problem.place
    where = ":".join(str(part) for part in (place.file, place.line, place.column) if part is not None)
    colour = {"error": "red", "warning": "yellow", "note": "cyan"}[problem.severity]
    label = click.style(f"{problem.severity}[{problem.code}]", fg=colour, bold=True)
    lines = [f"{printable(where)}{': ' if where else ''}{label}: {printable(problem.message)}"]
    if problem.readings:
        lines += _side_by_side(problem.readings[:_READINGS_SHOWN])
    elif place.quote is not None:
        start = max(0, (place.column or 1) - _QUOTE_WIDTH + 20)
        gutter = f"  {place.line or ''} "
        lines.append(f"{gutter}| {printable(place.quote[start : start + _QUOTE_WIDTH])}")
        if place.column is not None:
            lines.append(f"{' ' * len(gutter)}| {' ' * (place.column - 1 - start)}^")
    lines.append(f"  hint: {printable(problem.hint)}")
    return "\n".join(lines)


def _side_by_side(readings: Sequence[Reading]) -> list[str]:
    """The boards that a sheet could be, as many as fit across a terminal and at least two."""
    columns: list[list[str]] = []
    for reading in readings:
        lines = [
            reading.title,
            reading.where,
            *(" ".join(f"{cell[:3]:>2}" for cell in row) for row in reading.grid),
        ]
        width = max(map(len, lines)) + 3
        if len(columns) >= 2 and sum(len(column[0]) for column in columns) + width > _QUOTE_WIDTH - 18:
            break
        columns.append([printable(line).ljust(width) for line in lines])
    rows = zip_longest(*columns, fillvalue="")
    widths = [len(column[0]) for column in columns]
    return [f"  {''.join(map(str.ljust, row, widths))}".rstrip() for row in rows]


def printable(text: str) -> str:
    """A user's text, one character for one, with nothing in it that would steer the terminal."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


class ProgressLine:
    """A progress callback that writes to stderr, and stays quiet for work that ends quickly."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._live = sys.stderr.isatty()
        self._due = time.monotonic() + (0.5 if self._live else 2)
        self._shown = False

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + (0.1 if self._live else 2)
        self._shown = True
        line = f"{self._label}: {done:,} of {total:,}"
        click.echo(f"\r{line}\x1b[K" if self._live else line, nl=not self._live, err=True)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._shown and self._live:
            click.echo("\r\x1b[K", nl=False, err=True)
