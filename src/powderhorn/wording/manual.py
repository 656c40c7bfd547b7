"""The rules manual as Markdown. Its numbers are the rulebook's data, so a scenario's house rules show in it."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from powderhorn.model.goals.event_cards import EVENTS
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.traits import TRAITS
from powderhorn.rules.goals.dealing import WEATHER_ROLL
from powderhorn.wording.goals.event_cards import EVENT_WORDS
from powderhorn.wording.goals.objectives import OBJECTIVE_WORDS
from powderhorn.wording.goals.plots import PLOT_WORDS
from powderhorn.wording.language import _, inches, signed, speaking
from powderhorn.wording.terms import term
from powderhorn.wording.traits import TALENT_WORDS, TRAIT_WORDS

MANUALS = Path(__file__).parent.parent / "data" / "manual"


def rules_markdown(tables: dict[str, Any], language: str = "en") -> str:
    """`tables` is the rulebook's data. A language with no manual gets the English one."""
    written_in = _written_in(language)
    with speaking(written_in):
        traits = [(key, _(TRAIT_WORDS[key][1])) for key in TRAITS]
        objectives = [_objective_row(key, tables["winning"]) for key in OBJECTIVES]
        return _template(written_in).render(tables, traits=traits, objectives=objectives, **_full_game())


def _full_game() -> dict[str, object]:
    """The tables of section 13."""
    blanks = {"officer": _("[the officer]"), "chosen": _("[drawn by lot]")}
    events = [(kind.roll, *EVENT_WORDS[key]) for key, kind in EVENTS.items()]
    return {
        "plots": [(key, _(words.name), _(words.text, **blanks)) for key, words in PLOT_WORDS.items()],
        "talents": [(key, _(name), _(effect)) for key, (name, effect) in TALENT_WORDS.items()],
        "events": [(roll, _(name), _(text, subject=blanks["chosen"])) for roll, name, text in events],
        "weather_roll": WEATHER_ROLL,
    }


def _objective_row(key: str, winning: dict[str, float]) -> tuple[str, str, bool]:
    words = OBJECTIVE_WORDS[key]
    numbers = {
        name: share(value) if name.endswith("share") else inches(value) if isinstance(value, float) else value
        for name, value in winning.items()
    }
    return _(words.name) + " **(H)**" * words.ours, _(words.rule, **numbers), OBJECTIVES[key].decisive


def rule_titles(language: str = "en") -> dict[str, str]:
    """Each rule's title, by its id, in the manual's order."""
    return dict(re.findall(r"^### (\d+\.\d+) (.+)$", _source(_written_in(language)), re.MULTILINE))


def unclear_markdown(language: str = "en") -> str:
    """The places where the book is unclear, and what the referee does there."""
    return _source(_written_in(language, "unclear"), "unclear")


def _written_in(language: str, page: str = "rules") -> str:
    return language if f"{page}.{language}.md" in [path.name for path in MANUALS.iterdir()] else "en"


@cache
def _source(language: str, page: str = "rules") -> str:
    return (MANUALS / f"{page}.{language}.md").read_text(encoding="utf-8")


@cache
def _template(language: str) -> Template:
    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    jinja.filters |= {"inches": inches, "signed": _modifier, "share": share, "term": _term, "terms": _terms}
    return jinja.from_string(_source(language))


def _modifier(value: int) -> str:
    return signed(value) if value else "0"


def share(value: float) -> str:
    fraction = Fraction(value).limit_denominator(12)
    return str(fraction) if value < 1 and abs(fraction - value) < 0.001 else f"{value:.0%}"


def _term(key: str, kind: str) -> str:
    """A house rule's own word must not be taken for markup."""
    return re.sub(r"([\\`*_\[\]<>|#&])", r"\\\1", term(kind, key))


def _terms(keys: Iterable[str], kind: str) -> str:
    return ", ".join(_term(key, kind) for key in keys)
