"""Whether a page suits a phone: what is too small for a thumb, and what does not fit."""

FAULTS = """(width) => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
    const named = (fault) => (e) => `${fault}: ${e.outerHTML.slice(0, 120)}`;
    const controls = shown("a[href], button, select, input, summary");
    const isSmall = (e) => Math.min(e.getBoundingClientRect().width, e.getBoundingClientRect().height) < 43.9;
    const breaksAWord = (e) => [e, ...e.querySelectorAll("*")].flatMap((part) => [...part.childNodes])
        .filter((node) => node instanceof Text)
        .some((node) => [...node.data.matchAll(/\\p{L}+/gu)].some((word) => {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            return new Set([...range.getClientRects()].filter((r) => r.width).map((r) => r.top)).size > 1;
        }));
    const rows = (selector) => new Set(shown(selector).map((e) => e.offsetTop)).size;
    return [
        ...controls.filter(isSmall).map(named("too small")),
        ...shown("button, .button").filter((e) => e.scrollWidth > e.clientWidth + 3).map(named("cut off")),
        ...shown("button, .button").filter(breaksAWord).map(named("a word is broken")),
        ...(rows(".tabs button") > 1 ? ["the tabs wrap"] : []),
        ...(document.documentElement.scrollWidth > width ? ["it scrolls sideways"] : []),
    ];
}"""


def phone(width, locale):
    size = {"width": width, "height": 568 if width == 320 else 844}
    return {"viewport": size, "has_touch": True, "is_mobile": True, "locale": locale}


def faults_on_a_phone(page):
    return page.evaluate(FAULTS, page.viewport_size["width"])
