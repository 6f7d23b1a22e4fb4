"""The ranks that a lone player climbs."""

from fitspress.engine import Game
from fitspress.words import Translator, translatable

# Translators: solo ranks, from the lowest to the highest. Each is a thing built, and has little room.
_NAMES = (
    translatable("Rubble"),
    translatable("Shed"),
    translatable("Cottage"),
    translatable("Villa"),
    translatable("Tower"),
    translatable("Castle"),
    translatable("Palace"),
)


def rank_ladder(game: Game, _: Translator) -> list[tuple[str, int | None]]:
    """Each rank's name and the total at which it starts, lowest first. Empty if the game has no ranks."""
    steps = len(game.solo_ranks)
    if not steps:
        return []
    # A shorter ladder keeps both ends, and skips names between them.
    names = [_(_NAMES[round(step * (len(_NAMES) - 1) / steps)]) for step in range(steps + 1)]
    return list(zip(names, (None, *game.solo_ranks), strict=True))
