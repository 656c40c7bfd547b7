"""Each event's name, and what the log and the manual say of it."""

from powderhorn.wording.language import N_

EVENT_WORDS = {
    "bear": (N_("A bear"), N_("{subject}: a bear comes out of the brush. A figure is lost on 4+, and the unit tests.")),
    "hornets": (N_("Hornets"), N_("{subject}: somebody treads on a hornets' nest, and the unit recoils.")),
    "rain": (N_("Rain begins"), N_("The clear sky clouds over, and it begins to rain.")),
    "mist": (N_("Mist rises"), N_("The clear air thickens, and a mist rises from the low ground.")),
    "clearing": (N_("The sky clears"), N_("A breeze gets up, and the rain, mist or fog is gone.")),
    "damp_powder": (N_("Damp powder"), N_("{subject}: the priming is damp, and they must reload.")),
    "quick_hands": (N_("Quick hands"), N_("{subject}: an old hand calls the drill, and they are loaded at once.")),
    "lost_orders": (
        N_("Orders go astray"),
        N_("{subject}: a runner loses his way, and their troop type loses a card this turn."),
    ),
    "second_wind": (
        N_("Second wind"),
        N_("{subject}: a cheer goes up, and their troop type gains a card of one action this turn."),
    ),
    "hotheads": (N_("Hotheads"), N_("{subject}: they won't be held, and make a move toward the nearest enemy.")),
    "false_alarm": (
        N_("A false alarm"),
        N_("{subject}: a cry goes up that the enemy is behind them, and the unit tests."),
    ),
    "crows": (N_("Crows"), N_("{subject}: startled crows give it away, and it is revealed.")),
    "short_cut": (N_("A short cut"), N_("{subject}: a guide knows a short cut, and they are ready to enter.")),
    "gust": (N_("A gust of wind"), N_("{subject}: the wind fans the flames, which gain 3 fire markers.")),
}
