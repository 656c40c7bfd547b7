"""What a unit could do now: each choice as a ready order with its preview, or with the reason that it can't be."""

from dataclasses import replace
from typing import NotRequired, cast, final

from typing_extensions import TypedDict

from powderhorn.api import InputError, Refusal, View, advance, deploy_at, orders
from powderhorn.app.games.forecast import Forecast, forecast
from powderhorn.app.games.post_buttons import NO_LINE, PostButton, is_drilled, post_buttons
from powderhorn.app.requests import MenuForm, PlanForm, order_data
from powderhorn.bots.bot import behind_marker
from powderhorn.bots.whereabouts import gap_between
from powderhorn.geometry.plane import Point, bearing, distance, ring, snap
from powderhorn.model.goals.things import ObjectSpec
from powderhorn.model.state import Item, Unit
from powderhorn.planner import choices
from powderhorn.planner.advance import reach_outline
from powderhorn.planner.driving import drive_toward
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import form_line
from powderhorn.planner.promises import advance_nearer, places_after
from powderhorn.referee.offers import attacks_on, chores
from powderhorn.referee.preview import preview as preview_of
from powderhorn.rules.buildings.fire import in_burning_building
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.guns.hauling import haul_allowance
from powderhorn.rules.guns.serving import guns_worked
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.moving.objects import is_beside
from powderhorn.rules.moving.reach import at_gun
from powderhorn.rules.shooting.shoot import bombardments
from powderhorn.rules.turn.deployment import zone_now
from powderhorn.wording.jobs import JOB_WORDS, job_label
from powderhorn.wording.language import N_, _
from powderhorn.wording.lines import Note
from powderhorn.wording.previews import PreviewRow
from powderhorn.wording.refusals import cause_of
from powderhorn.wording.terms import name_of

_NEAR_ZONE = 2.0  # inches outside a deployment zone at which a click still means its edge
_CLOSE = 12.0  # inches at which an enemy, seen or not, rouses a unit on watch
_NO_DOOR = "2.5"  # any other refusal is of a door that is at hand, so the player would look for its button
_ROUND = 48  # points of a circle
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


@final
class Declined(TypedDict):
    label: str
    refusal: Note
    kind: NotRequired[str]
    post: NotRequired[str]
    figure: NotRequired[str | None]  # that a grenade is aimed at


@final
class Choice(Forecast):
    label: str
    order: dict[str, object]
    reason: NotRequired[str]  # why the computer advises it
    brief: NotRequired[str]  # and its main job, as the button for that is labelled
    kind: NotRequired[str]
    post: NotRequired[str]
    figure: NotRequired[str | None]


Offer = Choice | Declined


class DragMode(TypedDict):
    mode: str
    subject: str | None
    label: str
    reach: list[Point]


class UnitMenu(TypedDict):
    modes: list[DragMode]
    chores: list[Offer]
    targets: dict[str, list[Offer]]
    objects: dict[str, list[Offer]]  # for each that lies on the table
    alarm: bool
    threatened: bool


def _refused(label: str, text: str, rule: str) -> Declined:
    return {"label": label, "refusal": Note(text, rule)}


def _remark(text: str, rule: str) -> PreviewRow:
    return PreviewRow(text, [Note(rule, rule)])


def _of_kind(offer: Offer, kind: str) -> Offer:
    offer["kind"] = kind
    return offer


def choice(view: View, label: str, order: orders.Order, reason: str = "") -> Offer:
    try:
        checked = view.check(order)
    except Refusal as refusal:
        return _refused(label, cause_of(refusal, view.state.scenario), refusal.rule)
    preview = preview_of(checked)
    if preview.shots and not preview.steps and not preview.expected_kills:  # legal, but only a waste of powder
        return _refused(label, _("The shot would need 10 or more, which can't be rolled."), "1.2")
    offer = cast(Choice, {"label": label, "order": order_data(order), **forecast(view, order, checked, preview)})
    if reason:
        offer["reason"] = reason
    return offer


class Menu:
    """For the unit, or for some of its figures beside the jobs already drafted for the others."""

    def __init__(self, view: View, form: MenuForm) -> None:
        self.view = view
        self.unit = unit = view.state.unit(form.unit)
        if unit.spec.side != view.side:  # or its menu would tell what a marker hides
            raise Refusal("2.2", "not_yours", unit=unit.id)
        self.draft = tuple(job.job() for job in form.draft)
        self.whole = form.figures is None and not self.draft
        drafted = [number for job in self.draft for number in job.figures or ()]
        free = [figure for figure in unit.figures if figure.number not in drafted]
        self.figures = [figure for figure in free if form.figures is None or figure.number in form.figures]
        self.others = tuple(figure.number for figure in free if figure not in self.figures)

    def data(self) -> UnitMenu:
        state, unit = self.view.state, self.unit
        menu: UnitMenu = {"modes": [], "chores": [], "targets": {}, "objects": {}, "alarm": False, "threatened": False}
        if not unit.figures:
            return menu
        menu |= {"modes": self._modes(), "alarm": in_burning_building(state, unit)}
        enemies = [enemy for enemy in state.fielded(1 - unit.spec.side) if not enemy.spec.profile.civilian]
        menu["threatened"] = any(gap_between(unit, enemy) < _CLOSE for enemy in enemies)
        menu["chores"] = [self._post(button) for button in post_buttons(state, unit)] if self.whole else []
        if unit.spec.marker:
            shown = behind_marker(self.view, unit)
            if shown is None:
                return menu
            revealing = choice(self.view, _("Reveal the unit"), orders.Reveal(unit.id))
            if "rows" in revealing:
                revealing["rows"] = [
                    _remark(_("Its figures are set down round the marker. It costs no action."), "4.6")
                ]
            menu["chores"].append(revealing)
            state, unit = shown
        aimed = bombardments(MapFacts(state), unit)
        for enemy in state.troops(1 - unit.spec.side):
            aimed += [j for job in attacks_on(MapFacts(state), unit, enemy) for j in self._each_aim(job, enemy)]
        for job in aimed + chores(MapFacts(state), unit):
            offer = _of_kind(self._offer(job), self._kind(job))
            target = getattr(job, "target", None) or getattr(job, "building", None)
            if target is not None:
                if "order" in offer:
                    offer["rows"] += self._left_out(job)
                offer["figure"] = target if "." in target else None
                menu["targets"].setdefault(target.partition(".")[0], []).append(offer)
            elif "order" in offer or self._is_looked_for(job, offer["refusal"]):
                if "rows" in offer and (effect := JOB_WORDS[job.word()].effect):
                    offer["rows"].insert(0, PreviewRow(_(effect)))
                menu["chores"].append(offer)
        lying = [state.scenario.objects[kind] for kind in sorted({i.kind for i in state.items if i.status == "lying"})]
        menu["objects"] = {spec.id: self._handling(spec) for spec in lying}
        return menu

    def _is_looked_for(self, job: orders.Job, refusal: Note) -> bool:
        """Whether a job that is refused keeps its button, to say why.

        At a shared screen it must betray no secret goal.
        """
        if isinstance(job, (orders.Leave, orders.Drive)) and self.view.state.scenario.by_points:
            return job in job.offers(self.unit, MapFacts(conceal(self.view.state.copy(), ())))
        return refusal.rule != _NO_DOOR if isinstance(job, orders.Door) else isinstance(job, orders.Take)

    def _handling(self, spec: ObjectSpec) -> list[Offer]:
        """The ways to take it up; or why the unit can't, or can't haul it. Hauling is a drag."""
        fastest = [bearers for bearers, _share in sorted(spec.carried, key=lambda pair: -pair[1])]
        jobs: list[orders.Job] = [orders.Take(spec.id, bearers if len(fastest) > 1 else None) for bearers in fastest]
        offers = [_of_kind(self._offer(job), "take") for job in jobs]
        if spec.hauled and self._wagon(spec) is None:
            lying = next(i for i in self.view.state.items if i.kind == spec.index and i.status == "lying")
            offer = _of_kind(self._offer(orders.Drive(spec.id, lying.at)), "drive")
            offers += [offer] if "refusal" in offer else []
        return offers

    def _wagon(self, spec: ObjectSpec) -> Item | None:
        """The nearest one of a hauled object that the unit is beside."""
        state, unit = self.view.state, self.unit
        lying = [item for item in state.items if item.kind == spec.index and item.status == "lying" and spec.hauled]
        beside = [item for item in lying if any(is_beside(state, figure, item) for figure in unit.figures)]
        return min(beside, key=lambda item: distance(item.at, unit.centre), default=None)

    def _left_out(self, job: orders.Job) -> list[PreviewRow]:
        """Why some of the figures take no part in a volley or a torching."""
        if not isinstance(job, (orders.Shoot, orders.Torch)) or getattr(job, "gun", None) or self.unit.spec.marker:
            return []
        everyone = replace(job, figures=tuple(figure.number for figure in self.figures))
        try:
            self.view.check(orders.Action(self.unit.id, (*self.draft, everyone)))
        except Refusal as refusal:
            if refusal.why not in ("unloaded", "not_carried"):  # their smoke, or their weapon, says so
                text = _("Not all take part. {cause}", cause=cause_of(refusal, self.view.state.scenario))
                return [_remark(text, refusal.rule)]
        return []

    def _kind(self, job: orders.Job) -> str:
        weapon = self.view.state.book.weapons.get(getattr(job, "weapon", None) or "")
        return "throw" if weapon is not None and weapon.thrown else type(job).__name__.lower()

    def _each_aim(self, job: orders.Job, enemy: Unit) -> list[orders.Job]:
        """A grenade is aimed at one figure."""
        weapon = self.view.state.book.weapons.get(getattr(job, "weapon", None) or "")
        if isinstance(job, orders.Shoot) and weapon and weapon.blast and any(f.fuse for f in self.figures):
            return [replace(job, target=figure.id) for figure in enemy.figures]
        return [job]

    def _offer(self, job: orders.Job) -> Offer:
        state = self.view.state
        label = job_label(job, state.scenario)
        if self.whole:
            return self._whole_choice(label, (job,))
        aside = tuple([orders.Wait(figures=self.others)] if self.others else [])
        trial = choice(self.view, label, orders.Action(self.unit.id, (*self.draft, *aside, job)))
        if "order" not in trial:
            return trial
        able = tuple(figure.number for figure in self.figures if figure.number in trial["busy"])
        return self._drafted(label, (replace(job, figures=able),))

    def _drafted(self, label: str, jobs: Jobs) -> Offer:
        """Its rows leave out what the draft has already said."""
        offer = choice(self.view, label, orders.Action(self.unit.id, (*self.draft, *jobs)))
        if self.draft and "rows" in offer:
            said = choice(self.view, "", orders.Action(self.unit.id, self.draft))
            offer["rows"] = [row for row in offer["rows"] if "rows" not in said or row not in said["rows"]]
        return offer

    def _whole_choice(self, label: str, jobs: Jobs) -> Offer:
        """Figures that would only wait reload instead."""
        full = choices.with_reload(self.view.state, self.unit, jobs)
        offer = self._drafted(label, full)
        if len(full) > len(jobs) and "order" in offer:
            offer["rows"].append(PreviewRow(_("The others reload")))
        return offer

    def _modes(self) -> list[DragMode]:
        """What a drag can mean, each with how far it can go. The first is the usual one."""
        state, unit = self.view.state, self.unit
        walk = reach_outline(state, unit)
        modes: list[tuple[str, str | None, str, list[Point]]] = []
        aboard = choices.boats_of(state, unit)
        for boat in [boat for boat in aboard if legal(state, unit, (orders.Row(boat.spec.id, boat.at),))]:
            label = _("Row: {boat}", boat=name_of(state.scenario, boat.spec.id))
            modes.append(("row", boat.spec.id, label, ring(boat.at, boat.spec.kind.move, _ROUND)))
        modes.append(("go", None, _("Go ashore") if aboard else _("Move"), walk))
        if self.whole and is_drilled(state, unit):
            modes += [("line", None, _("Advance in line"), walk), ("face", None, _("Form line, facing there"), [])]
        for gun in guns_worked(MapFacts(state), unit):
            if gun.spec.kind.artillery:
                name = name_of(state.scenario, gun.spec.id)
                inches = haul_allowance(state, gun, sum(at_gun(state, figure, gun) for figure in self.figures))
                haul = ("haul", gun.spec.id, _("Move: {gun}", gun=name), ring(gun.place.at, inches, _ROUND))
                modes.insert(0 if gun.limbered else len(modes), haul)
                modes.append(("turn", gun.spec.id, _("Turn: {gun}", gun=name), []))
        for spec in state.scenario.objects if self.whole else ():
            if wagon := self._wagon(spec):
                label = job_label(orders.Drive(spec.id, wagon.at), state.scenario)
                modes.append(("drive", spec.id, label, ring(wagon.at, spec.hauled, _ROUND)))
        return [
            {"mode": mode, "subject": subject, "label": label, "reach": [snap(p) for p in reach]}
            for mode, subject, label, reach in modes
        ]

    def _post(self, button: PostButton) -> Offer:
        offer: Offer
        if button.jobs is None:
            assert button.note is not None
            offer = _refused(button.label, button.note.text, button.note.rule)
        else:
            offer = self._whole_choice(button.label, button.jobs)
        if "rows" in offer and button.note is not None:
            offer["rows"].insert(0, _remark(button.note.text, button.note.rule))
        offer["post"] = button.post
        return _of_kind(offer, "post")

    def plan(self, form: PlanForm) -> Offer:
        """The order that a drag, or a click on the table, stands for."""
        state, unit = self.view.state, self.unit
        if state.phase == "deploy":
            if unit.id not in self.view.awaited.units:
                self.view.check(orders.Deploy(unit.id, ()))  # for the referee to say why not
            west, north, east, south = zone_now(state, unit.spec)
            if max(west - form.to[0], form.to[0] - east, north - form.to[1], form.to[1] - south) > _NEAR_ZONE:
                return _refused(_("Deploy"), _("That is outside the shaded zone."), "2.6")
            order = deploy_at(state, unit, form.to, form.level)
            if order is None:
                return _refused(_("Deploy"), _("There is no room for the unit there."), "2.6")
            return choice(self.view, _("Deploy"), order)
        self.view.check(orders.Action(unit.id))
        jobs = self._planned(form)
        if jobs is None:
            afloat = form.mode == "go" and any(figure.boat >= 0 for figure in self.figures)
            text, rule = _NO_WAY["land" if afloat else form.mode]
            return _refused("", _(text), rule)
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
        return [_remark(_(_BARRED[why][0]), _BARRED[why][1])] if why in _BARRED else []

    def _getting_in(self, jobs: Jobs, form: PlanForm) -> list[PreviewRow]:
        """How many end in the building that a move is aimed at, if not all do."""
        state, figures = self.view.state, self.unit.figures
        building = state.table.building_at(form.to)
        if building is None or not figures or not self.whole:
            return []
        count = sum(place.building is building for place in places_after(state, self.unit, jobs))
        text = _("Inside after this move: {count} of {all}", count=count, all=len(figures))
        return [_remark(text, "7.2")] if count < len(figures) else []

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
