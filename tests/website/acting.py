"""What a visitor does."""

import base64
import zlib
from io import BytesIO

from pypdf import PdfReader

from tests.studio import page as studio


def downloaded(page, selector):
    return studio.downloaded(page, selector)[1]


def text_in(pdf):
    return "\f".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)


def apart_from_pictures(pdf):
    """What must equal the command's PDF: the bytes, or only the text if the browser drew a picture for it."""
    return text_in(pdf) if b"/Subtype /Image" in pdf else pdf


def link_of(text):
    """As the docs give the format, and not by our own code."""
    packer = zlib.compressobj(wbits=-15)
    packed = packer.compress(text if isinstance(text, bytes) else text.encode()) + packer.flush()
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def text_of(link):
    return zlib.decompress(base64.urlsafe_b64decode(link + "==="), -15).decode()


def cell(page, index):
    return page.locator("#cells [role=gridcell]").nth(index)


def analysed(page):
    """Perfect and par, once both are known."""
    studio.settled(page)
    return [int(page.text_content(figure).replace("−", "-")) for figure in ("#perfect", "#par")]
