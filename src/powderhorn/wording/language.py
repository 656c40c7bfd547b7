"""The gettext catalogues, and the language in force for this request or command."""

import gettext
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

LOCALES = Path(__file__).parent.parent / "data" / "locales"
_language: ContextVar[str] = ContextVar("language", default="en")


@cache
def languages() -> tuple[str, ...]:
    return ("en", *sorted(path.stem for path in LOCALES.glob("*.po")))


def best_language(wanted: list[str]) -> str:
    """The first of a browser's wishes, such as `ru-RU`, that there is a catalogue for."""
    return next((code for code in (each.strip()[:2].lower() for each in wanted) if code in languages()), "en")


def language() -> str:
    return _language.get()


@contextmanager
def speaking(wanted: str) -> Iterator[None]:
    token = _language.set(wanted if wanted in languages() else "en")
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _messages(code: str) -> "Catalog":
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    with (LOCALES / f"{code}.po").open("rb") as file:
        return read_po(file)


@cache
def catalogue(code: str) -> dict[str, str]:
    """Every translated message that has no plural, for the browser."""
    if code == "en":
        return {}
    translated = [m for m in _messages(code) if m.id and m.string]
    return {m.id: m.string for m in translated if isinstance(m.id, str) and isinstance(m.string, str)}


@cache
def _translations(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo

    # Compiled in memory, so that no built file can fall behind its source.
    compiled = io.BytesIO()
    write_mo(compiled, _messages(code))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _(message: str, /, **facts: object) -> str:
    return _translations(language()).gettext(message).format(**facts)


def ngettext(one: str, many: str, n: int, /, **facts: object) -> str:
    return _translations(language()).ngettext(one, many, n).format(n=n, **facts)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks a message for the catalogues, to be translated when it is used."""
    return message


def in_language(texts: dict[str, str]) -> str:
    """One of a scenario's own texts."""
    return texts.get(language()) or texts.get("en") or next(iter(texts.values()), "")


def digits(value: float, significant: int = 6) -> str:
    """As a file has it: with a full stop, no needless zero, and never an exponent."""
    if not math.isfinite(value):
        return str(value)
    kept = max(significant, min(len(str(int(abs(value)))), 15))  # a float holds no more
    return format(Decimal(f"{value:.{kept}g}"), "f")


def decimal(value: float, form: str = "") -> str:
    """With the language's own decimal mark."""
    whole, point, fraction = (format(value, form) if form else digits(value)).partition(".")
    return _("{whole}.{fraction}", whole=whole, fraction=fraction) if point else whole


def inches(length: float) -> str:
    return f"{decimal(round(length, 2))}″"


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else f"−{-value}"


def numeral(value: int) -> str:
    """With a true minus."""
    return str(value).replace("-", "−")


def either(items: list[str]) -> str:
    if len(items) < 2:
        return listed(items)
    return _("{others} or {last}", others=listed(items[:-1]), last=items[-1])


def listed(items: list[str]) -> str:
    return ", ".join(items)
