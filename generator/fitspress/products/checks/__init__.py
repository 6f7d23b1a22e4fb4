"""The checks of a spec. `specs` runs the quick ones on art, text and boards, and `play` the deep ones."""
