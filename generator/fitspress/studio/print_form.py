"""The Print screen's form, derived from the products' options, and its answers read back."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fitspress.imposition.paper import locale_paper
from fitspress.problems import ProblemError
from fitspress.products.kit import KitOptions
from fitspress.products.options import Option, PrintOptions
from fitspress.products.pad import PadOptions, Results, read_results
from fitspress.products.puzzles import BookOptions
from fitspress.shell import command_line
from fitspress.spec import MemoryReader, safe_name
from fitspress.studio.messages import Json, Message, malformed
from fitspress.studio.name_lists import people_in

PRODUCTS: dict[str, type[PrintOptions]] = {"kit": KitOptions, "pad": PadOptions, "puzzles": BookOptions}


class PrintForm:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        """`settings` are the config file's, and take the place of the defaults."""
        self._settings = {"paper": locale_paper(), **settings}

    def fields(self) -> dict[str, list[Json]]:
        """For each product, the common fields first."""
        return {
            product: sorted(map(self._field, _offered(product).values()), key=lambda field: field["rare"])
            for product in PRODUCTS
        }

    def _field(self, each: Option) -> Json:
        stored = self._settings.get(each.name)
        value = each.default_text if stored is None else each.kind.text(stored)
        choices = dict(each.kind.choices)
        if each.kind.control in ("choice", "choice-or-text") and value not in choices:
            choices = {value: getattr(stored, "label", value or "Automatic")} | choices
        return {
            "name": each.name,
            "label": each.label,
            "help": each.help,
            "control": each.kind.control,
            "value": value,
            "placeholder": "" if value else each.usual,
            "choices": list(choices.items()),
            "rare": each.form == "more",
            "when": each.when,
        }

    def answers(self, product: str, order: Message) -> Json:
        """The config file's values, and over them the fields that were filled in and are on show."""
        offered = _offered(product)
        chosen = order.part("chosen")
        if unknown := chosen.values.keys() - offered.keys():
            raise malformed(min(unknown))
        typed = {name: text.strip() for name in offered if (text := chosen.maybe(name, str)) is not None}
        stored = {
            name: each.kind.text(self._settings[name])
            for name, each in offered.items()
            if name in self._settings and name not in PRODUCTS[product].unremembered(typed)
        }
        # A field that was emptied drops the config file's value too.
        given = {name: text for name, text in (stored | typed).items() if text}
        usual = {name: each.default_text for name, each in offered.items()} | PRODUCTS[product].defaults(
            given
        )
        answers: Json = {
            name: text
            for name, text in given.items()
            if all((usual | given)[other] in values for other, values in offered[name].when.items())
        }
        if "names" in answers:
            answers["names"] = people_in(answers["names"], order)
        if "results" in answers:
            answers["results"] = _upload(answers["results"])[0].name
        return answers


def uploaded_results(order: Message) -> Results | None:
    """The workbook that an order has, read."""
    if not (text := order.part("chosen").maybe("results", str)):
        return None
    path, content = _upload(text)
    return read_results(path, MemoryReader({path: content}))


def _upload(text: str) -> tuple[Path, bytes]:
    """A file field's text is the content in base64, a colon, and the name."""
    content, _colon, name = text.partition(":")
    return Path(safe_name(name)), Message({"results": content}).content("results")


def values_used(options: PrintOptions) -> dict[str, str]:
    values = (
        (each, getattr(options, name)) for name, each in options.declared().items() if each.form != "none"
    )
    texts = {each.name: "" if value is None else each.kind.text(value) for each, value in values}
    return texts | ({"results": ""} if "results" in texts else {})  # a file's name is not the file


def as_flags(product: str, answers: Json) -> str:
    """The flags that give the same options on any machine: the paper, and whatever else has an effect."""
    kind = PRODUCTS[product]
    options, words = kind.read(answers), []
    for name, each in kind.declared().items():
        with suppress(ProblemError):
            is_local = name == "paper" and not any(options.ignored([name]))
            if not is_local and kind.read(answers | {name: None}) == options:
                continue
        words += each.typed(getattr(options, name))
    return command_line([*words, "--no-config"])


def labelled(text: str, product: str) -> str:
    """The text, naming the form's fields in place of flags."""
    labels = {each.flag: f"“{each.label}”" for each in _offered(product).values()}
    return re.sub(r"--[a-z-]+", lambda flag: labels.get(flag[0], flag[0]), text)


def with_labels(error: ProblemError, product: str) -> ProblemError:
    return ProblemError(
        problem
        if problem.code == "missing-extra"
        # its hint is a command
        else replace(
            problem, message=labelled(problem.message, product), hint=labelled(problem.hint, product)
        )
        for problem in error.problems
    )


def _offered(product: str) -> dict[str, Option]:
    return {name: each for name, each in PRODUCTS[product].declared().items() if each.form != "none"}
