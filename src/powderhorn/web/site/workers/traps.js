// WebKit now and then stops a sound start of Python with "Out of bounds memory access", mostly after a reload.

const MOST_TRIES = 4;

/** Only for work that has stored nothing when it traps. @type {<T>(work: () => Promise<T>) => Promise<T>} */
export async function againIfTrapped(work) {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError) || tries === MOST_TRIES) throw error;
      console.warn("Python is started again.", error);
    }
  }
}
