"""From one battle to the next: the aftermath, the route that is taken, and the armies made ready."""

from functools import partial

from powderhorn.api import FileError
from powderhorn.formats.force.files import text_in
from powderhorn.model.dice import Dice
from powderhorn.season.campaign.aftermath import Aftermath
from powderhorn.season.campaign.armies import raise_levies
from powderhorn.season.campaign.battles import set_up
from powderhorn.season.campaign.computer import choose_muster, prepare
from powderhorn.season.campaign.conditions import Outcome, read_condition
from powderhorn.season.campaign.form import END, CampaignForm, GiftForm, called
from powderhorn.season.campaign.pool import PoolUnit, pool_of
from powderhorn.season.campaign.state import Army, Line, Stage
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import SeasonError, in_every_language
from powderhorn.wording.language import _


def open_stage(form: CampaignForm, at: str, armies: dict[str, Army], bots: dict[str, str]) -> tuple[Stage, list[Line]]:
    """The computer's sides buy and muster at once. Also returns what there is to tell of aid and levies.

    An army comes with only the allowance that it has been given on the way.
    """
    stage, lines = Stage(at=at, armies=armies), list[Line]()
    for side, army in armies.items():
        if form.ending(at):
            army.allowance = 0
            continue
        pool, usual = pool_of(form.side(side)), form.battle(at).sides[side].allowance
        aid = round(usual * form.rules.aid) if stage.leader not in (None, side) else 0
        army.allowance += usual + aid
        if aid:
            lines.append(Line(side=side, text=in_every_language(partial(_aid_text, aid))))
        for key, figures in raise_levies(pool, army, form.rules.levy).items():
            lines.append(Line(side=side, text=in_every_language(partial(_levy_text, pool[key], figures))))
        if side in bots:
            prepare(pool, army)
            army.muster = choose_muster(pool, army, form.battle(at), side)
    if stage.is_mustered:
        join_battle(form, stage)
    return stage, lines


def _levy_text(unit: PoolUnit, figures: int) -> str:
    return _("{unit}: free replacements: {count}.", unit=unit.unit.name, count=figures)


def _aid_text(aid: int) -> str:
    return _("This side is behind, so its next allowance is raised by {aid}.", aid=aid)


def join_battle(form: CampaignForm, stage: Stage) -> None:
    """Sets it up with the musters that are in, and keeps it if both are. So the side at fault is the one refused."""
    armies = {side: army for side, army in stage.armies.items() if army.muster is not None}
    try:
        scenario, fielded = set_up(form, form.battle(stage.at), armies)
    except FileError as error:
        raise SeasonError(
            _("The battle can't be set up with these units. {cause}", cause=error.problems[0].cause)
        ) from None
    if stage.is_mustered:
        stage.scenario, stage.fielded = scenario, fielded


def is_of(form: CampaignForm, stage: Stage, sheet: ResultSheet) -> bool:
    """Whether the sheet has this battle's sides, and all the units that they sent."""
    units = {side.id: {unit.id for unit in side.units} for side in sheet.sides}
    return all(
        part.plays in units and {stage.fielded.get(key) for key in stage.armies[side].muster or {}} <= units[part.plays]
        for side, part in form.battle(stage.at).sides.items()
    )


def fight(form: CampaignForm, stages: list[Stage], sheet: ResultSheet, dice: Dice, bots: dict[str, str]) -> list[Stage]:
    """The last of the `stages` with this result, and the one that follows from it. Those given are not changed."""
    stage, number = stages[-1].model_copy(), len(stages)
    battle = form.battle(stage.at)
    if not is_of(form, stage, sheet):
        raise SeasonError(_("This result is of another battle."))
    results = {side: sheet.side(part.plays) for side, part in battle.sides.items()}
    winner = next((side for side, result in results.items() if result.id == sheet.winner), None)
    sides = {side: Aftermath(form, stage, side, winner, dice, number) for side in results}
    for side, aftermath in sides.items():
        aftermath.run(results[side], sheet.resigned)
    armies = {side: aftermath.army for side, aftermath in sides.items()}
    outcome = Outcome(
        sheet=sheet,
        sides=results,
        fielded={key: stage.fielded.get(key) for army in armies.values() for key in army.units},
        winners={each.at: each.winner for each in stages[:-1]} | {stage.at: winner},
        winner=winner,
        points={side: army.points for side, army in armies.items()},
        roll=partial(dice.d6, f"{number}:route"),
    )
    route = next(r for r in battle.next if r.condition is None or outcome.holds(read_condition(r.condition)))
    is_cut_short = number >= form.rules.most_battles and not form.ending(route.to)
    to = END if is_cut_short else route.to
    for side, aftermath in sides.items():
        aftermath.pay(route.gives.get(side, GiftForm()), goes_on=not form.ending(to))
    following, news = open_stage(form, to, armies, bots)

    def headline() -> str:
        if winner is None:
            return _("Drawn. Neither side gains a point.")
        return _("Won by: {side}. Campaign points: +{points}.", side=called(form.side(winner)), points=battle.points)

    lines = [line for side in sides for line in (*sides[side].lines, *news) if line.side == side]
    stage.sheet, stage.winner = sheet, winner
    stage.aftermath = [Line(side=None, text=in_every_language(headline)), *lines]
    stage.told = in_every_language(lambda: text_in(route.say)) if route.say and not is_cut_short else {}
    return [stage, following]
