"""The words of seasons and their result sheets."""

from powderhorn.wording.language import N_, _

KIND_NAMES = {"tournament": N_("Tournament"), "campaign": N_("Campaign")}
FATES = {"unhurt": N_("unhurt"), "left": N_("left the field"), "fled": N_("fled the field"), "fell": N_("fell")}


def fate_names() -> dict[str, str]:
    return {fate: _(text) for fate, text in FATES.items()}
