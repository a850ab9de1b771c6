import assert from 'node:assert/strict';
import { assertFields } from '../test-support/suites.ts';
import { parseSettings } from './settings.ts';

describe('settings', () => {
  it('default to loopback, and take a blank as unset', () => {
    const defaults = {
      HOST: '127.0.0.1',
      PORT: 8443,
      LOCAL_PORT: 8080,
      OFFLINE: false,
      OUTBOUND_ALLOW: [],
    };
    assertFields(parseSettings({ PORT: '' }), defaults);
  });

  it('are converted to their types', () => {
    const settings = parseSettings({
      OFFLINE: 'TRUE',
      LOG_LEVEL: 'INFO',
      OUTBOUND_ALLOW: '10.0.0.0/8, ::1',
    });
    assertFields(settings, {
      OFFLINE: true,
      LOG_LEVEL: 'info',
      OUTBOUND_ALLOW: ['10.0.0.0/8', '::1'],
    });
  });

  it('say what a role needs', () => {
    const faultOf = (MERLON_ROLE) => () => parseSettings({ MERLON_ROLE });
    assert.throws(faultOf('worker'), /worker needs DATABASE_URL and REDIS_URL/);
    assert.throws(faultOf('gateway'), /gateway needs GATEWAY_INTERNAL_SECRET and REDIS_URL/);
  });

  for (const [name, value] of [
    ['PORT', '65536'],
    ['PORT', '8080'],
    ['LOCAL_PORT', '80.5'],
    ['HOST', '999.1.1.1'],
    ['PUBLIC_URL', 'merlon.example'],
    ['OFFLINE', 'maybe'],
    ['OUTBOUND_ALLOW', '10.0.0.0/8,intranet'],
    ['DNS_SERVERS', 'dns.example'],
    ['DNS_SERVERS', '192.0.2.53:0'],
    ['DNS_SERVERS', '192.0.2.53,[::1]:65536'],
    ['DNS_SERVERS', '192.0.2.0/24'],
    ['RDAP_BOOTSTRAP_URL', 'rdap.example'],
    ['DATABASE_URL', 'mysql://db'],
    ['REDIS_URL', 'localhost:6379'],
    ['MERLON_ROLE', 'boss'],
    ['MERLON_ROLE', 'gateway,worker'],
    ['MERLON_ROLE', 'api,guardian'],
    ['SERVICE_URLS', 'billing=http://127.0.0.1:9000'],
    ['SERVICE_URLS', 'data=127.0.0.1:9000'],
    ['GATEWAY_INTERNAL_URLS', '8081'],
    ['AUDIT_LOG_DAYS', '0'],
    ['SECRET_KEY', 'short'],
    ['ADMIN_EMAIL', 'admin'],
    ['REGISTRATION', 'yes'],
    ['RATE_LIMIT_PER_HOUR', '0'],
    ['TRUSTED_PROXIES', 'true'],
    ['CORS_ORIGINS', 'https://app.example/console'],
    ['CORS_ORIGINS', '["https://*.example"]'],
    ['SMTP_URL', 'mail.example:25'],
    ['OIDC_ISSUER', 'http://login.example'],
    ['OIDC_CLIENT_ID', 'without-its-issuer'],
    ['TLS_KEY_FILE', 'without-its-certificate.pem'],
  ]) {
    it(`refuse ${name}=${value} by name`, () => {
      assert.throws(() => parseSettings({ [name]: value }), new RegExp(name));
    });
  }
});
