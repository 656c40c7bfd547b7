// The browser's Back closes the sheet that is on top. Each open sheet has an entry in the history, which holds only
// its depth: no secret is in it, and Forward opens nothing.

/** Whether the page itself is going back, past the entries of sheets that it has closed. */
let rewinding = false;

const depthHere = () => history.state?.sheets ?? 0;
export const isRewinding = () => rewinding;

/** @param {number} open how many sheets are */
export function keepHistoryAt(open) {
  if (rewinding) return;
  while (depthHere() < open) history.pushState({ sheets: depthHere() + 1 }, "");
  rewinding = depthHere() > open;
  if (rewinding) history.go(open - depthHere());
}

/**
 * @param {(depth: number) => void} wentTo the player has gone back or forward, to where so many sheets were open
 * @param {() => void} rewound
 */
export function onBack(wentTo, rewound) {
  history.scrollRestoration = "manual"; // or closing a sheet would scroll away from what came of it
  addEventListener("popstate", () => {
    const ours = rewinding;
    rewinding = false;
    if (ours) rewound();
    else wentTo(depthHere());
  });
}
