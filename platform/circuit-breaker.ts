import { MINUTE } from './clock.ts';

const MOST_FAILURES = 10;
const LONGEST_GAP = MINUTE;

/** Opens for a pause after ten failures in a row, each within a minute of the one before. */
export class CircuitBreaker {
  #failures = 0;
  #lastFailure = -Infinity;
  #openUntil = -Infinity;

  constructor(private readonly pauseMs: number) {}

  isOpen(time = performance.now()): boolean {
    return time < this.#openUntil;
  }

  noteSuccess(): void {
    this.#failures = 0;
  }

  noteFailure(time = performance.now()): void {
    if (this.isOpen(time)) return; // of a call that was under way already
    this.#failures = time - this.#lastFailure <= LONGEST_GAP ? this.#failures + 1 : 1;
    this.#lastFailure = time;
    if (this.#failures < MOST_FAILURES) return;
    this.#failures = 0;
    this.#openUntil = time + this.pauseMs;
  }
}
