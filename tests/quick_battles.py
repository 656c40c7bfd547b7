"""Battles that bots finish in a few milliseconds."""


def volleys(red=3, blue=3, **more):
    """Two rows of regulars, near enough to shoot at once."""
    return {
        "name": "Volleys",
        "table": [16, 16],
        "turns": 3,
        "sides": [
            {"id": "red", "units": [{"id": "line", "profile": "regulars", "figures": red, "row": [[2, 11], [14, 11]]}]},
            {"id": "blue", "units": [{"id": "foe", "profile": "regulars", "figures": blue, "row": [[2, 5], [14, 5]]}]},
        ],
        **more,
    }


def with_awkward_names():
    """Each would do harm as markup or as a formula."""
    battle = volleys(name="</script><img src=x onerror=alert(1)>")
    battle["sides"][0]["name"] = "=1+1"
    battle["sides"][1]["name"] = "<b id=leak>@blue</b>"
    battle["sides"][0]["units"][0]["name"] = "-2+3;=cmd"
    battle["sides"][1]["units"][0]["name"] = "+foe</text><svg id=leak>"
    return battle
