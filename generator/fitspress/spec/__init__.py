"""Reading and writing specs, locating their problems, and finding the bundled ones."""

from fitspress.spec.bundled import BUNDLED_FOLDER, MAIN_GAMES, bundled_games
from fitspress.spec.bundles import Bundle, unpack
from fitspress.spec.loading import Report, Spec, inspect, load
from fitspress.spec.names import safe_name
from fitspress.spec.opening import read_source
from fitspress.spec.reader import MemoryReader, Reader, RecordingReader, read_disk
from fitspress.spec.source import Source

__all__ = [
    "BUNDLED_FOLDER",
    "MAIN_GAMES",
    "Bundle",
    "MemoryReader",
    "Reader",
    "RecordingReader",
    "Report",
    "Source",
    "Spec",
    "bundled_games",
    "inspect",
    "load",
    "read_disk",
    "read_source",
    "safe_name",
    "unpack",
]
