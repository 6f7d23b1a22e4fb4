"""Declaring an option, and reading and checking a set of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Literal, NamedTuple, Self, TypeVar

from fitspress.drawing.lengths import unit_hint, with_other_units
from fitspress.problems import Problem, ProblemError
from fitspress.products.options.kinds import Kind

_Value = TypeVar("_Value")
Fault = tuple[str, str]
"""A message and its hint."""


class Range(NamedTuple):
    least: float
    most: float
    why: str = ""  # such as " on A4"


class Also(NamedTuple):
    """A further case in which an option has an effect, apart from those of its `when`."""

    holds: Callable[[Any], bool]  # given all the options
    words: str  # such as "3D models"


Limits = tuple[float, float] | Callable[[Any], Range | None] | None
Form = Literal["main", "more", "none"]


class Option(NamedTuple):
    name: str  # the field, the API's keyword and the config file's key
    flag: str
    default: Any
    kind: Kind
    label: str
    help: str
    limits: Limits
    usual: str
    remembered: bool
    form: Form
    when: Mapping[str, tuple[str, ...]]
    also: Also | None

    @property
    def keyword(self) -> str:
        """The flag as a keyword of the API, which takes the field's name too."""
        return self.flag[2:].replace("-", "_")

    @property
    def default_text(self) -> str:
        """The default as it would be typed, or nothing where the product chooses the value."""
        return "" if self.default is None else self.kind.text(self.default)

    def typed(self, value: object) -> list[str]:
        """The words that give this value on the command line."""
        return [self.flag] if self.kind.control == "switch" else [self.flag, self.kind.text(value)]

    def range_faults(self, value: Any, limits: Range | None) -> Iterator[Fault]:
        """The fault, if a number or either number of a pair lies outside the limits."""
        if value is None or limits is None:
            return
        least, most, why = limits
        numbers = value if isinstance(value, tuple) else (value,)
        if not all(least <= number <= most for number in numbers):
            nearest = self.kind.between.join(f"{min(max(number, least), most):g}" for number in numbers)
            meant = [
                f"{self.flag} {text}"
                for text, lengths in with_other_units(numbers, self.kind.between)
                if self.kind.length and least <= min(lengths) and max(lengths) <= most
            ]
            span = f"{least:,g} to {most:,g}{' mm' if self.kind.length else ''}"
            yield (
                f"{' '.join(self.typed(value))} cannot work: it runs from {span}{why}.",
                f"{unit_hint(meant)}The nearest is {self.flag} {nearest}.",
            )


def option(
    default: _Value,
    kind: Kind,
    label: str,
    help: str,
    *,
    flag: str = "",
    limits: Limits = None,
    usual: str = "",
    remembered: bool = False,
    form: Form = "more",
    when: Mapping[str, tuple[str, ...]] = {},
    also: Also | None = None,
) -> _Value:
    """A field of an `Options` class.

    `flag` is needed only where it is not the field's name. `limits` is a pair, or a function of the other
    options. `usual` says in words what happens when the option is not given. `remembered` puts it in the
    config file. `form` is its place in the studio's form. It has an effect only `when` other options have
    certain values, or in the case that `also` gives. Otherwise the form hides it, and whoever gives it is
    told that it is ignored.
    """
    declared = Option("", flag, default, kind, label, help, limits, usual, remembered, form, when, also)
    return field(default=default, metadata={"option": declared})


@dataclass(frozen=True, init=False, repr=False, eq=False)  # each subclass makes its own
class Options:
    """A value that is valid once it exists: making one raises `ProblemError` with what is wrong."""

    @classmethod
    @cache
    def declared(cls) -> Mapping[str, Option]:
        options = {each.name: each.metadata["option"] for each in fields(cls)}
        return {
            name: each._replace(name=name, flag=each.flag or f"--{name.replace('_', '-')}")
            for name, each in options.items()
        }

    @classmethod
    def read(cls, given: Mapping[str, object]) -> Self:
        """Read options by field or flag name, from text, numbers or lists. None stands for not given."""
        known = {each.keyword: each for each in cls.declared().values()} | {**cls.declared()}
        values, faults = {}, []
        for key, value in given.items():
            if not (each := known.get(key)):
                faults.append((f"There is no option {key!r}.", f"Use {', '.join(cls.declared())}."))
            elif value is not None and each.name in values:
                faults.append((f"{each.flag} is given twice, under two names.", f"Leave out {key}."))
            elif value is not None:
                try:
                    values[each.name] = each.kind.read(value)
                except ValueError as error:
                    faults.append((f"{each.flag} cannot take this value.", str(error)))
        refuse(faults)
        return cls(**cls.defaults(values) | values)

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """The defaults that change with the options that were given."""
        return {}

    @classmethod
    def unremembered(cls, given: Mapping[str, Any]) -> tuple[str, ...]:
        """The options whose values in the config file do not hold, beside those that were given."""
        return ()

    def __post_init__(self) -> None:
        # Each stage takes the values that passed those before it for granted.
        for stage in (self._fixed_faults, self._dependent_faults, self.faults):
            refuse(stage())

    def faults(self) -> Iterator[Fault]:
        """What is wrong with values that are each right alone, but not together."""
        return iter(())

    def ignored(self, given: Iterable[str]) -> Iterator[str]:
        """A sentence for each of these options, by field or flag name, that the others leave no effect."""
        declared, given = self.declared(), set(given)
        for each in declared.values():
            if given.isdisjoint((each.name, each.keyword)) or (each.also and each.also.holds(self)):
                continue
            for name in each.when.keys() & declared.keys():
                value, (*others, last) = getattr(self, name), each.when[name]
                if set(value if isinstance(value, tuple) else [value]).isdisjoint(each.when[name]):
                    users = f"{', '.join(others)} or {last}" if others else last
                    also = f", and to {each.also.words}" if each.also else ""
                    yield (
                        f"{' '.join(declared[name].typed(value))} ignores {each.flag}, "
                        f"which applies only to {declared[name].flag} {users}{also}."
                    )

    def _fixed_faults(self) -> Iterator[Fault]:
        for name, each in self.declared().items():
            value = getattr(self, name)
            if each.kind.control == "choice" and value is not None and value not in each.kind.choices:
                yield f"{each.flag} does not take {value!r}.", f"Choose from {', '.join(each.kind.choices)}."
            if isinstance(each.limits, tuple):
                yield from each.range_faults(value, Range(*each.limits))

    def _dependent_faults(self) -> Iterator[Fault]:
        for name, each in self.declared().items():
            if callable(each.limits):
                yield from each.range_faults(getattr(self, name), each.limits(self))


def narrowed(options: type[Options], name: str, when: Mapping[str, tuple[str, ...]]) -> Any:
    """An inherited field declared again, for a product in which it has an effect only `when` so."""
    (inherited,) = (each for each in fields(options) if each.name == name)
    metadata = {"option": inherited.metadata["option"]._replace(when=when)}
    return field(default=inherited.default, kw_only=inherited.kw_only is True, metadata=metadata)


def refuse(faults: Iterable[Fault]) -> None:
    if problems := [Problem("bad-option", message, hint) for message, hint in faults]:
        raise ProblemError(problems)
