"""Toolpaths to DXF, with ezdxf: in millimetres, with y upwards from the page's bottom left."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import ezdxf
from ezdxf import colors, units
from ezdxf.filemanagement import new

from fitspress.drawing.geometry import bounds
from fitspress.export.toolpaths import Layer

_VERSION = "R2000"  # the oldest that states its units, so the most widely read
_OPTIONS_LOCK = threading.Lock()


def dxf_bytes(width: float, height: float, layers: Sequence[Layer]) -> bytes:
    with _fixed_metadata():
        document = new(_VERSION, units=units.MM)
        space = document.modelspace()
        space.reset_limits((0, 0), (width, height))
        document.set_modelspace_vport(height, (width / 2, height / 2))
        for layer in layers:
            color = colors.DXF_DEFAULT_COLORS.index(int(layer.color[1:], 16))
            document.layers.add(layer.name, color=color)
            for path in layer.paths:
                closed = path[0] == path[-1]
                points = [(x, round(height - y, 6)) for x, y in (path[:-1] if closed else path)]
                # Some laser programs read only a line's own colour, and not its layer's.
                space.add_lwpolyline(points, close=closed, dxfattribs={"layer": layer.name, "color": color})
        # Programs size the drawing by these. ezdxf would not write a corner at zero.
        drawn = bounds([point for layer in layers for path in layer.paths for point in path] or [(0, 0)])
        low, high = (
            (drawn.x, round(height - drawn.bottom, 6), 0),
            (drawn.right, round(height - drawn.y, 6), 0),
        )
        space.reset_extents(low, high)
        document.header["$EXTMIN"], document.header["$EXTMAX"] = low, high
        # ezdxf would add these as it writes, in the order of a set.
        for kind in sorted(document.entitydb.dxf_types_in_use()):
            document.classes.add_class(kind)
        text = io.StringIO()
        document.write(text)
    return document.encode(text.getvalue())


@contextmanager
def _fixed_metadata() -> Iterator[None]:
    """Keeps dates and random ids out of the file. ezdxf's switch for that is global, so it is put back."""
    options = ezdxf.options  # type: ignore[attr-defined]
    with _OPTIONS_LOCK:
        before = options.write_fixed_meta_data_for_testing
        options.write_fixed_meta_data_for_testing = True
        try:
            yield
        finally:
            options.write_fixed_meta_data_for_testing = before
