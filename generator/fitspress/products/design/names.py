"""Names for invented boards."""

from random import Random

_FIRST = (
    "Amber Autumn Brass Cedar Cobalt Copper Crooked Drifting Flint Foggy Frosty Golden Granite Hidden "
    "Indigo Ivory Lantern Misty Mossy Northern Quiet Rusty Saffron Silver Stormy Sunken Velvet Winding"
)
_SECOND = (
    "Alley Arcade Bridge Canyon Cellar Cloister Cove Crossing Garden Glacier Grotto Harbour Hollow Island "
    "Lagoon Market Meadow Mill Orchard Pass Quarry Reef Ridge Steps Terrace Tower Valley Wharf"
)


def board_names(count: int, random: Random) -> list[str]:
    """So many different names. A word comes up again only once all the others have had their turn."""
    firsts, seconds = (random.sample(words.split(), len(words.split())) for words in (_FIRST, _SECOND))
    size = len(firsts)
    return [f"{firsts[n % size]} {seconds[(n + n // size) % size]}" for n in range(count)]
