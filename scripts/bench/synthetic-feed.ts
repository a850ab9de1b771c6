import { hash } from 'node:crypto';

const RANGE_EVERY = 200;

const hexOf = (n: number) => hash('md5', String(n));

/** A different public address for each number below 2^24. Nothing contacts them. */
function addressOf(n: number, first = 32): string {
  const mixed = Math.imul(n, 2654435761) & 0xffffff;
  return [first + (n % 16), mixed >> 16, (mixed >> 8) & 255, mixed & 255].join('.');
}

/** Hashes, domains, URLs and addresses in equal parts and no order, and ranges of /16 to /28. */
export function valueAt(n: number): string {
  if (n % RANGE_EVERY === 0)
    return `${addressOf(n / RANGE_EVERY, 64)}/${16 + ((n / RANGE_EVERY) % 13)}`;
  const hex = hexOf(n);
  const url = `http://${hex.slice(0, 8)}.example/${hex}`;
  return [hex, `${hex.slice(0, 16)}.example`, url, addressOf(n)][n % 4] ?? '';
}

/** Of each ten: one listed, one in a range, one under a domain, and seven that are not listed. */
export function questions(round: number, listed: number): string[] {
  return Array.from({ length: 1000 }, (_, index) => {
    const n = round * 1000 + index;
    const some = parseInt(hexOf(-n).slice(0, 8), 16) % listed;
    if (index % 10 === 0) return valueAt(some);
    if (index % 10 === 1) return addressOf(Math.floor(some / RANGE_EVERY), 64);
    if (index % 10 === 2) return `www.${valueAt(some - (some % 4) + 1)}`;
    return valueAt(listed + 1 + n);
  });
}

/** DNS queries and connections of 250 machines, to 50,000 places. One in a hundred is listed. */
export function eventAt(n: number, start: number) {
  const place = parseInt(hexOf(-n).slice(0, 8), 16) % 50_000;
  const client = `10.0.0.${1 + (n % 250)}`;
  const name = n % 100 === 0 ? valueAt(4 * place + 1) : `www.site-${place}.example`;
  const common = { sensor_id: `sensor-${n % 5}`, timestamp: new Date(start + n).toISOString() };
  return n % 2 === 0
    ? { type: 'dns_query', ...common, data: { client, query: name, record: 'A' } }
    : {
        type: 'network_connection',
        ...common,
        data: { client, server: addressOf(place, 128), port: 443 },
      };
}

/** The comment differs, as a real feed's date does, so that no two files are the same. */
export function feedOf(count: number, comment: string): Buffer {
  const values = Array.from({ length: count }, (_, n) => valueAt(n));
  return Buffer.from(`# ${comment}\n${values.join('\n')}\n`);
}
