"""What the parts of a season are made of. They are kept as JSON, and are read strictly, since no person types them."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from powderhorn.api import InputError
from powderhorn.wording.language import languages, speaking

Texts = dict[str, str]  # by language
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Points = Annotated[int, Field(ge=-1_000_000_000, le=1_000_000_000)]
Moment = Annotated[float, Field(ge=0, le=1e10)]  # seconds since 1970


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def stamp(self) -> str:
        """It changes with what this holds, so that a page can say which version it showed."""
        return sha256(self.model_dump_json().encode()).hexdigest()[:16]


class SeasonError(Exception):
    """The season does not allow it, for the reason given. Nothing was done."""


def check_known(kind: str, typed: Iterable[str], known: list[str]) -> None:
    for key in typed:
        if key not in known:
            raise InputError(kind, key, known)


def in_every_language(text: Callable[[], str]) -> Texts:
    """So that what is stored can be read by anyone. A language in which it is the same as in English is left out."""
    texts: Texts = {}
    for code in languages():
        with speaking(code):
            if (said := text()) != texts.get("en"):
                texts[code] = said
    return texts
