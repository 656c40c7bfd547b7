"""2.6: where the scripted bot deploys."""

from random import Random

from powderhorn.bots.followers import officers_post
from powderhorn.bots.houses import would_garrison
from powderhorn.bots.missions import mission_of
from powderhorn.bots.whereabouts import threat_to, whereabouts
from powderhorn.geometry.plane import direction, heading, right_of, shifted, toward
from powderhorn.model.state import State, Unit
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.referee.orders import Deploy
from powderhorn.rules.guns.serving import is_crew


def place_unit(state: State, unit: Unit, random: Random) -> Deploy:
    """Gunners by their gun, officers behind their men, guards before their post, and the rest on a broad front."""
    here = whereabouts(state, unit)
    for gun in state.guns:
        if gun.spec.kind.artillery and is_crew(unit, gun):
            return deploy_anyhow(state, unit, shifted(gun.place.at, heading(gun.facing), -1.6))
    mission = mission_of(state, unit)
    if mission.personal and mission.aim == "go":
        return deploy_anyhow(state, unit, mission.at)
    if unit.spec.profile.officer:
        return deploy_anyhow(state, unit, officers_post(state, unit, here))
    if unit.spec.profile.civilian:
        return deploy_anyhow(state, unit, toward(here, threat_to(state, unit.spec.side, here), -6.0))
    if mission.aim != "hold":
        goal, way, spread = toward(here, mission.at, 6.0), direction(here, mission.at), 9.0
    elif mission.building is not None and would_garrison(state, unit, mission.building):
        return deploy_anyhow(state, unit, mission.at, unit.spec.level)
    else:
        way = direction(mission.at, threat_to(state, unit.spec.side, mission.at))
        goal, spread = shifted(mission.at, way, 6.0), 4.0
    return deploy_anyhow(state, unit, shifted(goal, right_of(way), random.uniform(-spread, spread)))
