"""The objectives that a player asks of a quick battle, and which of them can be played together."""

from collections.abc import Sequence

from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.rulebook.words import meaning, plain_key
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.wording.goals.objectives import OBJECTIVE_WORDS
from powderhorn.wording.language import _, languages, speaking
from powderhorn.wording.terms import suggestion

ANY = "any"  # left to the seed
_FOR_ANY = ("", ANY, "random", "любая")
# A table has one settlement. Whether each objective that is about it makes a side its attacker, or its defender.
ATTACKS = {"raid": True, "pillage": True, "defence": False, "protection": False}


def objective_name(kind: str) -> str:
    return _(OBJECTIVE_WORDS[kind].name)


def read_objectives(typed: Sequence[str]) -> list[str]:
    """Each side's key, or ANY. A single word is the first side's. Raises FileError."""
    words = typed.split(",") if isinstance(typed, str) else list(typed)
    if len(words) > 2:
        raise file_error("", _("Name at most two objectives, one for each side: {example}.", example="raid,defence"))
    kinds = [_objective_of(str(word or "")) for word in words] + [ANY] * (2 - len(words))
    if (cause := clash(kinds)) is not None:
        raise file_error("", cause)
    return kinds


def _objective_of(typed: str) -> str:
    """From its key, or from its name in any language."""
    names = dict.fromkeys(_FOR_ANY, ANY) | {kind: kind for kind in OBJECTIVES}
    for code in languages():
        with speaking(code):
            names |= {plain_key(objective_name(kind)): kind for kind in OBJECTIVES}
    word = plain_key(typed)
    kind = names.get(word) or names.get(meaning(word, OBJECTIVES))
    if kind is None:
        cause = _("No objective is called '{name}'.", name=shown(typed))
        raise file_error("", f"{cause} {suggestion(word, [*OBJECTIVES, ANY])}")
    return kind


def clash(kinds: list[str]) -> str | None:
    """Why the two can't be played together, if they can't."""
    if ANY in kinds:
        return None
    names = {"first": objective_name(kinds[0]), "second": objective_name(kinds[1])}
    if kinds[0] in ATTACKS and ATTACKS[kinds[0]] == ATTACKS.get(kinds[1]):
        return _(
            "'{first}' and '{second}' don't go together: a table has one settlement, "
            "which only one side can attack and only one can keep.",
            **names,
        )
    if not any(OBJECTIVES[kind].decisive for kind in kinds):
        return _("'{first}' and '{second}' don't go together: neither side would have a reason to attack.", **names)
    return None
