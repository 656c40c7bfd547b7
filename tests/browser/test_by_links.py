"""Three people play one game from three browsers, through a dropped connection and a restart of the server."""

import pytest
from engines import expect
from hosting import Cable
from visitors import PHONE, fits_its_window, host, log_of, mover, play


def test_three_browsers_play_a_game_through_a_dropped_connection_and_a_restart(visit, server):
    first, links = host(visit, server, "the-ford", split=True)
    first.page.locator("#seat-0 .sit").click()
    with Cable(server.port) as cable:
        players = [first, visit(links[1]), visit(links[2].replace(server.address, cable.address))]
        expect(first.page.locator("#company [data-seat='1']")).to_have_text("<b>Left</b>here")
        assert play(players, 14) == {0, 1, 2}
        first.snap("links-table")
        assert fits_its_window(first.page)

        cable.cut()
        expect(players[2].page.locator("#connection")).to_be_visible()
        expect(first.page.locator("#company [data-seat='2'] small")).to_have_text("away")
        players[2].snap("links-cut-off")
        cable.mend()
        expect(players[2].page.locator("#connection")).to_be_hidden()
        play(players, 6)

        server.kill()
        expect(first.page.locator("#connection")).to_be_visible()
        server.start()
        for player in players:
            expect(player.page.locator("#connection")).to_be_hidden()
        play(players, 400)
        assert mover(players) is None
        assert log_of(first) == log_of(players[1]) == log_of(players[2])
        first.page.locator(".seal summary").click()
        first.snap("links-verdict")
        assert len(first.page.locator("#seed").inner_text()) == 32


def test_an_umpire_rules_players_rewind_and_one_resigns(visit, server):
    first, links = host(visit, server, "the-ford")
    players = [visit(links[0]), visit(links[1], **PHONE)]
    first.page.once("dialog", lambda dialog: dialog.accept())
    first.page.locator("#add-umpire").click()
    watcher, umpire = visit(links[2]), visit(first.page.locator("#seat-3 input").input_value())
    expect(players[0].page.locator("#log .seat").last).to_have_text("A guest takes a seat: Umpire.")
    play(players, 6)  # only the deployment, so that whatever the dice, every unit is on the table

    page = umpire.page
    expect(page.locator("#log .card").first).to_be_visible()
    expect(page.locator("#orders")).to_have_attribute("aria-busy", "false")
    page.locator("[data-roster]:not(.gone)").nth(1).click()
    page.locator("#remark").fill("Knocked over by a sleeve")
    page.locator("#move-them").click()
    umpire.snap("links-umpire")
    page.mouse.click(*umpire.screen((4, 4)))
    expect(watcher.page.locator("#log .ruling")).to_contain_text("Knocked over by a sleeve")
    expect(watcher.page.locator("#stand-fast, #move-them")).to_have_count(0)

    asker, asked = (player.page for player in players)
    expect(asker.locator("#log .ruling")).to_have_count(1)
    asker.locator("#show-options").click()
    asker.locator("#rewind").click()
    asker.locator("#moment").wait_for()
    players[0].snap("links-rewind")
    asker.locator("#go-ahead").click()
    asked.locator("#agree").wait_for()
    players[1].snap("links-proposal")
    assert fits_its_window(asked)
    asked.locator("#decline").click()
    expect(asker.locator("#proposal")).to_contain_text("The proposal is off")
    for control in ("#show-options", "#rewind", "#go-ahead"):
        asker.locator(control).click()
    asked.locator("#agree").click()
    expect(watcher.page.locator("#log .ruling")).to_contain_text("The dice from here on are new. “British”")

    first.page.goto(server.address)
    expect(first.page.locator(".games li")).to_contain_text("Waiting for")
    expect(asker.locator("#log .ruling")).to_contain_text("rewound")
    expect(asker.locator("#proposal")).to_be_hidden()
    asker.locator("#show-options").click()
    asker.locator("#resign").click()
    asker.locator("#go-ahead").click()
    expect(watcher.page.locator("dialog.verdict")).to_contain_text("has resigned")


def far_apart(visit, server, players):
    """Militia who can only march for a turn or two, so that the dice matter little. Returns the people's browsers."""
    rows = {"one": 90, "two": 93, "foe": 2}
    one, two, foe = ({"id": n, "profile": "militia", "figures": 3, "row": [[20, y], [23, y]]} for n, y in rows.items())
    scenario = {"table": [48, 96], "sides": [{"id": "red", "units": [one, two]}, {"id": "blue", "units": [foe]}]}
    game = {"scenario": scenario, "players": players, "links": True}
    links = visit(server.address).page.request.post(f"{server.address}/api/games", data=game).json()["links"]
    return [visit(f"{server.address}/join#{link['token']}") for link in links[:2]]


@pytest.mark.every_engine
def test_a_host_and_a_guest_play_by_links_through_a_dropped_connection(visit, server):
    first, links = host(visit, server, "the-ford")
    first.page.locator("#seat-0 .sit").click()
    with Cable(server.port) as cable:
        players = [first, visit(links[1].replace(server.address, cable.address))]
        for _ in players:
            mover(players).press("#deploy-for-me")
        expect(first.page.locator("#company [data-seat='1'] small")).to_have_text("here")  # so there is a line to cut
        cable.cut()
        expect(players[1].page.locator("#connection")).to_be_visible()
        cable.mend()
        expect(players[1].page.locator("#connection")).to_be_hidden()
        play(players, 4)
        for control in ("#show-options", "#resign", "#go-ahead"):
            first.tap_on(control)
        for player in players:
            expect(player.page.locator("dialog.verdict")).to_contain_text("has resigned")
        assert log_of(first) == log_of(players[1])


def test_the_list_of_games_tells_whose_move_it_is_and_what_was_missed(visit, server):
    players = far_apart(visit, server, {"red": "human", "blue": "human"})
    present = mover(players)
    absent = players[1 - players.index(present)]
    absent.page.locator("#waiting").wait_for()
    absent.page.goto(server.address)
    expect(absent.page.locator(".games li")).to_contain_text("Waiting for")
    expect(present.page.locator("#company li small", has_text="away")).to_have_count(1)
    while "●" in present.page.title():
        play([present], 1)
    absent.page.reload()
    absent.page.locator(".games .yours summary").click()
    absent.snap("links-my-games")
    expect(absent.page.locator(".games .yours")).to_contain_text("Your move")
    expect(absent.page.locator(".games details p").first).to_contain_text("moved")


def test_a_broken_link_says_so(visit, server):
    expect(visit(f"{server.address}/join#nonsense").page.locator("#trouble")).to_contain_text("link is incomplete")


def test_a_fellows_order_leaves_half_given_jobs_alone(visit, server):
    commands = [{"player": "human", "units": [unit]} for unit in ("one", "two")]
    splitter, fellow = (player.page for player in far_apart(visit, server, {"red": commands, "blue": "scripted"}))
    splitter.locator("#split").click()
    splitter.locator("[data-pick='2']").click()
    lines = splitter.locator("#log li").count()
    fellow.locator("#stand-fast").click()
    expect(splitter.locator("#log li")).to_have_count(lines + 1)
    expect(splitter.locator("[data-pick='2']")).to_have_attribute("aria-pressed", "true")


def test_each_side_has_the_rest_placed_with_one_press(visit, server):
    _host, links = host(visit, server, "the-ford")
    players = [visit(link) for link in links[:2]]
    for _ in range(2):
        player = mover(players)
        player.tap_on("#deploy-for-me")
        players.remove(player)
    expect(player.page.locator("#turn")).to_contain_text("Turn 1")
