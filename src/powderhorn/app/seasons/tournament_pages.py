"""What a tournament's pages and its spreadsheet show."""

from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled
from powderhorn.app.drafts.drafts import list_drafts
from powderhorn.app.drafts.rosters import roster_of
from powderhorn.app.errors import RequestError
from powderhorn.app.results import Download, PageData
from powderhorn.app.seasons.fixtures import games_in
from powderhorn.app.seasons.keeping import common_page, file_stem
from powderhorn.app.seasons.stored import opened
from powderhorn.app.seasons.tournaments import Opened
from powderhorn.formats.force.files import load_force
from powderhorn.formats.text.spreadsheets import Row, spreadsheet_text
from powderhorn.season.tournament.entries import has_been_drawn
from powderhorn.season.tournament.parts import Pairing, Scoring
from powderhorn.season.tournament.standings import Standing
from powderhorn.season.tournament.tournament import Tournament, fixture_key
from powderhorn.wording.language import _, in_language
from powderhorn.wording.terms import title_of


def battles_on_offer(caller: Caller) -> PageData:
    own = [(f"draft:{each['id']}", each["name"]) for each in list_drafts(caller, "battle") if each["yours"]]
    return {"bundled": [(key, title_of(scenario)) for key, scenario in all_bundled().items()], "own": own}


def start_page(caller: Caller) -> PageData:
    return {"offered": battles_on_offer(caller), "scoring": Scoring()}


def _pairing(tournament: Tournament, number: int, table: int, pairing: Pairing) -> PageData:
    battle, sheet, scoring = tournament.battle_in(number), pairing.sheet, tournament.scoring
    players = [
        {
            "id": key,
            "name": tournament.entrants[key].name,
            "side": in_language(side_name),
            "absent": key in pairing.absent,
            "dropped": tournament.entrants[key].dropped,
            "points": scoring.points(sheet, side) if sheet else scoring.bye * (key not in pairing.absent),
        }
        for key, side, side_name in zip(pairing.entrants, battle.sides, battle.side_names, strict=True)
    ]
    facts: PageData = {"settled": pairing.is_settled, "walkover": bool(pairing.absent), "entrants": pairing.entrants}
    return {"key": fixture_key(number, pairing), "table": table, "players": players, **facts}


def _round(tournament: Tournament, number: int) -> PageData:
    each = tournament.rounds[number - 1]
    return {
        "number": number,
        "battle": in_language(tournament.battle_in(number).name),
        "pairings": [_pairing(tournament, number, table, pairing) for table, pairing in enumerate(each.pairings, 1)],
        "byes": {key: tournament.entrants[key].name for key in each.byes},
        "waiting": sum(not pairing.is_settled for pairing in each.pairings),
        "has_results": any(pairing.sheet for pairing in each.pairings),
    }


def _may_see_force(season: Opened, key: str) -> bool:
    """The organiser may be an entrant too, so he sees a hidden force only if he must judge it."""
    handed_in = season.data.entrants[key].handed_in
    return bool(
        handed_in
        and (season.data.revealed or key in season.members or (season.is_organiser and not handed_in.is_legal))
    )


def _entrant(season: Opened, key: str, unready: set[str]) -> PageData:
    tournament, entrant = season.data, season.data.entrants[key]
    acts, force = season.is_organiser or key in season.members, entrant.handed_in
    may_change = season.is_organiser or not tournament.revealed or key in unready
    shown = (
        force
        and _may_see_force(season, key)
        and {
            "name": in_language(force.name),
            "points": force.points,
            "stamp": force.stamp(),
            "faults": in_language(force.faults).splitlines(),
        }
    )
    return {
        "id": key,
        "name": entrant.name,
        "dropped": entrant.dropped,
        "own": key in season.members,
        "acts": acts,
        "state": "none" if not force else "legal" if force.is_legal else "allowed" if force.allowed else "illegal",
        "force": shown,
        "may_hand_in": acts and may_change and tournament.own_forces and not has_been_drawn(tournament, key),
    }


def _public(season: Opened) -> PageData:
    tournament = season.data
    numbers = range(1, len(tournament.rounds) + 1)
    return common_page(season) | {
        "standings": [(standing, tournament.entrants[standing.entrant]) for standing in tournament.standings()],
        "numbers": numbers,
        "current": _round(tournament, numbers[-1]) if numbers else None,
        "scoring": tournament.scoring,
        "over": tournament.is_over,
    }


def standings_page(caller: Caller, key: str) -> PageData:
    with opened(caller, key, Tournament) as season:
        return _public(season)


def tournament_page(caller: Caller, key: str) -> PageData:
    with opened(caller, key, Tournament) as season:
        tournament, unready = season.data, set(season.data.unready())
        paired, is_swiss = len(tournament.rounds), tournament.system == "swiss"
        coming = range(paired + 1, len(tournament.plan) + (1 if is_swiss else paired + 1))
        return _public(season) | {
            "swiss": is_swiss,
            "own_forces": tournament.own_forces,
            "limit": tournament.limit,
            "revealed": tournament.revealed,
            "ended": tournament.ended,
            "length": tournament.length,
            "entrants": [_entrant(season, each, unready) for each in tournament.entrants],
            "earlier": [_round(tournament, number) for number in range(paired - 1, 0, -1)],
            "coming": [(number, in_language(tournament.battle_in(number).name)) for number in coming],
            "games": games_in(caller, key),
            "offered": battles_on_offer(caller),
            "forces": [each for each in list_drafts(caller, "force") if each["yours"]],
        }


def force_page(caller: Caller, key: str, entrant: str) -> PageData:
    with opened(caller, key, Tournament) as season:
        found = season.data.entrants.get(entrant)
        if found is None or found.handed_in is None:
            raise RequestError("missing", _("No force has been handed in."))
        if not _may_see_force(season, entrant):
            raise RequestError("forbidden", _("Forces are hidden until the first round is paired."))
        force = load_force(found.handed_in.force)
        units = {"roster": roster_of(force), "sizes": [unit.figures for unit in force.units]}
        return common_page(season) | {"entrant": _entrant(season, entrant, set()), **units}


def standings_file(caller: Caller, key: str) -> Download:
    with opened(caller, key, Tournament) as season:
        tournament, numbers = season.data, range(1, len(season.data.rounds) + 1)

    def row(each: Standing) -> Row:
        entrant = tournament.entrants[each.entrant]
        totals = [each.points, each.kills, each.opposition, each.losses, each.won, each.drawn, each.lost, each.byes]
        return [
            each.place,
            entrant.name,
            *totals,
            *map(each.by_round.get, numbers),
            _("yes") if entrant.dropped else None,
        ]

    heading: Row = [_("Place"), _("Entrant"), _("Points"), _("Enemy losses"), _("Opponents' points"), _("Losses")]
    heading += [_("Wins"), _("Draws"), _("Defeats"), _("Byes")]
    heading += [*(_("Round {number}", number=number) for number in numbers), _("Dropped out")]
    return Download(f"{file_stem(tournament)}.csv", spreadsheet_text(heading, map(row, tournament.standings())))
