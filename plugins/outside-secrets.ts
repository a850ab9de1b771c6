// Finds a connection's secrets in what a service says back.

/** Anything shorter turns up in ordinary text, which hiding it would garble. */
const SHORTEST_SECRET = 6;

/** A function that replaces the secrets in a text, as they are, percent-encoded or JSON-escaped. */
export function hiderOf(secrets: string[]): (text: string) => string {
  const spellings = secrets.filter(({ length }) => length >= SHORTEST_SECRET).flatMap(spellingsOf);
  // One secret may hold another, and must not be left in pieces.
  const longestFirst = [...new Set(spellings)].sort((one, other) => other.length - one.length);
  return (text) => longestFirst.reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text);
}

function spellingsOf(secret: string): string[] {
  return [secret, ...percentEncodings(secret.toWellFormed()), ...jsonEscapings(secret)];
}

/** Encoders differ in what they leave alone, in how they write a space, and in the case of digits. */
function percentEncodings(secret: string): string[] {
  const component = encodeURIComponent(secret);
  const strict = component.replace(/[!'()*]/g, (mark) => `%${hexOf(mark).toUpperCase()}`);
  const inForm = new URLSearchParams({ '': secret }).toString().slice(1);
  return [component, strict, strict.replaceAll('%2F', '/'), inForm, encodeURI(secret)].flatMap(
    (encoded) => [encoded, encoded.replace(/%../g, (escape) => escape.toLowerCase())],
  );
}

/** JSON lets a writer also escape slashes, what is outside ASCII, and what matters in HTML. */
function jsonEscapings(secret: string): string[] {
  const plain = JSON.stringify(secret).slice(1, -1);
  const escaped = (marks: RegExp) =>
    plain.replace(marks, (mark) => `\\u${hexOf(mark).padStart(4, '0')}`);
  return [plain, escaped(/[^ -~]/g), escaped(/[<>&]/g)].flatMap((text) => [
    text,
    text.replaceAll('/', '\\/'),
  ]);
}

function hexOf(character: string): string {
  return character.charCodeAt(0).toString(16);
}
