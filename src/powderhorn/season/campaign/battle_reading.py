"""Reads one battle of a campaign's file: its scenario, whom each side plays, its allowances and its conditions."""

from contextlib import suppress
from pathlib import Path

from powderhorn.api import FileError, Scenario, bundled_scenarios
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.points import points_by_unit
from powderhorn.formats.force.troops import listed_key
from powderhorn.formats.forms import read_text
from powderhorn.formats.kinds import only_document
from powderhorn.formats.problems import STAND_IN, Problem, Report, Where, file_error
from powderhorn.formats.rulebook.words import id_meant, plain
from powderhorn.formats.scenario.loading import BUNDLED, search_for_warnings
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import Data, Document, document_of, read_documents
from powderhorn.season.campaign.battles import unmanned_scenario
from powderhorn.season.campaign.form import BattleForm, CampaignForm, PartForm
from powderhorn.season.campaign.links import by_side
from powderhorn.season.campaign.route_checks import RouteChecks
from powderhorn.season.sheets import units_of
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion


def is_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.is_file()
    return False


def _meanings(*names: str | dict[str, str] | None) -> set[str]:
    """Of a side's id and names. A nation's name, in any language, stands for that nation."""
    words = [plain(word) for name in names if name for word in (name.values() if isinstance(name, dict) else [name])]
    return {listed_key(word, [], bundled_lists().nations, (), Report("")) or word for word in words if word}


class BattleReading:
    """`least` is the least allowance of each side whose pool is sound. With no `folder`, it reads no file."""

    def __init__(
        self, form: CampaignForm, report: Report, least: dict[str, int], folder: Path | None, thorough: bool
    ) -> None:
        self.form = form
        self.report = report
        self.least = least
        self.folder = folder
        self.thorough = thorough

    def run(self, battle: BattleForm, where: Where) -> None:
        form, report = self.form, self.report
        scenario = self._scenario(battle, (*where, "scenario"))
        parts = by_side(form, battle.sides, (*where, "sides"), report)
        battle.sides = {key: parts.get(key, PartForm()) for key in form.side_ids}
        if isinstance(battle.allowance, dict):
            battle.allowance = by_side(form, battle.allowance, (*where, "allowance"), report)
        in_doubt = len(battle.sides) != 2 or any(report.doubtful(("sides", i), "id") for i in (0, 1))
        if scenario and (in_doubt or not self._cast(battle, scenario, (*where, "sides"))):
            scenario = None
        if scenario:
            for key, part in battle.sides.items():
                self._part(battle, key, part, scenario, where)
        checks = RouteChecks(form, battle, scenario, report)
        for j, route in enumerate(battle.next):
            if route.condition is not None:
                setattr(route, "if", checks.read(route.condition, (*where, "next", j, "if")))

    def _scenario(self, battle: BattleForm, where: Where) -> Scenario | None:
        """Leaves its data in the battle. None if it has mistakes."""
        if battle.scenario == STAND_IN:
            return None
        try:
            document = self._document(battle.scenario)
            scenario = unmanned_scenario(document)
            battle.scenario = tidied(Document(document.data, Report("")))
        except FileError as error:
            for problem in error.problems:
                self._hand_on(problem, where, self.report.problems)
            return None
        if self.thorough:
            search_for_warnings(scenario, document.report)
        for warning in document.report.warnings:
            self._hand_on(warning, where, self.report.warnings)
        if name := battle.name or battle.data.get("name"):
            battle.name = read_text(name)
        return scenario

    def _hand_on(self, problem: Problem, where: Where, told: list[Problem]) -> None:
        """One in another file keeps that file's name and line."""
        told.append(problem if problem.file else self.report.at((*where, *problem.where), problem.cause))

    def _document(self, source: str | Data) -> Document:
        if isinstance(source, dict):
            return document_of(source)
        names = [source.replace("\\", "/") + suffix for suffix in ("", ".yaml", ".yml", ".json")]
        for path in [self.folder / name for name in names] if self.folder else []:
            if is_file(path):
                return only_document(read_documents(path))
        if (key := plain(source).replace("_", "-")) in bundled_scenarios():
            return read_documents(BUNDLED / f"{key}.yaml")[0]
        if self.folder:
            cause = _("'{name}' is neither a file beside this one nor a bundled scenario.", name=source[:80])
        else:
            cause = _(
                "'{name}' is not a bundled scenario, and other files can't be read from here. "
                "'powderhorn check FILE --json' puts a campaign and its battles into one file.",
                name=source[:80],
            )
        raise file_error("", f"{cause} {suggestion(key[:80], bundled_scenarios())}")

    def _cast(self, battle: BattleForm, scenario: Scenario, where: Where) -> bool:
        """A side plays the one that it is told to; or that has its id, name or nation; or the first that is left."""
        free = [side.id for side in scenario.sides]
        for key, part in [(key, part) for key, part in battle.sides.items() if part.plays]:
            part.plays = id_meant(part.plays, free)
            if not self.report.known((*where, key, "plays"), part.plays, free):
                return False
            free.remove(part.plays)
        theirs = {key: _meanings(key, scenario.texts.get(f"{key}.name")) for key in free}
        ours = {side.id: _meanings(side.id, side.name, side.nation) for side in self.form.sides}
        for fits in (
            lambda key, other: key == other,
            lambda key, other: ours[key] & theirs[other],
            lambda *_both: True,
        ):
            for key, part in battle.sides.items():
                if not part.plays and (found := [other for other in free if fits(key, other)]):
                    part.plays = found[0]
                    free.remove(part.plays)
        return True

    def _part(self, battle: BattleForm, key: str, part: PartForm, scenario: Scenario, where: Where) -> None:
        """With no allowance given, it is the points of the units that the pool replaces."""
        here, report = (*where, "sides", key), self.report
        units = units_of(scenario, scenario.side(part.plays))
        ids, points = [spec.id for spec in units], points_by_unit(scenario)
        part.keep = [id_meant(name, ids) for name in part.keep]
        for name in part.keep:
            report.known((*here, "keep"), name, ids)
        part.keep += [spec.id for spec in units if spec.profile.civilian and spec.id not in part.keep]
        shared = battle.allowance.get(key, 0) if isinstance(battle.allowance, dict) else battle.allowance
        typed_at = (*here, "allowance") if part.allowance else (*where, "allowance")
        least, replaced = self.least.get(key, 0), sum(points[name] for name in ids if name not in part.keep)
        if not (part.allowance or shared or replaced):
            report.add(typed_at, _("The pool of '{id}' replaces no units here, so give it an 'allowance'.", id=key))
        part.allowance = part.allowance or shared or max(replaced, least)
        if part.allowance < least:
            cause = _(
                "The allowance of '{id}' must be at least {points}, for an officer and one unit.", id=key, points=least
            )
            report.add(typed_at, cause)
