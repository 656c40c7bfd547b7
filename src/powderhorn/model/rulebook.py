"""The rulebook's numbers, as read from data/rulebook.yaml and a scenario's house rules."""

from dataclasses import dataclass
from typing import Final

COVERS: Final = ("none", "light", "dense", "heavy")
GOINGS: Final = ("open", "difficult", "very_difficult", "obstacle", "impassable")
REACTIONS: Final = ("none", "recoil", "flight", "rout")
_RULES_IN_CHAPTER: Final = (3, 6, 6, 6, 8, 10, 10, 7, 6, 4, 5, 11, 5)
RULE_IDS: Final = [f"{chapter + 1}.{n + 1}" for chapter, count in enumerate(_RULES_IN_CHAPTER) for n in range(count)]


def cover_rank(cover: str) -> int:
    """Its place in COVERS."""
    return 0 if cover == "none" else 1 if cover == "light" else 2 if cover == "dense" else 3


def better_cover(one: str, other: str) -> bool:
    return cover_rank(one) > cover_rank(other)


@dataclass(frozen=True)
class Options:
    one_use: str
    grenade_fuse: str
    grenade_blast: str
    scouts_pass_openings: bool
    stairs: str
    building_damage: str
    hidden_movement: bool
    side_plots: bool
    talents: bool
    events: bool
    random_weather: bool
    random_end: bool


@dataclass(frozen=True)
class Bases:
    foot: float
    rider: float
    marker: float
    contact: float


@dataclass(frozen=True)
class TroopType:
    cards: tuple[int, ...]
    spotting: int
    reactions: tuple[str, ...]


@dataclass(frozen=True)
class DeckRules:
    forward_actions: int
    morale_share: float
    deploy_depth: float
    turns: int


@dataclass(frozen=True)
class TerrainKind:
    shape: str  # line, area, or strip: an area, or a line with a width
    cover: str
    going: str
    blocks_sight: bool
    covers_behind: bool
    paved: bool
    navigable: bool
    high: bool


@dataclass(frozen=True)
class CoverRules:
    own_obstacle: float
    own_area: float
    from_above: float


@dataclass(frozen=True)
class SpottingRules:
    distances: dict[str, tuple[float, ...]]
    column: int
    smoke: int
    large: int
    hidden: int
    thicket: int
    thicket_depth: float
    half_arc: float
    units_per_dummy: int


@dataclass(frozen=True)
class MovingRules:
    foot: dict[str, float]
    scouts: dict[str, float]
    cavalry: dict[str, float]
    least_step: float
    keep_off: float
    cohesion_share: float
    boarding: float
    wading: float


@dataclass(frozen=True)
class FiringLineRules:
    figures: int
    ranks: int
    half_arc: float
    to_hit: int


@dataclass(frozen=True)
class BoatKind:
    holds: int
    cover: str
    move: float
    rowers: int
    material: str


@dataclass(frozen=True)
class ShootingRules:
    cover: dict[str, int]
    range_step: float
    per_range_step: int
    spent_ball_share: float
    spent_ball: int
    officer_screen: float


@dataclass(frozen=True)
class Weapon:
    name: str
    range: float = 0.0  # 0 for a weapon of melee alone
    lethality: int = 6
    black_powder: bool = False
    markers: int = 0
    to_hit: int = 0
    weak_from: float = 0.0
    weak_by: int = 0
    one_use: bool = False
    thrown: bool = False
    blast: float = 0.0
    carried: int = 0
    first_round: int = 0
    mounted: bool = False  # its first-round bonus is a rider's, at speed (8.4)
    outreaches: bool = False
    range_step: float = 0.0  # if not the usual one of 6.2


@dataclass(frozen=True)
class BuildingRules:
    """The rules of one building: the rulebook's, its material's and the options, then its own (7.1)."""

    opening_cost: float
    floor_cost: float
    at_opening: float
    width_per_figure: float
    opening_cover: str
    hides_within: float
    damaged_at: int
    damaged_bonus: int
    badly_damaged_at: int
    badly_damaged_bonus: int
    destroyed_at: int
    section: float
    ruins_cover: str
    stairwell: float
    torch_reach: float
    small_up_to: float
    large_over: float
    collapse_factor: int
    cover: str
    bombard: int
    actions_per_size: int
    scouts_pass_openings: bool
    stairs: str
    building_damage: str


@dataclass(frozen=True)
class MeleeRules:
    outnumber: int
    per_enemy: int
    defended: int
    rounds: int
    parting: dict[str, int]


@dataclass(frozen=True)
class GunKind:
    shot: Weapon
    canister: Weapon
    base: float
    artillery: bool
    bounce_dice: int
    canister_dice: int
    bombard: int


@dataclass(frozen=True)
class ArtilleryRules:
    gunners: int
    push: float
    limbered: float
    half_arc: float
    range_step: float
    canister_range: float
    canister_to_hit: int
    canister_lethality: int


@dataclass(frozen=True)
class ReactionRules:
    d3_up_to: int
    officer: int
    officer_reach: float
    numbers: int
    numbers_from: int
    firing_line: int
    woodcraft: int
    shaken: int
    point_blank: float
    heavy_losses: int
    heavy_losses_from: int
    morale_card: int
    unseen: int
    alone: int


@dataclass(frozen=True)
class WinningRules:
    engagement_share: float
    scouting_square: float
    scouting_share: float
    protection_share: float
    defence_reach: float
    defence_figures: int
    centre_reach: float


@dataclass(frozen=True)
class Rulebook:
    options: Options
    bases: Bases
    troop_types: dict[str, TroopType]
    deck: DeckRules
    terrain: dict[str, TerrainKind]
    cover: CoverRules
    spotting: SpottingRules
    weather: dict[str, int]
    moving: MovingRules
    firing_line: FiringLineRules
    boats: dict[str, BoatKind]
    shooting: ShootingRules
    weapons: dict[str, Weapon]
    buildings: dict[str, BuildingRules]  # by material
    melee: MeleeRules
    guns: dict[str, GunKind]
    artillery: ArtilleryRules
    reaction: ReactionRules
    winning: WinningRules
