"""Browsers that have lost their cookies, or never had them, find their things again."""

from game_master import photograph
from hosting import Cable
from playwright.sync_api import expect
from visitors import PHONE, fits_its_window, host, play

from powderhorn.cli.serving import run_backup, run_restore

OLD_PHOTO = """async ([draft, bytes]) => {
    const opening = indexedDB.open("powderhorn");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const file = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    const deal = opening.result.transaction("photos", "readwrite");
    const corners = [[0, 0], [1, 0], [1, 1], [0, 1]];
    deal.objectStore("photos").put({ file, flat: file, corners, opacity: 0.5 }, draft);
    await new Promise((resolve) => (deal.oncomplete = resolve));
}"""


def agree(player):
    player.page.on("dialog", lambda dialog: dialog.accept())
    return player


def test_the_owners_link_works_under_any_name_and_leaves_the_address_bar(visit, server):
    first = visit(server.owners_link)
    first.page.wait_for_url(f"{server.address}/")
    first.begin("the-ford", "british")
    second = visit(server.owners_link.replace("127.0.0.1", "localhost"))
    expect(second.page.locator(".games li")).to_contain_text("British")
    stranger = visit(first.page.url, **PHONE)
    stranger.snap("refused")
    expect(stranger.page.locator(".lead")).to_contain_text("Другое устройство")
    assert fits_its_window(stranger.page)


def test_a_guest_carries_a_game_to_a_phone_and_the_owner_gives_it_back(visit, server):
    guest = visit(server.address)
    guest.snap("home-guest")
    guest.begin("the-ford", "british")
    game = guest.page.url
    guest.page.goto(f"{server.address}/devices")
    guest.page.locator("#show").click()
    link = guest.page.locator("#offer input").input_value()
    guest.snap("devices")
    assert fits_its_window(guest.page)
    expect(visit(link, **PHONE).page.locator(".games li")).to_have_count(1)

    owner = agree(visit(server.owners_link))
    owner.snap("home-owner")
    owner.page.locator("#others a").click()
    owner.page.locator("#sit").wait_for()
    owner.snap("anothers-game")
    owner.page.goto(f"{server.address}/folder")
    owner.page.locator(".give-back").click()
    link = owner.page.locator(".offer input").input_value()
    owner.snap("folder")
    assert fits_its_window(owner.page)
    expect(visit(link).page.locator(".games li")).to_contain_text("British")
    owner.page.goto(game)
    owner.page.keyboard.press("Escape")
    owner.page.locator("#sit").click()
    expect(owner.page.locator("#log .seat").last).to_contain_text("The server's owner takes a seat")
    assert play([owner], 1) == {0}


def test_a_host_who_lost_his_cookies_sits_down_again_and_his_friend_is_told(visit, server):
    first, links = host(visit, server, "the-ford")
    first.page.locator("#seat-0 .sit").click()
    friend = visit(links[1])
    owner = agree(visit(server.owners_link))
    owner.page.goto(friend.page.locator("body[data-game]").evaluate("() => `${location.href}/seats`"))
    expect(owner.page.locator("#seat-0 input")).to_have_value(links[0])
    owner.page.locator("#seat-0 .sit").click()
    expect(friend.page.locator("#log .seat").last).to_contain_text("owner takes a seat that somebody holds already")
    assert play([owner, friend], 4) == {0, 1}
    friend.snap("seat-log")


def test_a_page_that_slept_through_a_restore_shows_the_restored_game(visit, server, tmp_path):
    """The discarded game and the restored one have each had one change since the backup."""
    owner = visit(server.owners_link).page.request
    new = {"scenario": "the-ford", "players": {"british": "human", "french": "human"}, "links": True, "umpire": True}
    made = owner.post(f"{server.address}/api/games", data=new).json()
    path, links = f"{server.address}/api/games/{made['id']}", [link["token"] for link in made["links"]]

    def rewind(remark):
        at = {"revision": owner.get(path).json()["revision"]}
        assert owner.post(f"{path}/proposals", data={**at, "kind": "rewind", "step": 0, "remark": remark}).ok

    with Cable(server.port) as cable:
        play([visit(f"{server.address}/join#{token}") for token in links[:2]], 1)
        sleeper = visit(f"{cable.address}/join#{links[2]}")
        expect(sleeper.page.locator("#log")).to_contain_text("deployed")
        assert owner.post(f"{path}/seats/3").ok
        run_backup(tmp_path, tmp_path / "backup")
        rewind("Discarded")
        expect(sleeper.page.locator("#log .ruling")).to_contain_text("Discarded")
        cable.cut()
        server.kill()
        run_restore(tmp_path, tmp_path / "backup")
        server.start()
        rewind("Restored")
        cable.mend()
        expect(sleeper.page.locator("#log .ruling")).to_contain_text("Restored")


def test_a_photo_that_only_the_browser_had_goes_to_the_server(visit, server, tmp_path):
    page = visit(server.owners_link).page
    draft = page.request.post(f"{server.address}/api/drafts", data={"kind": "battle", "data": {"table": [24, 24]}})
    key = draft.json()["id"]
    photograph(tmp_path / "table.png")
    page.evaluate(OLD_PHOTO, [key, list((tmp_path / "table.png").read_bytes())])
    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        page.reload()
    other = visit(server.owners_link).page
    other.goto(f"{server.address}/editor/{key}")
    expect(other.locator("#photo")).to_have_attribute("opacity", "0.5")
