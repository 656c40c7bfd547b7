"""As much of a draft battle as can be built, with all that is wrong with it."""

from dataclasses import dataclass

from powderhorn.files.problems import FileError, Problem, Report
from powderhorn.files.reading import Data, Document, document_of
from powderhorn.files.scenarios import scenario_from
from powderhorn.model.scenario import Scenario


@dataclass
class Sketch:
    scenario: Scenario  # fit to be drawn; to be played, only if there are no problems
    problems: list[Problem]
    warnings: list[Problem]


class _Lenient(Report):
    """Lets a scenario be built in spite of its problems, unless it is too large to build."""

    def stop_if_any(self) -> None:
        if any(problem.kind == "too_large" for problem in self.problems):
            raise self.error()


def sketch_of(data: Data) -> Sketch:
    """Where nothing can be built, the table is bare."""
    report = _Lenient("")
    try:
        scenario = scenario_from(document_of(data, report))
    except FileError as error:
        return Sketch(scenario_from(Document({"sides": []}, _Lenient(""))), error.problems, [])
    return Sketch(scenario, report.error().problems, report.warnings)
