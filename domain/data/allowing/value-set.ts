import type { RE2JS } from 're2js';
import type { Network } from '../../../kernel/addresses.ts';
import type { Indicator } from '../../../kernel/normaliser.ts';
import { RangeSet } from '../../../kernel/range-set.ts';
import { parentsOf } from '../related-values.ts';

/** One allow-list, ready to be asked. */
export class ValueSet {
  readonly #exact = new Set<string>();
  readonly #zones = new Set<string>();
  /** The domains that have an allowed name under them. */
  readonly #above = new Set<string>();
  readonly #ranges = new RangeSet();
  readonly #substrings: string[] = [];
  readonly #patterns: RE2JS[] = [];
  size = 0;

  /** With `types`, the list speaks only of indicators of those types. */
  constructor(
    readonly name: string,
    private readonly options: { types?: string[]; coversUrlsOnHosts: boolean },
  ) {}

  /** With `isZone`, a domain stands for the names under it too. */
  add({ type, value, network }: Indicator, isZone: boolean): void {
    this.size++;
    if (network) this.#ranges.add(network);
    else (type === 'domain' && isZone ? this.#zones : this.#exact).add(value);
    if (type === 'domain') for (const parent of parentsOf(value)) this.#above.add(parent);
  }

  addSubstring(text: string): void {
    this.size++;
    this.#substrings.push(text.toLowerCase());
  }

  addPattern(pattern: RE2JS): void {
    this.size++;
    this.#patterns.push(pattern);
  }

  covers(indicator: Indicator, host: Indicator | undefined): boolean {
    if (!this.#speaksOf(indicator.type)) return false;
    if (this.#holds(indicator)) return true;
    if (host && this.options.coversUrlsOnHosts && this.#holds(host)) return true;
    if (this.#substrings.length + this.#patterns.length === 0) return false;
    const text = indicator.value.toLowerCase();
    return (
      this.#substrings.some((part) => text.includes(part)) ||
      this.#patterns.some((pattern) => pattern.test(indicator.value))
    );
  }

  hasAnyWithin({ type, value, network }: Indicator): boolean {
    if (network) return type === 'cidr' && this.rangesWithin(network).length > 0;
    return type === 'domain' && this.#speaksOf('domain') && this.#above.has(value);
  }

  rangesWithin(range: Network): Network[] {
    return this.#speaksOf('cidr') ? this.#ranges.within(range) : [];
  }

  #speaksOf(type: string): boolean {
    return this.options.types?.includes(type) ?? true;
  }

  #holds({ type, value, network }: Indicator): boolean {
    if (network) return this.#ranges.holding(network).length > 0;
    if (this.#exact.has(value) || this.#zones.has(value)) return true;
    return (
      type === 'domain' &&
      this.#zones.size > 0 &&
      parentsOf(value).some((name) => this.#zones.has(name))
    );
  }
}
