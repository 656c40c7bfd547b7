"""The gettext catalogues, and the language in force for this request or command."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parent.parent / "data" / "locales"
_language: ContextVar[str] = ContextVar("language", default="en")


@cache
def languages() -> tuple[str, ...]:
    return ("en", *sorted(path.stem for path in LOCALES.glob("*.po")))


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
def catalogue(code: str) -> dict[str, str]:
    """Every translated message that has no plural, for the browser."""
    from babel.messages.pofile import read_po

    if code == "en":
        return {}
    with (LOCALES / f"{code}.po").open("rb") as file:
        return {m.id: m.string for m in read_po(file) if m.id and isinstance(m.id, str) and isinstance(m.string, str)}


@cache
def _translations(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    # Compiled in memory, so that no built file can fall behind its source.
    compiled = io.BytesIO()
    with (LOCALES / f"{code}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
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


def inches(length: float) -> str:
    return f"{round(length, 2):g}″"


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else f"−{-value}"


def listed(items: list[str]) -> str:
    return ", ".join(items)
