"""Walking through a step: the questions that it asks, with their likeliest answers, and what it will need."""

from collections import Counter
from collections.abc import Callable

from powderhorn.app.companion.asking import Walk
from powderhorn.app.companion.requests import StepForm
from powderhorn.companion import buildings, fighting, firing
from powderhorn.companion.counters import can_form_line
from powderhorn.companion.steps import JOBS
from powderhorn.companion.tally import Step, Tally
from powderhorn.formats.record.codec import Json
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.rulebook import COVERS
from powderhorn.rules.needs import spotting_distance, spotting_shifts
from powderhorn.rules.turn.deck import reserve_arrives
from powderhorn.wording.agreements import OPTIONS, choice_name
from powderhorn.wording.companion import DAMAGE, JOB_NAMES, OCCASIONS, due_note, fire_limits, subject_name
from powderhorn.wording.language import _, inches
from powderhorn.wording.refusals import cause_of
from powderhorn.wording.terms import term


def _shoot(walk: Walk) -> None:
    tally, form = walk.tally, walk.form
    target = walk.choose_enemy()
    arm = walk.choose_arm(firing.arms_of(tally, walk.unit))
    weapon, able = arm.weapon, firing.ready(tally, walk.unit, arm)
    form.inches = min(weapon.range, min(8.0, weapon.range / 2) if form.inches is None else form.inches)
    walk.number("inches", _("Range, inches"), 0, weapon.range, "inches")
    if not weapon.blast:
        walk.choose("cover", _("Cover"), {cover: term("cover", cover) for cover in COVERS})
    walk.count(_("Figures"), len(able))
    if walk.unit.in_line and arm.gun is None and (form.count or 0) < len(walk.unit.figures):
        walk.fact("volley", _("The rest of the line fires at this target too"))
    if not weapon.blast and 0 < sum(figure.fuse > 0 for figure in target.figures) < len(target.figures):
        walk.fact("spared", _("The targets with lit grenades are the farthest"))
    to_hit, to_kill = firing.needs_of_shot(tally, walk.step)
    walk.need("hit", to_hit, "6.2", f"{(form.count or 1) * arm.dice} × ")
    walk.need("kill", to_kill, "6.9" if weapon.blast else "6.3")
    if not weapon.blast:
        if target.id in tally.notes.inside and form.cover == "none":
            walk.say(_("The target is in a building. Is the cover right?"), "3.1")
        smoke = any(figure.reload for figure in target.figures)
        shifts = spotting_shifts(tally.book, target.spec.profile, walk.scenario.weather, smoke)
        limit = spotting_distance(tally.book, form.cover, sum(shift.value for shift in shifts), 0.0)
        if form.inches > limit:
            walk.say(_("Is it spotted? In that cover, only within {inches}.", inches=inches(limit)), "4.2", shifts)


def _bombard(walk: Walk) -> None:
    tally = walk.tally
    ruins = tally.state.layout.ruins
    standing = [key for key, (_b, section) in buildings.sections_of(tally).items() if section.index not in ruins]
    walk.choose("target", _("Target"), {key: subject_name(walk.scenario, key) for key in standing})
    walk.choose_arm({key: arm for key, arm in firing.arms_of(tally, walk.unit).items() if arm.round_shot})
    shots = {die: buildings.bombardment(tally, walk.step, die)[0] for die in range(1, 7)}
    walk.faces(lambda die: _(DAMAGE[shots[die].result]), "7.8", shots[1].modifiers)


def _chore(walk: Walk) -> None:
    unit = walk.unit
    guns = [gun.spec.id for gun in firing.guns_of(walk.tally, unit) if gun.reload]
    if walk.form.kind == "reload" and guns:
        own = {"": _("Their own weapons")} if any(figure.reload for figure in unit.figures) else {}
        walk.choose("weapon", _("Weapon"), own | {key: walk.name(key) for key in guns}, resets=True)
    walk.count(_("Figures"), len(firing.chore_of(walk.tally, unit, walk.step).figures))


def _torch(walk: Walk) -> None:
    walk.choose("target", _("Target"), {b.id: walk.name(b.id) for b in buildings.unlit(walk.tally)}, resets=True)
    building = walk.scenario.building(walk.form.target)
    label = _("Figures within {inches}", inches=inches(building.rules.torch_reach))
    walk.count(label, len(buildings.torchbearers(walk.tally, walk.unit, building)))
    walk.say(fire_limits(building), "9.3")


def _blows(walk: Walk, fight: Step) -> None:
    for unit, enemy, attacks, save in fighting.blows_of(walk.tally, fight):
        for need, count in Counter(attacks).items():
            walk.need("attack", need, "8.3", f"{walk.name(unit.id)}: {count} × ")
        if attacks:
            walk.need("defence", save, "8.3", f"{walk.name(enemy.id)}: ")
        else:
            walk.say(_("{unit}: can't strike past the lances", unit=walk.name(unit.id)), "8.5")


def _charge(walk: Walk) -> None:
    walk.choose_enemy()
    walk.count(_("Figures in contact"), len(walk.unit.figures))
    walk.number("frontage", _("Through an opening: figures that fit"), 0, 12)
    walk.fact("across", _("All are across an obstacle"))
    if walk.unit.spec.profile.cavalry:
        walk.fact("slowed", _("Slowed by the ground"))
    _blows(walk, fighting.first_round(walk.tally, walk.step))


def _test(walk: Walk) -> None:
    tally, form = walk.tally, walk.form
    if form.due is None:
        walk.choose("cause", _("Cause"), {key: _(text) for key, text in OCCASIONS.items()})
        if form.cause == "losses":
            form.count = form.count or 1
            walk.number("count", _("Figures just lost"), 1, walk.unit.spec.size)
            walk.fact("shaken", _("point-blank, volley or artillery fire"))
    unit = walk.unit
    if any(friend.spec.profile.officer and friend is not unit for friend in tally.state.troops(unit.spec.side)):
        walk.fact("officer", _("An officer is within {inches}", inches=inches(tally.book.reaction.officer_reach)))
    if "woodcraft" in unit.spec.profile.traits:
        walk.fact("in_cover", _("All are in an area of cover"))
    if fighting.has_enemy_cause(walk.step):
        walk.fact("unseen", _("The enemy who caused it is out of sight"))
    tests = {die: fighting.reading(tally, walk.step, die) for die in range(1, 7)}
    walk.faces(lambda die: term("reaction", tests[die].result), "11.4", tests[1].modifiers)
    if tests[1].halved:
        walk.say(_("So few are left that the die is halved. The faces above allow for it."), "11.2")


def _caught(walk: Walk) -> None:
    tally, form, step = walk.tally, walk.form, walk.step
    units = [unit for unit in tally.units if unit.figures]
    if step.kind == "wreck":
        whole = tally.state.layout.destroyed(walk.scenario.building(step.target))
        likely = {u.id: len(u.figures) * whole for u in units if tally.notes.inside.get(u.id) == step.target}
        if not whole:
            walk.say(_("Count only the figures in the section that fell."), "7.9")
    else:
        likely = {step.target or step.unit: int(step.cause != "fallen")}
        walk.need("kill", firing.need_of_caught(tally, step), "6.9" if step.kind == "blast" else "10.4")
    if step.kind == "blast":
        radius = firing.grenade_of(tally.state.unit(step.unit)).blast
        walk.say(_("Count every figure within {inches}, friend or foe.", inches=inches(radius)), "6.9")
        if tally.state.table.buildings:
            blast = choice_name("grenade_blast", tally.book.options.grenade_blast)
            walk.say(f"{_(OPTIONS['grenade_blast'][0])}: {blast}", "6.9")
    given = likely if form.caught is None else form.caught
    form.caught = {unit.id: min(given.get(unit.id, 0), len(unit.figures)) for unit in units}
    for unit in sorted(units, key=lambda unit: unit.id not in likely):
        walk.number(unit.id, walk.name(unit.id), 0, len(unit.figures), "caught")


def _spread(walk: Walk) -> None:
    building = walk.scenario.building(walk.step.target)
    left = building.falls_at - walk.tally.state.fire[building.index]
    walk.faces(lambda die: _("it falls") if die >= left else _("it burns on"), "9.5", ())


def _reserve(walk: Walk) -> None:
    state = walk.tally.state
    reserve = state.unit(walk.step.unit).spec.reserve
    assert reserve is not None
    walk.faces(
        lambda die: _("ready to enter") if reserve_arrives(reserve, die, state.turn) else _("in reserve"), "2.6", ()
    )


def _move(walk: Walk) -> None:
    tally, form, unit = walk.tally, walk.form, walk.unit
    if "facts" not in form.model_fields_set:  # as it stands now
        form.facts = ["in_line"] if unit.in_line else []
        form.target = tally.notes.inside.get(unit.id, "")
    if standing := buildings.standing(tally):
        walk.choose("target", _("Where"), {"": _("Out of doors")} | {b.id: walk.name(b.id) for b in standing})
    if can_form_line(tally, unit):
        walk.fact("in_line", _("In a firing line"))
    walk.say(_("Move up to {inches}, less penalties.", inches=inches(unit.spec.profile.move)), "5.1")


_WALKS: dict[str, Callable[[Walk], None]] = {
    "shoot": _shoot,
    "bombard": _bombard,
    "torch": _torch,
    "charge": _charge,
    "test": _test,
    "round": lambda walk: _blows(walk, walk.step),
    "move": _move,
    **dict.fromkeys(["reload", "prime", "discard"], _chore),
    **dict.fromkeys(["blast", "ball", "wreck"], _caught),
    "spread": _spread,
    "reserve": _reserve,
}
_NO_DICE = ("reload", "prime", "discard", "torch", "move", "charge", "wreck")


def walk_through(tally: Tally, form: StepForm) -> Json:
    if form.kind not in _WALKS:
        raise InputError("step", form.kind, list(_WALKS))
    if form.kind == "test" and form.due is None:
        form.cause = form.cause or "losses"
    walk, refused = Walk(tally, form), None
    step = walk.step
    try:
        _WALKS[form.kind](walk)
    except Refusal as refusal:
        refused = {"text": cause_of(refusal, walk.scenario), "rule": refusal.rule}
    if form.kind in JOBS and refused is None:
        if not walk.unit.actions:
            walk.say(_("This unit has no action on this card. Go on only if you mean to."), "2.2")
        walk.fact("more", _("Another job follows in the same action"))
    if form.due is None:
        title = f"{walk.name(step.unit)} — {_(JOB_NAMES[form.kind])}"
    else:
        title = due_note(walk.scenario, step).text
    answer = {"title": title, "step": form.model_dump(), "fields": walk.fields, "rows": walk.rows}
    return {**answer, "refusal": refused, "rolls": form.kind not in _NO_DICE}
