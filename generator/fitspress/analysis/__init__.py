"""The solver and the simulated players. numba is loaded by the first call, not by this import."""

from fitspress.analysis.results import Cancelled, CardFigures, PlayedGame, Progress, Simulation, Solution
from fitspress.analysis.simulation import play_deal, simulate
from fitspress.analysis.skills import SKILLS
from fitspress.analysis.solver import solve

__all__ = [
    "SKILLS",
    "Cancelled",
    "CardFigures",
    "PlayedGame",
    "Progress",
    "Simulation",
    "Solution",
    "play_deal",
    "simulate",
    "solve",
]
