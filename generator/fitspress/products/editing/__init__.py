"""Editing a spec as a document: opening it, changing its boards, and saving it, with no front end.

Every change gives a new `Document`, and leaves the comments and the layout of its text as they are.
"""

from fitspress.products.editing.documents import UNFINISHED, Checked, Document
from fitspress.products.editing.edits import FILE_KEYS, TEXTS, Edits, edited
from fitspress.products.editing.links import link_to
from fitspress.products.editing.workspace import Workspace

__all__ = [
    "FILE_KEYS",
    "TEXTS",
    "UNFINISHED",
    "Checked",
    "Document",
    "Edits",
    "Workspace",
    "edited",
    "link_to",
]
