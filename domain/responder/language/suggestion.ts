const LEAST_LIKENESS = 0.5;

/** A sentence that names the likeliest of the known names, or nothing. */
export function suggestion(written: string, known: readonly string[]): string {
  const pairs = pairsOf(written.slice(0, 100).toLowerCase());
  const likenessOf = (name: string) => {
    const theirs = pairsOf(name);
    return (2 * [...theirs].filter((pair) => pairs.has(pair)).length) / (pairs.size + theirs.size);
  };
  const [best] = known
    .map((name) => ({ name, likeness: likenessOf(name) }))
    .sort((one, other) => other.likeness - one.likeness);
  return best && best.likeness >= LEAST_LIKENESS ? ` Did you mean ${best.name}?` : '';
}

function pairsOf(text: string): Set<string> {
  return new Set(Array.from({ length: text.length + 1 }, (_, at) => ` ${text} `.slice(at, at + 2)));
}
