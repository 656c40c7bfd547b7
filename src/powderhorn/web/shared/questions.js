// Two ways to ask the server a question that the player keeps changing.

/** Makes a way to ask at once, in which only the latest question's answer or failure counts. */
export function latestOnly() {
  let asked = 0;
  /** @type {<T>(question: (isLatest: () => boolean) => Promise<T>, answered: (answer: T) => unknown,
   *   failed: (trouble: unknown) => unknown) => Promise<unknown>} */
  return (question, answered, failed) => {
    const mine = ++asked;
    const isLatest = () => mine === asked;
    return question(isLatest).then(
      (answer) => isLatest() && answered(answer),
      (trouble) => isLatest() && failed(trouble),
    );
  };
}

/**
 * Asks one at a time, and once more if it was wanted meanwhile.
 * @param {() => Promise<void>} question
 * @param {(trouble: unknown) => void} failed
 */
export function oneAtATime(question, failed) {
  /** @type {Promise<void> | null} */
  let running = null;
  let wanted = false;
  async function run() {
    while (wanted) {
      wanted = false;
      await question().catch(failed);
    }
    running = null;
  }
  return () => {
    wanted = true;
    running ??= run();
    return running;
  };
}
