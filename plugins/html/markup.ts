// HTML in which every value is text, unless `markup` itself made it.
class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | null | Part[];

export type { Markup };

// Controls, and the marks that reorder text and so could make one name read as another.
const UNSEEN = /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A value may stand between tags or in a quoted attribute. Indentation is dropped. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  const pieces = literals.map(
    (literal, index) => literal.replace(/\n +/g, '\n') + sourceOf(parts[index] ?? null),
  );
  return new Markup(pieces.join(''));
}

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  if (part === false || part === null) return '';
  if (typeof part === 'number') return part.toLocaleString('en-US');
  return part.replace(UNSEEN, '\ufffd').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function badge(kind: string, label = kind): Markup {
  return markup`<span class="badge ${kind}">${label}</span>`;
}
