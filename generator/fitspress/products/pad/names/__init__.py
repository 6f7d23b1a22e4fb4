"""The one reader of people's names, for the flag, the file, the studio and the site.

A line is left out only where it is plainly no person, and each such line is reported. A list that could be
read in two ways gets a question. E-mail addresses and phone numbers reach neither a page nor a message.
"""

from fitspress.products.pad.names.cells import has_contact
from fitspress.products.pad.names.name_list import REASONS, NameList
from fitspress.products.pad.names.one_line import as_line
from fitspress.products.pad.names.reading import names_in_file, names_in_text

__all__ = ["REASONS", "NameList", "as_line", "has_contact", "names_in_file", "names_in_text"]
