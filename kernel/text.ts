/**
 * Text as both databases will give it back. PostgreSQL cannot store NUL, and UTF-8 cannot hold half
 * a surrogate pair, so each becomes U+FFFD.
 */
export function storable(text: string): string {
  return (text.includes('\0') ? text.replaceAll('\0', '\ufffd') : text).toWellFormed();
}
