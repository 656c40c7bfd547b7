"""A job, a trait, an objective and an event are each declared once. One that is half registered fails here."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from core.tables import begin, scenario, unit

from powderhorn import api
from powderhorn.formats.drills import BUNDLED_DRILLS
from powderhorn.formats.goals.form import ConditionForm, EffectForm, GoalForm, TriggerForm
from powderhorn.formats.order_form import SPELLINGS, JobForm, job_data
from powderhorn.formats.validation import fill
from powderhorn.model import events
from powderhorn.model.goals.conditions import COUNTS, EFFECTS, JOINTS, MOMENTS, TESTS
from powderhorn.model.goals.event_cards import EVENTS
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.goals.plots import PLOTS
from powderhorn.model.goals.reading import filled_in
from powderhorn.model.traits import EVERY_TRAIT, TALENTS, TRAITS, Bonus, Trait
from powderhorn.referee import orders
from powderhorn.rules.needs import spotting_shifts
from powderhorn.wording.goals.conditions import STATES
from powderhorn.wording.goals.event_cards import EVENT_WORDS
from powderhorn.wording.goals.objectives import OBJECTIVE_WORDS
from powderhorn.wording.goals.plots import PLOT_WORDS
from powderhorn.wording.goals.triggers import EFFECT_WORDS, MOMENT_WORDS
from powderhorn.wording.jobs import JOB_WORDS
from powderhorn.wording.log import line_of
from powderhorn.wording.traits import TALENT_WORDS, TRAIT_WORDS

DRILLS = "".join(path.read_text(encoding="utf-8") for path in BUNDLED_DRILLS.glob("*.yaml"))
DRILL_PAGE = (Path(__file__).parents[2] / "docs" / "drills.md").read_text(encoding="utf-8")
SAMPLES = {"to": [[1, 2]], "target": "it", "gun": "it", "boat": "it", "building": "it", "item": "it", None: True}


def own_kinds(base):
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("powderhorn.")]
    return {each for kind in kinds for each in (kind, *own_kinds(kind))}


def duel(**more):
    red = unit("us", "regulars", figures=1, at=[[10, 10]], **more)
    return begin(scenario([red], [unit("foe", "regulars", figures=1, at=[[10, 14]])]), dealt=False)


def test_every_job_is_in_the_table_and_has_its_words():
    assert own_kinds(orders.Job) == set(orders.JOBS)
    assert set(JOB_WORDS) == set(SPELLINGS)


@pytest.mark.parametrize("word", SPELLINGS)
def test_a_job_is_read_as_it_is_written_and_has_a_drill_and_a_line_in_the_manual(word):
    written = {word: SAMPLES[SPELLINGS[word].first]} | {key: [3, 4] for key in SPELLINGS[word].required}
    assert job_data(JobForm.model_validate(written).job()) == written
    assert re.search(rf"\b{word}: ", DRILLS) and f"`{word}: " in DRILL_PAGE


def test_an_unknown_job_is_bad_input():
    @dataclass(frozen=True)
    class Dance(orders.Job):
        pass

    with pytest.raises(api.InputError, match="there is no job 'Dance'"):
        duel().apply(orders.Action("us", [Dance()]))


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (TRAITS, TRAIT_WORDS),
        (OBJECTIVES, OBJECTIVE_WORDS),
        (TALENTS, TALENT_WORDS),
        (PLOTS, PLOT_WORDS),
        (EVENTS, EVENT_WORDS),
        (EFFECTS, EFFECT_WORDS),
        (MOMENTS, MOMENT_WORDS),
        (COUNTS, STATES),
    ],
)
def test_everything_that_is_declared_has_its_words(table, words):
    assert list(words) == list(table)


@pytest.mark.parametrize(
    ("to", "owner", "purpose"),
    [("to_hit", 0, "hit"), ("to_be_hit", 1, "hit"), ("to_attack", 0, "attack"), ("to_save", 1, "defence")],
)
def test_a_traits_bonus_needs_no_line_in_the_rules(monkeypatch, to, owner, purpose):
    monkeypatch.setitem(EVERY_TRAIT, "elite", Trait(bonuses=(Bonus(to, lambda book: 1, "1.3"),)))
    sides = [
        [unit(name, "regulars", at=[[10, y]], traits=["elite"] * (i == owner))]
        for i, (name, y) in enumerate([("us", 10), ("foe", 14)])
    ]
    game = begin(scenario(*sides), dealt=False)
    game.draw("red", "regular")
    preview = game.preview(orders.Action("us", [orders.Shoot("foe") if purpose == "hit" else orders.Charge("foe")]))
    need = (
        preview.shots[0].hit
        if purpose == "hit"
        else preview.fight.attacks[0]
        if owner == 0
        else preview.fight.their_save
    )
    assert [(modifier.reason, modifier.value) for modifier in need.modifiers] == [("elite", 1)]


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_is_written_in_the_words_of_a_trigger(name):
    kind = EVENTS[name]
    written = {"when": "turn_start", "then": filled_in(kind.then, {"chosen": "us"}), "if": kind.condition}
    assert fill(TriggerForm, written).then


@pytest.mark.parametrize("name", PLOTS)
def test_a_plot_is_written_in_the_words_of_a_goal(name):
    blanks = {key: key for key in ("officer", "own", "enemy", "prisoner", "plot", "chosen")}
    blanks |= {"chosen": 3} if PLOTS[name].about == "three_to_five" else {}
    assert fill(GoalForm, {"if": filled_in(PLOTS[name].condition, blanks)})
    assert all(fill(TriggerForm, trigger).then for trigger in filled_in(PLOTS[name].triggers, blanks))


def test_every_key_of_a_condition_or_an_effect_is_in_its_form():
    for form, keys in [(ConditionForm, COUNTS | TESTS | dict.fromkeys(JOINTS, ())), (EffectForm, EFFECTS)]:
        assert set(form.model_fields) - {"at_least", "at_most"} == set(keys).union(*keys.values())


def test_every_event_has_its_line_and_an_unknown_one_is_not_passed_over():
    assert [kind for kind in own_kinds(events.Event) if line_of.dispatch(kind) is line_of.dispatch(object)] == []
    with pytest.raises(NotImplementedError, match="Event"):
        api.tell([events.Event("1.1")], duel().scenario)


def test_a_trait_can_shift_the_spotting_column(monkeypatch):
    monkeypatch.setitem(EVERY_TRAIT, "elite", Trait(bonuses=(Bonus("to_be_spotted", lambda book: -1, "4.3"),)))
    battle = duel(traits=["elite"]).scenario
    shifts = spotting_shifts(battle.book, battle.units[0].profile, "clear")
    assert [(shift.reason, shift.value) for shift in shifts] == [("elite", -1)]
