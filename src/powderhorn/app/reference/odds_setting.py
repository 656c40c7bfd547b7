"""What the odds page is asked about: a rulebook, or a game at a real table as it now stands."""

from dataclasses import dataclass, field

from powderhorn.companion.sheet import Sheet
from powderhorn.model.profile import Profile
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.rules.needs import may_form_line
from powderhorn.rules.seeing.spotting import guns_crewed
from powderhorn.rules.turn.deck import can_act
from powderhorn.wording.terms import name_of

Values = dict[str, str]  # of the form's fields, by key


@dataclass(frozen=True)
class StandingUnit:
    key: str  # which no profile can have
    name: str
    side: str
    profile: Profile
    figures: int
    in_line: bool
    gun: str  # the kind that it serves
    smoke: bool
    large: bool
    mixed: bool


@dataclass(frozen=True)
class StandingBuilding:
    key: str
    name: str
    values: Values


@dataclass(frozen=True)
class OddsSetting:
    """The page begins with the unit that is `ours` against the one that is `theirs`."""

    scenario: Scenario
    weather: str = ""  # if it is not simply the scenario's
    units: list[StandingUnit] = field(default_factory=list)
    buildings: list[StandingBuilding] = field(default_factory=list)
    ours: StandingUnit | None = None
    theirs: StandingUnit | None = None


def _strength(unit: Unit) -> int:
    """A reserve is counted as it will come on."""
    return unit.spec.size - unit.lost - len(unit.left)


def _standing(state: State, unit: Unit) -> StandingUnit:
    scenario, spec, guns = state.scenario, unit.spec, guns_crewed(state, unit.spec)
    return StandingUnit(
        key=f"@{spec.index}",
        name=name_of(scenario, unit.id),
        side=name_of(scenario, scenario.sides[spec.side].id),
        profile=spec.profile,
        figures=_strength(unit),
        in_line=unit.in_line and may_form_line(state.book, spec.profile, len(unit.figures)),
        gun=next((gun.spec.kind.shot.name for gun in guns if not gun.spiked), ""),
        smoke=any(figure.reload for figure in unit.figures) or any(gun.reload for gun in guns),
        large=bool(guns) or any(figure.boat >= 0 for figure in unit.figures),
        mixed=bool(spec.mixed),
    )


def _building(state: State, building: Building) -> StandingBuilding:
    bonus = max(state.damage[each.index] for each in building.sections if each.index not in state.layout.ruins)
    values = {"material": building.material, "size": str(building.size), "bonus": str(bonus)}
    return StandingBuilding(building.id, name_of(state.scenario, building.id), values)


def setting_at_table(sheet: Sheet, unit: str = "", enemy: str = "") -> OddsSetting:
    """Unless they are named, it begins with a unit that acts now. It holds only what both players may know."""
    state = sheet.state
    units = [each for each in sheet.units if _strength(each)]
    standing = {each.id: _standing(state, each) for each in units}

    def likeliest(among: list[Unit], named: str) -> Unit | None:
        def rank(each: Unit) -> tuple[bool, ...]:
            profile = each.spec.profile
            return each.id != named, not can_act(each), not each.figures, profile.civilian, profile.officer

        return min(among, key=rank, default=None)

    ours = likeliest(units, unit)
    theirs = likeliest([each for each in units if ours and each.spec.side != ours.spec.side], enemy)
    return OddsSetting(
        sheet.known_to().scenario,
        state.weather,
        list(standing.values()),
        [_building(state, each) for each in state.table.buildings if not state.layout.destroyed(each)],
        standing[ours.id] if ours else None,
        standing[theirs.id] if theirs else None,
    )
