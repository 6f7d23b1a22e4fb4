"""The rule sheet. Its wording follows the game's own settings, and its pictures come from the engine."""

from functools import partial

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, columns, rows_of, stack
from fitspress.drawing.scene import Item
from fitspress.drawing.shapes import rect
from fitspress.drawing.text import centred, fit, legible
from fitspress.drawing.theme import Style
from fitspress.engine import Game
from fitspress.parts.art.brand import masthead
from fitspress.parts.counting import has_a_score_track
from fitspress.parts.deck_text import plays_as_fits
from fitspress.parts.insert_legend import needs_words
from fitspress.parts.labels import (
    age_and_time,
    board_name,
    byline,
    game_title,
    house_text,
    notice,
    rules_name,
)
from fitspress.parts.manual.board_panel import board_panel
from fitspress.parts.manual.contents import contents, pack_changes, special_pictures
from fitspress.parts.manual.drop_pictures import drop_pictures
from fitspress.parts.manual.page import Typesetter, set_pages
from fitspress.parts.manual.picture_rules import picture_rules
from fitspress.parts.manual.round_steps import round_steps
from fitspress.parts.ranks import rank_ladder


def rules_pages(
    game: Game, area: Box, style: Style, *, trays: bool = True, letters: bool = False
) -> list[tuple[Item, ...]]:
    """A whole game's rules, or for an expansion just its boards. `letters` share out the start cards."""
    has_more_to_tell = not (plays_as_fits(game) and game.play.flip) or _changes_its_game(game)
    return set_pages(partial(_content, game, trays, letters), area, style, roomy=has_more_to_tell)


def _content(game: Game, trays: bool, letters: bool, page: Typesetter) -> list[Block]:
    _ = page.style.words
    whole = game.kind == "game"
    topic = _("How to play") if whole else _("An expansion for {game}", game=game.name)
    title = board_name(game.boards[0], _) if game.kind == "board" else game_title(game, _)
    facts = (topic, rules_name(game, _), age_and_time(game, _) if whole else "")
    blocks = [masthead(title, " · ".join(filter(None, facts)), page.width, page.style, page.size * 6)]
    if about := _about(game, page):
        blocks.append(stack(about, page.size * 0.2))
    if has_a_score_track(game):
        taking, going_on = _setting_up(game, trays, page.style)
        blocks += picture_rules(game, [taking, *round_steps(game, letters, _), going_on], page)
    else:
        blocks += _whole_game(game, trays, letters, page) if whole else _expansion(game, letters, page)
        blocks += [*_house_rules(game, page), *_scoring(game, page)]
    signed = [f"{board_name(b, _)}: {byline(b.credit, _)}." for b in game.boards if any(b.credit)]
    return [*blocks, page.text(" ".join([*signed, notice(game, _)]), page.width, quiet=True)]


def _scoring(game: Game, page: Typesetter) -> list[Block]:
    _ = page.style.words
    intro = _("Score what you can still see, and full rows where they count.")
    if any(map(needs_words, game.boards)):
        intro = _("Each rule is worked out for the position beside it.")
    if any(board.results for board in game.boards):
        intro += " " + _("Par is what a good player can expect; perfect is the proven best.")
        if game.house_cards:
            intro += " " + _("Both leave out the house cards.")
    panels = page.grid(
        [partial(board_panel, game, board, page) for board in game.boards], 80, min(2, len(game.boards))
    )
    blocks = page.titled(
        _("Scoring"), [stack([page.text(intro, page.width), panels[0]], page.size * 0.6), *panels[1:]]
    )
    if game.solo_ranks:
        blocks.append(page.section(_("Playing alone"), page.width, _ladder(game, page)))
    return blocks


def _whole_game(game: Game, trays: bool, letters: bool, page: Typesetter) -> list[Block]:
    _ = page.style.words
    halves = [partial(_preparing, game, trays, page), partial(_playing, game, letters, page)]
    drops = [partial(page.captioned, *picture) for picture in drop_pictures(game, page.style)]
    return [
        *page.grid(halves, 70, 2),
        *page.titled(_("How a piece drops"), page.grid(drops, 56, len(drops))),
        *page.titled(_("Special in this game"), _specials(game, page)),
        *contents(game, page),
    ]


def _expansion(game: Game, letters: bool, page: Typesetter) -> list[Block]:
    """How to play a pack or a lone board. Where it changes its game, the whole round is told again."""
    _, base = page.style.words, game.base
    if not (base and _changes_its_game(game)):
        how = _("Play this board with the pieces, cards and rules of {game}.", game=game.name)
        if game.boards[1:]:
            how = _(
                "Play these boards with the pieces, cards and rules of {game}, a round on each.",
                game=game.name,
            )
        return [page.text(how, page.width)]
    sentences = [_("You need {game} to play. Its rules hold, with the changes below.", game=game.name)]
    if game.boards[1:]:
        sentences.append(_("Play a round on each of these boards."))
    if game.added.pieces or game.removed.pieces:
        sentences.append(_("The pieces that are pictured are those of one player."))
    if game.play.flip and not base.play.flip:
        sentences.append(_("Here pieces may be flipped."))
    return [
        page.text(" ".join(sentences), page.width),
        *pack_changes(game, page),
        _playing(game, letters, page, page.width),
        *page.titled(_("Special in this game"), _specials(game, page)),
    ]


def _changes_its_game(game: Game) -> bool:
    """Whether a pack has other pieces, cards, turns or flipping than the game that it is for."""
    if not (base := game.base):
        return False
    has_other_limits = (game.play.flip, game.deck.turns) != (base.play.flip, base.deck.turns)
    return has_other_limits or bool(game.added or game.removed)


def _about(game: Game, page: Typesetter) -> list[Block]:
    _ = page.style.words
    advice = "" if game.kind == "board" else game.advice
    description, advice = (_.spec_text(text, game.bundled) for text in (game.description, advice))
    stop = "." if advice and description[-1:].isalnum() else ""
    texts = ((f"{description}{stop} {advice}".strip(), False), (byline(game.credit, _), True))
    return [page.text(text, page.width, bold=bold) for text, bold in texts if text]


def _preparing(game: Game, trays: bool, page: Typesetter, width: float) -> Block:
    _ = page.style.words
    aim = _(
        "Everyone drops the same piece at the same time, each on their own board. "
        "Cover what costs points, and keep in sight what earns them."
    )
    if game.deck.has_choices or game.deck.has_wild:
        aim = _(
            "Everyone plays the same card at the same time, each on their own board. "
            "Cover what costs points, and keep in sight what earns them."
        )
    winning = _.plural(
        "The highest score after {count} round wins. Tied players share the win.",
        "The highest total after {count} rounds wins. Tied players share the win.",
        len(game.boards),
    )
    sections = (
        page.section(_("The aim"), width, page.text(f"{aim} {winning}", width)),
        page.section(_("Setting up"), width, *page.listed(_setting_up(game, trays, page.style), width)),
    )
    return stack(sections, page.size * 0.8)


def _setting_up(game: Game, trays: bool, style: Style) -> tuple[str, str]:
    _, count = style.words, game.piece_count
    if style.theme.black_only and trays:
        taking = _.plural(
            "Each player takes a tray, its inserts and the {count} piece with the same pattern.",
            "Each player takes a tray, its inserts and the {count} pieces with the same pattern.",
            count,
        )
    elif style.theme.black_only:
        taking = _.plural(
            "Each player takes the boards and the {count} piece of one pattern.",
            "Each player takes the boards and the {count} pieces of one pattern.",
            count,
        )
    elif trays:
        taking = _.plural(
            "Each player takes a tray, its inserts and the {count} piece of one colour.",
            "Each player takes a tray, its inserts and the {count} pieces of one colour.",
            count,
        )
    else:
        taking = _.plural(
            "Each player takes the boards and the {count} piece of one colour.",
            "Each player takes the boards and the {count} pieces of one colour.",
            count,
        )
    if trays:
        return taking, _("For each round, clear your tray and slide in the next board.")
    return taking, _("For each round, take your pieces back and go on to the next board.")


def _playing(game: Game, letters: bool, page: Typesetter, width: float) -> Block:
    _ = page.style.words
    return page.section(
        _("A round"), width, *page.listed(round_steps(game, letters, _), width, numbered=True)
    )


def _specials(game: Game, page: Typesetter) -> list[Block]:
    """Rows of the game's special cards and rules, each beside its picture."""
    pictures = [
        partial(page.captioned, *each, share=0.26, height=7.6) for each in special_pictures(game, page.style)
    ]
    return page.grid(pictures, 56, 3 if len(pictures) == 3 else 2)


def _house_rules(game: Game, page: Typesetter) -> list[Block]:
    _ = page.style.words
    texts = (house_text(game, rule, _) for rule in game.house_rules)
    lines = page.listed((_("{name}: {text}", name=name, text=text) for name, text in texts), page.width)
    return page.titled(_("House rules for every round"), [stack(lines, page.size * 0.3)] if lines else [])


def _ladder(game: Game, page: Typesetter) -> Block:
    theme, _, size = page.style.theme, page.style.words, page.size
    ranks = rank_ladder(game, _)
    reaches = [
        _("under {points}", points=_.fixed(game.solo_ranks[0], 0))
        if total is None
        else _("from {points}", points=_.fixed(total, 0))
        for _name, total in ranks
    ]
    texts = (*reaches, *(name for name, _total in ranks))
    widest = max(text_width(text, legible(), "black") for text in texts)
    count, width = columns(page.width, widest + 1.5, 1.2, len(ranks))
    box = Box(0, 0, width, size * 3)
    steps = [
        Block(
            box.height,
            (
                rect(box.grown(-0.1), theme.wash, None if theme.filled else theme.rule, radius=1.5),
                fit(centred(name, width / 2, size, size, theme.ink, "black"), width - 1.5),
                fit(centred(reach, width / 2, size * 2.15, size * 0.85, theme.ink, "regular"), width - 1.5),
            ),
        )
        for (name, _total), reach in zip(ranks, reaches, strict=True)
    ]
    return stack(rows_of(steps, count, width + 1.2), 1.2)
