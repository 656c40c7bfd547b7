"""What never changes in a battle, as the browser draws it."""

from powderhorn.app.display.models import Scene, SceneBox, SceneBuilding, SceneOpening, ScenePiece, SceneUnit
from powderhorn.formats.record.codec import encode
from powderhorn.geometry.box import Box
from powderhorn.model.profile import Profile
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.scenery import Building, Opening, Piece
from powderhorn.model.traits import TALENTS
from powderhorn.wording.goals.briefing import talents_of, terms_of
from powderhorn.wording.language import _, inches, listed
from powderhorn.wording.terms import arms_of, name_of, term, text_of, title_of

_ARMS = ("lance", "grenade", "sabre", "bow", "rifle", "musket", "carbine", "pistol", "thrown")
_COATS = {"british": "red", "red": "red", "french": "blue", "blue": "blue"}


def colours_of(scenario: Scenario) -> list[str]:
    first, second = (side.id for side in scenario.sides)
    swapped = _COATS.get(first) == "blue" or _COATS.get(second) == "red"
    return ["blue", "red"] if swapped else ["red", "blue"]


def scene_of(scenario: Scenario) -> Scene:
    colours = colours_of(scenario)
    return {
        "name": title_of(scenario),
        "briefing": text_of(scenario, "briefing"),
        "terms": terms_of(scenario),
        "width": scenario.table.width,
        "depth": scenario.table.depth,
        "turns": scenario.turns,
        "weather": "" if scenario.weather == "clear" else term("weather", scenario.weather),
        "sky": scenario.weather,
        "pieces": [_piece(scenario, piece) for piece in scenario.table.pieces],
        "buildings": [_building(scenario, building) for building in scenario.table.buildings],
        "sides": [
            {
                "id": side.id,
                "name": name_of(scenario, side.id),
                "briefing": text_of(scenario, f"{side.id}.briefing"),
                "colour": colours[side.index],
            }
            for side in scenario.sides
        ],
        "units": {spec.id: _unit(scenario, spec) for spec in scenario.units},
    }


def box_of(box: Box) -> SceneBox:
    return {"at": encode(box.centre), "width": box.width, "depth": box.depth, "turn": box.turn}


def _opening(opening: Opening) -> SceneOpening:
    return {"index": opening.index, "kind": opening.kind, "jambs": encode(opening.jambs), "level": opening.level}


def _piece(scenario: Scenario, piece: Piece) -> ScenePiece:
    kind = term("terrain", piece.kind)
    facts = [term("cover", piece.cover), term("going", piece.going)] + [_("blocks sight")] * piece.blocks_sight
    named = f"{piece.id}.name" in scenario.texts
    return {
        "kind": piece.kind,
        "name": name_of(scenario, piece.id) if named else kind,
        "named": named,
        "about": listed([kind.lower()] * named + facts),
        "cover": piece.cover,
        "area": piece.area is not None,
        "points": encode(piece.outline.points),
        "openings": [_opening(opening) for opening in piece.openings],
    }


def _building(scenario: Scenario, building: Building) -> SceneBuilding:
    about = _(
        "{material}, size {size}. Fire markers to light it: {lights}; it falls at {falls}.",
        material=term("material", building.material),
        size=building.size,
        lights=building.lights_at,
        falls=building.falls_at,
    )
    walls, openings = term("cover", building.rules.cover), term("cover", building.rules.opening_cover)
    return {
        "id": building.id,
        "name": name_of(scenario, building.id),
        "about": about + " " + _("Walls: {cover}; doors and windows: {opening}.", cover=walls, opening=openings),
        "aboutRuins": _("ruins: {cover}. Nobody may enter.", cover=term("cover", building.rules.ruins_cover)),
        "box": box_of(building.box),
        "material": building.material,
        "size": building.size,
        "levels": building.levels,
        "stairs": encode(building.stairs),
        "lightsAt": building.lights_at,
        "fallsAt": building.falls_at,
        "sections": [{"index": section.index, "box": box_of(section.box)} for section in building.sections],
        "openings": [{**_opening(opening), "section": opening.section} for opening in building.openings],
    }


def _arm(profile: Profile) -> str | None:
    """The weapon to draw: the one that most sets the unit apart. A house rule's is drawn as a musket."""
    names = [weapon.name for weapon in profile.weapons]
    return next((name for name in _ARMS if name in names), "musket" if names else None)


def _unit(scenario: Scenario, spec: UnitSpec) -> SceneUnit:
    profile = spec.profile
    kit = arms_of(spec, lambda weapon: f" {inches(weapon.range)}" if weapon.range else "")
    kit += [term("weapon", "torches")] * profile.torches + [
        term("trait", trait) for trait in sorted(profile.traits) if trait not in TALENTS
    ]
    stats = [(_("Move"), inches(profile.move))]
    if not spec.marker:
        stats += [(_("Shoot"), f"{profile.shoot}+"), (_("Attack"), f"{profile.attack}+")]
        stats += [(_("Defence"), f"{profile.defence}+")]
    badge = "marker" if spec.marker else "officer" if profile.officer else "rider" if profile.cavalry else None
    return {
        "name": name_of(scenario, spec.id),
        "side": scenario.sides[spec.side].id,
        "profile": term("profile", profile.name),
        "card": term("card", profile.troop_type),
        "badge": badge or profile.troop_type,
        "size": spec.size,
        "radius": profile.radius,
        "torches": profile.torches,
        "arm": _arm(profile),
        "mixed": [{"first": each.first, "arm": _arm(each.profile)} for each in spec.mixed],
        "stats": stats,
        "kit": "" if spec.marker else listed(kit),
        "talents": talents_of(profile),
        "zone": encode(spec.zone),
        "edge": spec.reserve.edge if spec.reserve else None,
    }
