"""Shortening a planned pad, and being the organiser of a tournament."""

from dataclasses import replace

import openpyxl


def once_through(pad):
    """The pad with each of a game's sheets once."""
    return replace(pad, stack=replace(pad.stack, sheets=len(pad.stack.sheet_arts)))


def edit_workbook(path, change):
    """Saves the workbook again after `change(book)`, without the results of its formulas."""
    book = openpyxl.load_workbook(path)
    change(book)
    book.save(path)


def type_scores(path, game, scores):
    """Types these scores, by name, into a game's column."""

    def change(book):
        headings, *rows = book.worksheets[0].iter_rows()
        column = [cell.value for cell in headings].index(f"Game {game}")
        for row in rows:
            if row[0].value in scores:
                row[column].value = scores[row[0].value]

    edit_workbook(path, change)


def shown(path):
    """The first sheet as a spreadsheet last worked it out: each name's row, by heading."""
    headings, *rows = openpyxl.load_workbook(path, data_only=True).worksheets[0].iter_rows(values_only=True)
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows if row[0] is not None}
