"""Puts a form's words as the rulebook spells them, and reports those that mean nothing."""

from collections.abc import Collection, Iterator
from functools import cache, partial

from powderhorn.formats.forms import Among, Form, IdOf, marked_keys, with_parts
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import Tables, choices_for
from powderhorn.formats.rulebook.words import id_meant, meaning
from powderhorn.model.goals.names import PARTS_OF_A_SIDE
from powderhorn.model.table import EDGES

_HARMLESS = ("cover", "opening_cover", "material")  # no other check depends on these


def words_of(tables: Tables, among: Among) -> list[str]:
    return choices_for(tables, among.name)


def respell(form: Form, tables: Tables) -> None:
    """A reference is spelt as its id is. What means nothing is left as it was typed."""
    ids: dict[str | int, set[str]] = {}
    for where, part in with_parts(form):
        if where[1:] and (name := vars(part).get("id")):
            ids.setdefault(where[-2], set()).add(name)
    declared = [*(vars(form).get("places") or ()), *(vars(form).get("groups") or ())]
    of_sides = [f"{side}.{part}" for side in ids.get("sides", ()) for part in PARTS_OF_A_SIDE]
    ids["names"] = {name for key in ids if key != "goals" for name in ids[key]}.union(declared, of_sides, EDGES)
    words = cache(partial(words_of, tables))
    for _where, part, key, mark in _marked(form):
        known: Collection[str] = words(mark) if isinstance(mark, Among) else ids.get(mark.things, ())
        read, typed = meaning if isinstance(mark, Among) else id_meant, getattr(part, key)
        if isinstance(typed, (str, list)):  # or else it is a point, or a place written out
            setattr(part, key, read(typed, known) if isinstance(typed, str) else [read(word, known) for word in typed])


def check_words(form: Form, tables: Tables, report: Report) -> None:
    """A key whose word means nothing goes back to its default, if it has one."""
    words = cache(partial(words_of, tables))
    for where, part, key, mark in _marked(form):
        typed, field, here = getattr(part, key), type(part).model_fields[key], (*where, key)
        places = [(here, typed)] if isinstance(typed, str) else [((*here, i), word) for i, word in enumerate(typed)]
        if isinstance(mark, Among) and not all([report.known(at, word, words(mark)) for at, word in places]):
            if not field.is_required():
                setattr(part, key, field.get_default(call_default_factory=True))
            if key not in _HARMLESS:
                report.doubt(here)


def _marked(form: Form) -> Iterator[tuple[Where, Form, str, Among | IdOf]]:
    for where, part in with_parts(form):
        for key, mark in marked_keys(type(part)).items():
            if key in part.model_fields_set and key != "groups" and getattr(part, key) is not None:
                yield where, part, key, mark
