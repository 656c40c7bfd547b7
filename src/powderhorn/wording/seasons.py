"""The words of seasons and their result sheets."""

from powderhorn.wording.language import N_, _

KIND_NAMES = {"tournament": N_("Tournament"), "campaign": N_("Campaign")}
FATES = {"unhurt": N_("unhurt"), "left": N_("left the field"), "fled": N_("fled the field"), "fell": N_("fell")}


def fate_names() -> dict[str, str]:
    return {fate: _(text) for fate, text in FATES.items()}


def earned_text(parts: dict[str, int]) -> str:
    names = {"objective": _("objective"), "plot": _("side plot"), "denial": _("denying the enemy's objective")}
    names |= {"win": _("a win"), "draw": _("a draw")}
    total = _("For the standings: {points}", points=sum(parts.values()))
    return total + f" ({', '.join(f'{names[key]} {worth}' for key, worth in parts.items())})" * bool(parts) + "."
