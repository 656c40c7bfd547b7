// Small things that arrays lack.

/** Without the item if it is there, and otherwise with it at the end. @type {<T>(items: T[], item: T) => T[]} */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** The first of those that score least. @type {<T>(items: T[], score: (item: T) => number) => T | undefined} */
export function least(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

/** 0, 1, 2 and so on. @type {(length: number) => number[]} */
export const range = (length) => Array.from({ length }, (_nothing, i) => i);

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** For values that JSON can hold. @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
