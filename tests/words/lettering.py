"""Finds text on a written PDF that a reader would mind: too small, overprinted, or out of its place."""

import ctypes
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pypdfium2.raw as raw

from tests.support.measure import pages_of

SMALLEST_POINTS = 5
MARGIN = 6.5
_TOUCH = 0.35  # mm by which the boxes of neighbouring lines may meet, at accents and descenders


class Line(NamedTuple):
    text: str
    points: float
    box: tuple
    upright: bool  # level or on end, so that `box` fits it closely

    @property
    def wordy(self):
        """Figures and single letters on a small picture of a board may be smaller than words."""
        return sum(character.isalpha() for character in self.text) > 2


def lines_on(page):
    """Every run of text on one of `pages_of`'s pages."""
    text_page = page._page.get_textpage()
    found = []
    objects = page._objects(raw.FPDF_PAGEOBJ_TEXT)
    for (handle, matrix), box in zip(objects, page.text_boxes, strict=True):
        buffer = (ctypes.c_ushort * 1024)()
        length = raw.FPDFTextObj_GetText(handle, text_page.raw, buffer, ctypes.sizeof(buffer))
        size = ctypes.c_float()
        raw.FPDFTextObj_GetFontSize(handle, size)
        text = bytes(buffer)[: max(0, length - 2)].decode("utf-16-le").strip()
        if box[2] > 0:
            found.append(Line(text, size.value, box, min(abs(matrix[0][0]), abs(matrix[0][1])) < 1e-3))
    return found


def _shared(one, other):
    """How far two boxes reach into each other, across and down."""
    return [min(one[n] + one[n + 2], other[n] + other[n + 2]) - max(one[n], other[n]) for n in (0, 1)]


def _crossings(page, lines):
    """Words that run over a drawn line, or off the panel that they stand on."""
    segments = [
        (*np.minimum(start, end), *np.abs(end - start))
        for path in page.paths
        if path.stroke or max(path.box[2:]) > 16
        for points in path.lines
        for start, end in zip(points, points[1:], strict=False)  # noqa: RUF007
        if np.abs(end - start).min() < 0.01 and np.abs(end - start).max() > 4
    ]
    if not segments:
        return
    low = np.array(segments)[:, :2]
    high = low + np.array(segments)[:, 2:]
    for line in lines:
        x, y, width, height = line.box
        if line.wordy and line.upright:
            inside = (high > (x + _TOUCH, y + _TOUCH)) & (low < (x + width - _TOUCH, y + height - _TOUCH))
            if inside.all(axis=1).any():
                yield line


def lettering_faults(page):
    lines = lines_on(page)
    for line in lines:
        x, y, width, height = line.box
        if line.wordy and line.points < SMALLEST_POINTS - 0.01:
            yield f"{line.text!r} is shrunk to {line.points:.1f} points"
        if min(x, y, page.width - x - width, page.height - y - height) < MARGIN - 0.05:
            yield f"{line.text!r} runs into the margin"
    for one, other in combinations([line for line in lines if line.upright], 2):
        if (one.wordy or other.wordy) and min(_shared(one.box, other.box)) > _TOUCH:
            yield f"{one.text!r} overprints {other.text!r}"
    for line in _crossings(page, lines):
        yield f"{line.text!r} crosses a line"


def faults_in(pdf):
    """Each fault once, with the first page that has it."""
    found = {}
    for number, page in enumerate(pages_of(pdf), 1):
        for fault in lettering_faults(page):
            found.setdefault(fault, number)
    return [f"page {number}: {fault}" for fault, number in found.items()]
