"""Who fights a quick battle, and why. A briefing is the nation's own reason, its task, and remarks on its force."""

from collections.abc import Callable, Sequence

from powderhorn.wording.language import N_, _, in_language
from powderhorn.wording.quick.places import Texts, in_every_language, paragraph

Pick = Callable[[Sequence[str]], str]

_TITLES = {
    "raid": N_("{place}: the raid"),
    "pillage": N_("{place}: the alarm"),
    "breakthrough": N_("{place}: the way through"),
    "scouting": N_("{place}: the scouts"),
    "engagement": N_("{place}: the meeting"),
    "loot": N_("{place}: the stores"),
    "convoy": N_("{place}: the wagons"),
    "relief": N_("{place}: the relief"),
    "ground": N_("{place}: disputed ground"),
    "rolled": N_("{place}: cross purposes"),
}
_SUMMARIES = {
    "raid": N_("The {attackers} come with torches, and the {defenders} stand to their walls."),
    "pillage": N_("The {attackers} come to empty a settlement, and the {defenders} shield its families."),
    "breakthrough": N_("The {attackers} must get through, and the {defenders} bar the way."),
    "scouting": N_("The {attackers} come to spy out the land, and the {defenders} mean to stop them."),
    "engagement": N_("The {attackers} and the {defenders} meet on the march, and neither will give way."),
    "loot": N_("The {attackers} come to carry off the stores that the {defenders} have laid in for the winter."),
    "convoy": N_("The {attackers} bring their wagons along the road, and the {defenders} lie in wait."),
    "relief": N_("The {attackers} close in on a settlement, which the {defenders} must hold until help comes."),
    "ground": N_("The {attackers} and the {defenders} both mean to be masters of this ground by nightfall."),
    "rolled": N_("The {attackers} and the {defenders} each have orders of their own. Both may succeed, or neither."),
}
_GROUND = N_(
    "Three places command this ground. Each that you hold when a turn ends gives you a point, so be there first."
)
# The attacker's, and the defender's.
_TASKS = {
    "raid": (
        N_(
            "Your men carry torches. A building counts only when it has fallen in, so light your fires a turn "
            "or two before the end."
        ),
        N_("Keep the torches from the walls, and drive the enemy well clear of them before the last turn ends."),
    ),
    "pillage": (
        N_(
            "If the people here are driven off or taken, the enemy can't hold this country. Get past their "
            "guards before time runs out."
        ),
        N_(
            "The families had no time to get away. Keep between them and the enemy, and bring at least half of "
            "them through the day."
        ),
    ),
    "breakthrough": (
        N_(
            "The enemy is across your path. You need not beat him: find the weak place in his line, and get off "
            "the far edge."
        ),
        N_("They must not pass. Watch the whole front, and be ready to move to wherever they make their rush."),
    ),
    "scouting": (
        N_("See every part of this ground, and then bring a third of your force back off your own edge with the news."),
        N_(
            "Their scouts are near. Keep them out of your half of the ground, or see that too few get home to "
            "tell of it."
        ),
    ),
    "engagement": (
        N_(
            "You have found the enemy. Break him, or else have more figures than he has in the middle of the "
            "field at the end."
        ),
        N_(
            "The enemy is coming on. Meet him and break him, or else be the stronger in the middle of the field "
            "at the end."
        ),
    ),
    "loot": (
        N_("Carry their stores off your own edge. Two bearers move faster than one, and bearers can't shoot."),
        N_("The stores lie out on the road. All that is still in the settlement at the end counts for you."),
    ),
    "convoy": (
        N_("Haul the wagons off the far edge. Those who haul can't shoot, so somebody else must clear the road."),
        N_("You set up unseen. Choose your moment, drive off the escort, and be standing by the wagons at the end."),
    ),
    "relief": (
        N_("Their garrison is weak, but help has been sent for. Break it, and hold the settlement at the end."),
        N_("Keep some of the garrison alive, and have the relief in the settlement when the game ends."),
    ),
    "ground": (_GROUND, _GROUND),
}
# For a side that has rolled or chosen its objective, and so knows nothing of what the enemy will do.
_OWN_TASKS = {
    **{kind: _TASKS[kind][0] for kind in ("raid", "pillage", "breakthrough", "scouting")},
    "protection": _TASKS["pillage"][1],
    "engagement": N_("Whatever the enemy has come for, your orders are to find him and break him."),
    "defence": N_("Keep a roof standing, and have the enemy well clear of the walls when the last turn ends."),
    "deny": N_("Whatever the enemy has come for, see that he does not have it when the last turn ends."),
}
_REMARKS = {
    "canoes": N_("You have a party in canoes. Paddle up the shore, and land where the enemy is weakest."),
    "boats": N_(
        "You have a party on the water. In a boat, two row while the rest shoot. Land where the enemy is weakest."
    ),
    "bow_swivel": N_("A swivel in the bow of a bateau will cover the landing."),
    "enemy_boats": N_("The enemy has been seen on the water, so watch the shore."),
    "wall_swivels": N_("Any of your men can fire a swivel from the stockade, but so can an enemy who gets to it."),
    "cannon": N_(
        "Your cannon stands loaded, with its crew round it. Nobody else can serve it, so keep the enemy off them."
    ),
    "riders": N_("Your horsemen are at their best charging over open ground. Keep them out of the woods."),
    "reserves": N_("Part of your force is away, and is hurrying back: hold on until it comes."),
}
# Reasons to attack, and reasons to defend.
_AIMS = {
    "british": (
        [
            N_("The general wants this country open before the army marches, and has sent you ahead."),
            N_(
                "London expects good news before winter, and the Crown's claim here is worth only what you can make "
                "of it."
            ),
        ],
        [
            N_(
                "All the army's flour and powder comes this way, and the King's protection has been promised to "
                "those who live here."
            ),
            N_("The nearest garrison is three days off. You are all that the Crown has in this valley."),
        ],
    ),
    "french": (
        [
            N_(
                "New France has too few people to wait behind walls. The governor's way is to strike first, and far "
                "from home."
            ),
            N_("Your allies are watching to see whether the King of France keeps his word. Show them that he does."),
        ],
        [
            N_(
                "This is one link in the chain that joins Canada to Louisiana. If it breaks, the trade and the "
                "alliances go with it."
            ),
            N_("No ship has come from France this year. What the colony has here, it can't replace."),
        ],
    ),
    "native": (
        [
            N_(
                "Your council has asked three times that the agreed boundary be kept, and has had no answer. This "
                "war is your nation's own."
            ),
            N_(
                "The paths to your hunting grounds are being closed. The council has chosen you to open them, and "
                "to bring your warriors home."
            ),
        ],
        [
            N_(
                "This is your nation's land, and no treaty has given it away. Your elders lie here, and your "
                "children will need it."
            ),
            N_(
                "Runners brought the warning in the night. The harvest that must feed your people all winter "
                "depends on today."
            ),
        ],
    ),
    "american": (
        [
            N_("Your men's enlistments end with the month. The assembly wants a blow struck while it still has them."),
            N_(
                "The frontier towns have asked for help all summer. You have been raised to carry the war away from "
                "their doors."
            ),
        ],
        [
            N_("Your men were born within a day's walk of here, and they mean to govern this country themselves."),
            N_(
                "The alarm has gone from farm to farm. No army is marching to help you, so neighbours must stand by "
                "one another."
            ),
        ],
    ),
}
# When a nation meets itself: who the attackers are, and their reason. Native nations are simply two different ones.
_RIVALS = {
    "british": (
        N_("Mutineers"),
        N_("You have had no pay for a year, and your petition was answered with the lash. Now you act for yourselves."),
    ),
    "french": (
        N_("Free traders"),
        N_(
            "The governor has given your trade to his friends, and sent soldiers to enforce it. You will not be "
            "ruined quietly."
        ),
    ),
    "american": (
        N_("Loyalists"),
        N_("Your neighbours took your farms because you kept your oath to the King. You have come back."),
    ),
}
# Native nations, by an enemy whom they fought.
_PEOPLES = {
    "british": [N_("Abenaki"), N_("Lenape"), N_("Odawa"), N_("Shawnee")],
    "french": [N_("Mohawk"), N_("Meskwaki"), N_("Chickasaw")],
    "american": [N_("Shawnee"), N_("Seneca"), N_("Cherokee"), N_("Mohawk")],
}
_OLD_ENEMIES = [(N_("Mohawk"), N_("Abenaki")), (N_("Seneca"), N_("Cherokee")), (N_("Shawnee"), N_("Chickasaw"))]


def _translated(message: str) -> Texts:
    return in_every_language(lambda: _(message))


def side_names(nations: list[str], listed: list[Texts], attacker: int, pick: Pick) -> list[Texts]:
    """`listed` are the names of the two nations' lists."""
    names = list(listed)
    if nations == ["native", "native"]:
        enemies = dict(_OLD_ENEMIES) | {second: first for first, second in _OLD_ENEMIES}
        first = pick(list(enemies))
        return [_translated(first), _translated(enemies[first])]
    if nations[0] == nations[1]:
        names[attacker] = _translated(_RIVALS[nations[0]][0])
    elif "native" in nations:
        side = nations.index("native")
        names[side] = _translated(pick(_PEOPLES[nations[1 - side]]))
    return names


def task(story: str, attacks: bool) -> str:
    """Not yet translated."""
    return _TASKS[story][not attacks]


def own_task(objective: str) -> str:
    """Not yet translated."""
    return _OWN_TASKS[objective]


def briefing(orders: str, nation: str, enemy: str, attacks: bool, remarks: list[str], pick: Pick) -> Texts:
    rebels = attacks and nation == enemy and nation in _RIVALS
    aim = _RIVALS[nation][1] if rebels else pick(_AIMS[nation][not attacks])
    return paragraph([aim, orders, *[_REMARKS[remark] for remark in remarks]])


def headings(story: str, place: str, attackers: Texts, defenders: Texts) -> dict[str, Texts]:
    return {
        "name": in_every_language(lambda: _(_TITLES[story], place=_(place))),
        "summary": in_every_language(
            lambda: _(_SUMMARIES[story], attackers=in_language(attackers), defenders=_in_mid_sentence(defenders))
        ),
    }


def _in_mid_sentence(name: Texts) -> str:
    """English gives a people's name a capital wherever it stands, and Russian does not."""
    text = in_language(name)
    return text if text == name["en"] else text.lower()
