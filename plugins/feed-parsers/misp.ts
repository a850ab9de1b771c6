// MISP events, alone or in a list, and the replies of MISP's event and attribute searches.
import type { Indicator } from '../../kernel/normaliser.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { type JsonNode, keyPaths } from '../../platform/files/json.ts';
import { excerpt } from '../../platform/files/text.ts';
import { derivedId } from '../../platform/ids.ts';
import type { FeedParser, FeedSink } from './feed.ts';
import { claimFrom, type Facts, factsOf, inherit } from './misp-facts.ts';
import { type Part, partsOf } from './misp-values.ts';
import { flagIn, recordsIn } from './stix-misp-values.ts';

interface Attribute {
  place: string;
  id: string;
  indicators: Indicator[];
  facts: Facts;
}

export const EVENT_UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const EVENT_PLACES = ['', '[].', 'response[].'].flatMap((start) => [start, `${start}Event.`]);
const SEARCH_RESULTS = 'response.Attribute[]';
const LISTS = [
  ...EVENT_PLACES.flatMap((start) => [`${start}Attribute[]`, `${start}Object[]`]),
  SEARCH_RESULTS,
];
const EVENT_KEYS = ['Attribute', 'Object', 'Orgc', 'threat_level_id'];
const TELLING_PATHS = [
  ...EVENT_PLACES.flatMap((start) => EVENT_KEYS.map((key) => start + key)),
  ...['Event.info', '[].Event.info', 'response[].Event', 'response.Attribute', '[].to_ids'],
];

export const mispEvent: FeedParser = {
  format: 'misp-event',

  recognises(head) {
    const paths = keyPaths(head);
    if (TELLING_PATHS.some((path) => paths.has(path))) return true;
    // These two are recognised only to be refused with advice.
    if (isManifest([...paths]) || isWarninglist([...paths])) return true;
    return /^\s*\{\s*"response"\s*:\s*\[\s*\]\s*\}\s*$/.test(head);
  },

  async parse(text, feed) {
    const reader = new EventReader(feed);
    for await (const { path, node } of streamJson(text, LISTS)) {
      if (path === SEARCH_RESULTS) reader.readFoundAttribute(node);
      else if (path.endsWith('Attribute[]')) reader.readAttribute(node);
      else if (path.endsWith('Object[]')) reader.readObject(node);
      else if (path !== '' && node.isObject && node.text('value')) reader.readFoundAttribute(node);
      else if (path !== '' || !isListOfResults(node)) reader.finishEvent(eventIn(node));
    }
    reader.finish();
  },
};

function isManifest(paths: string[]): boolean {
  return paths.some(
    (path) =>
      EVENT_UUID.test(path.slice(0, 36)) && /^\.(?:info|timestamp|Orgc)$/.test(path.slice(36)),
  );
}

/** Keys are often sorted, so a long list hides all but the description. */
function isWarninglist(paths: string[]): boolean {
  return (
    paths.includes('list') &&
    paths.some((path) => ['description', 'matching_attributes', 'version'].includes(path)) &&
    !paths.some((path) => path.startsWith('list[].'))
  );
}

function isListOfResults(document: JsonNode): boolean {
  if (!document.isObject) return Array.isArray(document.value);
  const response = document.get('response');
  return response.isObject ? response.keys().includes('Attribute') : Array.isArray(response.value);
}

function eventIn(node: JsonNode): JsonNode {
  const event = node.isObject ? (recordsIn(node, 'Event')[0] ?? node) : undefined;
  const keys = event?.keys() ?? [];
  if (event && keys.some((key) => key === 'info' || EVENT_KEYS.includes(key))) return event;
  if (keys.some((key) => EVENT_UUID.test(key))) {
    throw invalid(
      "The file is a MISP feed's manifest, which lists events but holds no indicators. Add a source of kind misp with the feed's URL, and Merlon fetches the events.",
    );
  }
  if (isWarninglist(keys)) {
    throw invalid(
      'The file is a MISP warninglist: its values are harmless, not hostile. Send it to POST /api/v1/data/allow-lists/warninglists.',
    );
  }
  throw invalid(`${node.place || 'The JSON'} is not a MISP event.`);
}

class EventReader {
  /** An event's tags may follow its attributes, so what was read from those waits for its end. */
  #waiting: Attribute[] = [];
  #events = 0;
  #attributes = 0;

  constructor(private readonly feed: FeedSink) {}

  readAttribute(node: JsonNode, object?: Facts): void {
    const place = `Event ${this.#events + 1}, attribute ${++this.#attributes}`;
    const attribute = this.#attributeIn(node, place, object);
    if (attribute) this.#waiting.push(attribute);
  }

  readObject(node: JsonNode): void {
    const place = `Event ${this.#events + 1}, an object`;
    if (!node.isObject) {
      this.feed.skip(place, 'it is not a MISP object');
      return;
    }
    const facts = this.#factsOf(node, place);
    for (const attribute of node.list('Attribute')) this.readAttribute(attribute, facts);
  }

  /** A search result carries a summary of its event. */
  readFoundAttribute(node: JsonNode): void {
    const place = `Attribute ${++this.#attributes}`;
    const [event] = node.isObject ? recordsIn(node, 'Event') : [];
    const attribute = this.#attributeIn(node, place, event && this.#factsOf(event, place));
    if (attribute) this.#add(attribute);
  }

  finishEvent(event: JsonNode): void {
    const facts = this.#factsOf(event, `Event ${++this.#events}`);
    for (const attribute of this.#waiting) {
      this.#add({ ...attribute, facts: inherit(attribute.facts, facts) });
    }
    [this.#waiting, this.#attributes] = [[], 0];
  }

  finish(): void {
    if (this.#waiting.length > 0) throw invalid('The JSON has attributes outside any MISP event.');
  }

  #attributeIn(node: JsonNode, place: string, outer?: Facts): Attribute | undefined {
    const type = node.isObject ? node.text('type')?.toLowerCase() : undefined;
    const toIds = type ? flagIn(node, 'to_ids') : undefined;
    if (!type || toIds === undefined) {
      this.feed.skip(place, type ? 'its to_ids is neither true nor false' : 'it has no type');
      return undefined;
    }
    const own = this.#factsOf(node, place);
    // Switching to_ids off withdraws an attribute, as deleting it does.
    own.isDeleted ||= !toIds;
    const facts = outer ? inherit(own, outer) : own;
    const value = node.text('value') ?? '';
    const parts = partsOf(type, value);
    if (!facts.isDeleted) this.#reportFaults(place, type, parts);
    const indicators = parts.flatMap((part) => part.indicator ?? []);
    if (indicators.length === 0) return undefined;
    const id = node.text('uuid')?.toLowerCase() ?? derivedId(type, value);
    return { place, id, indicators, facts };
  }

  #reportFaults(place: string, type: string, parts: Part[]): void {
    if (parts.length === 0) {
      this.feed.skip(place, `${excerpt(type)} is no kind of indicator that Merlon keeps`);
    }
    for (const part of parts.filter(({ indicator }) => !indicator)) {
      this.feed.skip(place, `${excerpt(part.written)} is not a valid ${part.type}`);
    }
  }

  #factsOf(node: JsonNode, place: string): Facts {
    return factsOf(node, (message) => this.feed.warn(place, message));
  }

  #add({ place, id, indicators, facts }: Attribute): void {
    const claim = claimFrom(facts, id);
    for (const indicator of indicators) this.feed.add(place, indicator, claim);
  }
}
