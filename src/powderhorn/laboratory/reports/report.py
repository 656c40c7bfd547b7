"""All that a study's report is made from. It can be stored, and then depends on no later bot or rule."""

import json
from dataclasses import dataclass

from powderhorn.api import Scenario
from powderhorn.formats.record.codec import Json, dumps
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.laboratory.reports.findings import findings_of
from powderhorn.laboratory.studies import ComparisonStudy, Study, SweepStudy
from powderhorn.wording.language import language


@dataclass(frozen=True)
class StudyReport:
    found: Json  # in one language
    scenario: Scenario
    surveyed: list[Scenario]  # of the trials that are reported in full
    records: list[str]  # of the games to watch
    variant: Scenario | None  # the changed scenario, if there is one


def _variant_of(study: Study) -> Scenario | None:
    if isinstance(study, SweepStudy):
        return study.nearest_trial.scenario
    return study.other.scenario if isinstance(study, ComparisonStudy) and study.other.changes else None


def report_of(study: Study) -> StudyReport:
    """It must have played at least one game."""
    surveyed = [trial.scenario for trial in study.surveyed if trial.games]
    records = [exhibit.record for exhibit in study.exhibits]
    return StudyReport(findings_of(study), study.scenario, surveyed, records, _variant_of(study))


def stored_text(reports: dict[str, StudyReport]) -> str:
    """Of one study's reports, by their languages."""
    report = reports["en"]
    return dumps(
        {
            "found": {code: each.found for code, each in reports.items()},
            "scenario": report.scenario.source,
            "surveyed": [scenario.source for scenario in report.surveyed],
            "records": report.records,
            "variant": report.variant and report.variant.source,
        }
    )


def stored_report(text: str) -> StudyReport:
    """In the reader's language."""
    data = json.loads(text)
    sources = {data["scenario"], *data["surveyed"], data["variant"]} - {None}
    built = {source: stored_scenario(json.loads(source)) for source in sources}
    found, surveyed = data["found"].get(language(), data["found"]["en"]), [built[each] for each in data["surveyed"]]
    return StudyReport(found, built[data["scenario"]], surveyed, data["records"], built.get(data["variant"]))
