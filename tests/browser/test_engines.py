"""The adapter does in Firefox and WebKit what Playwright does in Chromium, and fails where Playwright would."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from engines import expect

pytestmark = pytest.mark.every_engine

FILES = {
    "index.html": """<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>
        <label>Name <input></label> <button>Keep</button> <output></output> <a href="notes.bin" download>Notes</a>""",
    "main.js": """export const heard = [];
        const [input, button, output] = document.querySelectorAll("input, button, output");
        const opening = indexedDB.open("test");
        opening.onupgradeneeded = () => opening.result.createObjectStore("names");
        const names = () => opening.result.transaction("names", "readwrite").objectStore("names");
        opening.onsuccess = () => { names().get(1).onsuccess = (event) => { output.value = event.target.result; }; };
        button.onclick = () => {
            names().put(input.value, 1).transaction.oncomplete = () => { output.value = "Kept"; };
            console.error("Told");
            throw new Error("Thrown");
        };
        for (const type of ["input", "change"]) input.addEventListener(type, () => heard.push(type));
        navigator.serviceWorker.register("worker.js");""",
    "worker.js": """onfetch = (event) => {
            if (event.request.url.endsWith("/made-up")) event.respondWith(new Response("By the worker"));
        };""",
    "notes.bin": "Downloaded",
}


@pytest.fixture
def site(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_plain_page_is_driven_alike(site, new_page):
    page = new_page(viewport={"width": 390, "height": 844}, locale="ru-RU")
    page.goto(site)
    screen = "[innerWidth, innerHeight, navigator.language, matchMedia('(prefers-reduced-motion)').matches]"
    assert page.evaluate(screen) == [390, 844, "ru-RU", True]
    expect(page.locator("output")).to_have_text("undefined")
    page.get_by_label("Name").fill("Роджерс")
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("output")).to_have_text("Kept")
    assert page.evaluate("import('/main.js').then(({ heard }) => heard)") == ["input", "change"]

    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.reload()
    expect(page.locator("output")).to_have_text("Роджерс")
    assert page.evaluate("fetch('made-up').then((answer) => answer.text())") == "By the worker"
    with page.expect_download() as download:
        page.get_by_text("Notes").click()
    assert download.value.path().read_text(encoding="utf-8") == "Downloaded"
    assert sorted(error.split()[-1] for error in page.errors) == ["Thrown", "Told"]

    with pytest.raises(AssertionError, match="Роджерс"):
        expect(page.locator("output")).not_to_contain_text("Родж", timeout=100)
    with pytest.raises(Exception, match="2 elements"):
        page.locator("input, button").click()


def test_quick_presses_on_one_spot_are_single_clicks(site, new_page):
    page = new_page()
    page.goto(site)
    page.evaluate("() => { window.counts = []; addEventListener('mousedown', ({ detail }) => counts.push(detail)); }")
    for _ in range(2):
        page.mouse.click(300, 300)
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
    assert page.evaluate("counts") == [1, 1, 1, 1]
