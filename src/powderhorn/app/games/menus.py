"""What a unit could do now: each choice as a ready order with its preview, or with the reason that it can't be."""

from dataclasses import replace

from typing_extensions import TypedDict

from powderhorn.api import Refusal, orders
from powderhorn.app.games.offers import Offer, Selection, choice, declined, remark
from powderhorn.app.games.post_buttons import PostButton, is_drilled, post_buttons
from powderhorn.bots.bot import behind_marker
from powderhorn.bots.whereabouts import gap_between
from powderhorn.geometry.plane import Point, ring, snap
from powderhorn.model.goals.things import ObjectSpec
from powderhorn.model.state import Unit
from powderhorn.planner import choices
from powderhorn.planner.advance import reach_outline
from powderhorn.referee.offers import attacks_on, chores
from powderhorn.rules.buildings.fire import in_burning_building
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.guns.hauling import haul_allowance
from powderhorn.rules.guns.serving import guns_worked
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.reach import at_gun
from powderhorn.rules.moving.rowing import rowers_needed
from powderhorn.rules.shooting.shoot import bombardments
from powderhorn.wording.jobs import JOB_WORDS, job_label
from powderhorn.wording.language import _
from powderhorn.wording.lines import Note
from powderhorn.wording.previews import PreviewRow
from powderhorn.wording.refusals import cause_of
from powderhorn.wording.terms import name_of

_CLOSE = 12.0  # inches at which an enemy, seen or not, rouses a unit on watch
_NO_DOOR = "2.5"  # any other refusal is of a door that is at hand, so the player would look for its button
_ROUND = 48  # points of a circle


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


def _of_kind(offer: Offer, kind: str) -> Offer:
    offer["kind"] = kind
    return offer


class Menu(Selection):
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
                revealing["rows"] = [remark(_("Its figures are set down round the marker. It costs no action."), "4.6")]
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
                return [remark(text, refusal.rule)]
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

    def _modes(self) -> list[DragMode]:
        """What a drag can mean, each with how far it can go. The first is the usual one."""
        state, unit = self.view.state, self.unit
        walk = reach_outline(state, unit)
        modes: list[tuple[str, str | None, str, list[Point]]] = []
        aboard = choices.boats_of(state, unit)
        for boat in aboard:
            if sum(figure.boat == boat.spec.index for figure in unit.figures) >= rowers_needed(state, boat):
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
            offer = declined(button.label, button.note.text, button.note.rule)
        else:
            offer = self._whole_choice(button.label, button.jobs)
        if "rows" in offer and button.note is not None:
            offer["rows"].insert(0, remark(button.note.text, button.note.rule))
        offer["post"] = button.post
        return _of_kind(offer, "post")
