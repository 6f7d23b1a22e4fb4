"""Measures written PDFs, in millimetres from each page's top left, knowing nothing of the scene."""

import ctypes
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

MM = 25.4 / 72


class Drawn(NamedTuple):
    """A path: its subpaths as arrays of points (control points included), and how it is painted."""

    lines: list
    stroke_width: float | None
    stroke: tuple | None
    fill: tuple | None
    dashed: bool

    @property
    def box(self):
        points = np.concatenate(self.lines)
        low, high = points.min(axis=0), points.max(axis=0)
        return (*low, *(high - low))


def pages_of(pdf):
    """The pages of a PDF, given as a path or as bytes."""
    document = pdfium.PdfDocument(pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes())
    return [PdfPage(document, index) for index in range(len(document))]


class PdfPage:
    def __init__(self, document, index):
        self._document = document
        self._page = document[index]
        self.width, self.height = (length * MM for length in self._page.get_size())

    @cached_property
    def text(self):
        """All the text, with single spaces."""
        return " ".join(self._page.get_textpage().get_text_range().split())

    def text_in(self, box):
        x, y, width, height = box
        top = self.height - y
        found = self._page.get_textpage().get_text_bounded(
            x / MM, (top - height) / MM, (x + width) / MM, top / MM
        )
        return " ".join(found.split())

    def raster(self, per_mm=4, smooth=True):
        """An RGB array with `per_mm` pixels to the millimetre."""
        rough = {f"no_smooth{kind}": not smooth for kind in ("text", "image", "path")}
        return np.asarray(self._page.render(scale=per_mm * MM, **rough).to_pil().convert("RGB"))

    def ink_margin(self, per_mm=5):
        """The distance from the nearest ink to an edge of the page, to one pixel."""
        ink = self.raster(per_mm).min(axis=2) < 250
        if not ink.any():
            return min(self.width, self.height) / 2
        rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
        across, down = self.width / ink.shape[1], self.height / ink.shape[0]
        return min(
            columns[0] * across,
            rows[0] * down,
            self.width - (columns[-1] + 1) * across,
            self.height - (rows[-1] + 1) * down,
        )

    @cached_property
    def paths(self):
        """Every path, those inside forms included."""
        return [self._path(handle, matrix) for handle, matrix in self._objects(raw.FPDF_PAGEOBJ_PATH)]

    @cached_property
    def text_boxes(self):
        """The box of the ink of each line of text."""
        boxes = []
        for handle, matrix in self._objects(raw.FPDF_PAGEOBJ_TEXT, own_matrix=False):
            edges = [ctypes.c_float() for _ in range(4)]
            raw.FPDFPageObj_GetBounds(handle, *edges)
            left, bottom, right, top = (edge.value for edge in edges)
            corners = (
                np.array([(left, bottom, 1), (right, top, 1), (left, top, 1), (right, bottom, 1)]) @ matrix
            )
            low, high = corners.min(axis=0)[:2], corners.max(axis=0)[:2]
            boxes.append((*low, *(high - low)))
        return boxes

    @cached_property
    def image_count(self):
        return len(list(self._objects(raw.FPDF_PAGEOBJ_IMAGE)))

    def _objects(self, wanted, own_matrix=True):
        def walk(handles, outer):
            for handle in handles:
                kind = raw.FPDFPageObj_GetType(handle)
                if kind not in (wanted, raw.FPDF_PAGEOBJ_FORM):
                    continue
                m = raw.FS_MATRIX()
                raw.FPDFPageObj_GetMatrix(handle, m)
                matrix = np.array([[m.a, m.b, 0], [m.c, m.d, 0], [m.e, m.f, 1]]) @ outer
                if kind == wanted:
                    yield handle, matrix if own_matrix else outer
                else:
                    count = raw.FPDFFormObj_CountObjects(handle)
                    yield from walk((raw.FPDFFormObj_GetObject(handle, n) for n in range(count)), matrix)

        page = self._page.raw
        handles = (raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page)))
        return walk(handles, np.array([[MM, 0, 0], [0, -MM, 0], [0, self.height, 1]]))

    @staticmethod
    def _path(handle, matrix):
        lines = []
        x, y, width = ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
        for n in range(raw.FPDFPath_CountSegments(handle)):
            segment = raw.FPDFPath_GetPathSegment(handle, n)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                lines.append([])
            lines[-1].append((x.value, y.value, 1))
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(handle, filled, stroked)
        raw.FPDFPageObj_GetStrokeWidth(handle, width)

        def colour(getter):
            channels = [ctypes.c_uint() for _ in range(4)]
            getter(handle, *channels)
            return tuple(channel.value for channel in channels[:3])

        return Drawn(
            [(np.array(line) @ matrix)[:, :2] for line in lines],
            width.value * abs(np.linalg.det(matrix)) ** 0.5 if stroked.value else None,
            colour(raw.FPDFPageObj_GetStrokeColor) if stroked.value else None,
            colour(raw.FPDFPageObj_GetFillColor) if filled.value else None,
            raw.FPDFPageObj_GetDashCount(handle) > 0,
        )
