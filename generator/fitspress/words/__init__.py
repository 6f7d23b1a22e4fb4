"""Translations of everything that is printed.

Code names its translator `_` and gives it whole sentences with named fields:
`_("Round {label}", label=3)` or `_.plural("{count} sheet", "{count} sheets", 3)`.
"""

import gettext
from functools import cache
from pathlib import Path

from fitspress.problems import refusal
from fitspress.words.languages import DEFAULT_LANGUAGE as DEFAULT_LANGUAGE
from fitspress.words.languages import LANGUAGES as LANGUAGES

CATALOGUES = Path(__file__).parent / "locales"
DOMAIN = "fitspress"
SPEC_CONTEXT = "spec"
"""Keeps a board's name apart from the same word in a sentence, since the two may translate differently."""


def translatable(message: str) -> str:
    """Mark text for the catalogues where no translator is at hand yet, as in a table of constants."""
    return message


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as "1,200 sheets", for messages on screen, which are in English."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


class Translator:
    def __init__(self, language: str, catalogue: gettext.NullTranslations) -> None:
        self.language = language
        self._catalogue = catalogue

    def __call__(self, message: str, /, **fields: object) -> str:
        return self._catalogue.gettext(message).format(**fields)

    def plural(self, one: str, many: str, count: int, /, **fields: object) -> str:
        """The form that suits `count`, which also fills the field `{count}`."""
        return self._catalogue.ngettext(one, many, abs(count)).format(count=count, **fields)

    def spec_text(self, text: str, bundled: bool) -> str:
        """A name or description from a spec. Ours are translated; a user's own never is."""
        return self._catalogue.pgettext(SPEC_CONTEXT, text) if bundled and text else text

    def decimal(self, number: float, places: int = 2) -> str:
        """A measurement, without trailing zeros and with the language's decimal sign."""
        whole, _point, fraction = f"{number:.{places}f}".partition(".")
        return self._figure(whole, fraction.rstrip("0"))

    def fixed(self, number: float, places: int) -> str:
        """A number with all its decimal places, so that figures in a column line up."""
        whole, _point, fraction = f"{number:z.{places}f}".partition(".")
        return self._figure(whole, fraction)

    def _figure(self, whole: str, fraction: str) -> str:
        _, whole = self, whole.replace("-", "−")
        # Translators: a decimal number, such as 1.5
        return _("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


@cache
def translator(language: str = DEFAULT_LANGUAGE) -> Translator:
    if language not in LANGUAGES:
        raise refusal("bad-option", f"There is no language {language!r}.", f"Use {', '.join(LANGUAGES)}.")
    if language == DEFAULT_LANGUAGE:
        return Translator(language, gettext.NullTranslations())
    return Translator(language, gettext.translation(DOMAIN, CATALOGUES, [language]))
