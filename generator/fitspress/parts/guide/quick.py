"""How to make the quick edition."""

from collections.abc import Iterator
from functools import partial

from fitspress.parts.guide import flat_pictures
from fitspress.parts.guide.instructions import Facts, Instructions, Step, game_needed
from fitspress.words import Translator, translatable


def _materials(facts: Facts, _: Translator) -> Iterator[str]:
    yield from game_needed(facts, _)
    if "piece" in facts.kinds or facts.decks:
        yield _("Scissors, a pair for each player if you can")
    yield _("A pencil, for the scores")


def _steps(facts: Facts, _: Translator) -> Iterator[Step]:
    yield (
        _("Hand out the boards"),
        _("Each player takes all the boards of one colour. Leave these sheets whole."),
        flat_pictures.hand_out,
    )
    if "piece" in facts.kinds:
        yield (
            _("Cut your pieces"),
            _("Each player cuts out the pieces of their own colour, on the black lines.")
            if facts.spaced
            else _(
                "Each player cuts the set of their own colour: "
                "first round the outside, then on the black lines."
            ),
            flat_pictures.snip_pieces,
        )
    if facts.decks:
        yield (
            _("Cut the cards"),
            _cutting_cards(facts, _),
            partial(flat_pictures.snip_cards, decks=facts.decks),
        )
    yield (
        _("Play"),
        _("Lay your sheet flat on the table. Slide each piece down the dotted lanes, between the walls."),
        flat_pictures.play_on_the_sheet,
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
    if "piece" in facts.kinds:
        if facts.players > 1:
            text = _(
                "One set of pieces takes about {minutes} min, so it is quickest if all cut at once.",
                minutes=facts.minutes_a_set,
            )
            yield _("Share the work"), text
        if not facts.game.play.flip:
            yield _("No flipping"), _("Never play a piece with its blank or crossed side up.")
        elif facts.backs == "none":
            yield _("Flipping a piece"), _("Its back is white, and it plays just the same.")
        yield (
            _("To make it last"),
            _("Print the pieces and cards on thin card, which lies flatter. Keep each set in an envelope."),
        )


INSTRUCTIONS = Instructions(_materials, _steps, _tips, translatable("Quick edition"))
