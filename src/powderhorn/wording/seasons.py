"""A result sheet's words."""

from powderhorn.wording.language import N_, _

FATES = {"unhurt": N_("unhurt"), "left": N_("left the field"), "fled": N_("fled"), "fell": N_("fell")}


def fate_names() -> dict[str, str]:
    return {fate: _(text) for fate, text in FATES.items()}
