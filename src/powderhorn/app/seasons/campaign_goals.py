"""Which numbers in a battle's goals can be told before the musters are in."""

import json
from functools import lru_cache

from powderhorn.api import FileError
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.loading import sound_part
from powderhorn.formats.text.reading import document_of
from powderhorn.model.goals.conditions import NO_LIMIT, Goal
from powderhorn.rules.winning import open_goals
from powderhorn.season.campaign.form import BattleForm

Counts = list[tuple[int, int]]  # the least and the most
_MORE: list[Tables] = [{"profile": "regulars", "figures": 20}, *[{"profile": "officer"}] * 3]
_ADDED = "one-more-unit"  # how their ids begin


def counts_in(goal: Goal) -> Counts:
    """The numbers of figures that its text would give."""
    parts = [part for part in goal.condition.walk() if part.of.units and not goal.each]
    return [(part.least, part.most) for part in parts if part.least > 1 or 0 < part.most < NO_LIMIT]


def counts_with_more_men(battle: BattleForm) -> dict[tuple[str, str], Counts]:
    """By side and goal. A number that is the same with larger forces is no share of a muster.

    A goal that names units whose place the musters will take is left out.
    """
    kept = frozenset(key for part in battle.sides.values() for key in part.keep)
    return _with_more_men(json.dumps(battle.data), kept)


@lru_cache(maxsize=8)
def _with_more_men(written: str, kept: frozenset[str]) -> dict[tuple[str, str], Counts]:
    data = json.loads(written)
    for side in data["sides"]:
        more = [unit | {"id": f"{_ADDED}-{side['id']}-{number}"} for number, unit in enumerate(_MORE)]
        side["units"] = (side.get("units") or []) + more
    try:
        scenario = sound_part(document_of(data))
    except FileError:
        return {}

    def names_old_units(goal: Goal) -> bool:
        named = [{scenario.units[unit].id for unit in part.of.units} - kept for part in goal.condition.walk()]
        return any(ids and not any(key.startswith(_ADDED) for key in ids) for ids in named)

    goals = [(side.id, goal) for side in scenario.sides for goal in open_goals(side)]
    return {(side, goal.id): counts_in(goal) for side, goal in goals if not names_old_units(goal)}
