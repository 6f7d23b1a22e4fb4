"""Which components a build holds, and how they go together as kit.pdf."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from fitspress.drawing.large_print import enlarged, lettered, reduced
from fitspress.drawing.scene import Page, in_font
from fitspress.drawing.text import SMALL, centred, fit
from fitspress.drawing.theme import PLAYER_COLORS, Style
from fitspress.engine import ArtFile, Game
from fitspress.parts.guide.instructions import Effort
from fitspress.parts.supplies import showing, supplies
from fitspress.problems import refusal
from fitspress.products.kit.attachments import attachments
from fitspress.products.kit.components import Component, ComponentMaker
from fitspress.products.kit.editions import EDITIONS, Edition
from fitspress.products.kit.effort import effort_of
from fitspress.products.kit.formats import any_for
from fitspress.products.kit.guide import guide_for
from fitspress.products.kit.limits import check_card_size, check_options
from fitspress.products.kit.options import KitOptions
from fitspress.products.kit.pagination import NumberedSheet, paginate
from fitspress.products.kit.printout import Document, Printout
from fitspress.spec import Spec


@dataclass(frozen=True, repr=False, eq=False)
class Kit:
    game: Game
    options: KitOptions
    stems: tuple[str, ...]  # the components to write
    partial: bool  # some were picked, so the others' files are to be left alone
    components: dict[str, Component]  # those, and all that kit.pdf needs
    in_kit: tuple[str, ...]  # the components of kit.pdf, in order
    maker: ComponentMaker
    source: tuple[ArtFile, ...] = ()  # attached to kit.pdf

    def replaces(self, component: str, file: str = "") -> bool:
        """Whether an earlier build's file is stale now. Making only 3D models leaves the pages alone."""
        picked = not self.partial or component in self.stems
        return picked and (bool(self.components) or file.startswith("3d/"))

    @property
    def sheets(self) -> int:
        """How many sheets kit.pdf takes."""
        return sum(each.takes_a_sheet for each in self.numbered("kit"))

    @cached_property
    def effort(self) -> Effort:
        """The work that kit.pdf takes to make, or else that of the components that were asked for."""
        stems = self.in_kit if "kit" in self.stems else self.stems
        components = [self.components[stem] for stem in stems if self.components]
        whole = components and "kit" in self.stems
        return effort_of(components, self.sheets if whole else sum(len(each.sheets) for each in components))

    def numbered(self, stem: str) -> list[NumberedSheet]:
        components = [self.components[each] for each in (self.in_kit if stem == "kit" else [stem])]
        return list(paginate(stem, components, self.options))

    def documents(self, stem: str) -> list[Document]:
        """A component's PDF, and a second for manual backs. The list is empty if only models are made."""
        pages: dict[str, list[Page]] = {}
        sheets = self.numbered(stem) if self.components else []
        for component, sheet, front, back, _takes_a_sheet in sheets:
            bookmark = component.title if sheet is component.sheets[0] else ""
            pages.setdefault(front.document, []).append(sheet.front._replace(bookmark=bookmark))
            if back:
                page = sheet.back or self._blank_page
                page = page._replace(bookmark="" if back.document == stem else bookmark)
                pages.setdefault(back.document, []).append(page)
        font, count = self.game.art.font, sum(each.takes_a_sheet for each in sheets)
        return [Document(name, in_font(each, font), len(each) > count) for name, each in pages.items()]

    def pages(self, stem: str) -> Iterator[Page]:
        """The pages of a component's documents, which are put together only when they are asked for."""
        for document in self.documents(stem):
            yield from document.pages

    def printout(self, stem: str) -> Printout:
        """A component as the writers of formats take it."""
        return Printout(
            stem=stem,
            documents=self.documents(stem),
            sheets=self.components[stem].sheets if stem in self.components else [],
            game=self.game,
            pieces=self.maker.equipment.pieces,
            style=self.maker.style,
            dimensions=self.options.dimensions,
            flip=self.options.flip,
            dpi=self.options.dpi,
            model_clearance=self.options.clearance,
            attachments=self.source if stem == "kit" else (),
        )

    @cached_property
    def _blank_page(self) -> Page:
        style, paper = self.maker.style, self.options.paper
        _, area = style.words, reduced(paper.printable(self.options.margin), style)
        note = centred(
            _("This side is blank on purpose."),
            area.centre[0],
            area.bottom - 2,
            SMALL,
            style.theme.muted,
            "regular",
        )
        with lettered(style):
            return Page(paper.width, paper.height, enlarged([fit(note, area.width)], style))


def plan_kit(game: Game, options: KitOptions) -> Kit:
    """Lay out every page. Raises ProblemError for options that cannot work."""
    with options.look(game.art) as style:
        return _planned(game, options, style)


def plan_kit_with_source(spec: Spec, options: KitOptions) -> Kit:
    """Lay out every page, and attach the files from which anyone can build the kit again."""
    kit = plan_kit(spec.game, options)
    is_wanted = "kit" in kit.stems and "pdf" in options.formats and not options.no_source
    return replace(kit, source=attachments(spec, kit.pages("kit"))) if is_wanted else kit


def _planned(game: Game, options: KitOptions, style: Style) -> Kit:
    options = replace(
        options, pieces=tuple(map(game.piece_named, options.pieces)), cell=options.cell or game.cell
    )
    check_options(game, options)
    if options.large_print:
        from fitspress.products.kit.quick import large_print_cell

        options = replace(options, cell=large_print_cell(_maker(game, options, style)))
    edition, maker = EDITIONS[options.edition], _maker(game, options, style)
    recipes = {stem: recipe for stem, recipe in edition.recipes.items() if recipe.suits(game)}
    in_kit = [stem for stem, recipe in recipes.items() if recipe.is_in_the_kit(game)]
    stems = _chosen(game, options, edition)
    components: dict[str, Component] = {}
    if any_for(options.formats, "print", "cut"):
        guided = "kit" in stems or "guide" in stems
        needed = [stem for stem in reversed(recipes) if stem in stems or (guided and stem in in_kit)]
        if "cards" in needed:
            check_card_size(options)
        components = {stem: recipes[stem].make(maker) for stem in needed}
        if not edition.glued and any(sheet.tile for each in components.values() for sheet in each.sheets):
            raise refusal(
                "sheet-too-small",
                f"The {options.edition} edition uses no glue, so each part must fit on one sheet. "
                f"With a cell of {options.dimensions.cell:g} mm, some do not fit on {options.paper.label}.",
                "Use a smaller --cell, larger --paper, or --edition mounted.",
            )
        if guided:
            components["guide"] = guide_for(maker, options, [components[stem] for stem in in_kit])
    partial = bool(options.only or options.colors or options.pieces)
    return Kit(game, options, stems, partial, components, ("guide", *in_kit), maker)


def _maker(game: Game, options: KitOptions, style: Style) -> ComponentMaker:
    seats = options.players or game.players
    colours = sorted({PLAYER_COLORS.index(color) for color in options.colors})
    return ComponentMaker(
        game=game,
        style=style,
        setup=options.setup,
        dimensions=options.dimensions,
        spaced=options.spaced,
        seats=seats,
        players=tuple(colours or range(seats)),
        equipment=showing(supplies(game), options.pieces) if options.pieces else supplies(game),
    )


def _chosen(game: Game, options: KitOptions, edition: Edition) -> tuple[str, ...]:
    recipes = edition.recipes.items()
    offered = ["kit", "guide", *(stem for stem, recipe in recipes if recipe.suits(game))]
    reprint = "pieces" if options.pieces else "colors" if options.colors else None
    usual = [stem for stem, recipe in recipes if reprint in recipe.reprinted_by]
    if not reprint:
        usual = ["kit", "guide", *(stem for stem, recipe in recipes if recipe.printed != "on request")]
    wanted = options.only or [stem for stem in usual if stem in offered] or usual
    if missing := [stem for stem in wanted if stem not in offered]:
        takes = f"Here --only takes {', '.join(offered[:-1])} and {offered[-1]}."
        if absent := " or ".join(stem for stem in missing if stem not in edition.recipes):
            hint = " The boards that you play on are the inserts." if "boards" in absent else ""
            raise refusal("bad-option", f"The {options.edition} edition has no {absent}.", takes + hint)
        raise refusal(
            "bad-option",
            f"A {'board' if game.kind == 'board' else 'pack of boards'} "
            f"has no {' or '.join(missing)} of its own.",
            f"Build its game for those. {takes}",
        )
    return tuple(stem for stem in offered if stem in wanted)
