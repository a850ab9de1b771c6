// A planned value, which may be unknown until apply, or sensitive.
import { isFields } from '../../../../kernel/json.ts';

/** Thrown on reading such a value, so that no rule can take it for an absent one. */
export class UnknownValue extends Error {}

/** A plan gives three trees of one shape. In the last two, `true` marks all that is below. */
interface Trees {
  value: unknown;
  unknown: unknown;
  sensitive: unknown;
}

export class Attribute {
  constructor(
    private readonly trees: Trees,
    /** Notes for one check whether it read anything sensitive. */
    readonly reading = { sawSensitive: false },
    readonly path = '',
  ) {}

  get value(): unknown {
    if (this.trees.unknown === true) throw new UnknownValue(this.path);
    if (this.trees.sensitive === true) this.reading.sawSensitive = true;
    return this.trees.value ?? undefined;
  }

  get isKnown(): boolean {
    return this.trees.unknown !== true;
  }

  /** Empty unless it is a scalar. */
  get text(): string {
    const { value } = this;
    if (typeof value === 'number' || typeof value === 'boolean') return String(value);
    return typeof value === 'string' ? value : '';
  }

  /** By a path such as `settings.0.tier`. */
  get(path: string): Attribute {
    return path.split('.').reduce<Attribute>((parent, step) => parent.#child(step), this);
  }

  items(): Attribute[] {
    const { value } = this;
    return Array.isArray(value) ? value.map((_, at) => this.#child(String(at))) : [];
  }

  /** The first item that passes. Unknown items matter only if no known one does. */
  find(test: (item: Attribute) => boolean): Attribute | undefined {
    return firstOf(Array.isArray(this.value) ? this.items() : [this], test);
  }

  #child(step: string): Attribute {
    const below = (tree: unknown): unknown => {
      if (Array.isArray(tree)) return tree[Number(step)];
      return isFields(tree) ? tree[step] : undefined;
    };
    const { value, unknown, sensitive } = this.trees;
    const trees = {
      value: below(value),
      unknown: unknown === true || below(unknown),
      sensitive: sensitive === true || below(sensitive),
    };
    return new Attribute(trees, this.reading, this.path ? `${this.path}.${step}` : step);
  }
}

export function firstOf(
  attributes: Attribute[],
  test: (item: Attribute) => boolean,
): Attribute | undefined {
  let doubt: UnknownValue | undefined;
  for (const attribute of attributes) {
    try {
      if (test(attribute)) return attribute;
    } catch (error) {
      if (!(error instanceof UnknownValue)) throw error;
      doubt ??= error;
    }
  }
  if (doubt) throw doubt;
  return undefined;
}
