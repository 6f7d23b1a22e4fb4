"""A kit carries only what it shows."""

import base64
import json
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageCms, PngImagePlugin
from pypdf import PdfReader
from pypdf.generic import StreamObject

from tests.support import art
from tests.support.measure import pages_of

CASES = Path(__file__).parents[2] / "cases/pictures"
MARK = "xyzzy"
GRID = "\n".join([". . . . . ."] * 10)


def attached(pdf):
    return {name: content for name, (content,) in PdfReader(pdf).attachments.items()}


def everything_in(pdf):
    """The file, and each of its objects and streams once it is decoded."""
    reader = PdfReader(pdf)
    objects = [reader.get_object(number) for number in reader.xref[0]]
    streams = [each.get_data() for each in objects if isinstance(each, StreamObject)]
    return b"\n".join([pdf.read_bytes(), repr(objects).encode(), *streams])


def has_mark(content):
    return any(MARK.encode(encoding) in content.lower() for encoding in ("ascii", "utf-16-be"))


def marked_photo(kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = MARK
    exif.get_ifd(0x8825)[0x001C] = MARK.encode()
    text.add_text("Author", MARK)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace("built".encode("utf-16-be"), MARK.encode("utf-16-be"))
    pixels = Image.open(BytesIO(art.photo(300, 200)))
    saved = art.saved(
        pixels, kind, exif=exif, xmp=MARK.encode(), comment=MARK, pnginfo=text, icc_profile=profile
    )
    return saved + MARK.encode() if kind in ("JPEG", "PNG") else saved


def marked_svg():
    photo = base64.b64encode(marked_photo("JPEG")).decode()
    return art.svg(
        f"""<!-- {MARK} --><title>{MARK}</title><metadata>{MARK}</metadata><style>/* {MARK} */</style>
        <text display="none">{MARK}</text><a href="/home/{MARK}"><circle id="{MARK}" r="50"/></a>
        <image width="30" height="20" href="data:image/jpeg;base64,{photo}"/>"""
    )


def marked_font():
    font, file = TTFont(BytesIO(art.font("Lakes"))), BytesIO()
    for number in range(15):
        font["name"].setName(MARK, number, 3, 1, 0x409)
    font["OS/2"].achVendID = MARK[:4]
    font.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "shape"), [("JPEG", "game"), ("PNG", "pack"), ("WEBP", "board"), ("AVIF", "game")]
)
def test_no_comment_path_or_metadata_reaches_any_file(run, tmp_path, kind, shape):
    folder = tmp_path / MARK
    look = f'[art] # {MARK}\nlogo = "{MARK}/{MARK}.svg"\ncover = "{MARK}.png"\nfont = "{MARK}.ttf"'
    board = f'# {MARK}\nname = "North" # {MARK}\ngame = "{MARK}-own.toml"\ngrid = """\n# {MARK}\n{GRID}"""\n'
    top = f'name = "Lakes"\nextends = "{MARK}-own.toml"\nexpansion = {json.dumps(shape == "pack")}\n'
    top += f'boards = ["{MARK}-1.toml", # {MARK}\n"{MARK}-2.csv"]\n'
    files = {
        f"{MARK}-base.toml": f'# {MARK}\nextends = "mini-fits"\nplayers = 1\n',
        f"{MARK}-own.toml": f'name = "Ours" # {MARK}\nextends = "../{MARK}/{MARK}-base.toml"\n',
        f"{MARK}-1.toml": board,
        f"{MARK}-2.csv": f"# {MARK}\n# name = South\n# game = {MARK}-own.toml\n{GRID.replace(' ', ',')}",
        f"{MARK}.toml": (board if shape == "board" else top) + look,
        f"{MARK}/{MARK}.svg": marked_svg(),
        f"{MARK}.png": marked_photo(kind),
        f"{MARK}.ttf": marked_font(),
    }
    (folder / MARK).mkdir(parents=True)
    for name, content in files.items():
        content = content.encode() if isinstance(content, str) else content
        assert has_mark(content)
        (folder / name).write_bytes(content)
    run("build", folder / f"{MARK}.toml", "--only", "kit", "--format", "pdf", "-o", folder)
    run("pad", folder / f"{MARK}.toml", "--cover", "--sheets", 1, "-o", folder / MARK / "pad.pdf")
    run("pad", folder / f"{MARK}.toml", "--cover", "--sheets", 1, "-o", tmp_path / "pad.svg")
    kit = folder / MARK / "kit.pdf"
    assert "logo.png" in attached(kit) or shape != "game"
    assert not has_mark(everything_in(kit)) and not has_mark(everything_in(kit.with_name("pad.pdf")))
    page = (tmp_path / "pad.svg").read_text()
    pictures = [base64.b64decode(part.split('"')[0]) for part in page.split(";base64,")[1:]]
    assert len(pictures) == 2 and not any(map(has_mark, [page.encode(), *pictures]))


@pytest.fixture
def kit(design, run, tmp_path):
    def build(look, *flags, **keys):
        run("build", design(look, **keys), "--only", "kit", "--format", "pdf", "-o", tmp_path / "out", *flags)
        return tmp_path / "out/lakes/kit.pdf"

    return build


def test_real_files_are_passed_on_as_bare_pixels(kit):
    logo, cover = (
        (name, (CASES / name).read_bytes()) for name in ("private-details.svg", "gps-no-end-marker.jpg")
    )
    assert Image.open(BytesIO(cover[1])).getexif().get_ifd(0x8825)
    pdf = kit({"logo": logo, "cover": cover})
    files = attached(pdf)
    assert sorted(files) == ["cover.jpg", "lakes.toml", "logo.png"]
    assert Image.open(BytesIO(files["logo.png"])).info == {}
    assert [name for name, _ in Image.open(BytesIO(files["cover.jpg"])).applist] == ["APP0"]
    assert not any(word in everything_in(pdf) for word in (b"jane", b"secret", b"private", b"Exif"))


def test_what_is_cropped_off_or_erased_is_left_out(kit):
    cover = Image.new("RGB", (3000, 600), art.MAGENTA)
    cover.paste(art.CYAN, (1000, 0, 2000, 600))
    logo = Image.new("RGBA", (90, 90), (*art.MAGENTA, 0))
    logo.paste((*art.CYAN, 255), (20, 20, 70, 70))
    files = attached(
        kit({"logo": ("l.png", art.saved(logo, "PNG")), "cover": ("c.png", art.saved(cover, "PNG"))})
    )
    for name in ("logo.png", "cover.png"):
        pixels = np.asarray(Image.open(BytesIO(files[name])))[..., :3]
        assert art.where(pixels, art.CYAN) and not art.where(pixels, art.MAGENTA)


@pytest.mark.parametrize("theme", ["mono", "low-ink"])
def test_a_cover_that_is_not_printed_is_not_attached(kit, theme):
    files = attached(kit({"logo": ("l.svg", art.svg()), "cover": ("c.jpg", art.photo())}, "--theme", theme))
    assert sorted(files) == ["lakes.toml", "logo.png"] and b"cover" not in files["lakes.toml"]
    in_colour = art.where(np.asarray(Image.open(BytesIO(files["logo.png"])))[..., :3], art.MAGENTA)
    assert bool(in_colour) == (theme == "low-ink")


@pytest.mark.parametrize("name", ["Calm water", "Calm 湖"])
def test_no_font_is_attached_and_whoever_rebuilds_gets_ours_or_is_asked(kit, run, tmp_path, name):
    (spec,) = attached(kit({"font": ("Face.ttf", art.font("Calm湖"))}, name=name)).values()
    (tmp_path / "again.toml").write_bytes(spec)
    again = ("build", tmp_path / "again.toml", "--only", "rules", "--format", "pdf", "-o", tmp_path)
    if name.isascii():
        run(*again)
    else:
        assert "--font" in run(*again, status=1).output
        run(*again, "--font", tmp_path / "Face.ttf")
    assert name in pages_of(tmp_path / "again/rules.pdf")[0].text
