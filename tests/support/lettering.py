"""Finds text on a written PDF that a reader would mind: too small, overprinted, or out of its place."""

import ctypes
from functools import partial
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pypdfium2.raw as raw

from tests.support.measure import MM, pages_of

SMALLEST_POINTS = 5
MARGIN = 6.5
_SHORTEST_LINE, _SMALLEST_PANEL = 4, 16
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


def _bounds(points, matrix):
    placed = np.array([(x, y, 1) for x, y in points]) @ matrix
    return placed.min(axis=0)[:2], placed.max(axis=0)[:2]


def _points(segment_at, count):
    x, y = ctypes.c_float(), ctypes.c_float()
    for n in range(count):
        segment = segment_at(n)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        yield x.value, y.value, raw.FPDFPathSegment_GetType(segment)


def _window(handle, matrix, window):
    """What is left of `window` inside the object's clipping paths."""
    low, high = window
    clip = raw.FPDFPageObj_GetClipPath(handle)
    for index in range(raw.FPDFClipPath_CountPaths(clip)):
        count = raw.FPDFClipPath_CountPathSegments(clip, index)
        points = _points(partial(raw.FPDFClipPath_GetPathSegment, clip, index), count)
        near, far = _bounds((point[:2] for point in points), matrix)
        low, high = np.maximum(low, near), np.minimum(high, far)
    return low, high


def _visible(page, wanted, tiled):
    """Each object of one kind that shows: its handle, its matrix, and the corners of the part that shows."""

    def walk(handles, outer, window, top_level=False):
        for handle in handles:
            kind = raw.FPDFPageObj_GetType(handle)
            if kind not in (wanted, raw.FPDF_PAGEOBJ_FORM):
                continue
            if tiled and top_level and raw.FPDFClipPath_CountPaths(raw.FPDFPageObj_GetClipPath(handle)) > 0:
                continue
            edges = [ctypes.c_float() for _ in range(4)]
            raw.FPDFPageObj_GetBounds(handle, *edges)
            left, bottom, right, top = (edge.value for edge in edges)
            if wanted == raw.FPDF_PAGEOBJ_PATH and max(right - left, top - bottom) * MM < _SHORTEST_LINE:
                continue
            m = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(handle, m)
            matrix = np.array([[m.a, m.b, 0], [m.c, m.d, 0], [m.e, m.f, 1]]) @ outer
            box = _bounds([(left, bottom), (left, top), (right, bottom), (right, top)], outer)
            low, high = _window(handle, outer, (np.maximum(box[0], window[0]), np.minimum(box[1], window[1])))
            if (low > high).any():
                continue
            if kind == wanted:
                yield handle, matrix, low, high
            else:
                inner = (
                    raw.FPDFFormObj_GetObject(handle, n) for n in range(raw.FPDFFormObj_CountObjects(handle))
                )
                yield from walk(inner, matrix, (low, high))

    handles = (raw.FPDFPage_GetObject(page._page, n) for n in range(raw.FPDFPage_CountObjects(page._page)))
    to_mm = np.array([[MM, 0, 0], [0, -MM, 0], [0, page.height, 1]])
    return walk(handles, to_mm, ((-1e4, -1e4), (1e4, 1e4)), top_level=True)


def lines_on(page, tiled=False):
    """Every run of text that shows on one of `pages_of`'s pages."""
    text_page = page._page.get_textpage()
    found = []
    for handle, matrix, low, high in _visible(page, raw.FPDF_PAGEOBJ_TEXT, tiled):
        buffer = (ctypes.c_ushort * 1024)()
        length = raw.FPDFTextObj_GetText(handle, text_page.raw, buffer, ctypes.sizeof(buffer))
        size = ctypes.c_float()
        raw.FPDFTextObj_GetFontSize(handle, size)
        text = bytes(buffer)[: max(0, length - 2)].decode("utf-16-le").strip()
        points = size.value * np.hypot(*matrix[0][:2]) / MM
        if high[0] > low[0]:
            found.append(Line(text, points, (*low, *(high - low)), np.abs(matrix[0][:2]).min() < 1e-3))
    return found


def smallest_letter(pdf):
    """The size in points of the smallest text that has a letter in it."""
    lines = (line for page in pages_of(pdf) for line in lines_on(page))
    return min(line.points for line in lines if any(map(str.isalpha, line.text)))


def small_figures(pdf, points):
    """The text without letters that is under this size."""
    lines = (line for page in pages_of(pdf) for line in lines_on(page) if line.points < points)
    return {line.text for line in lines if line.text and not any(map(str.isalpha, line.text))}


def _shared(one, other):
    """How far two boxes reach into each other, across and down."""
    return [min(one[n] + one[n + 2], other[n] + other[n + 2]) - max(one[n], other[n]) for n in (0, 1)]


def _edges_and_fills(page, tiled):
    """The level and plumb edges of lines and panels, and the filled areas.

    Each is a row of its place in the painting order, then its left, top, right and bottom.
    """
    edges, fills = [], []
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    for order, (handle, matrix, low, high) in enumerate(_visible(page, raw.FPDF_PAGEOBJ_PATH, tiled)):
        raw.FPDFPath_GetDrawMode(handle, filled, stroked)
        if filled.value:
            fills.append((order, *low, *high))
        if not stroked.value and max(high - low) < _SMALLEST_PANEL:
            continue
        points = _points(partial(raw.FPDFPath_GetPathSegment, handle), raw.FPDFPath_CountSegments(handle))
        for start, end in pairwise(points):
            lengths = abs(end[0] - start[0]) * MM, abs(end[1] - start[1]) * MM
            if end[2] == raw.FPDF_SEGMENT_LINETO and min(lengths) < 0.01 and max(lengths) > _SHORTEST_LINE:
                near, far = _bounds((start[:2], end[:2]), matrix)
                near, far = np.maximum(near, low - 0.01), np.minimum(far, high + 0.01)
                if (near <= far).all() and min(far - near) < 0.1:
                    edges.append((order, *near, *far))
    return np.reshape(edges, (-1, 5)), np.reshape(fills, (-1, 5))


def _crossings(page, lines, tiled):
    """Words that run over a drawn line, or off the panel that they stand on."""
    edges, fills = _edges_and_fills(page, tiled)
    for line in lines:
        if line.wordy and line.upright:
            x, y, width, height = line.box
            low, high = (x + _TOUCH, y + _TOUCH), (x + width - _TOUCH, y + height - _TOUCH)
            # Whatever was painted before the ground that the words stand on is hidden.
            ground = fills[((fills[:, 1:3] <= low) & (fills[:, 3:] >= high)).all(axis=1), 0].max(initial=0)
            showing = edges[edges[:, 0] >= ground]
            if ((showing[:, 3:] > low) & (showing[:, 1:3] < high)).all(axis=1).any():
                yield line


def lettering_faults(page, tiled):
    lines = lines_on(page, tiled)
    for line in lines:
        x, y, width, height = line.box
        if line.wordy and round(line.points, 1) < SMALLEST_POINTS:
            yield f"{line.text!r} is shrunk to {line.points:.1f} points"
        if min(x, y, page.width - x - width, page.height - y - height) < MARGIN - 0.05:
            yield f"{line.text!r} runs into the margin"
    for one, other in combinations([line for line in lines if line.upright], 2):
        if (one.wordy or other.wordy) and min(_shared(one.box, other.box)) > _TOUCH:
            yield f"{one.text!r} overprints {other.text!r}"
    for line in _crossings(page, lines, tiled):
        yield f"{line.text!r} crosses a line"


def faults_in(pdf, tiled=False):
    """Each fault once, with the first page that has it.

    A tile's join marks and labels are meant to lie over its art, so `tiled` leaves that art out.
    """
    found = {}
    for number, page in enumerate(pages_of(pdf), 1):
        for fault in lettering_faults(page, tiled):
            found.setdefault(fault, number)
    return [f"page {number}: {fault}" for fault, number in found.items()]
