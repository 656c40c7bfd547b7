"""The site's storage by itself, with no Python to start, so that a page can be left many times."""

import pytest

from powderhorn.routes.templates import WEB

KEEP_SAVING = """async () => {
    const port = (await import("/static/site/shell/stored-pieces.js")).storagePort("/");
    const call = (message) => new Promise((resolve, reject) => {
        port.onmessage = ({ data }) => (data.failure ? reject(new Error(data.failure)) : resolve(data.files));
        port.postMessage(message);
        setTimeout(reject, 30_000, new Error("The storage is held up"));
    });
    const found = await call({ stamp: null });
    let { stamp } = found.listing;
    async function save() {
        const listing = { stamp: String(Number(stamp) + 1), sizes: { file: 50 } };
        const bytes = Uint8Array.of(Number(listing.stamp));
        const pieces = Array.from({ length: 50 }, (_piece, number) => ({ name: "file", number, bytes }));
        await call({ stamp, change: { listing, shortened: [], pieces } });
        stamp = listing.stamp;
    }
    await save();
    (async () => { for (;;) await save(); })().catch(() => {});
    return [Number(found.listing.stamp), found.pieces.flat().map(([byte]) => byte)];
}"""


@pytest.mark.every_engine
def test_a_page_that_is_left_in_the_middle_of_a_save_stores_all_or_none_and_holds_up_no_other(page, address):
    before = -1
    for visit in range(12):
        page.goto(f"{address}/rules?visit={visit}")
        saves, pieces = page.evaluate(KEEP_SAVING)
        assert saves > before and pieces == ([saves % 256] * 50 if visit else [])
        before = saves


def test_no_worker_opens_the_storage_itself():
    """WebKit never ends the transaction of a worker that has ended."""
    scripts = [*WEB.glob("site/workers/*.js"), *WEB.glob("site/service/*.js")]
    assert scripts and [script.name for script in scripts if "indexedDB" in script.read_text("utf-8")] == []
