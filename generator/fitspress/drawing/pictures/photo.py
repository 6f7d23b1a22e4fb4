"""A PNG, JPEG, WebP or AVIF to pixels, with Pillow."""

import math
import warnings
from io import BytesIO

from PIL import ExifTags, Image, ImageCms, ImageOps

from fitspress.drawing.pictures.painting import (
    JPEG_QUALITY,
    MOST_PIXELS,
    Painted,
    Request,
    too_many_pixels,
    unreadable_photo,
)
from fitspress.problems import refusal

MOST_COSTLY_PIXELS = 40_000_000  # for the decoders that take up to 20 bytes a pixel
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF")
_ON_ITS_SIDE = (5, 6, 7, 8)  # values of EXIF's orientation
_BAND_PIXELS = 4_000_000
_LANCZOS_REACH = 3


def paint_photo(request: Request) -> Painted:
    name = request.file.name
    try:
        # Pillow warns of large pictures by a limit of its own, and of odd metadata.
        with warnings.catch_warnings(action="ignore"):
            pixels, whole = _upright(request)
    except Image.DecompressionBombError:
        raise too_many_pixels(name) from None
    except MemoryError:
        hint = "Close other programs, or save a smaller copy. 3000 pixels on the long side are plenty."
        raise refusal("file-too-large", f"There is not enough memory to read {name}.", hint) from None
    except (OSError, ValueError, SyntaxError, RuntimeError, EOFError):
        raise unreadable_photo(name) from None
    if not request.as_jpeg:
        return Painted(rgba_bytes(pixels), whole)
    # A new image has none of the old one's metadata, which Pillow would copy.
    fresh, file = Image.new("RGB", pixels.size, "white"), BytesIO()
    fresh.paste(pixels, mask=pixels if pixels.mode == "RGBA" else None)
    fresh.save(file, "JPEG", quality=JPEG_QUALITY)
    return Painted(file.getvalue(), whole)


def rgba_bytes(pixels: Image.Image) -> bytes:
    """Clears the colour of transparent pixels, since it can hold whatever the designer erased."""
    pixels = pixels.convert("RGBA")
    pixels.paste(0, mask=pixels.getchannel("A").point([255] + [0] * 255))
    return pixels.tobytes()


def _upright(request: Request) -> tuple[Image.Image, tuple[int, int]]:
    opened = Image.open(BytesIO(request.file.content), formats=_FORMATS)
    _refuse_if_too_large(opened, request.file.name)
    orientation = opened.getexif().get(ExifTags.Base.Orientation, 1)

    def turned(across: float, down: float) -> tuple[float, float]:
        return (down, across) if orientation in _ON_ITS_SIDE else (across, down)

    whole_width, whole_height = map(int, turned(*opened.size))
    width, height = map(int, turned(*request.size))
    across, down = turned(*request.shown)
    opened.draft(None, (math.ceil(width / across), math.ceil(height / down)))  # a JPEG can be read smaller
    pixels = _in_srgb(_resized(opened, (across, down), (width, height)), opened)
    pixels.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(pixels, in_place=True)
    return pixels, (whole_width, whole_height)


def _refuse_if_too_large(opened: Image.Image, name: str) -> None:
    costly = {"WEBP": "WebP", "AVIF": "AVIF"}.get(opened.format or "")
    if opened.mode == "CMYK" and opened.info.get("progressive"):
        costly = "a progressive JPEG in CMYK"
    limit = MOST_COSTLY_PIXELS if costly else MOST_PIXELS
    if opened.width * opened.height > limit:
        raise too_many_pixels(name, limit, costly or "")


def _resized(source: Image.Image, shown: tuple[float, float], size: tuple[int, int]) -> Image.Image:
    """Works in bands, because converting or resizing the whole of a large picture would copy it."""
    mode = "CMYK" if source.mode == "CMYK" else "RGBA" if source.has_transparency_data else "RGB"
    result = Image.new(mode, size)
    left, top = (round(whole * (1 - share) / 2, 6) for whole, share in zip(source.size, shown, strict=True))
    step = (source.height - 2 * top) / result.height  # rows of the source to one of the result
    rows = max(1, int(_BAND_PIXELS / source.width / step))
    margin = _LANCZOS_REACH * max(step, 1)
    for row in range(0, result.height, rows):
        count = min(rows, result.height - row)
        start, end = top + row * step, min(top + (row + count) * step, source.height)
        first, last = max(0, int(start - margin)), min(source.height, math.ceil(end + margin))
        band = source.crop((0, first, source.width, last))
        if band.mode.startswith("I"):  # 16 bits of grey, which a plain conversion clips to white
            band = band.point(lambda level: level / 257).convert("L")
        box = (left, start - first, source.width - left, end - first)
        band = band.convert(mode).resize((result.width, count), Image.Resampling.LANCZOS, box)
        result.paste(band, (0, row))
    return result


def _in_srgb(pixels: Image.Image, source: Image.Image) -> Image.Image:
    """Phones use a wider space of colours, which would print dull."""
    mode = "RGBA" if pixels.mode == "RGBA" else "RGB"
    if profile := source.info.get("icc_profile"):
        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(pixels, BytesIO(profile), srgb, outputMode=mode) or pixels
        except (ImageCms.PyCMSError, OSError):
            pass  # viewers too ignore a profile that is broken, or is for another kind of pixel
    return pixels.convert(mode)
