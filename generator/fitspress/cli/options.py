"""Options that several commands share."""

import click

from fitspress.engine import STANDARD

rules_option = click.option(
    "--rules",
    default=STANDARD,
    show_default=True,
    metavar="NAME",
    help="Rule set. Owners of a boxed game want 'published'.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


def comma_list(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())
