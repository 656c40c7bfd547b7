"""7.10: the end of a building or a boat."""

from powderhorn.model.events import Destroyed
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import Boat, Figure, Unit
from powderhorn.model.table import Layout
from powderhorn.rules.buildings.ruins import surrounded_by_ruins
from powderhorn.rules.moving.loads import destroy_items
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, kill


def section_number(building: Building, section: Section) -> int:
    """7.9. It is 0 if the building has only one."""
    return section.number if len(building.sections) > 1 else 0


def lay_in_ruins(play: Play, building: Building, sections: list[Section], rule: str) -> None:
    state = play.state
    state.layout = Layout(state.layout.ruins | {section.index for section in sections}, state.layout.shut)
    play.tell(Destroyed(rule, building.id, 0 if state.layout.destroyed(building) else sections[0].number))


def bring_down(
    play: Play, building: Building, sections: list[Section], rule: str, shocks: Shocks, by: list[Unit]
) -> list[Figure]:
    """Kills and returns every figure in them."""
    lay_in_ruins(play, building, sections, rule)
    for section in surrounded_by_ruins(play.state, building):
        lay_in_ruins(play, building, [section], rule)
        sections = [*sections, section]
    return bury(play, building, sections, shocks, by)


def bury(play: Play, building: Building, sections: list[Section], shocks: Shocks, by: list[Unit]) -> list[Figure]:
    killed, wrecked = play.facts.under_ruins(play, building, sections)
    for gun in wrecked:
        gun.wrecked = True
    kill(play, killed, "wreck", "7.10", shocks, by)
    lying = [item for item in play.state.items if item.status == "lying"]
    destroy_items(play, [item for item in lying if any(s.box.inset(item.at) >= 0.0 for s in sections)], "12.9")
    return killed


def sink(play: Play, boat: Boat) -> list[Figure]:
    """5.6: artillery treats a boat as a building. Returns those who must go down with it."""
    boat.sunk = True
    play.tell(Destroyed("5.6", boat.spec.id, 0))
    for gun in play.state.guns:
        gun.wrecked = gun.wrecked or gun.spec.boat == boat.spec.index
    return play.facts.aboard(boat)
