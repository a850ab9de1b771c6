import assert from 'node:assert/strict';
import { matcherOf } from './products.ts';

// The vendors and products are as CISA's catalog spells them.
const CASES = [
  [
    'Apache',
    'Log4j2',
    ['log4j-core', 'org.apache.logging.log4j:log4j-core', 'liblog4j2-java'],
    ['slf4j-api', 'apache2'],
  ],
  ['Google', 'Chromium WebP', ['libwebp7', 'chromium'], ['webpack', 'chromium-bidi']],
  ['Google', 'Chrome FreeType', ['libfreetype6', 'freetype'], ['chrome-trace-event']],
  ['GNU', 'Bourne-Again Shell (Bash)', ['bash'], ['shell-quote', 'rebash']],
  ['Apache', 'Tomcat', ['Apache Tomcat', 'tomcat9', 'tomcat-embed-core'], ['Apache httpd']],
  ['Apache', 'HTTP Server', ['apache2-bin', 'httpd', 'Apache httpd'], ['http-parser', 'lighttpd']],
  ['GNU', 'GNU C Library', ['libc6', 'glibc'], ['libcap2']],
  ['VMware', 'Spring Cloud Gateway', ['spring-cloud-gateway-server'], ['spring-core']],
  ['Mozilla', 'Firefox and Thunderbird', ['firefox-esr', 'thunderbird'], []],
  ['Microsoft', 'Windows', ['Microsoft Windows RPC'], ['is-windows']],
  ['OpenSSL', 'OpenSSL', ['openssl', 'openssl-libs', 'libssl3'], ['openssh']],
];

describe('a product in an advisory', () => {
  for (const [vendor, name, matching, others] of CASES) {
    it(`${vendor} ${name} matches its packages, and a search for its parts finds them`, () => {
      const { parts, matches } = matcherOf({ vendor, name });
      assert.deepEqual([...matching, ...others].filter(matches), matching);
      for (const each of matching)
        assert.ok(
          parts.some((part) => each.toLowerCase().includes(part)),
          each,
        );
    });
  }

  it('gives nothing to search for if it names no product', () => {
    assert.deepEqual(matcherOf({ vendor: 'Apple', name: 'Multiple Products' }).parts, []);
  });
});
