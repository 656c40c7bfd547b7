"""A force's file: one side's units, with no table. What it stores never depends on today's lists."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from powderhorn.formats.force.form import MOST_UNITS, ForceForm, ForceUnitForm
from powderhorn.formats.force.lists import Fielded, ListedUpgrade, Nation, Upgrade, bundled_lists, field_unit
from powderhorn.formats.forms import Form, read_word
from powderhorn.formats.problems import FileError, Report, Where, file_error
from powderhorn.formats.rulebook.tables import Overlay, Tables, bundled_tables, choices_for
from powderhorn.formats.rulebook.words import by_plain_keys, meaning
from powderhorn.formats.scenario.form import FORMAT, MOST_FIGURES
from powderhorn.formats.scenario.loading import too_new
from powderhorn.formats.scenario.tidying import whole_if_whole
from powderhorn.formats.scenario.validation import salvage
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.wording.language import _, in_language
from powderhorn.wording.terms import term

_FIRST_NATIONS = ("british", "french", "native", "american")  # stored files name these, so they are known for ever


@dataclass(frozen=True)
class ForceUnit:
    form: ForceUnitForm
    fielded: Fielded

    @property
    def name(self) -> str:
        return text_in(self.form.name) or titled(self.form.id or "") or profile_name(self.form.profile)

    @property
    def figures(self) -> int:
        return self.form.figures or 1


@dataclass(frozen=True)
class Force:
    form: ForceForm  # in its normal form
    units: tuple[ForceUnit, ...]
    tables: Tables  # the rulebook's data, with the force's own profiles

    @property
    def name(self) -> str:
        return text_in(self.form.name)

    @property
    def points(self) -> int:
        return sum(unit.fielded.points for unit in self.units)

    @property
    def figures(self) -> int:
        return sum(unit.figures for unit in self.units)

    @property
    def data(self) -> Data:
        """Itself a valid force, with its own profiles in full and a copy of each upgrade that it takes."""
        data = self.form.model_dump(mode="json", exclude_none=True, exclude={"upgrades", "units"})
        if self.form.upgrades:
            data["upgrades"] = {key: upgrade_data(upgrade) for key, upgrade in self.form.upgrades.items()}
        first = ("id", "name", "profile", "figures")
        units = [unit.model_dump(exclude_none=True) for unit in self.form.units]
        data["units"] = [{key: unit[key] for key in first if key in unit} | unit for unit in units]
        return _brief(data)


def text_in(text: str | dict[str, str] | None) -> str:
    return in_language(text) if isinstance(text, dict) else text or ""


def titled(word: str) -> str:
    return (word[:1].upper() + word[1:]).replace("_", " ")


def profile_name(key: str) -> str:
    return titled(term("profile", key))


def upgrade_data(upgrade: Upgrade) -> Data:
    return _brief(upgrade.model_dump(include=set(Upgrade.model_fields), exclude_defaults=True))


def _brief(data: Data) -> Data:
    brief: Data = json.loads(json.dumps(data), parse_float=whole_if_whole)
    return brief


def is_force(data: object) -> bool:
    keys = by_plain_keys(data)
    return "sides" not in keys and ("nation" in keys or "units" in keys)


def load_force(source: str | Path | Mapping[str, object]) -> Force:
    """A file, or the same data as a dict. Raises FileError, with every problem found."""
    if isinstance(source, Mapping):
        return force_from(document_of(source))
    return force_from(only_force(read_documents(Path(source))))


def only_force(documents: list[Document]) -> Document:
    if len(documents) > 1:
        second = documents[1].report
        raise file_error(second.file, _("A force's file holds one force. A second begins here."), second.lines[()])
    return documents[0]


def tidied_force(document: Document) -> Data:
    """In canonical words. What the rules forbid is kept."""
    return force_from(document).data


def force_from(document: Document) -> Force:
    top, report = by_plain_keys(document.data), document.report
    if "sides" in top:
        raise FileError([report.at(("sides",), _("With 'sides', this is a scenario and not a force."))])
    if isinstance(found := top.get("format"), int) and found > FORMAT:
        raise FileError([too_new(found, report)])
    return _ForceReader(salvage(ForceForm, document.data, report), report).read()


def _names(listed: Mapping[str, Nation | ListedUpgrade]) -> dict[str, str]:
    """A nation or an upgrade goes by its key, by its name in any language, or by an alias."""
    return {
        read_word(name): key
        for key, thing in listed.items()
        for name in [key, *(thing.name.values() if isinstance(thing.name, dict) else []), *thing.aliases]
    }


class _ForceReader:
    """Checks what a form's words refer to, and leaves the form in its normal form."""

    def __init__(self, form: ForceForm, report: Report) -> None:
        self.form = form
        self.report = report
        self.tables = bundled_tables()
        self.lists = bundled_lists()
        self.upgrades: dict[str, Upgrade] = {}

    def read(self) -> Force:
        form, report = self.form, self.report
        if form.format > FORMAT:
            raise FileError([too_new(form.format, report)])
        if len(form.units) > MOST_UNITS:
            raise FileError([report.at(("units",), _("Too many units: the limit is {count}.", count=MOST_UNITS))])
        nations = list(dict.fromkeys([*_FIRST_NATIONS, *self.lists.nations]))
        form.nation = self._key(("nation",), form.nation, nations, _names(self.lists.nations)) or form.nation
        self._own_profiles()
        self._own_upgrades()
        for i, unit in enumerate(form.units):
            self._unit(unit, ("units", i))
        if sum(unit.figures or 0 for unit in form.units) > MOST_FIGURES:
            report.add(("units",), _("Too many figures: the limit is {count}.", count=MOST_FIGURES))
        report.stop_if_any()
        form.upgrades = self.upgrades or None
        return Force(form, tuple(ForceUnit(unit, self._field(unit)) for unit in form.units), self.tables)

    def _own_profiles(self) -> None:
        overlay, profiles = Overlay(self.tables, self.report), self.tables["profiles"]
        own = overlay.lay(profiles, self.form.profiles or {}, ("profiles",))
        overlay.check_words()
        self.form.profiles = {key: profiles[key] for key in own} or None

    def _own_upgrades(self) -> None:
        for typed, upgrade in (self.form.upgrades or {}).items():
            key, where = read_word(typed.strip() or "?"), ("upgrades", typed)
            if key in self.upgrades:
                self.report.twice(where)
            self.upgrades[key] = upgrade
            self._words(upgrade, where, "weapons", "replaces", "traits", "gear", "gun")

    def _key(self, where: Where, typed: str, keys: list[str], names: dict[str, str]) -> str | None:
        """A word that is none of them is reported, with the nearest in its own alphabet."""
        names = names | {key: key for key in keys}
        word = meaning(typed, names)
        if word not in names:
            self.report.known(where, word, keys if word.isascii() else [name for name in names if not name.isascii()])
        return names.get(word)

    def _words(self, form: Form, where: Where, *keys: str) -> None:
        """Puts each as the rulebook spells it."""
        artillery = [kind for kind, gun in self.tables["guns"].items() if gun["artillery"]]
        others = {"profile": list(self.tables["profiles"]), "replaces": list(self.tables["weapons"]), "gun": artillery}
        for key in keys:
            typed, known = getattr(form, key), others.get(key) or choices_for(self.tables, key)
            if isinstance(typed, str):
                setattr(form, key, meaning(typed, known))
                self.report.known((*where, key), getattr(form, key), known)
            for i, word in enumerate(typed if isinstance(typed, list) else []):
                typed[i] = meaning(word, known)
                self.report.known((*where, key, i), typed[i], known)

    def _unit(self, unit: ForceUnitForm, where: Where) -> None:
        self._words(unit, where, "profile", "type", "reacts_as", "weapons", "traits", "gear")
        taken: list[str] = []
        for i, word in enumerate(unit.upgrades or []):
            known = list({**self.lists.upgrades, **self.upgrades})
            key = self._key((*where, "upgrades", i), word, known, _names(self.lists.upgrades))
            if key in taken:
                self.report.add((*where, "upgrades", i), _("The upgrade '{upgrade}' is given twice.", upgrade=key))
            elif key is not None:
                self.upgrades.setdefault(key, self.upgrades.get(key) or self.lists.upgrades[key])
                taken.append(key)
        unit.upgrades = taken or None
        profile = self.tables["profiles"].get(unit.profile)
        if unit.figures is None and profile is not None:
            if "officer" in (profile["traits"] if unit.traits is None else unit.traits):
                unit.figures = 1
            else:
                name = text_in(unit.name) or unit.id or unit.profile
                self.report.add((*where, "figures"), _("Unit '{id}' needs 'figures': how many it has.", id=name))

    def _field(self, unit: ForceUnitForm) -> Fielded:
        typed = unit.model_dump(exclude_none=True, exclude={"id", "upgrades"})
        taken = [self.upgrades[key] for key in unit.upgrades or []]
        return field_unit(typed, self.tables["profiles"][unit.profile], taken)
