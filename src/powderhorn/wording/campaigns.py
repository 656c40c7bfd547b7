"""The names of an officer's scars, and what each does."""

from powderhorn.wording.language import N_, _
from powderhorn.wording.traits import TALENT_WORDS

SCAR_WORDS = {
    "lame": (N_("a lame leg"), N_("takes 1″ from his Move")),
    "one_eye": (N_("a blind eye"), N_("makes his Shoot worse by 1")),
    "stiff_arm": (N_("a stiff arm"), N_("makes his Attack worse by 1")),
    "weak_chest": (N_("a weak chest"), N_("makes his Defence worse by 1")),
    "marked_face": (N_("a marked face"), N_("changes nothing but his looks")),
}


def talent_name(talent: str) -> str:
    return _(TALENT_WORDS[talent][0])
