"""The names of a quick battle's goals, places, objects and options."""

from powderhorn.wording.agreements import OPTIONS
from powderhorn.wording.language import N_, _
from powderhorn.wording.quick.places import Texts, in_every_language

_LABELS = {
    "loot": N_("Carry off the stores"),
    "keep": N_("Keep the stores"),
    "convoy": N_("Bring the wagons through"),
    "ambush": N_("Take the wagons"),
    "overrun": N_("Break the garrison"),
    "seize": N_("Take the settlement"),
    "relieved": N_("Hold until relieved"),
    "ground": N_("Hold the ground"),
    "losses": N_("Cut the enemy down by half"),
    "furs": N_("Bales of furs"),
    "provisions": N_("Sacks of corn"),
    "lead-wagon": N_("Leading wagon"),
    "rear-wagon": N_("Rear wagon"),
    "homes": N_("Settlement"),
    "west-ground": N_("West ground"),
    "middle-ground": N_("Middle ground"),
    "east-ground": N_("East ground"),
    "arrival": N_("The relief is in sight."),
    "minor": N_("minor victory"),
    "major": N_("major victory"),
}


def label(key: str) -> Texts:
    return in_every_language(lambda: _(_LABELS[key]))


def option_name(key: str) -> str:
    return _("Each side rolls its own objective") if key == "rolled_objectives" else _(OPTIONS[key][0])
