"""An order as a page is offered it: ready, with its preview, or with the reason that it can't be given."""

from typing import NotRequired, cast, final

from typing_extensions import TypedDict

from powderhorn.api import Refusal, View, orders
from powderhorn.app.games.forecast import Forecast, forecast
from powderhorn.app.requests import MenuForm, order_data
from powderhorn.geometry.plane import distance
from powderhorn.model.goals.things import ObjectSpec
from powderhorn.model.state import Item
from powderhorn.planner import choices
from powderhorn.planner.march import Jobs
from powderhorn.referee.preview import preview as preview_of
from powderhorn.rules.moving.objects import is_beside
from powderhorn.wording.language import _
from powderhorn.wording.lines import Note
from powderhorn.wording.previews import PreviewRow
from powderhorn.wording.refusals import cause_of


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


def declined(label: str, text: str, rule: str) -> Declined:
    return {"label": label, "refusal": Note(text, rule)}


def remark(text: str, rule: str) -> PreviewRow:
    return PreviewRow(text, [Note(rule, rule)])


def choice(view: View, label: str, order: orders.Order, reason: str = "") -> Offer:
    try:
        checked = view.check(order)
    except Refusal as refusal:
        return declined(label, cause_of(refusal, view.state.scenario), refusal.rule)
    preview = preview_of(checked)
    if preview.shots and not preview.steps and not preview.expected_kills:  # legal, but only a waste of powder
        return declined(label, _("The shot would need 10 or more, which can't be rolled."), "1.2")
    offer = cast(Choice, {"label": label, "order": order_data(order), **forecast(view, order, checked, preview)})
    if reason:
        offer["reason"] = reason
    return offer


class Selection:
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

    def _wagon(self, spec: ObjectSpec) -> Item | None:
        """The nearest one of a hauled object that the unit is beside."""
        state, unit = self.view.state, self.unit
        lying = [item for item in state.items if item.kind == spec.index and item.status == "lying" and spec.hauled]
        beside = [item for item in lying if any(is_beside(state, figure, item) for figure in unit.figures)]
        return min(beside, key=lambda item: distance(item.at, unit.centre), default=None)
