// The little of a page that modules need in order to load. A test imports this before them.
const messages = { textContent: "{}" };

Object.assign(globalThis, {
  document: { getElementById: () => messages, documentElement: { lang: "en", dataset: {} } },
  addEventListener() {},
  requestAnimationFrame: () => 0,
});
