"""Each trait's name, and what the manual says of it."""

from powderhorn.wording.language import N_

TRAIT_WORDS = {
    "cavalry": (N_("cavalry"), N_("rides: a larger base, its own penalties (5.1), and no entry to buildings (5.3)")),
    "elite": (N_("elite"), N_("also acts on the Forward card (2.2)")),
    "firing_line": (N_("firing line"), N_("may form one (5.5)")),
    "officer": (
        N_("officer"),
        N_("acts on the Forward card, steadies friends (11.3), and is hard to single out (6.3)"),
    ),
    "scouts": (N_("scouts"), N_("are slowed less (5.1), and may start hidden (4.6)")),
    "sharpshooters": (N_("sharpshooters"), N_("**(R)** roll a 1 to hit again, once")),
    "woodcraft": (N_("woodcraft"), N_("gets more from cover (6.2, 11.3)")),
}
