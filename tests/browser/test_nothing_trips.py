"""The table shows an order before it is given, explains each refusal, and leads with the outcome."""

from random import Random

import pytest
from playwright.sync_api import expect
from positions import HOUSE, battle, places, row

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 657}}
GHOSTS = """() => [...document.querySelectorAll(".overlay :is(circle.ghost, .stays)")]
    .map((each) => [each.cx.baseVal.value, each.cy.baseVal.value])"""


def drawn_ends(page):
    return sorted([round(x, 2), round(y, 2)] for x, y in page.evaluate(GHOSTS))


def real_ends(player, unit):
    return sorted([round(x, 2), round(y, 2)] for x, y in places(player.unit(unit)))


def test_pointing_at_a_button_draws_where_each_figure_will_end(player, page):
    men = {"id": "men", "profile": "regulars", "at": [[16, 19], [17.5, 19], [17, 22], [18.2, 22.4]]}
    player.sit_at(battle(men, buildings=[HOUSE]))
    player.turn_of("men")
    page.locator("[data-post=upstairs]").hover()
    expect(page.locator("#popover")).to_contain_text("Upstairs after this move: 2 of 4")
    expect(page.locator(".new-floor")).to_have_count(2)
    promised = drawn_ends(page)
    player.snap("upstairs")
    player.press("[data-post=upstairs]")
    assert real_ends(player, "men") == promised


@pytest.mark.parametrize("screen", [PHONE])
def test_a_first_tap_on_a_button_that_moves_figures_only_shows_the_move(player, page):
    player.sit_at(battle(row("men", "regulars", [15.5, 17]), buildings=[HOUSE]))
    player.turn_of("men")
    revision = player.game()["revision"]
    player.press("[data-post=upstairs]")
    promised = drawn_ends(page)
    assert player.game()["revision"] == revision
    player.press("#popover .primary")
    assert real_ends(player, "men") == promised


def test_each_key_drag_and_grey_button_that_does_nothing_says_why(player, page):
    units = row("men", "regulars", [15, 30]), row("band", "rangers", [5, 30])
    player.sit_at(battle(*units, foe=row("foe", "militia", [15, 24])))
    player.turn_of("men")
    revision, inch, notice = player.game()["revision"], player.screen((1, 1)), page.locator("#trouble")
    for key, words in {
        "r": "Men: there is nothing to reload",
        "a": "anything to reload",
        "c": "First aim at a target",
        "n": "No other unit",
        "w": "can't keep watch",
        "Enter": "First choose where to go",
        "z": "take",
    }.items():
        page.locator("battle-map").focus()
        page.keyboard.press(key)
        expect(notice).to_contain_text("Rewind" if key == "z" and revision else words)
    page.keyboard.press("Escape")
    expect(notice).to_be_hidden()
    page.locator("#undo").click(force=True)
    expect(notice).to_have_text(player.game()["whyNoUndo"])
    player.drag("band", (5, 26))
    expect(notice).to_contain_text("Band: this card does not activate that unit")
    player.drag("foe", (15, 20))
    expect(notice).to_contain_text("not yours to command")
    player.hold("men", (15, 27))
    page.mouse.move(*player.spot_of("men"))
    page.mouse.up()
    expect(notice).to_contain_text("called off")
    assert (player.game()["revision"], player.screen((1, 1))) == (revision, inch)
    page.errors[:] = [error for error in page.errors if "422" not in error]


@pytest.mark.parametrize(("key", "code"), [("z", "KeyW"), ("я", "KeyZ")], ids=["French", "Russian"])
def test_z_undoes_on_any_keyboard(player, page, key, code):
    player.sit_at(battle(row("men", "regulars", [15, 30]), row("more", "regulars", [5, 30])))
    player.turn_of("men")
    before = places(player.unit("men"))
    player.drag("men", (15, 27))
    page.locator("battle-map").dispatch_event("keydown", {"key": key, "code": code})
    expect(page.locator("#log")).not_to_contain_text("Men: moved")
    assert places(player.unit("men")) == before


@pytest.mark.parametrize("screen", [{**LAPTOP, "reduced_motion": "no-preference"}])
def test_a_melee_is_told_outcome_first_with_all_its_losses(player, page):
    page.add_init_script("""localStorage["powderhorn.settings"] = '{"nextCard": "at_once", "speed": "fast"}'""")
    foe = row("foe", "regulars", [8, 17], 18)  # so many take no test, and stand to fight
    player.sit_at(battle(row("band", "warriors", [14, 20], 5), foe=foe))
    player.turn_of("band")
    player.aim_at("foe")
    page.locator("#popover [data-kind=charge]").last.click()
    first = page.locator("#ticker li").first
    expect(first).to_contain_class("outcome")
    slip = page.locator("#ticker .outcome").all_inner_texts()
    player.snap("melee")
    player.ready()
    assert "Melee, round 1" in player.log()
    for unit in ("band", "foe"):
        lost = player.unit(unit)["lost"]
        assert any(
            line.startswith(f"{unit.title()}: {f'lost {lost} figure' if lost else 'no losses'}") for line in slip
        )


@pytest.mark.parametrize("screen", [LAPTOP, {"viewport": {"width": 1093, "height": 560}, "locale": "ru-RU"}])
def test_the_slip_of_odds_never_lies_on_the_figure_that_is_pointed_at(player, page):
    rng, band = Random(1), row("band", "warriors", [14, 20], 8, weapons=["musket", "pistol", "thrown"])
    player.sit_at(battle(band, foe=row("foe", "regulars", [12, 17], 12)))
    player.turn_of("band")
    for zoom in range(4):
        for index in [rng.randrange(4, 8) for _ in range(3)]:
            player.point_at("foe", index)
            expect(page.locator("#popover")).to_be_visible()
            slip, base = page.locator("#popover").bounding_box(), player.figures("foe").nth(index).bounding_box()
            apart = [
                slip[a] >= base[a] + base[b] or base[a] >= slip[a] + slip[b]
                for a, b in (("x", "width"), ("y", "height"))
            ]
            assert any(apart), (zoom, index)
        player.snap(f"slip-{zoom}")
        player.press("#zoom-in")


OVERLAPS = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => [e, e.getBoundingClientRect()]);
    const depth = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
    const [labels, bases] = [boxes("battle-map .map-text"), boxes("battle-map .figure .base")];
    return labels.filter(([label, a]) => [...labels, ...bases].some(([other, b]) => other !== label && depth(a, b) > 2))
        .map(([label]) => label.textContent);
}"""
CUT_OFF = """() => [...document.querySelectorAll("#orders button, .tools button, battle-map")].filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const seen = document.elementFromPoint((left + right) / 2, bottom - 3);
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || !each.contains(seen);
}).map((each) => each.textContent.slice(0, 40))"""
LAPTOPS = [
    pytest.param({"viewport": {"width": width, "height": height}, "locale": locale}, id=f"{width}-{locale}")
    for width, height, locale in [
        (1366, 657, "ru-RU"),
        (1366, 657, "en-GB"),
        (1280, 800, "ru-RU"),
        (1093, 560, "en-GB"),
    ]
]


@pytest.mark.parametrize("screen", LAPTOPS)
def test_on_a_laptop_every_order_is_in_view_the_log_is_long_and_no_label_is_covered(player, page, screen):
    player.begin("the-siege", "british", "novice")
    page.goto(f"{page.url}?guide")
    player.press("#deploy-for-me")
    for _ in range(8):
        expect(page.locator("#guide .reason")).to_be_visible()
        assert page.evaluate(CUT_OFF) == [] and page.evaluate(OVERLAPS) == []
        assert page.locator("#log").bounding_box()["height"] > 9 * 20
        player.press("#stand-fast")
    player.snap(f"laptop-{screen['viewport']['width']}-{screen['locale']}")


def test_a_wagon_does_not_shield_the_figure_under_it_from_the_pointer(player, page):
    wagon = {"id": "wagon", "at": [16, 16], "hauled": 4}
    player.sit_at(battle(row("band", "rangers", [16, 22]), foe=row("foe", "regulars", [16, 16]), objects=[wagon]))
    player.turn_of("band")
    assert "hit on" in player.point_at("foe")
