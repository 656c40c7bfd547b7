"""12.9: how an object is moved, in words."""

from powderhorn.model.goals.things import ObjectSpec
from powderhorn.wording.language import _, inches, ngettext


def object_text(spec: ObjectSpec) -> str:
    ways = [
        ngettext(
            "{count} figure carries it at {share}% of Move.",
            "{count} figures carry it at {share}% of Move.",
            bearers,
            count=bearers,
            share=round(share * 100),
        )
        for bearers, share in spec.carried
    ]
    ways += [_("A unit beside it hauls it {inches} an action.", inches=inches(spec.hauled))] * bool(spec.hauled)
    return " ".join(ways) or _("It stays where it is.")
