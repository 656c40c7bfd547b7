"""The shape of a campaign's file. In its normal form, it is the definition that a campaign under way holds."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from pydantic import BeforeValidator, Field, PlainValidator, create_model, model_validator

from powderhorn.formats.force.files import ForceUnitForm, text_in, titled
from powderhorn.formats.force.lists import Upgrade
from powderhorn.formats.forms import (
    ONE_OR_MORE,
    Form,
    Id,
    Name,
    Names,
    Number,
    Size,
    Spot,
    Spots,
    Text,
    Word,
    read_name,
    read_share,
    read_whole,
    whole,
)
from powderhorn.formats.kinds import FORMAT
from powderhorn.formats.problems import shown
from powderhorn.formats.text.reading import Data
from powderhorn.wording.language import _

MOST_BATTLES = 50
MOST_FOUGHT = 100
MOST_POOL_UNITS = 40
MOST_ROUTES = 20  # from one battle
MOST_ENDINGS = 50
MOST_ON_MAP = 200  # of each kind of thing, and points of one
MOST_POINTS = 100_000  # of a purse, an income or an allowance
END = "end"  # the ending that every campaign has
PLACE_KINDS = ("place", "fort", "town", "camp")

Amount = Annotated[int, whole(0, MOST_POINTS)]
Need = Annotated[int, whole(1, 7)]  # no die makes a 7
Part = Annotated[float, BeforeValidator(partial(read_share, low=0.0))]


def _read_scenario(value: object) -> str | Data:
    if isinstance(value, dict):
        return value
    if not isinstance(value, str) or not value.strip():
        raise ValueError(_("must be a scenario, or the name of one, not {value}", value=shown(value)))
    return value.strip()


def _read_allowance(value: object) -> int | dict[str, int]:
    """One for both sides, or one for each."""
    if isinstance(value, dict):
        return {read_name(side): read_whole(points, 0, MOST_POINTS) for side, points in value.items()}
    return read_whole(value, 0, MOST_POINTS)


class RulesForm(Form):
    back: Need = 4  # a lost figure returns at once
    wounded: Need = 3  # or else after the next battle
    relief: Amount = 15  # to the loser of a battle
    aid: Part = 0.1  # of the allowance, to the side that is behind
    levy: Part = 0.75  # of the allowance, that a side can always send
    experience: Annotated[int, whole(1, 100)] = 3  # for each talent
    most_talents: Annotated[int, whole(0, 10)] = 3
    most_battles: Annotated[int, whole(1, MOST_FOUGHT)] = MOST_BATTLES


class PoolUnitForm(ForceUnitForm):
    summary: Text | None = None
    replacements: Amount | None = None  # the most that it can buy before one battle


class CampaignSideForm(Form):
    id: Id
    name: Text | None = None
    briefing: Text | None = None
    nation: Word | None = None
    purse: Amount = 0
    income: Amount = 25
    profiles: dict[str, object] | None = None
    upgrades: dict[str, Upgrade] | None = None
    pool: Annotated[list[PoolUnitForm], ONE_OR_MORE] = Field(default_factory=list)
    successors: Annotated[list[Text], ONE_OR_MORE] = Field(default_factory=list)


class PartForm(Form):
    """A side's part in one battle."""

    plays: Name = ""  # the scenario's side
    allowance: Amount = 0
    keep: Names = Field(default_factory=list)
    briefing: Text | None = None


class GiftForm(Form):
    purse: Amount = 0
    allowance: Amount = 0  # in the battle that follows
    points: Annotated[int, whole(0, 1000)] = 0


class _Route(Form):
    to: Name
    say: Text | None = None
    gives: dict[Name, GiftForm] = Field(default_factory=dict)  # by side

    @model_validator(mode="before")
    @classmethod
    def _from_its_end_alone(cls, data: object) -> object:
        return {"to": data} if isinstance(data, (str, int)) else data

    @property
    def condition(self) -> object:
        return vars(self)["if"]


if TYPE_CHECKING:
    RouteForm = _Route
else:
    RouteForm = create_model("RouteForm", __base__=_Route, __module__=__name__, **{"if": (object, None)})


class BattleForm(Form):
    id: Id = ""
    name: Text | None = None
    briefing: Text | None = None
    scenario: Annotated[str | Data, PlainValidator(_read_scenario)]
    at: Name | None = None
    points: Annotated[int, whole(0, 1000)] = 1
    allowance: Annotated[int | dict[str, int], PlainValidator(_read_allowance)] = 0  # for a side with none of its own
    sides: dict[Name, PartForm] = Field(default_factory=dict)
    next: Annotated[list[RouteForm], ONE_OR_MORE] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _from_its_scenario_alone(cls, data: object) -> object:
        return {"scenario": data} if isinstance(data, str) else data

    @property
    def data(self) -> Data:
        """Its scenario, once that has been read into it."""
        return self.scenario if isinstance(self.scenario, dict) else {}


class EndingForm(Form):
    id: Id
    name: Text | None = None
    briefing: Text | None = None
    winner: Name | None = None  # or else the side with more points


class MapPlaceForm(Form):
    id: Id
    name: Text | None = None
    at: Spot
    kind: Word = PLACE_KINDS[0]


class MapLineForm(Form):
    name: Text | None = None
    line: Spots = Field(default_factory=list)


class MapAreaForm(Form):
    name: Text | None = None
    area: Spots = Field(default_factory=list)


class MapLabelForm(Form):
    name: Text
    at: Spot
    turn: Number = 0.0


class MapForm(Form):
    size: Size = (100.0, 70.0)
    places: Annotated[list[MapPlaceForm], ONE_OR_MORE] = Field(default_factory=list)
    rivers: Annotated[list[MapLineForm], ONE_OR_MORE] = Field(default_factory=list)
    routes: Annotated[list[MapLineForm], ONE_OR_MORE] = Field(default_factory=list)
    lakes: Annotated[list[MapAreaForm], ONE_OR_MORE] = Field(default_factory=list)
    hills: Annotated[list[MapAreaForm], ONE_OR_MORE] = Field(default_factory=list)
    labels: Annotated[list[MapLabelForm], ONE_OR_MORE] = Field(default_factory=list)


class CampaignForm(Form):
    format: Annotated[int, whole(1, 1000)] = FORMAT
    name: Text | None = None
    summary: Text | None = None
    briefing: Text | None = None
    rules: RulesForm = Field(default_factory=RulesForm)
    sides: list[CampaignSideForm]
    battles: Annotated[list[BattleForm], ONE_OR_MORE] = Field(default_factory=list)  # it starts with the first
    endings: Annotated[list[EndingForm], ONE_OR_MORE] = Field(default_factory=list)
    map: MapForm | None = None

    @property
    def side_ids(self) -> list[str]:
        return [side.id for side in self.sides]

    def side(self, key: str) -> CampaignSideForm:
        return next(side for side in self.sides if side.id == key)

    def battle(self, key: str) -> BattleForm:
        return next(battle for battle in self.battles if battle.id == key)

    def ending(self, key: str) -> EndingForm | None:
        """None for a battle's id."""
        endings = [*self.endings, EndingForm(id=END)]
        return next((ending for ending in endings if ending.id == key), None)


def called(thing: CampaignSideForm | BattleForm | MapPlaceForm) -> str:
    return text_in(thing.name) or titled(thing.id)


def campaign_name(form: CampaignForm) -> str:
    return text_in(form.name) or _("Unnamed campaign")
