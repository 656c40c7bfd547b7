"""Each trait's and talent's name, and what the manual says of it."""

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

TALENT_WORDS = {
    "agile": (N_("agile"), N_("adds 2″ to his Move")),
    "backstabber": (N_("backstabber"), N_("attacks at +2 in the first round of a melee")),
    "brave": (N_("brave"), N_("adds 2 to his own reaction tests")),
    "charismatic": (N_("charismatic"), N_("adds 1 more to the tests of those whom he steadies")),
    "cold_blooded": (N_("cold-blooded"), N_("rolls a 1 to hit again, and adds 1 to his own reaction tests")),
    "competent": (N_("competent"), N_("steadies friends from twice as far")),
    "dodge": (N_("dodge"), N_("is shot at with −1 to hit")),
    "energetic": (N_("energetic"), N_("has one more action on the Forward card")),
    "good_star": (N_("good star"), N_("saves at +1 in a melee")),
    "guerilla": (N_("guerilla"), N_("crosses rough ground as scouts do, and finds dense cover in light")),
    "sharpness": (N_("sharpness"), N_("shoots at +1 to hit")),
    "stealthy": (N_("stealthy"), N_("is spotted 2 columns later")),
    "tactician": (
        N_("tactician"),
        N_("puts his side's Forward card in the deck twice, in a turn that he starts on the table"),
    ),
    "warrior": (N_("born fighter"), N_("attacks at +1 in a melee")),
}
