"""The rulebook's words as people type them: in Russian, in the plural, or by the name that the product shows."""

import re
import tomllib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from powderhorn.wording.agreements import OPTIONS, choice_name
from powderhorn.wording.language import _, languages, speaking
from powderhorn.wording.slips import slip_for, slipped_from
from powderhorn.wording.terms import TERMS, choose_from, did_you_mean, term

_DATA = Path(__file__).parents[2] / "data"
_LONGEST = 200  # letters: far past any key or word, and the caches keep no huge one
_SHOWN_AS = {"gun": "weapon", "load": "weapon", "gear": "weapon"}  # where their names are among the terms


@dataclass(frozen=True)
class _Name:
    text: str
    word: str
    same: bool  # or else only a near thing, as a tomahawk is to a thrown weapon


def plain(text: str) -> str:
    """In lower case, with underscores for spaces and hyphens."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().lower())


def plain_key(key: str) -> str:
    return _plain_key(key[:_LONGEST])


def by_plain_keys(data: object) -> dict[str, object]:
    """A mapping as it was typed, to be looked into before any form has read it. Anything else has no keys."""
    return {plain_key(str(key)): value for key, value in data.items()} if isinstance(data, dict) else {}


@lru_cache(maxsize=4096)
def _plain_key(key: str) -> str:
    return plain(key).replace("defense", "defence").replace("center", "centre")


def meaning(typed: str, known: Collection[str], loosely: bool = True) -> str:
    """The one of `known` that is meant, or else `typed`. A word that is itself known, as a house rule's is, wins."""
    if typed in known:
        return typed
    folded = _folded(typed[:_LONGEST])
    meant = [word for word in known if _folded(word[:_LONGEST]) == folded]
    if not meant:
        name = _names(tuple(known), not typed.isascii()).get(folded)
        meant = [name.word] if name is not None and (loosely or name.same) else []
    return meant[0] if len(meant) == 1 else typed


def id_meant(typed: str, ids: Collection[str]) -> str:
    """In another letter case, if only one id fits. Or else `typed`."""
    alike = [typed] if typed in ids else _by_caseless(frozenset(ids)).get(_caseless(typed), [])
    return alike[0] if len(alike) == 1 else typed


@lru_cache(maxsize=8)
def _by_caseless(ids: frozenset[str]) -> dict[str, list[str]]:
    alike: dict[str, list[str]] = {}
    for known in ids:
        alike.setdefault(_caseless(known), []).append(known)
    return alike


def _caseless(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def nearest(typed: str, known: Collection[str]) -> str:
    """Suggests the word that this is a slip for, or else lists the choices, in the alphabet that was typed."""
    typed = typed[:80]
    foreign = 2 * sum(not letter.isascii() for letter in typed) > len(typed)
    names = {key: name for key, name in _names(tuple(known), foreign).items() if key.isascii() != foreign}
    meanings = {key: name.word for key, name in names.items()} | {word: word for word in known}
    if meant := slipped_from(_folded(typed), meanings) or slipped_from(typed, meanings):
        return did_you_mean(meant if meant in known else names[meant].text if foreign else names[meant].word)
    first = {name.word: name.text for name in reversed(names.values())} if foreign else {}
    return choose_from([first.get(word, word) for word in known])


def key_meant(typed: str, known: Collection[str]) -> str | None:
    """The one of these keys that `typed` is another name for, or a slip for."""
    typed = plain_key(typed)
    same = [key for key in known if _folded(typed) in _key_names().get(key, ())]
    return same[0] if len(same) == 1 else slip_for(typed, known)


@cache
def _key_names() -> dict[str, list[str]]:
    names = tomllib.loads((_DATA / "key_names.toml").read_text(encoding="utf-8"))
    return {key: [_folded(name) for name in others.split(",")] for key, others in names.items()}


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """Also without what Russian may vary: ё, and an adjective's gender and number."""
    return re.sub(r"(?<=[а-я]{3})(?:ый|ий|ой|ая|ое|ые|ие)(?=_|$)", "ый", plain_key(text).replace("ё", "е")).strip("!")


@lru_cache(maxsize=64)
def _names(known: tuple[str, ...], foreign: bool) -> dict[str, _Name]:
    """Of those kinds of word that `known` lists: 'лёгкое укрытие' is `light` among covers, but not among guns."""
    names: dict[str, _Name] = {}
    for kind, words in _kinds().items():
        shared = words.keys() & known
        if len(shared) == len(known) or 3 * len(shared) > 2 * len(words):
            for name in _names_of(kind, foreign):
                if name.word in shared:
                    names.setdefault(_folded(name.text), name)
    return names


@cache
def _kinds() -> dict[str, dict[str, str]]:
    return tomllib.loads((_DATA / "words.toml").read_text(encoding="utf-8"))


@cache
def _names_of(kind: str, foreign: bool) -> list[_Name]:
    """The catalogues are slow to load, and only a foreign word needs them."""
    terms, shown, names = _SHOWN_AS.get(kind, kind), [], []
    for word, others in _kinds()[kind].items():
        same, _bar, near = others.partition("|")
        names += [_Name(text.strip(), word, True) for text in same.split(",") if text.strip()]
        names += [_Name(text.strip(), word, False) for text in near.split(",") if text.strip()]
        for code in languages() if foreign else ["en"]:
            with speaking(code):
                if word in TERMS.get(terms, {}):
                    shown.append(_Name(term(terms, word).lower(), word, True))
                elif kind == "option":
                    names.append(_Name(_(OPTIONS[word][0]).lower(), word, True))
                elif kind in OPTIONS:
                    names.append(_Name(choice_name(kind, word), word, True))
    return shown + names
