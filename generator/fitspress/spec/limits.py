"""The most that a spec may ask for."""

FILE_BYTES = 2**20
ART_BYTES = 50 * 2**20  # a phone's photo or a Chinese font takes up to about half of this
PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".avif")
ART_ENDINGS = {"logo": PICTURE_ENDINGS, "cover": PICTURE_ENDINGS, "font": (".ttf", ".otf", ".ttc", ".otc")}
BUNDLE_ENDINGS = (".pdf", ".zip")
BUNDLE_BYTES = 200 * 2**20  # of a kit's PDF or a ZIP file, and of what it unpacks to
BUNDLE_SPECS = 200
BUNDLE_SPEC_BYTES = 4 * FILE_BYTES  # each spec in a ZIP file is opened, to find the one that names the others
WIDTH = 16
HEIGHT = 24
CELL = (8, 40)  # millimetres, at the least and at the most
PIECES = 40  # copies included
COPIES = 8
CARDS = 64  # in each deck
CHOICE = 4  # pieces on one card
SQUARES = 8
NUMBER = 99
BOARDS = 24
PLAYERS = 8
RANKS = 6
HOUSE_RULES = 8
EXTENDS = 32
TABLE_KEYS = 200  # past this, a table is refused whole rather than key by key
PROBLEMS = 500  # with one file's keys
GRID_LINES = 2000  # comments and blank lines included
GRID_CELLS = 200_000  # empty ones included
