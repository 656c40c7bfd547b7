"""Several browsers at one real server."""

PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "ru-RU"}


def fits_its_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def host(visit, server, battle, split=False):
    """Returns the host's browser, and the links by seat."""
    player = visit(f"{server.address}/scenarios/{battle}")
    page = player.page
    page.locator("#sides .side").first.wait_for()
    page.locator("[name=opponent]").select_option("links")
    if split:
        page.locator("#commands .add").first.click()
        page.locator("#commands .command input").nth(1).fill("<b>Left</b>")
    player.snap("links-setup")
    assert fits_its_window(page)
    page.locator("#start .primary").click()
    page.locator("#seats input").first.wait_for()
    player.snap("links")
    assert fits_its_window(page)
    return player, [box.input_value() for box in page.locator("#seats input").all()]


def log_of(player):
    return player.page.locator("#log li").all_text_contents()


def mover(players):
    """Whoever has a move, once the others' pages have caught up; None when the game is over."""
    for _ in range(600):
        for player in players:
            if player.page.locator("#orders[aria-busy=false] :is(#deploy-for-me, #stand-fast)").count():
                return player
        if all(player.page.locator("dialog.verdict[open]").count() for player in players):
            return None
        players[0].page.wait_for_timeout(50)
    raise AssertionError("nobody has a move")


def play(players, moves):
    """Each takes the computer's advice, by the page's own way of giving an order. Returns who moved."""
    advised = """async () => {
        const { advice } = await import("/static/game/selection.js");
        const { give } = await import("/static/game/commands.js");
        const choice = await advice();
        if (choice) await give(choice.order);
    }"""
    moved = set()
    for _ in range(moves):
        if (player := mover(players)) is None:
            break
        player.page.evaluate(advised)
        moved.add(players.index(player))
    return moved
