const NOTHING_LOADS =
  "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const OWN_FILES_LOAD = `${NOTHING_LOADS}; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'`;

export function securityHeaders(isPage: boolean, isOverTls: boolean): Record<string, string> {
  const headers: Record<string, string> = {
    'Cache-Control': 'no-store',
    'Content-Security-Policy': isPage ? OWN_FILES_LOAD : NOTHING_LOADS,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
  };
  if (isPage) headers['Cross-Origin-Opener-Policy'] = 'same-origin';
  if (isOverTls) headers['Strict-Transport-Security'] = 'max-age=31536000';
  return headers;
}
