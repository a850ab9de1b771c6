// Reports quote the requests that a scanner sent while it was logged in.

const SECRET_HEADER =
  /\b((?:set-)?cookie2?|(?:proxy-)?authorization|x-[\w-]{0,40}(?:key|token))(:[ \t]*)\S[^\r\n]*/gi;
const USER_IN_URL = /(:\/\/)[^\s/@:]{0,200}:[^\s/@]{0,200}@/g;

export function withoutCredentials(text: string | undefined): string | undefined {
  return text?.replace(SECRET_HEADER, '$1$2[removed]').replace(USER_IN_URL, '$1');
}

/**
 * A URL with the names of its parameters only. Their values hold sessions, passwords and random
 * payloads, which would also make one place look new in every scan.
 */
export function withoutValues(url: string): string {
  const [, page = '', query = ''] = /^([^?#]*)(?:\?([^#]*))?/.exec(url) ?? [];
  const names = query.split('&').flatMap((pair) => /^([^=]+)=/.exec(pair)?.[1] ?? []);
  const bare = page.replace(/^([a-z]+:\/\/)[^/]*@/i, '$1').replace(/;\w*sess\w*=[^/;]*/gi, '');
  return names.length > 0 ? `${bare}?${[...new Set(names)].sort().join('&')}` : bare;
}
