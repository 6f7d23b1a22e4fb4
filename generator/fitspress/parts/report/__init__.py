"""The report on how a board plays."""

from fitspress.parts.report.figures import Figures
from fitspress.parts.report.page import report_pages

__all__ = ["Figures", "report_pages"]
