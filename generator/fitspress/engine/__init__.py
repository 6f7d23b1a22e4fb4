"""The rules of the games, and their only home.

A cell is `(column, row)` from 0 at the bottom left. Only JSON and messages count from 1.
"""

from fitspress.engine.dealing import TableDeal, check_deal, deal, deal_table
from fitspress.engine.game import STANDARD, Board, Game, Play, Results, fingerprint
from fitspress.engine.grid import DOT, SYMBOLS, Grid, Mark
from fitspress.engine.pieces import Cell, Piece, Shape, is_connected, normalise
from fitspress.engine.rounds import IllegalMove, Move, Round, replay
from fitspress.engine.scoring import Score, Scoring, ScoringRule, score_cells, scoring_rules

__all__ = [
    "DOT",
    "STANDARD",
    "SYMBOLS",
    "Board",
    "Cell",
    "Game",
    "Grid",
    "IllegalMove",
    "Mark",
    "Move",
    "Piece",
    "Play",
    "Results",
    "Round",
    "Score",
    "Scoring",
    "ScoringRule",
    "Shape",
    "TableDeal",
    "check_deal",
    "deal",
    "deal_table",
    "fingerprint",
    "is_connected",
    "normalise",
    "replay",
    "score_cells",
    "scoring_rules",
]
