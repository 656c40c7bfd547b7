"""The order that a drag, or a click on the table, stands for."""

from dataclasses import replace

from powderhorn.api import InputError, advance, deploy_at, orders
from powderhorn.app.games.offers import Offer, Selection, choice, declined, remark
from powderhorn.app.games.post_buttons import NO_LINE
from powderhorn.app.requests import PlanForm
from powderhorn.bots.bot import behind_marker
from powderhorn.geometry.plane import Point, bearing
from powderhorn.model.goals.things import ObjectSpec
from powderhorn.planner import choices
from powderhorn.planner.driving import drive_toward
from powderhorn.planner.march import Jobs
from powderhorn.planner.posts import form_line
from powderhorn.planner.promises import advance_nearer, places_after
from powderhorn.rules.guns.serving import guns_worked
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.turn.deployment import zone_now
from powderhorn.wording.jobs import job_label
from powderhorn.wording.language import N_, _
from powderhorn.wording.previews import PreviewRow

_NEAR_ZONE = 2.0  # inches outside a deployment zone at which a click still means its edge
_NO_WAY = {
    "go": (N_("The unit can't get any nearer to there and keep together."), "5.4"),
    "line": (NO_LINE, "5.5"),
    "face": (NO_LINE, "5.5"),
    "land": (N_("The boat is too far from the bank to land there. Row closer first."), "5.6"),
    "haul": (N_("The gun can't be moved that way."), "10.2"),
    "drive": (N_("It can't be hauled that way: it crosses no obstacle, building or very difficult going."), "12.9"),
    "row": (N_("The boat can't be rowed that way."), "5.6"),
}
_BARRED = {
    "ruins": (N_("Nobody may enter ruins"), "7.10"),
    "rider_indoors": (N_("Riders don't enter buildings"), "5.3"),
}


class DragPlanner(Selection):
    def plan(self, form: PlanForm) -> Offer:
        state, unit = self.view.state, self.unit
        if state.phase == "deploy":
            if unit.id not in self.view.awaited.units:
                self.view.check(orders.Deploy(unit.id, ()))  # for the referee to say why not
            west, north, east, south = zone_now(state, unit.spec)
            if max(west - form.to[0], form.to[0] - east, north - form.to[1], form.to[1] - south) > _NEAR_ZONE:
                return declined(_("Deploy"), _("That is outside the shaded zone."), "2.6")
            order = deploy_at(state, unit, form.to, form.level)
            if order is None:
                return declined(_("Deploy"), _("There is no room for the unit there."), "2.6")
            return choice(self.view, _("Deploy"), order)
        self.view.check(orders.Action(unit.id))
        jobs = self._planned(form)
        if jobs is None:
            afloat = form.mode == "go" and any(figure.boat >= 0 for figure in self.figures)
            text, rule = _NO_WAY["land" if afloat else form.mode]
            return declined("", _(text), rule)
        label = job_label(jobs[0], state.scenario)
        offer = self._whole_choice(label, jobs) if self.whole else self._drafted(label, jobs)
        if (
            form.mode == "go"
            and "rows" in offer
            and guns_worked(MapFacts(state), unit)
            and not choices.boats_of(state, unit)
        ):
            offer["rows"].append(PreviewRow(_("The gun stays behind")))
        if form.mode == "go" and "rows" in offer:
            offer["rows"] += self._barred(form.to) or self._getting_in(jobs, form)
        return offer

    def _barred(self, goal: Point) -> list[PreviewRow]:
        """Why a move into a building stops short of it."""
        state = self.view.state
        why = scenery_fault(state, goal, 0, 0.01, self.unit.spec.profile.cavalry)
        return [remark(_(_BARRED[why][0]), _BARRED[why][1])] if why in _BARRED else []

    def _getting_in(self, jobs: Jobs, form: PlanForm) -> list[PreviewRow]:
        """How many end in the building that a move is aimed at, if not all do."""
        state, figures = self.view.state, self.unit.figures
        building = state.table.building_at(form.to)
        if building is None or not figures or not self.whole:
            return []
        count = sum(place.building is building for place in places_after(state, self.unit, jobs))
        text = _("Inside after this move: {count} of {all}", count=count, all=len(figures))
        return [remark(text, "7.2")] if count < len(figures) else []

    def _planned(self, form: PlanForm) -> Jobs | None:
        state, unit = self.view.state, self.unit
        if form.mode == "go" or not unit.figures:
            if self.whole:
                jobs = advance_nearer(state, unit, form.to, form.level)
            else:
                jobs = advance(state, unit, form.to, form.level, figures=self.figures)
            if jobs and form.subject is not None and isinstance(jobs[0], orders.Move):
                return (replace(jobs[0], throw=form.subject), *jobs[1:])
            return jobs
        if form.mode in ("line", "face"):
            return form_line(
                state, unit, form.to if form.mode == "line" else unit.centre, bearing(unit.centre, form.to)
            )
        if form.subject is None:
            raise InputError({"row": "boat", "drive": "object"}.get(form.mode, "gun"), "", [])
        if form.mode == "drive":
            return self._driven(state.scenario.object_named(form.subject), form.to)
        if form.mode == "row":
            jobs = choices.row_toward(state, unit, state.boat(form.subject), form.to)
        elif form.mode == "haul":
            jobs = choices.haul_toward(state, unit, state.gun(form.subject), form.to)
        else:
            jobs = (orders.Haul(form.subject, facing=bearing(state.gun(form.subject).place.at, form.to)),)
        return jobs and (jobs if self.whole else (replace(jobs[0], figures=tuple(f.number for f in self.figures)),))

    def _driven(self, spec: ObjectSpec, goal: Point) -> Jobs | None:
        """With no such object at hand, a job for the referee to refuse."""
        wagon = self._wagon(spec)
        if wagon is None:
            return (orders.Drive(spec.id, goal),)
        shown = behind_marker(self.view, self.unit) if self.unit.spec.marker else None
        state, unit = shown or (self.view.state, self.unit)
        return drive_toward(state, unit, wagon, goal)
