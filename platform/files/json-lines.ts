/** Only a line feed ends a line. Node's own reader also splits at U+2028, which JSON may hold as it is. */
export async function* jsonLinesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of text) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest !== '') yield rest;
}
