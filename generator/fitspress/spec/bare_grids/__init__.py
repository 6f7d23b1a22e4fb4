"""Grids as people save them: in text files and spreadsheets, among titles, notes and empty cells."""
