"""What both sides are told before a battle: its choices, objects, triggers and grades of victory."""

from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.profile import Profile
from powderhorn.model.scenario import Scenario
from powderhorn.wording.goals.conditions import place_text, thing_name
from powderhorn.wording.goals.objects import object_text
from powderhorn.wording.goals.scoring import result_name
from powderhorn.wording.goals.triggers import trigger_text
from powderhorn.wording.language import _, listed
from powderhorn.wording.terms import name_of
from powderhorn.wording.traits import TALENT_WORDS


def choice_text(scenario: Scenario, place: NamedPlace) -> str:
    """With what depends on it, which its name may not tell."""
    names = {"place": place_text(scenario, place), "options": listed([place_text(scenario, o) for o in place.options])}
    units = [spec for spec in scenario.units if not spec.marker]
    called = [i for each in scenario.triggers for e in each.effects if e.through is place for i in e.of.units]
    deploying = [spec.id for spec in units if spec.deploy is place and not spec.reserve and not spec.at]
    entering = [spec.id for spec in units if spec.index in called or (spec.reserve and spec.reserve.through is place)]
    lying = [spec.id for spec in scenario.objects if spec.place is place]
    uses = [
        (deploying, _("To deploy there: {names}.", names=listed([name_of(scenario, key) for key in deploying]))),
        (entering, _("To enter there: {names}.", names=listed([name_of(scenario, key) for key in entering]))),
        (lying, _("To lie there: {names}.", names=listed([name_of(scenario, key) for key in lying]))),
    ]
    return " ".join([_("“{place}” is one of: {options}.", **names), *[text for keys, text in uses if keys]])


def _before_the_battle(scenario: Scenario) -> list[str]:
    texts = []
    for place in [place for place in scenario.places if place.options]:
        side = name_of(scenario, scenario.sides[place.chooser].id)
        who = _("{side}: a secret choice.", side=side) if place.secret else _("{side}: an open choice.", side=side)
        texts.append(f"{who} {choice_text(scenario, place)}")
    return texts + [
        _("{side}: a secret set-up, which is shown when both sides have deployed.", side=name_of(scenario, side.id))
        for side in scenario.sides
        if side.secret_setup
    ]


def terms_of(scenario: Scenario) -> list[tuple[str, list[str]]]:
    """Under their headings. None of it is a secret."""
    objects = [
        f"{name_of(scenario, spec.id)}{f' × {spec.count}' * (spec.count > 1)}. {object_text(spec)}"
        for spec in scenario.objects
        if spec.point or spec.place
    ]
    groups = [
        f"{name_of(scenario, key)}: {listed([thing_name(scenario, name) for name in members])}."
        for key, members in scenario.groups.items()
        if key not in scenario.secret_names
    ]
    grades = [
        _("A lead of {margin} or more: {grade}.", margin=n, grade=result_name(scenario, n)) for n in scenario.results
    ]
    parts = [
        (_("Before the battle"), _before_the_battle(scenario)),
        (_("Groups"), groups),
        (_("Objects"), objects),
        (_("What may happen"), [trigger_text(scenario, trigger) for trigger in scenario.triggers]),
        (_("The result"), grades),
    ]
    return [(heading, texts) for heading, texts in parts if texts]


def talents_of(profile: Profile) -> list[tuple[str, str]]:
    """Each with its effect."""
    return [(_(name).capitalize(), _(effect)) for key, (name, effect) in TALENT_WORDS.items() if key in profile.traits]
