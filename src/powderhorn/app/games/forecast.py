"""What the browser shows of a legal order before it is given: its needs, its odds, and its marks on the table."""

from typing_extensions import TypedDict

from powderhorn.api import View, orders
from powderhorn.app.display.models import SceneBox
from powderhorn.app.display.scene import box_of
from powderhorn.geometry.plane import Point
from powderhorn.model.dice import Dice
from powderhorn.odds.in_play import Fire, charge_odds
from powderhorn.odds.melee import too_large
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.checks import Checked
from powderhorn.referee.preview import Preview
from powderhorn.rules.jobs import CHARGE, FIRE
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.melee.measured_charge import MeasuredCharge
from powderhorn.rules.moving.boats import berth
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.grenades import Discarding, Lobbing
from powderhorn.rules.shooting.small_arms import Volley
from powderhorn.wording.odds import Bar, melee_sentence, outcome_bars, toll_sentence
from powderhorn.wording.previews import PreviewRow, preview_rows


class ForecastOdds(TypedDict):
    text: str
    bars: list[Bar]


class ForecastBlast(TypedDict):
    at: Point
    radius: float


class ForecastMove(TypedDict):
    figure: int
    path: tuple[Point, ...]
    level: int


class Forecast(TypedDict):
    rows: list[PreviewRow]
    kills: float
    odds: ForecastOdds | None
    bursts: bool
    blasts: list[ForecastBlast]
    busy: tuple[int, ...]
    lines: list[tuple[Point, Point]]
    steps: list[ForecastMove]
    hull: SceneBox | None


def forecast(view: View, order: orders.Order, checked: Checked, preview: Preview) -> Forecast:
    return {
        "rows": preview_rows(checked, preview),
        "kills": round(preview.expected_kills, 2),
        "odds": _odds(checked),
        "bursts": _bursts(checked),
        "blasts": _blasts(checked),
        "busy": preview.busy,
        "lines": [shot.line for shot in preview.shots],
        "steps": [ForecastMove(figure=step.figure, path=step.path, level=step.level) for step in preview.steps]
        + _carried_along(checked, preview),
        "hull": _hull_after(view, order),
    }


def _carried_along(checked: Checked, preview: Preview) -> list[ForecastMove]:
    """Figures that go with their gun or boat have no step of their own, so the moves are tried on a copy."""
    if checked.unit is None or not any(isinstance(job, (orders.Haul, orders.Row)) for job in checked.jobs):
        return []
    play = Play(MapFacts(checked.state.copy()), Dice(b""))
    unit = play.state.units[checked.unit.spec.index]
    for task in sorted(check_jobs(play.facts, unit, checked.jobs), key=lambda task: task.stage):
        if FIRE < task.stage < CHARGE:
            task.perform(play, Shocks())
    starts, walkers = {f.number: f.place.at for f in checked.unit.figures}, {step.figure for step in preview.steps}
    return [
        {"figure": f.number, "path": (starts[f.number], f.place.at), "level": f.place.level}
        for f in unit.figures
        if f.number not in walkers and f.place.at != starts[f.number]
    ]


def _odds(checked: Checked) -> ForecastOdds | None:
    """Of its charge, or else of all its fire at the last unit that it fires at."""
    attacks: list[MeasuredCharge | Volley] = [task for task in checked.tasks if isinstance(task, Volley)]
    attacks += [task for task in checked.tasks if isinstance(task, MeasuredCharge)]
    for task in reversed(attacks):
        fire = Fire(checked, task.target)
        if fire.too_large:
            continue
        if isinstance(task, Volley):
            toll = fire.toll()
            return {"text": toll_sentence(toll), "bars": outcome_bars(toll.outcome)}
        if not too_large(checked.state.book, len(task.unit.figures), len(task.target.figures)):
            melee = charge_odds(checked, task)
            return {"text": melee_sentence(melee), "bars": outcome_bars(melee.outcome)}
    return None


def _bursts(checked: Checked) -> bool:
    """Whether the action would leave a grenade to burst on its bearer."""
    unit = checked.unit
    if unit is None or (unit.actions > 1 and checked.state.book.options.grenade_fuse == "next_activation"):
        return False
    rid = [figure for task in checked.tasks if isinstance(task, (Lobbing, Discarding)) for figure in task.figures]
    return any(figure.fuse == 1 and figure not in rid for figure in unit.figures)


def _blasts(checked: Checked) -> list[ForecastBlast]:
    """6.9: the ground that each grenade would sweep."""
    lobs = [task for task in checked.tasks if isinstance(task, Lobbing)]
    radii = {aim.target.place.at: aim.target.place.radius + lob.weapon.blast for lob in lobs for aim in lob.aims}
    return [{"at": at, "radius": radius} for at, radius in radii.items()]


def _hull_after(view: View, order: orders.Order) -> SceneBox | None:
    for job in getattr(order, "jobs", ()):
        if isinstance(job, orders.Row) and (box := berth(view.state, view.state.boat(job.boat), job.to)):
            return box_of(box)
    return None
