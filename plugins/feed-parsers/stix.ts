// STIX 2.0 and 2.1: a bundle, a TAXII envelope, a list of objects or bundles, or one object.
import type { Indicator } from '../../kernel/normaliser.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { type JsonNode, keyPaths } from '../../platform/files/json.ts';
import { excerpt } from '../../platform/files/text.ts';
import type { Claim, FeedParser, FeedSink } from './feed.ts';
import { claimOf } from './stix-claim.ts';
import { strictest, tlpInLabel } from './stix-misp-labels.ts';
import { flagIn } from './stix-misp-values.ts';
import { Markings, markingsOn } from './stix-tlp.ts';
import { valuesOf } from './stix-values.ts';

interface Listing {
  place: string;
  indicators: Indicator[];
  claim: Claim;
  markingIds: string[];
}

const STIX_ID = /"id"\s*:\s*"\s*[a-z][a-z\d-]{1,250}--[\da-f]{8}-/i;
const OBSERVABLE = /^(?:ipv[46]-addr|domain-name|url|email-addr|file|observed-data)$/;
const ENVELOPE_KEYS = ['more', 'next', 'objects'];

export const stixBundle: FeedParser = {
  format: 'stix',

  recognises(head) {
    const paths = keyPaths(head);
    const has = (key: string) =>
      ['', '[].', 'objects[].', '[].objects[].'].some((start) => paths.has(start + key));
    if (has('id') && STIX_ID.test(head)) return true;
    if (has('type') && /"type"\s*:\s*"bundle"/.test(head)) return true;
    if (has('pattern') && /"type"\s*:\s*"indicator"/.test(head)) return true;
    return paths.size > 0 && [...paths].every((path) => ENVELOPE_KEYS.includes(path));
  },

  async parse(text, feed) {
    const reader = new BundleReader(feed);
    for await (const { path, node } of streamJson(text, ['objects[]', '[].objects[]'])) {
      if (path === '' && Array.isArray(node.value)) continue;
      if (!path.endsWith('objects[]') && isWrapper(node)) {
        if (flagIn(node, 'more')) feed.warn('The envelope', 'it is one page, and more follow');
      } else if (path === '' && !(node.isObject && isStixObject(node))) {
        throw invalid('The JSON is not STIX: it is no bundle, TAXII envelope or STIX object.');
      } else {
        reader.read(node);
      }
    }
    reader.finish();
  },
};

function isWrapper(node: JsonNode): boolean {
  if (!node.isObject) return false;
  // In STIX 2.0, observed data has `objects` too.
  if (node.text('type')) return typeOf(node) === 'bundle';
  const keys = node.keys();
  return keys.includes('objects') || keys.every((key) => ENVELOPE_KEYS.includes(key));
}

function isStixObject(node: JsonNode): boolean {
  const type = typeOf(node);
  return type === 'indicator' || node.text('id')?.startsWith(`${type}--`) === true;
}

function typeOf(node: JsonNode): string {
  return node.text('type')?.toLowerCase() ?? '';
}

class BundleReader {
  readonly #markings = new Markings();
  /** Only what was read from them waits for a marking that may be defined further on. */
  readonly #waiting: Listing[] = [];
  readonly #reportedMarkings = new Set<string>();
  readonly #counts = { all: 0, typed: 0, indicators: 0, observables: 0 };

  constructor(private readonly feed: FeedSink) {}

  read(object: JsonNode): void {
    const place = `Object ${++this.#counts.all}`;
    const type = object.isObject ? typeOf(object) : '';
    if (type) this.#counts.typed++;
    else this.feed.skip(place, 'it is not a STIX object with a type');
    if (type === 'indicator') this.#readIndicator(object, place);
    else if (type === 'marking-definition') this.#markings.define(object);
    else if (OBSERVABLE.test(type)) this.#counts.observables++;
    else if (type && object.text('id')?.startsWith('indicator--')) {
      this.feed.skip(place, `it has an indicator's id, but the type ${excerpt(type)}`);
    }
  }

  finish(): void {
    const { all, typed, indicators, observables } = this.#counts;
    if (all > 0 && typed === 0) throw invalid('The JSON is not STIX: no object in it has a type.');
    for (const listing of this.#waiting) this.#add(listing);
    if (indicators === 0 && observables > 0) {
      this.feed.warn('The bundle', 'it has observables but no indicator, so it accuses nothing');
    }
  }

  #readIndicator(object: JsonNode, place: string): void {
    this.#counts.indicators++;
    const { indicators, faults } = valuesOf(object);
    for (const fault of faults) this.feed.skip(place, fault);
    if (indicators.length === 0) return;
    const warn = (message: string) => this.feed.warn(place, message);
    const claim = claimOf(object, indicators[0]?.value, warn);
    const listing = { place, indicators, claim, markingIds: markingsOn(object) };
    if (this.#markings.areDefined(listing.markingIds)) this.#add(listing);
    else this.#waiting.push(listing);
  }

  #add({ place, indicators, claim, markingIds }: Listing): void {
    for (const id of markingIds) {
      if (!this.#markings.isUnknown(id) || this.#reportedMarkings.has(id)) continue;
      this.#reportedMarkings.add(id);
      this.feed.warn(place, `the marking ${excerpt(id)} is unknown, so it counts as TLP:RED`);
    }
    claim.tlp = this.#markings.tlpOf(markingIds) ?? strictest(claim.tags.map(tlpInLabel));
    for (const indicator of indicators) this.feed.add(place, indicator, claim);
  }
}
