"""Keeps a battle's briefings true when a side's units are replaced.

A briefing is its author's prose, so sentences are only ever left out, and one is added that lists the new units.
"""

import re
from collections.abc import Callable, Iterable

from powderhorn.formats.force.files import text_in, titled
from powderhorn.formats.scenario.form import GunForm, ScenarioForm, UnitForm
from powderhorn.wording.language import N_, _, language, languages, listed, speaking
from powderhorn.wording.quick.places import paragraph
from powderhorn.wording.terms import in_all_languages

Text = str | dict[str, str]
_SENTENCE = re.compile(r".+?(?:[.!?…][”»\"']?\s+(?=[^a-zа-яё])|$)", re.DOTALL)
_ENDING = re.compile(r"(?<=\w{3})(s|[аеиоуыэюяйь]+[вмх]?и?)$")  # of an English or a Russian noun
# A sentence that begins so makes no sense without the one before it.
_REFERS_BACK = re.compile(r"(He|Here|His|It|Its|Their|They|Его|Здесь|Их|Он|Она|Они)\b")
# What a briefing calls an arm, whatever its units' names.
_ARMS = {"cavalry": N_("horsemen, riders, cavalry"), "artillery": N_("cannon, guns, canister, artillery")}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", text)


def _stem(word: str) -> str:
    return _ENDING.sub("", word.casefold())


def _stems(things: Iterable[UnitForm | GunForm], loosely: bool) -> set[str]:
    """Of the words that a briefing would call them by: a profile, a name of one word, or a proper noun in a name.

    `loosely`, the last word of any name counts too, though it may be as common as band or men.
    """
    stems = set()
    for thing in things:
        kind = in_all_languages("profile", thing.profile) if isinstance(thing, UnitForm) else {}
        names = thing.name.values() if isinstance(thing.name, dict) else [thing.name or ""]
        for words in map(_words, [*names, *kind.values(), *[thing.id] * (loosely or not thing.name)]):
            last = words[-1:] if loosely or len(words) == 1 else []
            stems |= {_stem(word) for word in [*last, *filter(str.istitle, words[1:])]}
    return stems


def _stems_in(*texts: Text | None) -> set[str]:
    each = [one for text in filter(None, texts) for one in (text.values() if isinstance(text, dict) else [text])]
    return set(map(_stem, _words(" ".join(each))))


def _without(text: Text, stems: set[str], and_the_rest: bool) -> Text:
    """A translation with as many sentences loses the same ones as the English, so that all readers are told alike."""
    texts = text if isinstance(text, dict) else {"": text}
    sentences = {code: _SENTENCE.findall(each) for code, each in texts.items()}
    kept = {}
    for code, own in sentences.items():
        judged = sentences["en"] if len(sentences.get("en", [])) == len(own) else own
        kept[code], is_gone = "", False
        for sentence, alike in zip(own, judged, strict=True):
            follows = is_gone and (and_the_rest or _REFERS_BACK.match(alike))
            is_gone = bool(follows or _stems_in(alike) & stems)
            kept[code] += "" if is_gone else sentence
        kept[code] = kept[code].strip()
    return kept if isinstance(text, dict) else kept[""]


def _in_each_language(text: Text, change: Callable[[str], str]) -> Text:
    if isinstance(text, str):
        return change(text)
    changed = {}
    for code, each in text.items():
        with speaking(code if code in languages() else language()):
            changed[code] = change(each)
    return changed


def _roster(units: list[UnitForm], guns: list[GunForm]) -> str:
    """With no numbers of figures, which may yet be changed."""

    def names(things: Iterable[UnitForm | GunForm]) -> str:
        return listed([text_in(thing.name) or titled(thing.id) for thing in things])

    here, waiting = names(u for u in units if not u.reserve), names(u for u in units if u.reserve)
    told = [
        here and _("Your force: {units}.", units=here),
        guns and _("Artillery: {guns}.", guns=names(guns)),
        waiting and _("In reserve: {units}.", units=waiting),
    ]
    return " ".join(sentence for sentence in told if sentence)


def rewrite_briefings(form: ScenarioForm, side: int, gone: list[UnitForm | GunForm], lost_arms: set[str]) -> bool:
    """Returns whether any sentence was left out. `lost_arms` are those of `_ARMS` that the side has no more.

    What follows a mention of a side's own old units is advice on using them, so that goes too.
    """
    own, enemy = form.sides[side], form.sides[1 - side]
    guns = [gun for gun in form.guns if gun.crew in [unit.id for unit in own.units]]
    old = _stems(gone, loosely=True) | _stems_in(paragraph([_ARMS[arm] for arm in lost_arms]))
    present = _stems([*own.units, *enemy.units, *form.guns], loosely=True) | _stems_in(own.name, enemy.name)
    absent = _stems(gone, loosely=False) - present
    places = [(form, "summary"), (form, "briefing"), (enemy, "briefing"), (own, "briefing")]
    places += [(trigger, "say") for trigger in form.triggers or [] if vars(trigger)["then"]]
    shortened = False
    for holder, key in places:
        if not (text := getattr(holder, key)):
            continue
        kept = _without(text, old if holder is own else absent, and_the_rest=holder is own)
        shortened |= kept != text
        if holder is own:
            kept = _in_each_language(kept, lambda each: f"{each} {_roster(own.units, guns)}".strip())
        setattr(
            holder,
            key,
            ({code: each for code, each in kept.items() if each} if isinstance(kept, dict) else kept) or None,
        )
    return shortened
