"""13.1, 13.2: the side plots and talents that a scenario gives its officers, or leaves for a game to deal."""

from dataclasses import replace

from powderhorn.formats.scenario.form import ScenarioForm, UnitForm
from powderhorn.model.goals.conditions import SidePlot
from powderhorn.model.goals.story import RANDOM
from powderhorn.model.profile import Profile
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.traits import TALENT_POINTS, TALENTS


def _officers(form: ScenarioForm, specs: list[UnitSpec]) -> list[tuple[UnitForm, UnitSpec]]:
    forms = [unit for side in form.sides for unit in side.units]
    return [(unit, spec) for unit, spec in zip(forms, specs, strict=True) if spec.profile.officer]


def plots_asked(form: ScenarioForm, specs: list[UnitSpec], for_all: bool) -> tuple[SidePlot, ...]:
    """With the option, a side whose officers have none gets one, for the first of them."""
    officers = _officers(form, specs)
    plots = [SidePlot(spec.index, u.side_plot.plot, u.side_plot.about or "") for u, spec in officers if u.side_plot]
    for _unit, spec in officers if for_all else []:
        if all(specs[plot.officer].side != spec.side for plot in plots):
            plots.append(SidePlot(spec.index, RANDOM))
    return tuple(plots)


def talents_due(form: ScenarioForm, specs: list[UnitSpec], for_all: bool) -> tuple[int, ...]:
    """With the option, every officer rolls one."""
    rolls = [(spec, (unit.talents or []).count(RANDOM)) for unit, spec in _officers(form, specs)]
    return tuple(spec.index for spec, count in rolls for _roll in range(max(count, for_all)))


def talent_points(talents: list[str]) -> int:
    return sum(TALENT_POINTS * (1 if talent == RANDOM else 2) for talent in talents)


def with_talents_bought(profile: Profile, talents: list[str]) -> Profile:
    for talent in [talent for talent in dict.fromkeys(talents) if talent in TALENTS]:
        profile = profile.with_talent(talent)
    return replace(profile, points=profile.points + talent_points(talents)) if talents else profile


def has_too_many(talents: list[str]) -> bool:
    """One may be chosen, and one rolled."""
    return max(talents.count(RANDOM), len(talents) - talents.count(RANDOM)) > 1
