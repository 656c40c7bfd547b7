"""The referee's jobs as the companion offers them: by a kind, a target and a weapon."""

from dataclasses import replace

from powderhorn.companion.asked_facts import AskedFacts
from powderhorn.companion.sheet import NOMINAL_SPOT
from powderhorn.companion.steps import PlayerStep
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.state import Unit
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.offers import attacks_on, chores
from powderhorn.referee.orders import Charge, Drive, Job, Leave, Move, Shoot, Take
from powderhorn.rules.jobs import Task
from powderhorn.rules.moving.leaving import ways_for, ways_out
from powderhorn.rules.shooting.shoot import bombardments

EACH_HIS_OWN = "*"  # in place of a weapon's name (6.10)
OFF_THE_TABLE = "off"  # in the same place, for a haul
Offers = dict[str, dict[str, dict[str, Job]]]


def check_draft(facts: AskedFacts, unit: Unit, job: Job | None = None, step: PlayerStep | None = None) -> list[Task]:
    """The jobs drafted so far, and perhaps one more, whose questions the `step` answers."""
    drafted, reading = facts.drafted, facts.answers.step
    facts.drafted = drafted if job is None else [*drafted, (job, step or PlayerStep(""))]
    try:
        return check_jobs(facts, unit, tuple([each for each, _step in facts.drafted]))
    finally:
        facts.drafted, facts.answers.step = drafted, reading


def _is_legal(facts: AskedFacts, unit: Unit, job: Job) -> bool:
    try:
        check_draft(facts, unit, job)
    except Refusal:
        return False
    return True


def _keys(job: Job) -> tuple[str, str]:
    if isinstance(job, Shoot):
        weapon = (job.weapon or EACH_HIS_OWN) if job.gun is None else f"{job.gun}.{job.weapon or 'shot'}"
        return job.target if job.section is None else f"{job.target}.{job.section}", weapon
    if isinstance(job, Move):
        return "", job.throw or ""
    if isinstance(job, Take):
        return job.item, str(job.bearers or "")
    if isinstance(job, Drive):
        return job.item, "" if job.to else OFF_THE_TABLE
    return job.subject(), "thrown" if isinstance(job, Charge) and job.throw else ""


def _tells_a_secret(facts: AskedFacts, unit: Unit, job: Job) -> bool:
    """It is a way off the table that only a secret opens."""
    if isinstance(job, Leave):
        shown = facts.sheet.known_to()
        return not any(ways_for(shown, figure) for figure in shown.units[unit.spec.index].figures)
    if isinstance(job, Drive) and job.to is None:
        return not ways_out(facts.sheet.known_to(), unit, 0, facts.state.scenario.object_named(job.item).index)
    return False


def offers(facts: AskedFacts, unit: Unit, private: bool = False) -> Offers:
    """Attacks are offered even if they would be refused, so that the players learn why."""
    if not unit.figures:
        return {"move": {"": {"": Move(())}}} if unit.status == "arriving" else {}
    enemies = sorted(facts.state.troops(1 - unit.spec.side), key=lambda enemy: enemy.spec.profile.officer)  # 6.3
    jobs = [job for enemy in enemies for job in attacks_on(facts, unit, enemy)]
    tried: list[Job] = [Drive(spec.id, NOMINAL_SPOT) for spec in facts.state.scenario.objects if spec.hauled]
    tried += [job for job in chores(facts, unit) if private or not _tells_a_secret(facts, unit, job)]
    tried += [Move((), throw=enemy.id) for enemy in enemies]
    jobs += [job for job in [*tried, Move(())] if _is_legal(facts, unit, job)]
    found: Offers = {}
    for kind, job in [(job.word(), job) for job in jobs] + [("bombard", job) for job in bombardments(facts, unit)]:
        target, weapon = _keys(job)
        found.setdefault(kind, {}).setdefault(target, {})[weapon] = job
    return found


def _likeliest_first(facts: AskedFacts, weapon: str) -> int:
    """No throw before a throw; a lit fuse can't wait; and a swivel is seldom at hand."""
    state, gun = facts.state, weapon.partition(".")[0]
    if weapon == EACH_HIS_OWN:
        return 2
    if "." in weapon:
        return 3 if state.gun(gun).spec.kind.artillery else 4
    return 0 if not weapon else 1 if weapon in state.book.weapons and state.book.weapons[weapon].blast else 2


def draft(facts: AskedFacts, unit: Unit, step: PlayerStep) -> list[Task]:
    """Adds the step's job to the action, and returns the tasks of all its jobs. Raises InputError or Refusal."""
    answers, offered = facts.answers, offers(facts, unit, step.private)
    if step.kind not in offered:
        raise InputError("job", step.kind, list(offered))
    targets = offered[step.kind]
    jobs = targets[answers.choice("target", list(targets)) if any(targets) else ""]
    weapons = sorted(jobs, key=lambda weapon: _likeliest_first(facts, weapon))
    usual = next((weapon for weapon in weapons if _is_legal(facts, unit, jobs[weapon])), weapons[0])
    job = jobs[answers.choice("weapon", weapons, usual) if any(weapons) else ""]
    tasks = check_draft(facts, unit, job, step)
    earlier = len(check_draft(facts, unit)) if isinstance(job, Shoot) and unit.spec.mixed else len(tasks) - 1
    able = [figure.number for task in tasks[earlier:] for figure in task.figures]  # a volley for each weapon (6.10)
    whole_crew = "." in _keys(job)[1] or any(
        gun.spec.id == job.subject() and gun.spec.kind.artillery for gun in facts.state.guns
    )
    if able and not (whole_crew or isinstance(job, Charge)):
        able = able[: answers.count("count", 1, len(able), len(able))]
    job = replace(job, figures=tuple(able) or None)
    answers.questions.pop("in_line", None)  # it is asked again only if the whole unit moves
    tasks = check_draft(facts, unit, job, step)
    facts.drafted.append((job, step))
    return tasks
