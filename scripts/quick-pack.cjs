// Loaded into `npm pack`, which spends minutes trying some twenty patterns such as `**/.git/**` on
// each bundled file, once for each folder above it. The answers stay the same, but the usual one
// comes at once: a path cannot match if it lacks a word of the pattern.
const { realpathSync } = require('node:fs');
const { createRequire } = require('node:module');

function npmMatcher() {
  try {
    const walker = createRequire(realpathSync(process.argv[1])).resolve('ignore-walk');
    return createRequire(walker)('minimatch').Minimatch.prototype;
  } catch {
    return undefined; // one of npm's children, or an npm that is built otherwise
  }
}

/** What each match must hold. Nothing, for a pattern with more to it than names and stars. */
function wordOf({ pattern, negate }) {
  if (negate || !/^[\w.*/-]+$/.test(pattern) || pattern.includes('..')) return '';
  const words = pattern.toLowerCase().split(/[*/]/);
  return words.find((word) => word.length > 1) ?? '';
}

const matcher = npmMatcher();
if (matcher) {
  const { match } = matcher;
  matcher.match = function (path, isPartial = this.partial) {
    this.neededWord ??= wordOf(this);
    if (!isPartial && !path.toLowerCase().includes(this.neededWord)) return false;
    return match.call(this, path, isPartial);
  };
}
