"""What a force's list offers one of its units."""

from powderhorn.formats.force.files import Force, ForceUnit
from powderhorn.formats.force.lists import ListEntry, bundled_lists

OFFICER = "officer"  # the profile that may be suited to the men whom it leads (1.3)
_OFFICERS_ARMS = ["rifles", "tomahawks"]  # our ruling: he may buy these too, as clubs' officers do


def offered_entries(force: Force, unit: ForceUnit) -> list[ListEntry]:
    """Those with its profile, and of them the ones of its troop type, if there are any."""
    nation = bundled_lists().nations.get(force.form.nation)
    entries = [entry for entry in nation.entries.values() if entry.profile == unit.form.profile] if nation else []
    alike = [entry for entry in entries if entry.type == unit.form.type]
    return alike or [entry for entry in entries if entry.type is None] or entries


def offered_upgrades(force: Force, unit: ForceUnit) -> list[str] | None:
    """None if the list lacks its profile."""
    entries = offered_entries(force, unit)
    arms = _OFFICERS_ARMS if unit.form.profile == OFFICER else []
    return list(dict.fromkeys([*(key for entry in entries for key in entry.upgrades), *arms])) if entries else None
