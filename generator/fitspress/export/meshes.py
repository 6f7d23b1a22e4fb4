"""A triangle mesh to STL and 3MF, in millimetres, with no date or random id in either."""

import io
import struct
import zipfile
from xml.sax.saxutils import quoteattr

import numpy as np
from numpy.typing import NDArray

_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])

_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_MODEL = "3D/3dmodel.model"
_CONTENT_TYPES = (
    f'<Types xmlns="{_PACKAGE}/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>'
    "</Types>"
)
_RELATIONSHIPS = (
    f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Id="model" Target="/{_MODEL}" '
    'Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>'
)


def stl_bytes(vertices: NDArray[np.float64], triangles: NDArray[np.int64]) -> bytes:
    corners = vertices[triangles]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets = np.zeros(len(triangles), _FACET)
    facets["corners"] = corners
    facets["normal"] = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
    return struct.pack("<80sI", b"fitspress, in millimetres", len(facets)) + facets.tobytes()


def three_mf_bytes(vertices: NDArray[np.float64], triangles: NDArray[np.int64], name: str) -> bytes:
    model = "\n".join(
        [
            '<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">',
            f'<resources><object id="1" type="model" name={quoteattr(name)}><mesh><vertices>',
            *(f'<vertex x="{x:.4f}" y="{y:.4f}" z="{z:.4f}"/>' for x, y, z in vertices.tolist()),
            "</vertices><triangles>",
            *(f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in triangles.tolist()),
            "</triangles></mesh></object></resources>",
            '<build><item objectid="1"/></build></model>',
        ]
    )
    members = {"[Content_Types].xml": _CONTENT_TYPES, "_rels/.rels": _RELATIONSHIPS, _MODEL: model}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        for path, text in members.items():
            entry = zipfile.ZipInfo(path)  # dated 1980
            entry.create_system = 0  # else it differs between Windows and the rest
            package.writestr(entry, f"{_XML}{text}\n", zipfile.ZIP_DEFLATED)
    return archive.getvalue()
