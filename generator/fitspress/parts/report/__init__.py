"""The report on how a board plays."""

from fitspress.parts.report.figures import CardRow, Figures
from fitspress.parts.report.page import report_pages

__all__ = ["CardRow", "Figures", "report_pages"]
