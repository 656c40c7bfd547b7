// The place in a replay, and playing on from it.

/**
 * @typedef {object} Projector
 * @property {(step: number, playing: boolean) => void} draw
 * @property {(step: number, stopped: () => boolean) => Promise<unknown>} animate the way to it from the step before
 * @property {() => Promise<unknown>} [rest] between steps
 * @property {() => void} [interrupt] ends an animation
 */

export class Playhead {
  step = 0;
  playing = false;
  #run = 0; // rises whenever the viewer steps in, which stops whatever was playing

  /**
   * @param {number} last the last step
   * @param {Projector} projector
   */
  constructor(last, projector) {
    this.last = last;
    this.projector = projector;
  }

  /** @param {number} step */
  jump(step, playing = false) {
    this.#run++;
    [this.step, this.playing] = [Math.max(0, Math.min(this.last, step)), playing];
    this.projector.interrupt?.();
    this.projector.draw(this.step, playing);
  }

  /** @param {boolean} onward whether to go on after one step; from the end, that starts again */
  async forward(onward) {
    this.jump(onward && this.step === this.last ? 0 : this.step, onward);
    const run = this.#run;
    const stopped = () => run !== this.#run;
    while (this.step < this.last && !stopped()) {
      await this.projector.animate(++this.step, stopped);
      if (stopped() || !onward) break;
      this.projector.draw(this.step, true);
      await this.projector.rest?.();
    }
    if (!stopped()) this.jump(this.step);
  }
}
