"""The options of everything that is printed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass

from fitspress.drawing.large_print import in_large_print, lettered
from fitspress.drawing.look import with_art
from fitspress.drawing.theme import THEMES, Style
from fitspress.engine import Art
from fitspress.imposition.paper import PAPERS, Paper, paper_fault, parse_paper
from fitspress.imposition.setup import Flip
from fitspress.problems import refusal
from fitspress.products.options.declaring import Fault, Options, option
from fitspress.products.options.kinds import OFFSET, SWITCH, TEXT, Kind, one_of
from fitspress.words import DEFAULT_LANGUAGE, LANGUAGES

_PAPER = Kind(
    "PAPER",
    parse_paper,
    "choice-or-text",
    {name: paper.label for name, paper in PAPERS.items()},
    "x",
    write=lambda value: value.name if isinstance(value, Paper) else "",
)
_SMALLEST_FOR_LARGE_PRINT = (210, 279)


@dataclass(frozen=True)
class PrintOptions(Options):
    paper: Paper = option(
        PAPERS["a4"],
        _PAPER,
        "Paper",
        f"{', '.join(PAPERS)}, or a size such as 200x280 or 8.5x13in.",
        usual="the config file's, else the locale's",
        remembered=True,
        form="main",
    )
    _: KW_ONLY
    theme: str = option(
        "color",
        one_of(THEMES, {"color": "Colour", "mono": "Black and white"}),
        "Ink",
        "How much ink to use.",
        form="main",
    )
    language: str = option(
        DEFAULT_LANGUAGE,
        one_of(LANGUAGES, {code: language.name for code, language in LANGUAGES.items()}),
        "Language",
        "The printed language.",
        flag="--lang",
        form="main",
    )

    font: str | None = option(
        None, TEXT._replace(metavar="FILE"), "Font", "A TTF, OTF or TTC file, tried before ours.", form="none"
    )

    def __post_init__(self) -> None:
        if fault := paper_fault(self.paper):
            raise refusal("bad-option", *fault)
        super().__post_init__()

    @contextmanager
    def look(self, art: Art) -> Iterator[Style]:
        """The style for a game with this art. Its pages must be laid out within, and then name its font."""
        style = self.style_for(art)
        with lettered(style):
            yield style

    def style_for(self, art: Art) -> Style:
        return with_art(Style.named(self.theme, self.language), art)


@dataclass(frozen=True)
class LargePrintOptions(PrintOptions):
    """The options of a product that also comes in large print."""

    _: KW_ONLY
    large_print: bool = option(
        False,
        SWITCH,
        "Large print",
        "Letters of 16 points or more, on as many pages as it takes.",
        form="main",
    )

    def style_for(self, art: Art) -> Style:
        style = super().style_for(art)
        return in_large_print(style) if self.large_print else style

    def faults(self) -> Iterator[Fault]:
        sides = zip(sorted(self.paper[1:]), _SMALLEST_FOR_LARGE_PRINT, strict=True)
        if self.large_print and any(length < least for length, least in sides):
            yield (
                f"{self.paper.label} paper is too small for --large-print.",
                "Use --paper a4 or letter, or any larger size.",
            )


@dataclass(frozen=True)
class DuplexOptions(PrintOptions):
    """The options of a product that may be printed on both sides of a sheet."""

    flip: Flip = option(
        "long",
        one_of(("long", "short"), {"long": "Long edge", "short": "Short edge"}),
        "Flip on",
        "The edge on which two-sided sheets turn.",
        remembered=True,
        when={"backs": ("duplex", "manual")},
    )
    back_offset: tuple[float, float] = option(
        (0, 0),
        OFFSET,
        "Back offset",
        "Move the backs right and down. `fitspress calibrate` measures it.",
        limits=(-10, 10),
        remembered=True,
        when={"backs": ("duplex", "manual")},
    )
