// Fields whose value is taken at each key, so that nothing waits for the cursor to leave them.

let unfinished = false;

/** Whether the value now being taken is still being typed. It is then to be kept, but not yet acted on. */
export const isUnfinished = () => unfinished;

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {() => unknown} take
 */
export function onTyped(input, take) {
  input.addEventListener("change", take);
  input.addEventListener("input", () => {
    unfinished = true;
    try {
      take();
    } finally {
      unfinished = false;
    }
  });
}

/** It complains only once the typing is finished. @param {HTMLInputElement} input */
export const isValid = (input) => (unfinished ? input.validity.valid : input.reportValidity());

/** A tap on a button does not take the cursor out of a field on every browser. */
export function finishTyping() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.blur();
}
