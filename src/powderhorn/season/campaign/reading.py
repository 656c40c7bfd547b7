"""Reads a campaign: from a file, from the bundled ones, or from data. What comes out holds all its battles."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path

from powderhorn.api import FileError, Scenario, bundled_scenarios
from powderhorn.formats.force.files import force_from, text_in
from powderhorn.formats.force.points import points_by_unit
from powderhorn.formats.force.warnings import force_warnings
from powderhorn.formats.forms import read_text
from powderhorn.formats.kinds import check_kind, only_document
from powderhorn.formats.problems import STAND_IN, Report, Where, file_error
from powderhorn.formats.rulebook.tables import DATA
from powderhorn.formats.rulebook.words import id_meant
from powderhorn.formats.scenario.loading import BUNDLED as SCENARIOS
from powderhorn.formats.scenario.loading import search_for_warnings, sound_part
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.formats.text.writing import plain_data
from powderhorn.formats.validation import collect
from powderhorn.season.campaign.battles import try_battle
from powderhorn.season.campaign.form import BattleForm, CampaignForm, CampaignSideForm, PartForm, PoolUnitForm
from powderhorn.season.campaign.links import check_ids, check_map, check_routes, check_sizes
from powderhorn.season.campaign.pool import force_data, least_allowance, pool_of
from powderhorn.season.campaign.route_checks import RouteChecks
from powderhorn.season.sheets import units_of
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion

BUNDLED = DATA / "campaigns"


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    summary: str
    sides: dict[str, str]  # their names, by id


def bundled_campaigns() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/campaign.yaml"))


@cache
def _outline(key: str) -> CampaignForm:
    return collect(CampaignForm, read_documents(BUNDLED / key / "campaign.yaml")[0].data, Report(""))


def listed_campaigns() -> list[Listed]:
    """The bundled ones, without the work of reading their battles."""
    forms = {key: _outline(key) for key in bundled_campaigns()}
    return [
        Listed(key, text_in(form.name), text_in(form.summary), {side.id: text_in(side.name) for side in form.sides})
        for key, form in forms.items()
    ]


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
    name = str(source).strip().lower()
    is_bundled = name in bundled_campaigns() and not Path(source).is_file()
    return BUNDLED / name / "campaign.yaml" if is_bundled else Path(source)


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
        self.form = collect(CampaignForm, document.data, self.report)
        self.least: dict[str, int] = {}  # each sound pool's least allowance

    def run(self) -> CampaignForm:
        form, report = self.form, self.report
        check_sizes(form, report)
        self._give_ids()
        check_ids(form, report)
        for i, side in enumerate(form.sides):
            self._pool(side, ("sides", i))
        for i, battle in enumerate(form.battles):
            self._battle(battle, ("battles", i))
        check_map(form, report)
        check_routes(form, report)
        report.stop_if_any()
        for i, battle in enumerate(form.battles if self.thorough else []):
            for cause in try_battle(form, battle):
                report.add(
                    ("battles", i), _("With units of the pools, this battle can't be set up. {cause}", cause=cause)
                )
        report.stop_if_any()
        return form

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

    @contextmanager
    def _inside(self, where: Where, inner: Report, skip: int = 0) -> Iterator[None]:
        """Hands on the problems of a part that has its own reader. Those of another file keep its name and lines."""
        try:
            yield
        except FileError as error:
            inner.problems = error.problems
        for problem in inner.problems:
            if problem.file:
                self.report.problems.append(replace(problem, where=where))
            else:
                self.report.add((*where, *problem.where[skip:]), problem.cause)
        for warning in inner.warnings:
            if warning.file:
                self.report.warnings.append(replace(warning, where=where))
            else:
                self.report.warn((*where, *warning.where[skip:]), warning.cause)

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

    def _battle(self, battle: BattleForm, where: Where) -> None:
        scenario = self._scenario(battle, (*where, "scenario"))
        typed, battle.sides = battle.sides, {}
        for key, part in typed.items():
            side = id_meant(key, self.form.side_ids)
            if side in battle.sides:
                self.report.twice((*where, "sides", key))
            elif self.report.known((*where, "sides", key), side, self.form.side_ids):
                battle.sides[side] = part
        battle.sides = {key: battle.sides.get(key, PartForm()) for key in self.form.side_ids}
        if scenario and not self._cast(battle, scenario, (*where, "sides")):
            scenario = None
        if scenario:
            for key, part in battle.sides.items():
                self._part(battle, key, part, scenario, where)
        checks = RouteChecks(self.form, battle, scenario, self.report)
        for j, route in enumerate(battle.next):
            if route.condition is not None:
                setattr(route, "if", checks.read(route.condition, (*where, "next", j, "if")))

    def _scenario(self, battle: BattleForm, where: Where) -> Scenario | None:
        """Leaves its data in the battle. None if it has mistakes."""
        if battle.scenario == STAND_IN:
            return None
        inner = Report("")
        with self._inside(where, inner):
            document = self._document(battle.scenario)
            inner.problems, inner.warnings = document.report.problems, document.report.warnings
            scenario = sound_part(document)
            document.report.stop_if_any()
            if self.thorough:
                search_for_warnings(scenario, document.report)
            battle.scenario = tidied(Document(document.data, Report("")))
            if name := battle.name or battle.data.get("name"):
                battle.name = read_text(name)
            return scenario
        return None

    def _document(self, source: str | Data) -> Document:
        if isinstance(source, dict):
            return document_of(source)
        path = self.folder and self.folder / source.replace("\\", "/")
        if path and _is_file(path):
            return only_document(read_documents(path))
        if source.lower() in bundled_scenarios():
            return read_documents(SCENARIOS / f"{source.lower()}.yaml")[0]
        if path:
            cause = _("'{name}' is neither a file beside this one nor a bundled scenario.", name=source[:80])
        else:
            cause = _(
                "'{name}' is not a bundled scenario, and other files can't be read from here. "
                "'powderhorn check FILE --json' puts a campaign and its battles into one file.",
                name=source[:80],
            )
        raise file_error("", f"{cause} {suggestion(source.lower()[:80], bundled_scenarios())}")

    def _cast(self, battle: BattleForm, scenario: Scenario, where: Where) -> bool:
        """A side plays the one that it is told to, or that has its id, or else the first that is left."""
        free = [side.id for side in scenario.sides]
        for key, part in [(key, part) for key, part in battle.sides.items() if part.plays]:
            part.plays = id_meant(part.plays, free)
            if not self.report.known((*where, key, "plays"), part.plays, free):
                return False
            free.remove(part.plays)
        for by_id in (True, False):
            for key, part in battle.sides.items():
                if not part.plays and (id_meant(key, free) in free or not by_id):
                    part.plays = id_meant(key, free) if by_id else free[0]
                    free.remove(part.plays)
        return True

    def _part(self, battle: BattleForm, key: str, part: PartForm, scenario: Scenario, where: Where) -> None:
        """With no allowance given, it is the points of the units that the pool replaces."""
        here = (*where, "sides", key)
        units = units_of(scenario, next(side for side in scenario.sides if side.id == part.plays))
        ids, points = [spec.id for spec in units], points_by_unit(scenario)
        part.keep = [id_meant(name, ids) for name in part.keep]
        for name in part.keep:
            self.report.known((*here, "keep"), name, ids)
        part.keep += [spec.id for spec in units if spec.profile.civilian and spec.id not in part.keep]
        least, given = self.least.get(key, 0), part.allowance or battle.allowance
        part.allowance = given or max(sum(points[name] for name in ids if name not in part.keep), least)
        if part.allowance < least:
            cause = _(
                "The allowance of '{id}' must be at least {points}, for an officer and one unit.", id=key, points=least
            )
            self.report.add((*where, "allowance") if given == battle.allowance else (*here, "allowance"), cause)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False
