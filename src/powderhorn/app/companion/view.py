"""All that the companion's page shows, in words: it holds no rule of its own."""

from powderhorn.app.companion.goals import aims_of, counter_row, goal_counters, triggers_to_come
from powderhorn.app.companion.models import (
    TallyCard,
    TallyCounter,
    TallyDue,
    TallySide,
    TallyThing,
    TallyUnit,
    TallyView,
)
from powderhorn.app.companion.news import goal_reminders, lines_of, weather_text
from powderhorn.app.companion.places import entry_text, object_notes, place_thing
from powderhorn.app.companion.stored import StoredTally
from powderhorn.app.display.scene import colours_of
from powderhorn.companion.counters import counters_of
from powderhorn.companion.items import objects_in_play
from powderhorn.companion.jobs import offers
from powderhorn.companion.tally import may_call_it_a_day, present
from powderhorn.model.goals.notes import ENDED
from powderhorn.model.scenery import Building
from powderhorn.model.state import Unit
from powderhorn.rules.turn.deck import can_act
from powderhorn.rules.winning import soldiers
from powderhorn.wording.companion import counter_label, due_note, fire_limits, job_name, reminders
from powderhorn.wording.goals.scoring import aims_text
from powderhorn.wording.jobs import job_label
from powderhorn.wording.language import _, inches, listed
from powderhorn.wording.lines import Note
from powderhorn.wording.terms import arms_of, name_of, term
from powderhorn.wording.traits import TALENT_WORDS


class _ViewBuilder:
    def __init__(self, stored: StoredTally) -> None:
        self.run = present(stored.tally())
        self.state, self.scenario = self.run.state, stored.scenario
        self.shown = self.run.sheet.known_to()
        self.counters = counters_of(self.run.sheet)

    def rows(self, subject: str, prefix: str = "") -> list[TallyCounter]:
        counters = self.counters[subject].items()
        return [counter_row(subject, key, prefix + counter_label(self.scenario, key), each) for key, each in counters]

    def thing(self, key: str, *about: str) -> TallyThing:
        return {
            "id": key,
            "name": name_of(self.scenario, key),
            "about": [line for line in about if line],
            "counters": self.rows(key),
        }

    def jobs(self, unit: Unit) -> list[str]:
        """While something is due, only what would settle it."""
        due = self.run.due
        if due is None:
            playing = self.state.phase != "over"
            return [*offers(self.run.facts, unit), *["test"] * bool(unit.figures)] if playing else []
        if due.subject != unit.id:
            return []
        return list(offers(self.run.facts, unit)) if due.kind == "action" else ["test"] * (due.kind == "test")

    def unit(self, unit: Unit) -> TallyUnit:
        profile, due = unit.spec.profile, self.run.due
        scores = {
            "move": inches(profile.move),
            "shoot": profile.shoot,
            "attack": profile.attack,
            "defence": profile.defence,
        }
        about = _("Move {move}, Shoot {shoot}+, Attack {attack}+, Defence {defence}+", **scores)
        kit = arms_of(unit.spec) + [term("weapon", "torches")] * profile.torches
        marks = [
            counter_label(self.scenario, key) + ("" if counter.switch else f": {counter.value}")
            for key, counter in self.counters[unit.id].items()
            if counter.value and key not in ("figures", "grenades")
        ]
        inside = self.run.sheet.inside.get(unit.id, "")
        marks += [_("ready to enter")] * (unit.status == "arriving") + [name_of(self.scenario, inside)] * bool(inside)
        traits = [term("trait", trait) for trait in sorted(profile.traits) if trait not in TALENT_WORDS]
        talents = [
            _("Talent “{talent}”: he {effect}", talent=_(name), effect=_(effect))
            for key, (name, effect) in TALENT_WORDS.items()
            if key in profile.traits
        ]
        marks += talents
        waiting = unit.status in ("reserve", "arriving") and unit.spec.reserve and not unit.spec.reserve.called
        entry = entry_text(self.shown, unit) if waiting or unit.status == "arriving" else ""
        return {
            **self.thing(unit.id, about, listed(kit + traits), *talents, entry),
            "colour": colours_of(self.scenario)[unit.spec.side],
            "strength": f"{unit.spec.size - unit.lost}/{unit.spec.size}",
            "marks": marks + [_("Left the table: {count}", count=len(unit.left))] * bool(unit.left),
            "gone": unit.lost == unit.spec.size,
            "acts": can_act(unit) if due is None else (due.kind, due.subject) == ("action", unit.id),
            "inside": inside if unit.figures else None,
            "jobs": [{"kind": job, "label": job_name(job)} for job in self.jobs(unit)],
        }

    def drafted(self) -> list[Note]:
        """The jobs chosen so far for an action that waits for more."""
        waiting = self.run.due is not None and self.run.due.kind == "action"
        jobs = [job for job, _step in self.run.facts.drafted if waiting]
        return [Note(f"{job_label(job, self.scenario)} ({len(job.figures or ())})", "2.5") for job in jobs]

    def building(self, building: Building) -> TallyThing:
        thing = self.thing(building.id, term("material", building.material), fire_limits(building))
        for section in building.sections:
            prefix = _("Section {number}.", number=section.number) + " " if len(building.sections) > 1 else ""
            thing["counters"] += self.rows(f"{building.id}.{section.number}", prefix)
        return thing

    def card(self) -> TallyCard | None:
        card, scenario = self.state.card, self.scenario
        if card is None:
            return None
        return {
            "side": name_of(scenario, scenario.sides[card.side].id) if card.side >= 0 else "",
            "colour": colours_of(scenario)[card.side] if card.side >= 0 else "event",
            "name": term("card", card.kind),
            "actions": _("actions: {count}", count=card.actions) if card.actions else "",
        }

    def due(self) -> list[TallyDue]:
        due, scenario = self.run.due, self.scenario
        if due is None:
            return []
        note = due_note(scenario, due)
        secret = due.kind == "private" or any(place.secret and place.id == due.target for place in scenario.places)
        reader = name_of(scenario, due.subject) if secret else None
        can_skip = due.kind not in ("choose", "deploy", "private")
        return [{"kind": due.kind, "text": note.text, "rule": note.rule, "canSkip": can_skip, "reader": reader}]

    def next(self) -> str | None:
        if self.state.phase == "over":
            return None
        if self.state.noted(ENDED):
            return _("End the game")
        return _("Next card") if self.state.deck or not self.state.turn else _("End the turn")

    def side(self, index: int) -> TallySide:
        state, side, counted = self.state, self.scenario.sides[index], soldiers(self.state, index)
        lost, strength = sum(unit.lost for unit in counted), sum(unit.spec.size for unit in counted)
        return {
            "title": _("{side}: lost {lost} of {all}.", side=name_of(self.scenario, side.id), lost=lost, all=strength),
            "objective": aims_text(self.shown, index),
            "morale": _("The Morale card is in the deck.") if state.standings[index].morale else "",
            "units": [self.unit(unit) for unit in self.run.sheet.units if unit.spec.side == index],
        }


def view_of(stored: StoredTally) -> TallyView:
    builder = _ViewBuilder(stored)
    state, shown, scenario = builder.state, builder.shown, stored.scenario
    guns = [builder.thing(gun.id, term("weapon", gun.kind.shot.name)) for gun in scenario.guns]
    turn = _("Turn {turn} of {turns}", turn=state.turn, turns=scenario.turns)
    return {
        "revision": stored.revision,
        "canUndo": stored.steps > 0,
        "turn": turn if state.turn else _("Before the battle"),
        "left": _("Cards left this turn: {count}", count=len(state.deck)) if state.phase == "play" else "",
        "weather": weather_text(state),
        "card": builder.card(),
        "over": builder.state.verdict is not None,
        "next": builder.next(),
        "finish": job_name("finish") if builder.run.due is None and may_call_it_a_day(state) else None,
        "due": builder.due(),
        "reminders": builder.drafted() + reminders(state) + goal_reminders(state, shown),
        "sides": [builder.side(side.index) for side in scenario.sides],
        "aims": aims_of(state, shown),
        "triggers": triggers_to_come(state),
        "tallied": goal_counters(state),
        "places": [place_thing(shown, place) for place in shown.scenario.places],
        "objects": [builder.thing(spec.id, *object_notes(shown, spec)) for spec in objects_in_play(state)],
        "buildings": [builder.building(building) for building in state.table.buildings],
        "guns": guns + [builder.thing(boat.id, term("boat", boat.name)) for boat in scenario.boats],
        "shelters": [{"value": key, "label": name_of(scenario, key)} for key in builder.run.sheet.shelters],
        "log": [lines_of(scenario, told, state.phase == "over") for told in stored.history()],
    }
