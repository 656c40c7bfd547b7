"""`--force SIDE=FILE`: a force in the place of a side's units."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from powderhorn.api import Scenario
from powderhorn.cli.output import warn
from powderhorn.formats.force.files import Force, load_force
from powderhorn.formats.force.legality import why_illegal
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.problems import FileError, Report, file_error, shown
from powderhorn.formats.rulebook.words import plain
from powderhorn.formats.scenario.loading import load_scenario, normal_form, search_for_warnings
from powderhorn.wording.language import _, languages, speaking
from powderhorn.wording.terms import name_of, suggestion


@dataclass(frozen=True)
class BroughtForce:
    side: str  # as it was typed
    path: Path
    force: Force


def read_forces(typed: Sequence[str] | None) -> list[BroughtForce]:
    """A force that is not legal is played, with a warning."""
    forces = []
    for each in typed or []:
        side, _equals, file = each.partition("=")
        if not side.strip() or not file.strip():
            raise file_error("--force", _("Write a force as SIDE=FILE, not '{typed}'.", typed=each))
        path = Path(file).expanduser() if file.startswith("~/") else Path(file.strip())  # not every shell does it here
        force = load_force(path)
        if not force.units:
            raise file_error(str(path), _("This force has no units yet."))
        for reason in why_illegal(force):
            print(f"{path}:", _("Not legal by the lists:"), reason, file=sys.stderr)
        forces.append(BroughtForce(side.strip(), path, force))
    return forces


def with_forces(scenario: Scenario, forces: Sequence[BroughtForce]) -> Scenario:
    """Tells what else had to change. The order of the flags makes no difference."""
    by_side: dict[int, BroughtForce] = {}
    for brought in forces:
        side = _side_meant(scenario, brought.side)
        if side in by_side:
            raise file_error("--force", _("The side '{side}' is given two forces.", side=scenario.sides[side].id))
        by_side[side] = brought
    for side, brought in sorted(by_side.items()):
        scenario = _with_force(scenario, side, brought)
    if forces:
        report = Report("")
        search_for_warnings(scenario, report)
        warn(report)
    return scenario


def _side_meant(scenario: Scenario, typed: str) -> int:
    """By its id, or else by its name in any language."""
    ids = [side.id for side in scenario.sides]
    if typed in ids:
        return ids.index(typed)
    namings = [ids]
    for code in languages():
        with speaking(code):
            namings.append([name_of(scenario, key) for key in ids])
    for names in namings:
        if len(meant := [i for i, name in enumerate(names) if plain(name) == plain(typed)]) == 1:
            return meant[0]
    cause = _("The battle has no side '{side}'.", side=shown(typed))
    raise file_error("--force", f"{cause} {suggestion(typed, ids)}")


def _with_force(scenario: Scenario, side: int, brought: BroughtForce) -> Scenario:
    try:
        substituted = substitute(brought.force, normal_form(scenario), side)
        scenario = load_scenario(substituted.scenario)
    except FileError as error:
        cause = _("This force does not fit the battle: {cause}", cause=error.problems[0].cause)
        raise file_error(str(brought.path), cause) from None
    for note in substituted.notes:
        print(f"{brought.path}: {note}", file=sys.stderr)
    return scenario
