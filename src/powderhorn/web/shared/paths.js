// Values deep in a file's data, by the keys and indexes that lead to them.

/** @typedef {(string | number)[]} Keys */

/** If there is one. The caller knows its kind. @type {(data: object, path: Keys) => any} */
export const valueAt = (data, path) => path.reduce((/** @type {any} */ holder, key) => holder?.[key], data);

/** Makes whatever should hold it. `undefined` takes the key out. @type {(data: object, path: Keys, value: unknown) => void} */
export function putAt(data, path, value) {
  const [above, key] = [path.slice(0, -1), path[path.length - 1]];
  if (!(valueAt(data, above) instanceof Object)) putAt(data, above, {});
  if (value === undefined) delete valueAt(data, above)[key];
  else valueAt(data, above)[key] = value;
}
