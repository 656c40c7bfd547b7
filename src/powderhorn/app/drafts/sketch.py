"""As much of a draft battle as can be built, with all that is wrong with it."""

from dataclasses import dataclass

from powderhorn.formats.forms import Form
from powderhorn.formats.problems import FileError, Problem, Report
from powderhorn.formats.scenario.loading import search_for_warnings, sound_part
from powderhorn.formats.text.reading import Data, Document, document_of
from powderhorn.model.scenario import Scenario


class SketchForm(Form):
    """A scenario as data. It may be unfinished, or wrong."""

    scenario: dict[str, object]


@dataclass
class Sketch:
    scenario: Scenario  # fit to be drawn; to be played, only if there are no problems
    problems: list[Problem]
    report: Report | None  # if it could be built

    def find_warnings(self) -> list[Problem]:
        if self.report is None:
            return []
        search_for_warnings(self.scenario, self.report)
        return self.report.warnings


def sketch_of(data: Data) -> Sketch:
    """Where nothing can be built, the table is bare."""
    report = Report("")
    try:
        scenario = sound_part(document_of(data, report))
    except FileError as error:
        return Sketch(sound_part(Document({"sides": []}, Report(""))), error.problems, None)
    return Sketch(scenario, report.error().problems, report)
