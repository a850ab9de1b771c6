// Keeps hostile text from becoming a link or a mention, in spellings that the normaliser undoes.
import type { TicketDraft } from './connector.ts';

// Controls, and the marks that reorder what a reader sees.
const UNSEEN = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function withoutLinks(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, '\n')
    .replace(UNSEEN, '')
    .replaceAll('://', '[://]')
    .replace(/(www)\./gi, '$1[.]')
    .replace(/(mailto):/gi, '$1[:]');
}

/** For chats and phones, which link even `example.com`. */
export function withoutBareDomains(text: string): string {
  return text.replace(/(?<=[\p{L}\p{N}])\.(?=\p{L}{2})/gu, '[.]');
}

/** Leaves `lodash@4.17.21`, which no service reads as a mention or an address. */
export function withoutMentions(text: string): string {
  return text.replace(/(?<![a-z\d])@|@(?![\d.]+(?![\w.-]))/gi, '[@]');
}

export function titleLine(title: string): string {
  return withoutMentions(withoutLinks(title)).replace(/\s+/g, ' ').trim() || 'Untitled';
}

/** At most `length` UTF-16 units, with a mark where it was cut. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The payload that `wrap` makes of as much of `text` as keeps its JSON within `maxBytes`. */
export function fitted<T>(text: string, maxBytes: number, wrap: (text: string) => T): T {
  let [fitting, tooLong] = [1, Math.min(text.length, maxBytes) + 1];
  while (tooLong - fitting > 1) {
    const length = Math.floor((fitting + tooLong) / 2);
    if (Buffer.byteLength(JSON.stringify(wrap(clip(text, length)))) <= maxBytes) fitting = length;
    else tooLong = length;
  }
  return wrap(clip(text, fitting));
}

/** Priority and deadline go in the text, because each tracker's own fields differ from site to site. */
export function ticketText({ priority, deadline, description }: TicketDraft): string {
  const facts = `Priority: ${priority}\nDeadline: ${deadline ?? 'none'}`;
  return withoutLinks(`${facts}\n\n${description}`).trimEnd();
}
