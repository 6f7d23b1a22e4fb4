"""Files to open."""

HARBOUR = '''# My first board.
name = "Harbour"  # after the view
game = "fits"

grid = """
 .  .  .  .  .  .
 .  3  .  .  .  .
 .  .  .  .  .  .
 .  .  .  . -5  .
 .  .  .  .  .  .
 .  .  .  .  .  .
 .  .  2  .  .  .
 .  .  .  .  .  .
 .  .  .  .  .  .
 .  .  .  .  .  .
 .  .  .  .  .  .
 .  .  .  .  .  .
"""

# Rows matter here.
[scoring]
full_row = 1
'''
COMMENTS = ("# My first board.", "# after the view", "# Rows matter here.")

POCKET = """name = "Pocket"
players = 2
width = 4
height = 3
holder = "frame"
boards = ["one.toml", "two.toml"]

[pieces]
I4 = "####"
L3 = "#.\\n##"
I2 = "##"

[decks]
start = ["I4", "L3"]
build = ["I4", "L3", "I2"]
"""


def write_pocket(folder):
    """A game of two boards, each a file beside it."""
    (folder / "pocket.toml").write_text(POCKET)
    for name, row in (("one", ". 2 . ."), ("two", ". . -5 .")):
        (folder / f"{name}.toml").write_text(
            f'game = "pocket.toml"\ngrid = """\n{row}\n. . . .\n. . . .\n"""\n'
        )
