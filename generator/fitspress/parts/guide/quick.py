"""How to make the quick edition, and how to play with pieces of paper."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from fitspress.engine import Game, Shape
from fitspress.parts.counting import has_a_score_track
from fitspress.parts.guide import flat_pictures
from fitspress.parts.guide.instructions import Facts, Instructions, Step, game_needed
from fitspress.parts.supplies import supplies
from fitspress.words import Translator, translatable


def needs_shading(game: Game, backs: str) -> bool:
    """Whether some piece must at times be played with its blank side up, which is lost on a white board."""

    def has_a_mirror_image(shape: Shape) -> bool:
        turns = accumulate(range(3), lambda last, _turn: last.turned(), initial=shape)
        return shape.flipped() not in turns

    shapes = (piece.shape for piece in supplies(game).pieces)
    return game.play.flip and backs == "none" and any(map(has_a_mirror_image, shapes))


def _materials(facts: Facts, _: Translator) -> Iterator[str]:
    yield from game_needed(facts, _)
    if "piece" in facts.kinds or facts.decks:
        yield _("Scissors, a pair for each player if you can")
    if needs_shading(facts.game, facts.backs):
        yield _("Crayons, for the backs of the pieces")
    if has_a_score_track(facts.game):
        yield _("A coin or a button for each player, for the scores")
    else:
        yield _("A pencil, for the scores")
    yield _("A little tape or sticky tack")


def _steps(facts: Facts, _: Translator) -> Iterator[Step]:
    handing_out = _("Each player takes all the boards of one colour. Leave these sheets whole.")
    if facts.by_pattern:
        handing_out = _("Each player takes all the boards of one pattern. Leave these sheets whole.")
    yield _("Hand out the boards"), handing_out, flat_pictures.hand_out
    if needs_shading(facts.game, facts.backs):
        yield (
            _("Shade the back"),
            _("Cut out your set whole, and crayon all its back. Then a flipped piece is plain to see."),
            flat_pictures.shade_the_back,
        )
    if "piece" in facts.kinds:
        yield (
            _("Cut your pieces"),
            _("Cut on the black lines. Each piece has the name that its cards show."),
            flat_pictures.snip_pieces,
        )
    if facts.decks:
        yield (
            _("Cut the cards"),
            _cutting_cards(facts, _),
            partial(flat_pictures.snip_cards, decks=facts.decks),
        )


def _playing(_facts: Facts, _: Translator) -> Iterator[Step]:
    yield (
        _("Fix the sheet"),
        _("Tape its corners to the table. Shut windows and switch off fans: one draught can clear a board."),
        flat_pictures.tape_the_sheet,
    )
    yield (
        _("Lift and place"),
        _("Hold the piece over the dotted lanes, look straight down, and lay it where it would land."),
        flat_pictures.lift_and_place,
    )
    yield (
        _("Never push"),
        _("The walls are only ink, and paper slips over paper. No piece may lie on a wall or a piece."),
        flat_pictures.no_overlap,
    )
    yield (
        _("Keep them still"),
        _("If pieces wander, put a crumb of sticky tack under each. A moist fingertip picks one up."),
        flat_pictures.tack_a_piece,
    )


def _cutting_cards(facts: Facts, _: Translator) -> str:
    if len(facts.decks) == 1:
        return _("Cut the sheet into strips, and the strips into cards.")
    if len(facts.decks) == 2:
        return _("Cut the sheet into strips, and the strips into cards. Sort them into the two decks.")
    return _("Cut the sheet into strips, and the strips into cards. Sort them into the three decks.")


def _tips(facts: Facts, _: Translator) -> Iterator[tuple[str, str]]:
    if facts.shares_start_cards:
        yield (
            _("One deck for the room"),
            _(
                "Each board shows a letter. Draw one start card for each letter: everyone with that letter "
                "uses it. One person turns up the build cards and shows them to all."
            ),
        )
    elif facts.players > facts.game.players:
        yield _("One deck for the room"), _("One person turns up the build cards and shows them to all.")
    if facts.decks:
        yield (
            _("No peeking"),
            _("Thin paper shows through. Keep the pile in an envelope, and draw from that."),
        )
    if "piece" in facts.kinds:
        if not facts.game.play.flip:
            yield _("No flipping"), _("Never play a piece with its blank or crossed side up.")
        yield (
            _("To make it last"),
            _("Print the pieces and cards on thin card, which lies flatter. Keep each set in an envelope."),
        )


INSTRUCTIONS = Instructions(_materials, _steps, _tips, translatable("Quick edition"), _playing)
