"""Print-and-play kits, custom boards and score pads for FITS and Mini FITS."""

__version__ = "0.1.0"
