"""How the scripted bot weighs shots and charges."""

from powderhorn.bots.missions import Mission
from powderhorn.geometry.plane import distance
from powderhorn.model.dice import Need
from powderhorn.model.errors import Refusal
from powderhorn.model.orders import Job, Shoot
from powderhorn.model.state import State, Unit
from powderhorn.planner.choices import charges_at, shots_at
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.preview import Fight, Shot, fight_of, shots_of
from powderhorn.rules.charge import Charging
from powderhorn.rules.jobs import Task
from powderhorn.rules.shooting import Volley, not_ready


def tasks_of(state: State, unit: Unit, job: Job) -> list[Task]:
    """Empty if the job would be refused."""
    try:
        return check_jobs(state, unit, (job,))
    except Refusal:
        return []


def gap_between(unit: Unit, other: Unit) -> float:
    lead = min(unit.figures, key=lambda figure: distance(figure.place.at, other.figures[0].place.at)).place
    return min([lead.gap(figure.place) for figure in other.figures])


def worth(enemy: Unit, mission: Mission) -> float:
    """Of one of its figures, against an ordinary soldier's."""
    profile = enemy.spec.profile
    if enemy is mission.quarry:
        return 1.3
    return 0.0 if profile.civilian else 1.5 if profile.torches else 1.0


def _shot_value(state: State, unit: Unit, shot: Shot) -> float:
    if not shot.blast:
        return shot.chance
    friends = len([name for name in shot.blast if state.unit(name.partition(".")[0]).spec.side == unit.spec.side])
    return shot.chance * (len(shot.blast) - 3 * friends)


def best_shot(state: State, unit: Unit, mission: Mission) -> tuple[float, Job | None]:
    """The shot with the most losses to expect, weighed by whose they are."""
    best: tuple[float, Job | None] = (0.0, None)
    ready = [w for w in unit.spec.profile.weapons if w.range and any(not_ready(f, w) is None for f in unit.figures)]
    for enemy in state.troops(1 - unit.spec.side):
        gap = gap_between(unit, enemy) - 2.0
        in_range = [weapon.name for weapon in ready if gap <= weapon.range]
        for job in shots_at(state, unit, enemy.id):
            if isinstance(job, Shoot) and (job.gun is not None or job.weapon in in_range):
                volleys = [task for task in tasks_of(state, unit, job) if isinstance(task, Volley)]
                losses = sum([_shot_value(state, unit, shot) for v in volleys for shot in shots_of(state, v)])
                value = min(losses, float(len(enemy.figures))) * worth(enemy, mission)
                if value > best[0]:
                    best = (value, job)
    return best


def _blow(attacks: tuple[Need, ...], save: Need) -> float:
    return sum([need.chances for need in attacks]) / 36.0 * (1.0 - save.chances / 36.0)


def _charge_value(unit: Unit, enemy: Unit, fight: Fight) -> float:
    """Roughly, enemy figures put out of the fight less its own."""
    dealt, taken = _blow(fight.attacks, fight.their_save), _blow(fight.their_attacks, fight.save)
    edge = (dealt - taken) / max(dealt + taken, 0.1)
    stake = min(len(unit.figures), len(enemy.figures)) * 0.5
    stands = fight.stands / 6.0
    return (1.0 - stands) * len(enemy.figures) * 0.3 + stands * (dealt - taken + edge * stake)


def best_charge(state: State, unit: Unit, mission: Mission) -> tuple[float, Job | None]:
    best: tuple[float, Job | None] = (0.0, None)
    for enemy in state.troops(1 - unit.spec.side):
        if gap_between(unit, enemy) > unit.spec.profile.move or not worth(enemy, mission):
            continue
        for job in charges_at(unit, enemy.id):
            tasks = tasks_of(state, unit, job)
            charge = tasks[-1] if tasks else None
            if isinstance(charge, Charging):
                thrown = sum(
                    [shot.chance for task in tasks if isinstance(task, Volley) for shot in shots_of(state, task)]
                )
                value = (_charge_value(unit, enemy, fight_of(state, charge)) + thrown) * worth(enemy, mission)
                if value > best[0]:
                    best = (value, job)
                break
    return best
