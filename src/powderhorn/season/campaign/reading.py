"""Reads a campaign: from a file, from the bundled ones, or from data. What comes out holds all its battles."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

from powderhorn.api import FileError
from powderhorn.formats.force.files import force_from, text_in
from powderhorn.formats.force.warnings import force_warnings
from powderhorn.formats.kinds import check_kind, only_document
from powderhorn.formats.problems import STAND_IN, Report, Where, file_error
from powderhorn.formats.rulebook.tables import DATA
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.formats.text.writing import plain_data
from powderhorn.formats.validation import collect
from powderhorn.season.campaign.battle_reading import BattleReading, is_file
from powderhorn.season.campaign.battles import try_battle
from powderhorn.season.campaign.form import CampaignForm, CampaignSideForm, PoolUnitForm
from powderhorn.season.campaign.keyed_lists import with_lists
from powderhorn.season.campaign.links import check_ids, check_map, check_routes, check_sizes
from powderhorn.season.campaign.pool import force_data, least_allowance, pool_of, worth_of
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion

BUNDLED = DATA / "campaigns"
_THIN_POOL = 0.75  # of an allowance


@dataclass(frozen=True)
class Listed:
    id: str
    sides: dict[str, str]  # their names, by id
    form: CampaignForm  # as it was typed, with no battle read


def bundled_campaigns() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/campaign.yaml"))


@cache
def _outline(key: str) -> CampaignForm:
    return collect(CampaignForm, read_documents(BUNDLED / key / "campaign.yaml")[0].data, Report(""))


def listed_campaigns() -> list[Listed]:
    """The bundled ones, without the work of reading their battles."""
    forms = {key: _outline(key) for key in bundled_campaigns()}
    return [Listed(key, {side.id: text_in(side.name) for side in form.sides}, form) for key, form in forms.items()]


def bundled_campaign(key: str) -> CampaignForm:
    """Safe for a name that came from a stranger. Raises FileError."""
    if key not in bundled_campaigns():
        cause = _("There is no bundled campaign of that name.")
        raise file_error("", f"{cause} {suggestion(key, bundled_campaigns())}")
    return _bundled(key).model_copy(deep=True)


@cache
def _bundled(key: str) -> CampaignForm:
    document = read_documents(BUNDLED / key / "campaign.yaml")[0]
    return _Reading(document, BUNDLED / key, thorough=False).run()


def find_campaign(source: str | Path) -> Path:
    """A file, or else a bundled campaign of that name."""
    name, path = str(source).strip().lower(), Path(source)
    if is_file(path):
        return path
    if name in bundled_campaigns():
        return BUNDLED / name / "campaign.yaml"
    cause = _("There is no such file, and no bundled campaign of that name.")
    raise file_error(str(source), f"{cause} {suggestion(name, bundled_campaigns())}")


def load_campaign(source: str | Path | Mapping[str, object]) -> CampaignForm:
    """A bundled campaign's id, a file, or the same data as a dict. Only a file may name other files."""
    if isinstance(source, Mapping):
        return campaign_from(document_of(source))
    path = find_campaign(source)
    return campaign_from(only_document(read_documents(path)), path.parent)


def campaign_from(document: Document, folder: Path | None = None) -> CampaignForm:
    """With no `folder`, as for an upload, it reads no other file. Warnings are left in the document's report.

    Raises FileError, with every problem found.
    """
    return _Reading(document, folder, thorough=True).run()


def campaign_data(form: CampaignForm) -> Data:
    """Itself a campaign's file, which needs no other."""
    return dict(plain_data(form.model_dump(mode="json", exclude_none=True)))


def _fresh(wanted: str, taken: set[str | None]) -> str:
    key = next(key for n in count(1) if (key := wanted if n == 1 else f"{wanted}-{n}") not in taken)
    taken.add(key)
    return key


class _Reading:
    """If `thorough`, it looks for warnings, and tries each battle with units of the pools."""

    def __init__(self, document: Document, folder: Path | None, thorough: bool) -> None:
        check_kind(document, "campaign")
        self.report, self.folder, self.thorough = document.report, folder, thorough
        self.form = collect(CampaignForm, with_lists(document), self.report)
        self.least: dict[str, int] = {}  # each sound pool's least allowance

    def run(self) -> CampaignForm:
        form, report = self.form, self.report
        check_sizes(form, report)
        self._give_ids()
        check_ids(form, report)
        for i, side in enumerate(form.sides):
            self._pool(side, ("sides", i))
        battles = BattleReading(form, report, self.least, self.folder, self.thorough)
        for i, battle in enumerate(form.battles):
            battles.run(battle, ("battles", i))
        check_map(form, report)
        check_routes(form, report)
        report.stop_if_any()
        for i, battle in enumerate(form.battles if self.thorough else []):
            for cause in try_battle(form, battle):
                report.add(
                    ("battles", i), _("With units of the pools, this battle can't be set up. {cause}", cause=cause)
                )
        report.stop_if_any()
        if self.thorough:
            self._warn_of_numbers()
        return form

    def _warn_of_numbers(self) -> None:
        form, report = self.form, self.report
        if form.rules.wounded > form.rules.back:
            report.warn(
                ("rules", "wounded"), _("Nobody can be wounded, since 'wounded' needs a higher roll than 'back'.")
            )
        for i, side in enumerate(form.sides):
            worth = worth_of(pool_of(side))
            most = max(battle.sides[side.id].allowance for battle in form.battles)
            if worth < _THIN_POOL * most:
                cause = _(
                    "The whole pool is worth {points} points, and a battle allows {allowance}.",
                    points=worth,
                    allowance=most,
                )
                report.warn(("sides", i, "pool"), cause)

    def _give_ids(self) -> None:
        units = [unit for side in self.form.sides for unit in side.pool]
        taken: set[str | None] = {*self.form.side_ids, *(unit.id for unit in units)}
        for unit in units:
            unit.id = unit.id or _fresh(unit.profile[:70].replace("_", "-").replace(".", "-"), taken)
        taken = {"end", *(battle.id for battle in self.form.battles), *(ending.id for ending in self.form.endings)}
        for battle in self.form.battles:
            named = isinstance(battle.scenario, str) and battle.scenario != STAND_IN
            stem = Path(str(battle.scenario).replace("\\", "/")).stem[:70].replace(".", "-").strip() if named else ""
            battle.id = battle.id or _fresh(stem or "battle", taken)

    def _pool(self, side: CampaignSideForm, where: Where) -> None:
        inner, report, force = Report(""), self.report, None
        try:
            force = force_from(document_of(force_data(side), inner))
        except FileError as error:
            for problem in error.problems:
                report.add((*where, *("pool" if s == "units" else s for s in problem.where)), problem.cause)
        if force is None:
            return
        data = force.data
        side.nation = side.nation and force.form.nation
        side.profiles, side.upgrades = (
            force.form.profiles,
            CampaignSideForm.model_validate({"id": side.id, "upgrades": data.get("upgrades")}).upgrades,
        )
        for j, (typed, unit) in enumerate(zip(side.pool, force.units, strict=True)):
            own = typed.model_dump(include={"summary", "replacements"})
            side.pool[j] = PoolUnitForm.model_validate(unit.form.model_dump(exclude_none=True) | own)
            if unit.fielded.columns["type"] == "civilian":
                report.add((*where, "pool", j), _("Civilians belong to a battle, and not to a pool."))
            elif "officer" in unit.fielded.columns["traits"] and unit.figures > 1:
                report.add((*where, "pool", j, "figures"), _("In a campaign, an officer is one figure."))
        for warning in force_warnings(force) if side.nation and self.thorough else []:
            report.warn((*where, "pool", *warning.where[1:]), warning.cause)
        pool = pool_of(side)
        if all(unit.is_officer for unit in pool.values()):
            if not report.doubtful((*where, "pool")):
                report.add(
                    (*where, "pool"), _("'{id}' needs a 'pool', with at least one unit of soldiers.", id=side.id)
                )
        else:
            self.least[side.id] = least_allowance(pool)
