"""What a page shows of a campaign, in the reader's language. Nothing here gives away the seed or a hidden muster."""

from collections.abc import Collection

from pydantic import BaseModel

from powderhorn.formats.force.files import profile_name, text_in
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.season.campaign.armies import cost_of, unit_name
from powderhorn.season.campaign.battles import scarred
from powderhorn.season.campaign.campaign import Campaign, Phase, key_of
from powderhorn.season.campaign.form import BattleForm, CampaignForm, called, campaign_name
from powderhorn.season.campaign.frontier import Frontier, frontier_of
from powderhorn.season.campaign.pool import PoolUnit, pool_of
from powderhorn.season.campaign.state import Army, Officer, Stage
from powderhorn.wording.campaigns import SCAR_WORDS
from powderhorn.wording.language import _, in_language
from powderhorn.wording.terms import weapon_list
from powderhorn.wording.traits import TALENT_WORDS


class Quality(BaseModel):
    """A talent or a scar."""

    id: str
    name: str
    effect: str


class OfficerView(BaseModel):
    name: str
    experience: int
    next_talent_at: int | None  # None once he has all that he can
    talents: list[Quality]
    offers: list[Quality]  # choose one
    scars: list[Quality]
    history: list[str]


class PoolUnitView(BaseModel):
    id: str
    name: str
    summary: str
    profile: str
    move: float
    shoot: int
    attack: int
    defence: int
    weapons: str
    size: int  # at full strength
    fit: int
    wounded: int
    least: int  # that can be sent
    price: int  # of a figure, to buy or to send
    gun_price: int  # paid once, if any are sent
    bought: int  # for this battle, and so can be given back
    officer: OfficerView | None


class ArmyView(BaseModel):
    id: str
    name: str
    bot: str | None
    briefing: str  # for the whole campaign
    points: int
    purse: int
    allowance: int  # for this battle, with any aid
    aid: int  # the part of that for being behind, or for how the last battle went
    has_sent: bool
    muster: dict[str, int] | None  # None until it is sent, and for the enemy until both are in
    muster_cost: int | None
    units: list[PoolUnitView]
    fallen: list[OfficerView]


class AftermathLine(BaseModel):
    side: str | None
    text: str


class Chapter(BaseModel):
    """A battle that has been fought, or the one at hand."""

    number: int
    key: str | None  # its fixture's, once it is mustered
    id: str
    name: str
    summary: str
    briefing: str
    briefings: dict[str, str]  # for the reader's own sides
    points: int
    place: str | None  # on the map
    is_fought: bool
    winner: str | None
    aftermath: list[AftermathLine]
    sequel: str  # how the story went on


class EndingView(BaseModel):
    name: str
    text: str
    winner: str | None


class CampaignView(BaseModel):
    name: str
    summary: str
    briefing: str
    phase: Phase
    status: str
    armies: list[ArmyView]
    chapters: list[Chapter]  # unless it is over, the last is the battle at hand
    ending: EndingView | None
    map: Frontier


def view_of(campaign: Campaign, own: Collection[str] = ()) -> CampaignView:
    """For a reader who holds these sides."""
    form, stages = campaign.definition, campaign.stages
    battles = stages[:-1] if campaign.ending else stages
    frontier = frontier_of(form, battles)
    places = {key: place.id for place in frontier.places for key in place.battles}
    return CampaignView(
        name=campaign_name(form),
        summary=text_in(form.summary),
        briefing=text_in(form.briefing),
        phase=campaign.phase,
        status=campaign.status(),
        armies=[_army(campaign, side, side in own) for side in form.side_ids],
        chapters=[_chapter(form, stage, n, own, places.get(stage.at)) for n, stage in enumerate(battles, 1)],
        ending=_ending(campaign),
        map=frontier,
    )


def _ending(campaign: Campaign) -> EndingView | None:
    if (ending := campaign.ending) is None:
        return None
    name = text_in(ending.name) or campaign.status()
    return EndingView(name=name, text=text_in(ending.briefing), winner=campaign.winner)


def _text(data: Tables, key: str) -> str:
    text = data.get(key)
    return text_in(text) if isinstance(text, (str, dict)) else ""


def _briefing(battle: BattleForm, side: str) -> str:
    """The campaign's own, or else the scenario's."""
    data: Tables = battle.data
    part = battle.sides[side]
    return text_in(part.briefing) or _text(next(each for each in data["sides"] if each["id"] == part.plays), "briefing")


def _chapter(form: CampaignForm, stage: Stage, number: int, own: Collection[str], place: str | None) -> Chapter:
    battle = form.battle(stage.at)
    return Chapter(
        number=number,
        key=key_of(number) if stage.is_mustered else None,
        id=battle.id,
        name=called(battle),
        summary=_text(battle.data, "summary"),
        briefing=" ".join(filter(None, [text_in(battle.briefing), _text(battle.data, "briefing")])),
        briefings={side: _briefing(battle, side) for side in battle.sides if side in own},
        points=battle.points,
        place=place,
        is_fought=stage.sheet is not None,
        winner=stage.winner,
        aftermath=[AftermathLine(side=line.side, text=in_language(line.text)) for line in stage.aftermath],
        sequel=in_language(stage.told),
    )


def _army(campaign: Campaign, key: str, is_own: bool) -> ArmyView:
    form, stage = campaign.definition, campaign.stages[-1]
    side, army = form.side(key), stage.armies[key]
    pool, muster = pool_of(side), army.muster if is_own or stage.is_mustered else None
    summaries = {unit.id: text_in(unit.summary) for unit in side.pool}
    return ArmyView(
        id=key,
        name=called(side),
        bot=campaign.bots.get(key),
        briefing=text_in(side.briefing) if is_own else "",
        points=army.points,
        purse=army.purse,
        allowance=army.allowance,
        aid=0 if campaign.ending else army.allowance - form.battle(stage.at).sides[key].allowance,
        has_sent=army.muster is not None,
        muster=muster,
        muster_cost=None if muster is None else cost_of(pool, muster),
        units=[_unit(form, unit, army, summaries[unit.id]) for unit in pool.values()],
        fallen=[_officer(form, officer) for officer in army.fallen],
    )


def _unit(form: CampaignForm, unit: PoolUnit, army: Army, summary: str) -> PoolUnitView:
    troops = army.units[unit.id]
    officer = troops.officer
    columns = unit.unit.fielded.columns | (scarred(unit, officer) if officer else {})
    return PoolUnitView(
        id=unit.id,
        name=unit_name(unit, troops),
        summary="" if officer and officer.is_successor else summary,
        profile=profile_name(unit.unit.form.profile),
        **{key: columns[key] for key in ("move", "shoot", "attack", "defence")},
        weapons=weapon_list([*columns["weapons"], *filter(None, [unit.unit.fielded.gun])]),
        size=unit.size,
        fit=troops.fit,
        wounded=troops.wounded,
        least=unit.least,
        price=unit.price,
        gun_price=unit.unit.fielded.unit_cost,
        bought=troops.bought,
        officer=_officer(form, officer) if officer else None,
    )


def _qualities(keys: Collection[str], words: dict[str, tuple[str, str]]) -> list[Quality]:
    return [Quality(id=key, name=_(words[key][0]), effect=_(words[key][1])) for key in keys]


def _officer(form: CampaignForm, officer: Officer) -> OfficerView:
    can_learn = len(officer.talents) + bool(officer.offers) < form.rules.most_talents
    return OfficerView(
        name=in_language(officer.name),
        experience=officer.experience,
        next_talent_at=(officer.earned + 1) * form.rules.experience if can_learn else None,
        talents=_qualities(officer.talents, TALENT_WORDS),
        offers=_qualities(officer.offers, TALENT_WORDS),
        scars=_qualities(officer.scars, SCAR_WORDS),
        history=[in_language(line) for line in officer.history],
    )
