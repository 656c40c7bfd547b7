"""Walking through a step: the rules are tried on it, and their questions and needs are put into words."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from powderhorn.app.companion.models import Option, Walk, WalkField, WalkRow
from powderhorn.app.companion.odds_query import odds_query
from powderhorn.app.companion.places import capitalised, located, way_text
from powderhorn.app.companion.requests import TallyStep
from powderhorn.app.companion.topics import help_with, question_text
from powderhorn.companion.asked_tasks import AskedCharge
from powderhorn.companion.dice import DieWanted
from powderhorn.companion.steps import Due, PlayerStep, Question
from powderhorn.companion.tally import Run, Tally, present
from powderhorn.model import events
from powderhorn.model.dice import Modifier, Need, total
from powderhorn.model.errors import Refusal
from powderhorn.model.goals.event_cards import EVENTS
from powderhorn.rules.buildings.fire import Torching
from powderhorn.rules.guns.bombarding import Bombardment
from powderhorn.rules.jobs import MOVE, Task
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.moving.objects import OBJECT_REACH, Driving, Taking
from powderhorn.rules.needs import bombard_result
from powderhorn.rules.seeing.spotting import guns_crewed, spotted_within, visibility_of
from powderhorn.rules.shooting.small_arms import Volley
from powderhorn.rules.turn.deck import can_act
from powderhorn.wording.agreements import OPTIONS, choice_name
from powderhorn.wording.companion import DAMAGE, ROLLS, due_note, fire_limits, job_name, option_label, question_label
from powderhorn.wording.goals.objects import object_text
from powderhorn.wording.goals.scoring import goal_name, goal_text
from powderhorn.wording.language import N_, _, inches
from powderhorn.wording.lines import Note, notes_of
from powderhorn.wording.refusals import cause_of
from powderhorn.wording.terms import name_of, need_text, term

_MOST_DICE = 100


def _row(text: str, rule: str, modifiers: tuple[Modifier, ...] = ()) -> WalkRow:
    return {"text": text, "rule": rule, "notes": notes_of(modifiers)}


def _need(purpose: str, need: Need, rule: str, prefix: str = "") -> WalkRow:
    return _row(prefix + _(ROLLS[purpose], need=need_text(need)), rule, need.modifiers)


def _faces(meaning: Callable[[int], str], rule: str, modifiers: tuple[Modifier, ...] = ()) -> WalkRow:
    """What each face of one die would mean."""
    runs = [(text, list(faces)) for text, faces in groupby(range(1, 7), meaning)]
    spans = [f"{faces[0]}{f'–{faces[-1]}' * (len(faces) > 1)}: {text}" for text, faces in runs]
    return _row(" · ".join(spans), rule, modifiers)


def _volley_rows(run: Run, volley: Volley) -> list[WalkRow]:
    state, aim, weapon, target = run.state, volley.aims[0], volley.weapon, volley.target
    whose = f"{term('weapon', weapon.name).capitalize()}: " if volley.unit.spec.mixed else ""
    rows = [_need("hit", volley.to_hit(state)[0], "6.2", f"{whose}{len(volley.aims)} × ")]
    rows.append(_need("kill", aim.to_kill(state, weapon), "6.9" if weapon.blast else "6.3"))
    if weapon.blast:
        return rows
    if target.id in run.sheet.inside and target.figures[0].boat < 0 and aim.cover == "none":
        rows.append(_row(_("The target is in a building. Is the cover right?"), "3.1"))
    plainest = max(target.figures, key=lambda figure: figure.reload)
    visibility = visibility_of(state, plainest, guns_crewed(state, target.spec), "none")
    limit = spotted_within(state.book, visibility, aim.cover, 0.0)
    if aim.inches > limit:
        text = _("Is it spotted? In that cover, only within {inches}.", inches=inches(limit))
        rows.append(_row(text, "4.2", visibility.shifts))
    return rows


def _melee_rows(run: Run, melee: Melee, first_round: bool) -> list[WalkRow]:
    rows = []
    for unit in (melee.chargers, melee.charged):
        enemy, attacks = melee.enemy_of(unit), melee.attacks(run.state, unit, first_round)
        own, other = (name_of(run.state.scenario, each.id) for each in (unit, enemy))
        rows += [_need("attack", need, "8.3", f"{own}: {count} × ") for need, count in Counter(attacks).items()]
        if attacks:
            rows.append(_need("defence", melee.save(run.state, enemy), "8.3", f"{other}: "))
        else:
            rows.append(_row(_("{unit}: can't strike past the lances", unit=own), "8.5"))
    return rows


def _task_rows(run: Run, task: Task) -> list[WalkRow]:
    if isinstance(task, Volley):
        return _volley_rows(run, task)
    if isinstance(task, AskedCharge):
        return _melee_rows(run, task.melee(), True)
    if isinstance(task, Bombardment):
        modifiers = task.modifiers(run.state)
        return [
            _faces(lambda die: _(DAMAGE[bombard_result(task.rules, die + total(modifiers), 0)[0]]), "7.8", modifiers)
        ]
    if isinstance(task, Torching):
        reach = _("Figures within {inches}", inches=inches(task.building.rules.torch_reach))
        return [_row(reach, "9.1"), _row(fire_limits(task.building), "9.3")]
    if isinstance(task, (Taking, Driving)):
        spec = task.spec if isinstance(task, Taking) else run.state.scenario.objects[task.item.kind]
        return [
            _row(_("Figures within {inches}", inches=inches(OBJECT_REACH)), "12.9"),
            _row(object_text(spec), "12.9"),
        ]
    if task.stage != MOVE:
        return []
    rows = [_row(_("Move up to {inches}, less penalties.", inches=inches(task.unit.spec.profile.move)), "5.1")]
    paces = sorted({figure.move for figure in task.figures if figure.load})
    return rows + [_row(_("Bearers move up to {inches}.", inches=inches(pace)), "12.9") for pace in paces]


def _action_rows(run: Run, step: PlayerStep) -> list[WalkRow]:
    rows = [row for task in run.tasks for row in _task_rows(run, task)]
    if any(isinstance(task, (Volley, AskedCharge)) and task.target.spec.mixed for task in run.tasks):
        text = _("The target mixes weapons. Its main body is counted as falling first: if another falls, correct that.")
        rows.append(_row(text, "6.10"))
    if step.kind == "shoot" and any(isinstance(task, Volley) and task.weapon.thrown for task in run.tasks):
        rows.append(_row(_("To throw and then charge or move in one action, choose that job instead."), "6.7"))
    if run.tasks and not can_act(run.tasks[0].unit):
        rows.append(_row(_("This unit has no action on this card. Go on only if you mean to."), "2.2"))
    return rows


def _tried(tally: Tally, step: PlayerStep) -> tuple[Run, DieWanted | None, Refusal | None]:
    run = Run(tally, step, tried=True)
    try:
        run.go()
    except DieWanted as wanted:
        return run, wanted, None
    except Refusal as refusal:
        return run, None, refusal
    return run, None, None


def _one_die_rows(tally: Tally, step: PlayerStep) -> list[WalkRow]:
    """Each face is tried on the rules, so what is shown is what a roll would bring."""
    told = {die: _tried(tally, replace(step, dice=(die,)))[0].told[1][0] for die in range(1, 7)}

    def meaning(die: int) -> str:
        match told[die]:
            case events.Tested(result=result):
                return term("reaction", result)
            case events.FireSpread(fire=fire, falls_at=falls):
                return _("it falls") if fire >= falls else _("it burns on")
            case events.ReserveRolled(arrives=arrives):
                return _("ready to enter") if arrives else _("in reserve")
        raise NotImplementedError(f"the companion has no words for {told[die]}")

    test = told[1] if isinstance(told[1], events.Tested) else None
    rows = [_faces(meaning, "11.4", test.modifiers) if test else _faces(meaning, told[1].rule)]
    if test and test.halved:
        rows.append(_row(_("So few are left that the die is halved. The faces above allow for it."), "11.2"))
    return rows


def _need_rows(tally: Tally, step: PlayerStep) -> list[WalkRow]:
    """Of a trigger or a wound. The roll is tried on the rules, with dice to spare."""
    told = _tried(tally, replace(step, dice=(1,) * _MOST_DICE))[0].told[1]
    roll = next(event for event in told if isinstance(event, events.TriggerRolled))
    text = N_("It needs {need}+ on one die.") if len(roll.dice) == 1 else N_("It needs {need}+ in all. Dice: {count}.")
    return [_row(_(text, need=roll.need, count=len(roll.dice)), roll.rule)]


def _goal_rows(now: Run, due: Due, questions: list[Question]) -> list[WalkRow]:
    """For what the goals, the plots and the events have made due."""
    if due.kind == "event":
        least = min(kind.roll for kind in EVENTS.values())
        return [_row(_("They are read as tens and units. Under {least}, nothing happens.", least=least), "13.3")]
    known = now.sheet.known_to(due.subject) if due.kind == "private" else now.state
    rows = [_row(note.text, note.rule) for note in help_with(known, questions)]
    if due.kind == "private" and not questions:
        rows.append(_row(_("There is nothing to ask this time. The other side can't tell that."), "12.11"))
    return rows


def _own_goals(now: Run, due: Due | None) -> list[str]:
    """So that a player who has the phone to himself sees what the questions are for."""
    scenario = now.state.scenario
    goals = scenario.side(due.subject).goals if due is not None and due.kind == "private" else ()
    return [f"{goal_name(scenario, goal)}. {goal_text(scenario, goal)}" for goal in goals if goal.secret]


def _caught_rows(run: Run, due: Due, wanted: DieWanted | None) -> list[WalkRow]:
    state, rule = run.state, "6.9" if due.kind == "blast" else "10.4"
    rows = [_need("kill", wanted.needs[0], rule)] if wanted and wanted.needs else []
    if due.cause == "section":
        rows.append(_row(_("Count only the figures in the section that fell."), "7.9"))
    if due.kind == "blast" and (grenade := state.unit(due.subject).spec.grenade):
        rows.append(_row(_("Count every figure within {inches}, friend or foe.", inches=inches(grenade.blast)), rule))
        if state.table.buildings:
            blast = choice_name("grenade_blast", state.book.options.grenade_blast)
            rows.append(_row(f"{_(OPTIONS['grenade_blast'][0])}: {blast}", rule))
    return rows


def _filled(form: TallyStep, questions: list[Question]) -> TallyStep:
    own = {each.key: each.answer for each in questions if each.kind not in ("fact", "caught")}
    facts = [each.key for each in questions if each.kind == "fact" and each.answer]
    caught = {each.key: each.answer for each in questions if each.kind == "caught"}
    return TallyStep.model_validate(
        {
            "kind": form.kind,
            "unit": form.unit,
            "due": form.due,
            "private": form.private,
            "facts": facts,
            "caught": caught or None,
        }
        | own
    )


def _options(run: Run, kind: str, question: Question) -> list[Option]:
    scenario, describe = run.state.scenario, located if kind == "choose" else way_text
    labels = [capitalised(describe(scenario, place)) for place in question.places]
    labels = labels or [option_label(scenario, kind, question.key, each) for each in question.options]
    return [{"value": value, "label": label} for value, label in zip(question.options, labels, strict=True)]


def _field(run: Run, kind: str, question: Question) -> WalkField:
    scenario, topic = run.state.scenario, question.topic
    return {
        "type": "yes_no" if topic and question.most == 1 else question.kind,
        "key": question.key,
        "label": question_text(scenario, topic, question.most) if topic else question_label(scenario, kind, question),
        "least": question.least,
        "most": question.most,
        "options": _options(run, kind, question),
    }


def _title(run: Run, step: PlayerStep, due: Due | None) -> str:
    scenario = run.state.scenario
    if due is not None and due.kind == "private":
        return _("For this side alone: {side}", side=name_of(scenario, due.subject))
    if due is not None:
        return due_note(scenario, due).text
    return " — ".join(filter(None, [name_of(scenario, step.unit), job_name(step.kind)]))


def walk_through(tally: Tally, form: TallyStep) -> Walk:
    now, step = present(tally), form.step([])
    run, wanted, refusal = _tried(now.tally, step)
    scenario, questions = run.state.scenario, list(run.answers.questions.values())
    due = now.due if now.due is not None and now.due.kind == step.kind else None
    rolls = wanted is not None
    if refusal is not None:
        rows = []
    elif due is not None and due.kind == "round" and now.facts.melee is not None:
        rows = _melee_rows(now, now.facts.melee, due.number == 1)
    elif step.kind in ("test", "spread", "reserve"):
        rows = _one_die_rows(now.tally, step)
    elif due is not None and due.kind in ("trigger", "wound"):
        rows = _need_rows(now.tally, step)
    elif due is not None and due.kind in ("event", "count", "private"):
        rows = _goal_rows(now, due, questions)
    elif step.kind == "finish":
        rows = [_row(_("The turn ends, fires burn on for the turns that were left, and the game is judged."), "12.3")]
    elif due is not None and due.kind != "action":
        rows = _caught_rows(now, due, wanted)
    else:
        rows = _action_rows(run, step)
        rolls = run.due is None and any(isinstance(task, (Volley, Bombardment)) for task in run.tasks)
    adds = run.due is not None and run.due.kind == "action"
    answers = due is not None and due.kind in ("count", "private", "choose", "deploy")
    filled = _filled(form, questions)
    return {
        "title": _title(run, step, due),
        "about": _own_goals(now, due),
        "step": filled,
        "fields": [
            _field(run, step.kind, each) for each in questions if each.kind != "count" or each.least < each.most
        ],
        "rows": rows,
        "refusal": None if refusal is None else Note(cause_of(refusal, scenario), refusal.rule),
        "rolls": rolls,
        "odds": odds_query(now.state, filled),
        "go": _("Roll")
        if rolls
        else _("Choose the next job")
        if adds
        else _("Go on")
        if answers
        else _("Carry it out"),
    }
