"""The rules of the games, and their only home.

A cell is `(column, row)` from 0 at the bottom left. Only JSON and messages count from 1.
"""

from fitspress.engine.cards import OR, WILD, Card, Deck, HouseCard
from fitspress.engine.dealing import TableDeal, check_deal, deal, deal_table, draw_house_card, follow_deal
from fitspress.engine.game import STANDARD, Board, Equipment, Game, HouseRule, Play, Results, fingerprint
from fitspress.engine.grid import (
    CELL_KINDS,
    DOT,
    SYMBOLS,
    TOKENS,
    WALL,
    WHAT_A_CELL_IS,
    ZONES,
    Grid,
    Mark,
    Zone,
    kind_of,
)
from fitspress.engine.pieces import Cell, Piece, Shape, is_connected, normalise
from fitspress.engine.presentation import Art, ArtFile, Credit, SymbolLook
from fitspress.engine.rounds import IllegalMove, Move, Round, replay
from fitspress.engine.scoring import RULE_KINDS, SYMBOL_KEYS, Group, Score, Scoring, ScoringRule, whole_table

__all__ = [
    "CELL_KINDS",
    "DOT",
    "OR",
    "RULE_KINDS",
    "STANDARD",
    "SYMBOLS",
    "SYMBOL_KEYS",
    "TOKENS",
    "WALL",
    "WHAT_A_CELL_IS",
    "WILD",
    "ZONES",
    "Art",
    "ArtFile",
    "Board",
    "Card",
    "Cell",
    "Credit",
    "Deck",
    "Equipment",
    "Game",
    "Grid",
    "Group",
    "HouseCard",
    "HouseRule",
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
    "SymbolLook",
    "TableDeal",
    "Zone",
    "check_deal",
    "deal",
    "deal_table",
    "draw_house_card",
    "fingerprint",
    "follow_deal",
    "is_connected",
    "kind_of",
    "normalise",
    "replay",
    "whole_table",
]
