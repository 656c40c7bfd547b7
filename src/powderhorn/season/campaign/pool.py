"""What a side's pool is at full strength, and what its figures cost."""

import json
from dataclasses import dataclass
from functools import lru_cache

from powderhorn.formats.force.files import Force, ForceUnit, load_force
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.strength import lots_of, strength_of_lots
from powderhorn.formats.goals.officers import talent_points
from powderhorn.formats.text.reading import Data
from powderhorn.season.campaign.form import CampaignSideForm

_ANY_NATION = "british"  # a force must name one, and it changes no unit


@dataclass(frozen=True)
class PoolUnit:
    id: str
    unit: ForceUnit
    price: int  # of one figure. Talents are free
    strength: float  # of one figure, with its share of any gun
    replacements: int

    @property
    def size(self) -> int:
        return self.unit.figures

    @property
    def is_officer(self) -> bool:
        return "officer" in self.unit.fielded.columns["traits"]

    @property
    def least(self) -> int:
        """The fewest figures that can go to a battle (1.3, 10.2)."""
        lists = bundled_lists()
        return min(self.size, (lists.crews if self.unit.fielded.gun else lists.sizes)[0])

    def cost(self, figures: int) -> int:
        return figures * self.price + self.unit.fielded.unit_cost if figures else 0


Pool = dict[str, PoolUnit]


def force_data(side: CampaignSideForm) -> Data:
    """The pool as a force's file."""
    own = {"summary", "replacements"}
    units = [unit.model_dump(exclude_none=True, exclude=own, warnings=False) for unit in side.pool]
    rest = side.model_dump(include={"profiles", "upgrades"}, exclude_none=True, warnings=False)
    return {"nation": side.nation or _ANY_NATION, **rest, "units": units}


@lru_cache(maxsize=32)
def _priced(data: str) -> list[tuple[ForceUnit, int, float]]:
    force: Force = load_force(json.loads(data))
    return [(unit, _price(unit), strength_of_lots(lots_of([unit.fielded])) / unit.figures) for unit in force.units]


def _price(unit: ForceUnit) -> int:
    """Figures with mixed weapons cost their average."""
    each = (unit.fielded.points - unit.fielded.unit_cost) / unit.figures
    return max(round(each) - talent_points(unit.form.talents or []), 0)


def pool_of(side: CampaignSideForm) -> Pool:
    """Raises FileError if it is no force."""
    pool = {}
    for form, (unit, price, strength) in zip(side.pool, _priced(json.dumps(force_data(side))), strict=True):
        most = unit.figures if form.replacements is None else form.replacements
        pool[form.id or ""] = PoolUnit(form.id or "", unit, price, strength, most)
    return pool


def least_allowance(pool: Pool) -> int:
    """What lets a side send some soldiers, whichever officer is fit."""
    officers = [unit.cost(1) for unit in pool.values() if unit.is_officer]
    soldiers = [unit.cost(unit.least) for unit in pool.values() if not unit.is_officer]
    return max(officers, default=0) + min(soldiers, default=0)


def worth_of(pool: Pool) -> int:
    """At full strength."""
    return sum(unit.cost(unit.size) for unit in pool.values())
