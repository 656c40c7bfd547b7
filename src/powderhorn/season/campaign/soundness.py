"""Whether a stored campaign agrees with itself. Its file may have been damaged, or edited by hand."""

from powderhorn.api import FileError
from powderhorn.formats.problems import Report
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.model.traits import TALENTS
from powderhorn.season.campaign.armies import can_send
from powderhorn.season.campaign.conditions import read_condition
from powderhorn.season.campaign.form import BattleForm, CampaignForm
from powderhorn.season.campaign.links import check_ids, check_map, check_routes, check_sizes
from powderhorn.season.campaign.pool import Pool, least_allowance, pool_of
from powderhorn.season.campaign.stages import is_of
from powderhorn.season.campaign.state import Army, Stage


def require(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def check_definition(form: CampaignForm) -> None:
    """Raises ValueError. Its scenarios are slow to read, and are left to `Campaign.check_battles`."""
    report = Report("")
    try:
        for check in (check_sizes, check_ids, check_map, check_routes):
            check(form, report)
            report.stop_if_any()
        pools = {side.id: pool_of(side) for side in form.sides}
        for route in [route for battle in form.battles for route in battle.next if route.condition is not None]:
            read_condition(route.condition)
    except FileError as error:
        raise ValueError(error.problems[0].cause) from None
    for pool in pools.values():
        officers = [unit for unit in pool.values() if unit.is_officer]
        require("" not in pool and len(officers) < len(pool) and all(u.size == 1 for u in officers), "its pools")
    for battle in form.battles:
        require(battle.id and list(battle.sides) == form.side_ids and _is_cast(battle), "its battles' sides")
        require(all(battle.sides[key].allowance >= least_allowance(pools[key]) for key in pools), "its allowances")


def _is_cast(battle: BattleForm) -> bool:
    """Its scenario has the shape that the computer looks into."""
    data: Tables = battle.data
    if not _has_sides(data, battle):
        return False
    lists = [side.get("units", []) for side in data["sides"]]
    return all(
        isinstance(units, list) and all(isinstance(unit, dict) and {"id", "profile"} <= unit.keys() for unit in units)
        for units in lists
    )


def _has_sides(scenario: Tables, battle: BattleForm) -> bool:
    sides = scenario.get("sides")
    ids = [str(side.get("id")) if isinstance(side, dict) else "" for side in sides] if isinstance(sides, list) else []
    return len(set(ids)) == 2 and sorted(ids) == sorted(part.plays for part in battle.sides.values())


def check_stages(form: CampaignForm, stages: list[Stage], bots: dict[str, str]) -> None:
    """Raises ValueError."""
    pools, battles = {side.id: pool_of(side) for side in form.sides}, [battle.id for battle in form.battles]
    require(0 < len(stages) <= form.rules.most_battles + 1 and stages[0].at == battles[0], "its stages")
    for number, stage in enumerate(stages, 1):
        is_last = number == len(stages)
        require(sorted(stage.armies) == sorted(pools), "its armies")
        stage.armies = {side: stage.armies[side] for side in pools}
        require(stage.winner in (None, *pools) and (stage.sheet is None) == is_last, "its results")
        require(all(line.side in (None, *pools) for line in stage.aftermath), "its aftermaths")
        for side, army in stage.armies.items():
            _check_army(pools[side], army)
        if is_last and form.ending(stage.at):
            require(all(army.muster is None for army in stage.armies.values()), "its musters")
            continue
        require(stage.at in battles and number <= form.rules.most_battles, "its stages")
        require(
            stage.is_mustered or (is_last and all(can_send(pools[s], stage.armies[s]) for s in pools)), "its musters"
        )
        require(all(stage.armies[side].muster for side in bots), "its musters")
        if stage.is_mustered:
            sent = {key for army in stage.armies.values() for key in army.muster or {}}
            require(sent == stage.fielded.keys(), "its musters")
            require(stage.sheet is None or is_of(form, stage, stage.sheet), "its results")
        if stage.is_mustered and (is_last or not stages[number].is_mustered):
            require(_has_sides(stage.scenario or {}, form.battle(stage.at)), "its battle")


def _check_army(pool: Pool, army: Army) -> None:
    require(army.units.keys() == pool.keys(), "its units")
    for key, troops in army.units.items():
        require(troops.fit + troops.wounded <= pool[key].size and troops.bought <= troops.fit, "its units' figures")
        require((troops.officer is not None) == pool[key].is_officer, "its officers")
    for officer in [*army.fallen, *filter(None, (troops.officer for troops in army.units.values()))]:
        talents = [*officer.talents, *officer.offers]
        require(set(talents) <= TALENTS.keys() and len(set(talents)) == len(talents), "its officers' talents")
        require(any(officer.name.values()), "its officers")
    if army.muster is not None:
        sound = [key in pool and 0 < figures <= army.units[key].fit for key, figures in army.muster.items()]
        require(sound and all(sound), "its musters")
