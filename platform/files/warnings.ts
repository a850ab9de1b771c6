const MAX_WARNINGS = 100;

/** What was odd about a file. The first hundred are kept, and the rest are counted. */
export class Warnings {
  readonly #kept: string[] = [];
  #count = 0;

  add(place: string, message: string): void {
    if (++this.#count <= MAX_WARNINGS) this.#kept.push(`${place}: ${message}`);
  }

  list(): string[] {
    const unlisted = this.#count - this.#kept.length;
    return unlisted > 0 ? [...this.#kept, `${unlisted} more warnings are not listed.`] : this.#kept;
  }
}
