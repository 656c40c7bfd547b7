// What this browser keeps, or one of its tabs. Storage may be full or switched off, and then nothing outlives the page.

/** @typedef {"localStorage" | "sessionStorage"} Place */
export const THIS_TAB = "sessionStorage";

/** An empty object if there is none. @type {(key: string, place?: Place) => any} */
export function recalled(key, place = "localStorage") {
  try {
    return JSON.parse(globalThis[place].getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** An empty value is forgotten. Tells whether it has been kept. @type {(key: string, value: object, place?: Place) => boolean} */
export function remember(key, value, place = "localStorage") {
  try {
    if (Object.keys(value).length) globalThis[place].setItem(key, JSON.stringify(value));
    else globalThis[place].removeItem(key);
    return true;
  } catch {
    return false;
  }
}
