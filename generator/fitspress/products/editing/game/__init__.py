"""Editing what a game or a pack has for all its rounds: its grid, its pieces, its cards and its house rules.

`GameDocument` reads them as a `GameForm`, and each change gives a `Change`: the new document, and a sentence
for everything else that had to change with it.
"""

from fitspress.products.editing.game.document import GameDocument
from fitspress.products.editing.game.form import GameForm
from fitspress.products.editing.game.revising import Change

__all__ = ["Change", "GameDocument", "GameForm"]
