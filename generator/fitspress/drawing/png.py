"""The container of a PNG. It is written here because Pillow does not run in a browser, nor write in bands."""

import struct
import zlib

_DEPTH_AND_COLOR_TYPE = {"1": (1, 0), "RGB": (8, 2), "RGBA": (8, 6)}


def png_file(width: int, height: int, mode: str, packed: bytes, dpi: float | None = None) -> bytes:
    """`packed` is the deflated rows, each after the byte that names its filter."""
    chunks = [(b"IHDR", struct.pack(">IIBB3x", width, height, *_DEPTH_AND_COLOR_TYPE[mode]))]
    if dpi:
        per_metre = round(dpi / 0.0254)
        chunks.append((b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)))
    chunks += [(b"IDAT", packed), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )
