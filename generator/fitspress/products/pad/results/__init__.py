"""A tournament's workbook: written with the pad, filled in by the organiser, and then read back."""

from fitspress.products.pad.results.reading import read_results
from fitspress.products.pad.results.record import Results, standings
from fitspress.products.pad.results.writing import results_workbook

__all__ = ["Results", "read_results", "results_workbook", "standings"]
