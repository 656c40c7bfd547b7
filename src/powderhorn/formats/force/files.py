"""A force's file: one side's units, with no table. What it stores never depends on today's lists."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from powderhorn.formats.force.counts import check_mixed
from powderhorn.formats.force.lists import Fielded, Upgrade, bundled_lists
from powderhorn.formats.force.strength import strength_of
from powderhorn.formats.force.troops import field_troops, listed_key, spell_out, take_upgrades
from powderhorn.formats.forms import Among, Form, Text, Word, Words, read_word, whole
from powderhorn.formats.goals.form import PlotForm
from powderhorn.formats.goals.officers import talent_points
from powderhorn.formats.kinds import FORMAT, check_kind, only_document
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.house_rules import lay_typed
from powderhorn.formats.rulebook.tables import Tables, bundled_tables
from powderhorn.formats.scenario.form import MOST_FIGURES, UpgradedForm
from powderhorn.formats.scenario.spelling import check_words, respell
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.formats.text.writing import plain_data
from powderhorn.formats.validation import collect
from powderhorn.wording.language import _, in_language
from powderhorn.wording.terms import term

MOST_UNITS = 200
_FIRST_NATIONS = ("british", "french", "native", "american")  # stored files name these, so they are known for ever


class ForceUnitForm(UpgradedForm):
    side_plot: PlotForm | None = None
    talents: Annotated[Words, Among("talents")] | None = None


class ForceForm(Form):
    format: Annotated[int, whole(1, 1000)] = FORMAT
    name: Text | None = None
    nation: Word
    limit: Annotated[int, whole(1, 1_000_000)] | None = None
    profiles: dict[str, object] | None = None
    upgrades: dict[str, Upgrade] | None = None
    units: list[ForceUnitForm] = Field(default_factory=list)
    # What `check --json` adds. They are let in so that its output loads, and are never read or stored.
    legal: object = Field(None, exclude=True)
    why_illegal: object = Field(None, exclude=True)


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
    def strength(self) -> int:
        return strength_of(unit.fielded for unit in self.units)

    @property
    def figures(self) -> int:
        return sum(unit.figures for unit in self.units)

    @property
    def data(self) -> Data:
        """Itself a valid force, with its own profiles in full and a copy of each upgrade that it takes."""
        data = self.form.model_dump(mode="json", exclude_none=True, exclude={"upgrades", "units"})
        if self.form.upgrades:
            data["upgrades"] = {key: upgrade_data(upgrade) for key, upgrade in self.form.upgrades.items()}
        data["units"] = [unit.model_dump(exclude_none=True) for unit in self.form.units]
        return dict(plain_data(data))


def text_in(text: str | dict[str, str] | None) -> str:
    return in_language(text) if isinstance(text, dict) else text or ""


def titled(word: str) -> str:
    return (word[:1].upper() + word[1:]).replace("_", " ")


def profile_name(key: str) -> str:
    return titled(term("profile", key))


def upgrade_data(upgrade: Upgrade) -> Data:
    return dict(plain_data(upgrade.model_dump(include=set(Upgrade.model_fields), exclude_defaults=True)))


def load_force(source: str | Path | Mapping[str, object]) -> Force:
    """A file, or the same data as a dict. Raises FileError, with every problem found."""
    if isinstance(source, Mapping):
        return force_from(document_of(source))
    return force_from(only_document(read_documents(Path(source))))


def force_from(document: Document) -> Force:
    """Checks what the form's words refer to, and leaves it in its normal form."""
    report, tables, lists = document.report, bundled_tables(), bundled_lists()
    check_kind(document, "force")
    form = collect(ForceForm, document.data, report)
    if len(form.units) > MOST_UNITS:
        raise report.refusal(("units",), _("Too many units: the limit is {count}.", count=MOST_UNITS))
    form.nation = listed_key(form.nation, _FIRST_NATIONS, lists.nations, ("nation",), report) or form.nation
    own = lay_typed(tables, tables["profiles"], form.profiles or {}, ("profiles",), report)
    form.profiles = {key: tables["profiles"][key] for key in own} or None
    for i, unit in enumerate(form.units):
        if (entry := spell_out(unit, tables, ("units", i), report)) and not (unit.name or unit.id):
            unit.name = dict(entry.name)
    respell(form, tables)
    check_words(form, tables, report)
    upgrades: dict[str, Upgrade] = {}  # the force's own, and a copy of each that it takes from the lists
    for typed, upgrade in (form.upgrades or {}).items():
        if (key := read_word(typed.strip() or "?")) in upgrades:
            report.twice(("upgrades", typed))
        upgrades[key] = upgrade
    for i, unit in enumerate(form.units):
        take_upgrades(unit, upgrades, ("units", i), report)
        if unit.figures is None and not report.doubtful(("units", i), "profile", "traits"):
            unit.figures = 1
            if "officer" not in (tables["profiles"][unit.profile] | unit.columns())["traits"]:
                name = text_in(unit.name) or unit.id or unit.profile
                report.add(("units", i, "figures"), _("Unit '{id}' needs 'figures': how many it has.", id=name))
                report.doubt(("units", i, "figures"))
        check_mixed(unit, unit.figures or MOST_FIGURES, ("units", i), report)
        _check_officer(unit, tables, ("units", i), report)
    if sum(unit.figures or 0 for unit in form.units) > MOST_FIGURES:
        report.add(("units",), _("Too many figures: the limit is {count}.", count=MOST_FIGURES))
    report.stop_if_any()
    form.upgrades = upgrades or None
    return Force(form, tuple(_fielded(unit, upgrades, tables) for unit in form.units), tables)


def _check_officer(unit: ForceUnitForm, tables: Tables, where: Where, report: Report) -> None:
    if report.doubtful(where, "profile", "traits"):
        return
    if "officer" not in (tables["profiles"][unit.profile] | unit.columns())["traits"]:
        for key in [key for key in ("side_plot", "talents") if getattr(unit, key)]:
            name = text_in(unit.name) or unit.id or unit.profile
            report.add((*where, key), _("Only an officer takes '{key}', and '{id}' is not one.", key=key, id=name))


def _fielded(unit: ForceUnitForm, upgrades: dict[str, Upgrade], tables: Tables) -> ForceUnit:
    """13.2: talents are paid for on top of the unit's own points, here as in a battle."""
    size = unit.figures or 1
    fielded = field_troops(unit, size, upgrades, tables)
    own = unit.model_dump(include={"side_plot", "talents"}, exclude_none=True)
    points = fielded.points + size * talent_points(unit.talents or [])
    return ForceUnit(unit, replace(fielded, unit={**fielded.unit, **own}, points=points))
