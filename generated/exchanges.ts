// Generated from specs/ by `npm run generate`. Do not edit.
import type { components, operations } from './types.ts';

export type Schemas = components['schemas'];

type Filled<Query, Defaulted extends keyof NonNullable<Query>> = NonNullable<Query> &
  Required<Pick<NonNullable<Query>, Defaulted>>;

export interface Exchanges {
  getAgentsInfo: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getAgentsInfo']['responses'][200]['content']['application/json'] };
  };
  analyzeIndicator: {
    request: { body: operations['analyzeIndicator']['requestBody']['content']['application/json'] };
    input: { body: operations['analyzeIndicator']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['analyzeIndicator']['responses'][202]['content']['application/json'] };
  };
  analyzeBatch: {
    request: { body: operations['analyzeBatch']['requestBody']['content']['application/json'] };
    input: { body: operations['analyzeBatch']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['analyzeBatch']['responses'][202]['content']['application/json'] };
  };
  getAnalysis: {
    request: { path: operations['getAnalysis']['parameters']['path'] };
    input: { path: operations['getAnalysis']['parameters']['path'] };
    reply: { status: 200; body: operations['getAnalysis']['responses'][200]['content']['application/json'] };
  };
  cancelAnalysis: {
    request: { path: operations['cancelAnalysis']['parameters']['path'] };
    input: { path: operations['cancelAnalysis']['parameters']['path'] };
    reply: { status: 200; body: operations['cancelAnalysis']['responses'][200]['content']['application/json'] };
  };
  listAnalyses: {
    request: { query?: operations['listAnalyses']['parameters']['query'] };
    input: { query: Filled<operations['listAnalyses']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listAnalyses']['responses'][200]['content']['application/json'] };
  };
  getAgentsStats: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getAgentsStats']['responses'][200]['content']['application/json'] };
  };
  getAgentsHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getAgentsHealth']['responses'][200]['content']['application/json'] };
  };
  serveMcp: {
    request: { body: operations['serveMcp']['requestBody']['content']['application/json'] };
    input: { body: operations['serveMcp']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['serveMcp']['responses'][200]['content']['application/json'] } | { status: 202 };
  };
  listCloudProviders: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listCloudProviders']['responses'][200]['content']['application/json'] };
  };
  listCloudChecks: {
    request: { query?: operations['listCloudChecks']['parameters']['query'] };
    input: { query: Filled<operations['listCloudChecks']['parameters']['query'], never> };
    reply: { status: 200; body: operations['listCloudChecks']['responses'][200]['content']['application/json'] };
  };
  listCloudFrameworks: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listCloudFrameworks']['responses'][200]['content']['application/json'] };
  };
  getCloudScanPolicy: {
    request: { query?: operations['getCloudScanPolicy']['parameters']['query'] };
    input: { query: Filled<operations['getCloudScanPolicy']['parameters']['query'], never> };
    reply: { status: 200; body: operations['getCloudScanPolicy']['responses'][200]['content']['application/json'] };
  };
  listCloudScans: {
    request: { query?: operations['listCloudScans']['parameters']['query'] };
    input: { query: Filled<operations['listCloudScans']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCloudScans']['responses'][200]['content']['application/json'] };
  };
  startCloudScan: {
    request: { body: operations['startCloudScan']['requestBody']['content']['application/json'] };
    input: { body: operations['startCloudScan']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['startCloudScan']['responses'][202]['content']['application/json'] };
  };
  startCloudScanBatch: {
    request: { body: operations['startCloudScanBatch']['requestBody']['content']['application/json'] };
    input: { body: operations['startCloudScanBatch']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['startCloudScanBatch']['responses'][200]['content']['application/json'] };
  };
  getCloudScanBatch: {
    request: { path: operations['getCloudScanBatch']['parameters']['path'] };
    input: { path: operations['getCloudScanBatch']['parameters']['path'] };
    reply: { status: 200; body: operations['getCloudScanBatch']['responses'][200]['content']['application/json'] };
  };
  getCloudScan: {
    request: { path: operations['getCloudScan']['parameters']['path'] };
    input: { path: operations['getCloudScan']['parameters']['path'] };
    reply: { status: 200; body: operations['getCloudScan']['responses'][200]['content']['application/json'] };
  };
  cancelCloudScan: {
    request: { path: operations['cancelCloudScan']['parameters']['path'] };
    input: { path: operations['cancelCloudScan']['parameters']['path'] };
    reply: { status: 200; body: operations['cancelCloudScan']['responses'][200]['content']['application/json'] };
  };
  getCloudScanReport: {
    request: { path: operations['getCloudScanReport']['parameters']['path'] };
    input: { path: operations['getCloudScanReport']['parameters']['path'] };
    reply: { status: 200; body: operations['getCloudScanReport']['responses'][200]['content']['application/json'] };
  };
  listCloudResults: {
    request: { path: operations['listCloudResults']['parameters']['path']; query?: operations['listCloudResults']['parameters']['query'] };
    input: { path: operations['listCloudResults']['parameters']['path']; query: Filled<operations['listCloudResults']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCloudResults']['responses'][200]['content']['application/json'] };
  };
  listCloudResources: {
    request: { path: operations['listCloudResources']['parameters']['path']; query?: operations['listCloudResources']['parameters']['query'] };
    input: { path: operations['listCloudResources']['parameters']['path']; query: Filled<operations['listCloudResources']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCloudResources']['responses'][200]['content']['application/json'] };
  };
  getCloudScanCoverage: {
    request: { path: operations['getCloudScanCoverage']['parameters']['path'] };
    input: { path: operations['getCloudScanCoverage']['parameters']['path'] };
    reply: { status: 200; body: operations['getCloudScanCoverage']['responses'][200]['content']['application/json'] };
  };
  getCloudScanDiff: {
    request: { path: operations['getCloudScanDiff']['parameters']['path']; query?: operations['getCloudScanDiff']['parameters']['query'] };
    input: { path: operations['getCloudScanDiff']['parameters']['path']; query: Filled<operations['getCloudScanDiff']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['getCloudScanDiff']['responses'][200]['content']['application/json'] };
  };
  exportCloudScan: {
    request: { path: operations['exportCloudScan']['parameters']['path']; query?: operations['exportCloudScan']['parameters']['query'] };
    input: { path: operations['exportCloudScan']['parameters']['path']; query: Filled<operations['exportCloudScan']['parameters']['query'], 'format'> };
    reply: { status: 200; body: operations['exportCloudScan']['responses'][200]['content']['text/csv']; type: 'text/csv' } | { status: 200; body: operations['exportCloudScan']['responses'][200]['content']['application/ocsf+json']; type: 'application/ocsf+json' } | { status: 200; body: operations['exportCloudScan']['responses'][200]['content']['application/sarif+json']; type: 'application/sarif+json' } | { status: 200; body: operations['exportCloudScan']['responses'][200]['content']['text/html']; type: 'text/html' };
  };
  getCloudScanCompliance: {
    request: { path: operations['getCloudScanCompliance']['parameters']['path']; query?: operations['getCloudScanCompliance']['parameters']['query'] };
    input: { path: operations['getCloudScanCompliance']['parameters']['path']; query: Filled<operations['getCloudScanCompliance']['parameters']['query'], never> };
    reply: { status: 200; body: operations['getCloudScanCompliance']['responses'][200]['content']['application/json'] };
  };
  getCloudDashboard: {
    request: { query?: operations['getCloudDashboard']['parameters']['query'] };
    input: { query: Filled<operations['getCloudDashboard']['parameters']['query'], 'days'> };
    reply: { status: 200; body: operations['getCloudDashboard']['responses'][200]['content']['application/json'] };
  };
  getCloudComplianceSummary: {
    request: { query?: operations['getCloudComplianceSummary']['parameters']['query'] };
    input: { query: Filled<operations['getCloudComplianceSummary']['parameters']['query'], 'days'> };
    reply: { status: 200; body: operations['getCloudComplianceSummary']['responses'][200]['content']['application/json'] };
  };
  listCloudFindings: {
    request: { query?: operations['listCloudFindings']['parameters']['query'] };
    input: { query: Filled<operations['listCloudFindings']['parameters']['query'], 'days' | 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCloudFindings']['responses'][200]['content']['application/json'] };
  };
  listCloudAccounts: {
    request: { query?: operations['listCloudAccounts']['parameters']['query'] };
    input: { query: Filled<operations['listCloudAccounts']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCloudAccounts']['responses'][200]['content']['application/json'] };
  };
  saveCloudAccount: {
    request: { body: operations['saveCloudAccount']['requestBody']['content']['application/json'] };
    input: { body: operations['saveCloudAccount']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['saveCloudAccount']['responses'][201]['content']['application/json'] };
  };
  getCloudAccountSetup: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getCloudAccountSetup']['responses'][200]['content']['application/json'] };
  };
  getCloudAccount: {
    request: { path: operations['getCloudAccount']['parameters']['path'] };
    input: { path: operations['getCloudAccount']['parameters']['path'] };
    reply: { status: 200; body: operations['getCloudAccount']['responses'][200]['content']['application/json'] };
  };
  updateCloudAccount: {
    request: { path: operations['updateCloudAccount']['parameters']['path']; body: operations['updateCloudAccount']['requestBody']['content']['application/json'] };
    input: { path: operations['updateCloudAccount']['parameters']['path']; body: operations['updateCloudAccount']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateCloudAccount']['responses'][200]['content']['application/json'] };
  };
  deleteCloudAccount: {
    request: { path: operations['deleteCloudAccount']['parameters']['path'] };
    input: { path: operations['deleteCloudAccount']['parameters']['path'] };
    reply: { status: 204 };
  };
  scanCloudAccount: {
    request: { path: operations['scanCloudAccount']['parameters']['path'] };
    input: { path: operations['scanCloudAccount']['parameters']['path'] };
    reply: { status: 202; body: operations['scanCloudAccount']['responses'][202]['content']['application/json'] };
  };
  listCloudMutes: {
    request: { query?: operations['listCloudMutes']['parameters']['query'] };
    input: { query: Filled<operations['listCloudMutes']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCloudMutes']['responses'][200]['content']['application/json'] };
  };
  createCloudMute: {
    request: { body: operations['createCloudMute']['requestBody']['content']['application/json'] };
    input: { body: operations['createCloudMute']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createCloudMute']['responses'][201]['content']['application/json'] };
  };
  deleteCloudMute: {
    request: { path: operations['deleteCloudMute']['parameters']['path'] };
    input: { path: operations['deleteCloudMute']['parameters']['path'] };
    reply: { status: 204 };
  };
  getCloudHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getCloudHealth']['responses'][200]['content']['application/json'] };
  };
  getCloudLiveness: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getCloudLiveness']['responses'][200]['content']['application/json'] };
  };
  searchIndicators: {
    request: { query?: operations['searchIndicators']['parameters']['query'] };
    input: { query: Filled<operations['searchIndicators']['parameters']['query'], 'active_only' | 'sort' | 'limit' | 'offset'> };
    reply: { status: 200; body: operations['searchIndicators']['responses'][200]['content']['application/json'] };
  };
  lookUpIndicators: {
    request: { body: operations['lookUpIndicators']['requestBody']['content']['application/json'] };
    input: { body: operations['lookUpIndicators']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['lookUpIndicators']['responses'][200]['content']['application/json'] };
  };
  addIndicator: {
    request: { body: operations['addIndicator']['requestBody']['content']['application/json'] };
    input: { body: operations['addIndicator']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['addIndicator']['responses'][201]['content']['application/json'] };
  };
  exportIndicators: {
    request: { query?: operations['exportIndicators']['parameters']['query'] };
    input: { query: Filled<operations['exportIndicators']['parameters']['query'], 'format' | 'max_tlp' | 'include_public' | 'active_only'> };
    reply: { status: 200; body: operations['exportIndicators']['responses'][200]['content']['text/plain']; type: 'text/plain' } | { status: 200; body: operations['exportIndicators']['responses'][200]['content']['text/csv']; type: 'text/csv' } | { status: 200; body: operations['exportIndicators']['responses'][200]['content']['application/stix+json']; type: 'application/stix+json' };
  };
  getIndicator: {
    request: { path: operations['getIndicator']['parameters']['path'] };
    input: { path: operations['getIndicator']['parameters']['path'] };
    reply: { status: 200; body: operations['getIndicator']['responses'][200]['content']['application/json'] };
  };
  updateIndicator: {
    request: { path: operations['updateIndicator']['parameters']['path']; body: operations['updateIndicator']['requestBody']['content']['application/json'] };
    input: { path: operations['updateIndicator']['parameters']['path']; body: operations['updateIndicator']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateIndicator']['responses'][200]['content']['application/json'] };
  };
  resetIndicator: {
    request: { path: operations['resetIndicator']['parameters']['path'] };
    input: { path: operations['resetIndicator']['parameters']['path'] };
    reply: { status: 204 };
  };
  reportSighting: {
    request: { path: operations['reportSighting']['parameters']['path']; body: operations['reportSighting']['requestBody']['content']['application/json'] };
    input: { path: operations['reportSighting']['parameters']['path']; body: operations['reportSighting']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['reportSighting']['responses'][201]['content']['application/json'] };
  };
  listSightings: {
    request: { query?: operations['listSightings']['parameters']['query'] };
    input: { query: Filled<operations['listSightings']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listSightings']['responses'][200]['content']['application/json'] };
  };
  getIpIntelligence: {
    request: { path: operations['getIpIntelligence']['parameters']['path']; query?: operations['getIpIntelligence']['parameters']['query'] };
    input: { path: operations['getIpIntelligence']['parameters']['path']; query: Filled<operations['getIpIntelligence']['parameters']['query'], 'live'> };
    reply: { status: 200; body: operations['getIpIntelligence']['responses'][200]['content']['application/json'] };
  };
  getDomainIntelligence: {
    request: { path: operations['getDomainIntelligence']['parameters']['path']; query?: operations['getDomainIntelligence']['parameters']['query'] };
    input: { path: operations['getDomainIntelligence']['parameters']['path']; query: Filled<operations['getDomainIntelligence']['parameters']['query'], 'live' | 'whois' | 'dns'> };
    reply: { status: 200; body: operations['getDomainIntelligence']['responses'][200]['content']['application/json'] };
  };
  getHashIntelligence: {
    request: { path: operations['getHashIntelligence']['parameters']['path'] };
    input: { path: operations['getHashIntelligence']['parameters']['path'] };
    reply: { status: 200; body: operations['getHashIntelligence']['responses'][200]['content']['application/json'] };
  };
  listSources: {
    request: { query?: operations['listSources']['parameters']['query'] };
    input: { query: Filled<operations['listSources']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listSources']['responses'][200]['content']['application/json'] };
  };
  createSource: {
    request: { body: operations['createSource']['requestBody']['content']['application/json'] };
    input: { body: operations['createSource']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createSource']['responses'][201]['content']['application/json'] };
  };
  getSource: {
    request: { path: operations['getSource']['parameters']['path'] };
    input: { path: operations['getSource']['parameters']['path'] };
    reply: { status: 200; body: operations['getSource']['responses'][200]['content']['application/json'] };
  };
  updateSource: {
    request: { path: operations['updateSource']['parameters']['path']; body: operations['updateSource']['requestBody']['content']['application/json'] };
    input: { path: operations['updateSource']['parameters']['path']; body: operations['updateSource']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateSource']['responses'][200]['content']['application/json'] };
  };
  deleteSource: {
    request: { path: operations['deleteSource']['parameters']['path'] };
    input: { path: operations['deleteSource']['parameters']['path'] };
    reply: { status: 204 };
  };
  refreshSource: {
    request: { path: operations['refreshSource']['parameters']['path'] };
    input: { path: operations['refreshSource']['parameters']['path'] };
    reply: { status: 202; body: operations['refreshSource']['responses'][202]['content']['application/json'] };
  };
  streamSource: {
    request: { path: operations['streamSource']['parameters']['path']; query?: operations['streamSource']['parameters']['query'] };
    input: { path: operations['streamSource']['parameters']['path']; query: Filled<operations['streamSource']['parameters']['query'], 'follow'> };
    reply: { status: 200; body: operations['streamSource']['responses'][200]['content']['application/x-ndjson']; type: 'application/x-ndjson' };
  };
  listPublicFeeds: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listPublicFeeds']['responses'][200]['content']['application/json'] };
  };
  updatePublicFeed: {
    request: { path: operations['updatePublicFeed']['parameters']['path']; body: operations['updatePublicFeed']['requestBody']['content']['application/json'] };
    input: { path: operations['updatePublicFeed']['parameters']['path']; body: operations['updatePublicFeed']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updatePublicFeed']['responses'][200]['content']['application/json'] };
  };
  removePublicFeed: {
    request: { path: operations['removePublicFeed']['parameters']['path'] };
    input: { path: operations['removePublicFeed']['parameters']['path'] };
    reply: { status: 204 };
  };
  refreshPublicFeed: {
    request: { path: operations['refreshPublicFeed']['parameters']['path'] };
    input: { path: operations['refreshPublicFeed']['parameters']['path'] };
    reply: { status: 202; body: operations['refreshPublicFeed']['responses'][202]['content']['application/json'] };
  };
  checkAllowLists: {
    request: { query: operations['checkAllowLists']['parameters']['query'] };
    input: { query: Filled<operations['checkAllowLists']['parameters']['query'], never> };
    reply: { status: 200; body: operations['checkAllowLists']['responses'][200]['content']['application/json'] };
  };
  listAllowed: {
    request: { query?: operations['listAllowed']['parameters']['query'] };
    input: { query: Filled<operations['listAllowed']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listAllowed']['responses'][200]['content']['application/json'] };
  };
  allowValue: {
    request: { body: operations['allowValue']['requestBody']['content']['application/json'] };
    input: { body: operations['allowValue']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['allowValue']['responses'][201]['content']['application/json'] };
  };
  disallowValue: {
    request: { path: operations['disallowValue']['parameters']['path'] };
    input: { path: operations['disallowValue']['parameters']['path'] };
    reply: { status: 204 };
  };
  listWarninglists: {
    request: { query?: operations['listWarninglists']['parameters']['query'] };
    input: { query: Filled<operations['listWarninglists']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listWarninglists']['responses'][200]['content']['application/json'] };
  };
  importWarninglist: {
    request: { body: string | Uint8Array };
    input: { body: AsyncIterable<Uint8Array> };
    reply: { status: 201; body: operations['importWarninglist']['responses'][201]['content']['application/json'] };
  };
  deleteWarninglist: {
    request: { path: operations['deleteWarninglist']['parameters']['path'] };
    input: { path: operations['deleteWarninglist']['parameters']['path'] };
    reply: { status: 204 };
  };
  ingestTelemetry: {
    request: { body: operations['ingestTelemetry']['requestBody']['content']['application/json'] };
    input: { body: operations['ingestTelemetry']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['ingestTelemetry']['responses'][202]['content']['application/json'] };
  };
  searchTelemetry: {
    request: { query?: operations['searchTelemetry']['parameters']['query'] };
    input: { query: Filled<operations['searchTelemetry']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['searchTelemetry']['responses'][200]['content']['application/json'] };
  };
  getTelemetryStatistics: {
    request: { query?: operations['getTelemetryStatistics']['parameters']['query'] };
    input: { query: Filled<operations['getTelemetryStatistics']['parameters']['query'], 'time_range'> };
    reply: { status: 200; body: operations['getTelemetryStatistics']['responses'][200]['content']['application/json'] };
  };
  listSensors: {
    request: { query?: operations['listSensors']['parameters']['query'] };
    input: { query: Filled<operations['listSensors']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listSensors']['responses'][200]['content']['application/json'] };
  };
  forgetSensor: {
    request: { path: operations['forgetSensor']['parameters']['path'] };
    input: { path: operations['forgetSensor']['parameters']['path'] };
    reply: { status: 204 };
  };
  getDataSettings: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getDataSettings']['responses'][200]['content']['application/json'] };
  };
  updateDataSettings: {
    request: { body: operations['updateDataSettings']['requestBody']['content']['application/json'] };
    input: { body: operations['updateDataSettings']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateDataSettings']['responses'][200]['content']['application/json'] };
  };
  discoverTaxii: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['discoverTaxii']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  getTaxiiRoot: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getTaxiiRoot']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  listTaxiiCollections: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listTaxiiCollections']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  getTaxiiCollection: {
    request: { path: operations['getTaxiiCollection']['parameters']['path'] };
    input: { path: operations['getTaxiiCollection']['parameters']['path'] };
    reply: { status: 200; body: operations['getTaxiiCollection']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  listTaxiiObjects: {
    request: { path: operations['listTaxiiObjects']['parameters']['path']; query?: operations['listTaxiiObjects']['parameters']['query'] };
    input: { path: operations['listTaxiiObjects']['parameters']['path']; query: Filled<operations['listTaxiiObjects']['parameters']['query'], 'limit'> };
    reply: { status: 200; body: operations['listTaxiiObjects']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  getTaxiiManifest: {
    request: { path: operations['getTaxiiManifest']['parameters']['path']; query?: operations['getTaxiiManifest']['parameters']['query'] };
    input: { path: operations['getTaxiiManifest']['parameters']['path']; query: Filled<operations['getTaxiiManifest']['parameters']['query'], 'limit'> };
    reply: { status: 200; body: operations['getTaxiiManifest']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  getTaxiiObject: {
    request: { path: operations['getTaxiiObject']['parameters']['path'] };
    input: { path: operations['getTaxiiObject']['parameters']['path'] };
    reply: { status: 200; body: operations['getTaxiiObject']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  listTaxiiVersions: {
    request: { path: operations['listTaxiiVersions']['parameters']['path'] };
    input: { path: operations['listTaxiiVersions']['parameters']['path'] };
    reply: { status: 200; body: operations['listTaxiiVersions']['responses'][200]['content']['application/taxii+json']; type: 'application/taxii+json' };
  };
  importFeed: {
    request: { query?: operations['importFeed']['parameters']['query']; body: string | Uint8Array };
    input: { query: Filled<operations['importFeed']['parameters']['query'], 'source' | 'wait'>; body: AsyncIterable<Uint8Array> };
    reply: { status: 201; body: operations['importFeed']['responses'][201]['content']['application/json'] } | { status: 202; body: operations['importFeed']['responses'][202]['content']['application/json'] };
  };
  getFeedImport: {
    request: { path: operations['getFeedImport']['parameters']['path'] };
    input: { path: operations['getFeedImport']['parameters']['path'] };
    reply: { status: 200; body: operations['getFeedImport']['responses'][200]['content']['application/json'] };
  };
  getDataHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getDataHealth']['responses'][200]['content']['application/json'] };
  };
  lookUpCves: {
    request: { body: operations['lookUpCves']['requestBody']['content']['application/json'] };
    input: { body: operations['lookUpCves']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['lookUpCves']['responses'][200]['content']['application/json'] };
  };
  listNewestExploited: {
    request: { query?: operations['listNewestExploited']['parameters']['query'] };
    input: { query: Filled<operations['listNewestExploited']['parameters']['query'], 'limit'> };
    reply: { status: 200; body: operations['listNewestExploited']['responses'][200]['content']['application/json'] };
  };
  listCveSources: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listCveSources']['responses'][200]['content']['application/json'] };
  };
  updateCveSource: {
    request: { path: operations['updateCveSource']['parameters']['path']; body: operations['updateCveSource']['requestBody']['content']['application/json'] };
    input: { path: operations['updateCveSource']['parameters']['path']; body: operations['updateCveSource']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateCveSource']['responses'][200]['content']['application/json'] };
  };
  refreshCveSource: {
    request: { path: operations['refreshCveSource']['parameters']['path'] };
    input: { path: operations['refreshCveSource']['parameters']['path'] };
    reply: { status: 202; body: operations['refreshCveSource']['responses'][202]['content']['application/json'] };
  };
  importCveFacts: {
    request: { query?: operations['importCveFacts']['parameters']['query']; body: string | Uint8Array };
    input: { query: Filled<operations['importCveFacts']['parameters']['query'], 'wait'>; body: AsyncIterable<Uint8Array> };
    reply: { status: 201; body: operations['importCveFacts']['responses'][201]['content']['application/json'] } | { status: 202; body: operations['importCveFacts']['responses'][202]['content']['application/json'] };
  };
  getCveImport: {
    request: { path: operations['getCveImport']['parameters']['path'] };
    input: { path: operations['getCveImport']['parameters']['path'] };
    reply: { status: 200; body: operations['getCveImport']['responses'][200]['content']['application/json'] };
  };
  getConsole: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getConsole']['responses'][200]['content']['text/html']; type: 'text/html' };
  };
  getConsoleFile: {
    request: { path: operations['getConsoleFile']['parameters']['path'] };
    input: { path: operations['getConsoleFile']['parameters']['path'] };
    reply: { status: 200; body: operations['getConsoleFile']['responses'][200]['content']['text/plain']; type: 'text/plain' } | { status: 200; body: operations['getConsoleFile']['responses'][200]['content']['text/javascript']; type: 'text/javascript' } | { status: 200; body: operations['getConsoleFile']['responses'][200]['content']['text/css']; type: 'text/css' };
  };
  getHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getHealth']['responses'][200]['content']['application/json'] };
  };
  getLiveness: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getLiveness']['responses'][200]['content']['application/json'] };
  };
  getReadiness: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getReadiness']['responses'][200]['content']['application/json'] };
  };
  getPrometheusMetrics: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getPrometheusMetrics']['responses'][200]['content']['text/plain']; type: 'text/plain' };
  };
  getOpenApi: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getOpenApi']['responses'][200]['content']['application/json'] };
  };
  getDocs: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getDocs']['responses'][200]['content']['text/html']; type: 'text/html' };
  };
  getDocsFile: {
    request: { path: operations['getDocsFile']['parameters']['path'] };
    input: { path: operations['getDocsFile']['parameters']['path'] };
    reply: { status: 200; body: operations['getDocsFile']['responses'][200]['content']['text/javascript']; type: 'text/javascript' } | { status: 200; body: operations['getDocsFile']['responses'][200]['content']['text/css']; type: 'text/css' };
  };
  listAssets: {
    request: { query?: operations['listAssets']['parameters']['query'] };
    input: { query: Filled<operations['listAssets']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listAssets']['responses'][200]['content']['application/json'] };
  };
  createAsset: {
    request: { body: operations['createAsset']['requestBody']['content']['application/json'] };
    input: { body: operations['createAsset']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createAsset']['responses'][201]['content']['application/json'] };
  };
  getAsset: {
    request: { path: operations['getAsset']['parameters']['path'] };
    input: { path: operations['getAsset']['parameters']['path'] };
    reply: { status: 200; body: operations['getAsset']['responses'][200]['content']['application/json'] };
  };
  updateAsset: {
    request: { path: operations['updateAsset']['parameters']['path']; body: operations['updateAsset']['requestBody']['content']['application/json'] };
    input: { path: operations['updateAsset']['parameters']['path']; body: operations['updateAsset']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateAsset']['responses'][200]['content']['application/json'] };
  };
  deleteAsset: {
    request: { path: operations['deleteAsset']['parameters']['path'] };
    input: { path: operations['deleteAsset']['parameters']['path'] };
    reply: { status: 204 };
  };
  listVulnerabilities: {
    request: { query?: operations['listVulnerabilities']['parameters']['query'] };
    input: { query: Filled<operations['listVulnerabilities']['parameters']['query'], 'limit' | 'offset' | 'sort'> };
    reply: { status: 200; body: operations['listVulnerabilities']['responses'][200]['content']['application/json'] };
  };
  createVulnerability: {
    request: { body: operations['createVulnerability']['requestBody']['content']['application/json'] };
    input: { body: operations['createVulnerability']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createVulnerability']['responses'][201]['content']['application/json'] };
  };
  getVulnerability: {
    request: { path: operations['getVulnerability']['parameters']['path'] };
    input: { path: operations['getVulnerability']['parameters']['path'] };
    reply: { status: 200; body: operations['getVulnerability']['responses'][200]['content']['application/json'] };
  };
  updateVulnerability: {
    request: { path: operations['updateVulnerability']['parameters']['path']; body: operations['updateVulnerability']['requestBody']['content']['application/json'] };
    input: { path: operations['updateVulnerability']['parameters']['path']; body: operations['updateVulnerability']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateVulnerability']['responses'][200]['content']['application/json'] };
  };
  listOccurrences: {
    request: { path: operations['listOccurrences']['parameters']['path']; query?: operations['listOccurrences']['parameters']['query'] };
    input: { path: operations['listOccurrences']['parameters']['path']; query: Filled<operations['listOccurrences']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listOccurrences']['responses'][200]['content']['application/json'] };
  };
  importReport: {
    request: { query?: operations['importReport']['parameters']['query']; body: string | Uint8Array };
    input: { query: Filled<operations['importReport']['parameters']['query'], 'target' | 'dry_run' | 'wait'>; body: AsyncIterable<Uint8Array> };
    reply: { status: 201; body: operations['importReport']['responses'][201]['content']['application/json'] } | { status: 202; body: operations['importReport']['responses'][202]['content']['application/json'] };
  };
  saveToolRun: {
    request: { body: operations['saveToolRun']['requestBody']['content']['application/json'] };
    input: { body: operations['saveToolRun']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['saveToolRun']['responses'][201]['content']['application/json'] } | { status: 202; body: operations['saveToolRun']['responses'][202]['content']['application/json'] };
  };
  getReportImport: {
    request: { path: operations['getReportImport']['parameters']['path'] };
    input: { path: operations['getReportImport']['parameters']['path'] };
    reply: { status: 200; body: operations['getReportImport']['responses'][200]['content']['application/json'] };
  };
  getGuardianHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getGuardianHealth']['responses'][200]['content']['application/json'] };
  };
  listSoftware: {
    request: { path: operations['listSoftware']['parameters']['path']; query?: operations['listSoftware']['parameters']['query'] };
    input: { path: operations['listSoftware']['parameters']['path']; query: Filled<operations['listSoftware']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listSoftware']['responses'][200]['content']['application/json'] };
  };
  listServices: {
    request: { path: operations['listServices']['parameters']['path']; query?: operations['listServices']['parameters']['query'] };
    input: { path: operations['listServices']['parameters']['path']; query: Filled<operations['listServices']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listServices']['responses'][200]['content']['application/json'] };
  };
  scanAsset: {
    request: { path: operations['scanAsset']['parameters']['path']; body: operations['scanAsset']['requestBody']['content']['application/json'] };
    input: { path: operations['scanAsset']['parameters']['path']; body: operations['scanAsset']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['scanAsset']['responses'][202]['content']['application/json'] };
  };
  exportVulnerabilities: {
    request: { query?: operations['exportVulnerabilities']['parameters']['query'] };
    input: { query: Filled<operations['exportVulnerabilities']['parameters']['query'], 'format'> };
    reply: { status: 200; body: operations['exportVulnerabilities']['responses'][200]['content']['text/csv']; type: 'text/csv' } | { status: 200; body: operations['exportVulnerabilities']['responses'][200]['content']['application/sarif+json']; type: 'application/sarif+json' };
  };
  updateVulnerabilities: {
    request: { body: operations['updateVulnerabilities']['requestBody']['content']['application/json'] };
    input: { body: operations['updateVulnerabilities']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateVulnerabilities']['responses'][200]['content']['application/json'] };
  };
  assignVulnerability: {
    request: { path: operations['assignVulnerability']['parameters']['path']; body: operations['assignVulnerability']['requestBody']['content']['application/json'] };
    input: { path: operations['assignVulnerability']['parameters']['path']; body: operations['assignVulnerability']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['assignVulnerability']['responses'][200]['content']['application/json'] };
  };
  acceptRisk: {
    request: { path: operations['acceptRisk']['parameters']['path']; body: operations['acceptRisk']['requestBody']['content']['application/json'] };
    input: { path: operations['acceptRisk']['parameters']['path']; body: operations['acceptRisk']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['acceptRisk']['responses'][200]['content']['application/json'] };
  };
  listHistory: {
    request: { path: operations['listHistory']['parameters']['path']; query?: operations['listHistory']['parameters']['query'] };
    input: { path: operations['listHistory']['parameters']['path']; query: Filled<operations['listHistory']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listHistory']['responses'][200]['content']['application/json'] };
  };
  addComment: {
    request: { path: operations['addComment']['parameters']['path']; body: operations['addComment']['requestBody']['content']['application/json'] };
    input: { path: operations['addComment']['parameters']['path']; body: operations['addComment']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['addComment']['responses'][201]['content']['application/json'] };
  };
  getPolicy: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getPolicy']['responses'][200]['content']['application/json'] };
  };
  setPolicy: {
    request: { body: operations['setPolicy']['requestBody']['content']['application/json'] };
    input: { body: operations['setPolicy']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['setPolicy']['responses'][200]['content']['application/json'] };
  };
  listFixes: {
    request: { query?: operations['listFixes']['parameters']['query'] };
    input: { query: Filled<operations['listFixes']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listFixes']['responses'][200]['content']['application/json'] };
  };
  getTrends: {
    request: { query?: operations['getTrends']['parameters']['query'] };
    input: { query: Filled<operations['getTrends']['parameters']['query'], 'days'> };
    reply: { status: 200; body: operations['getTrends']['responses'][200]['content']['application/json'] };
  };
  getExposure: {
    request: { query?: operations['getExposure']['parameters']['query'] };
    input: { query: Filled<operations['getExposure']['parameters']['query'], never> };
    reply: { status: 200; body: operations['getExposure']['responses'][200]['content']['application/json'] };
  };
  listUnscannedAssets: {
    request: { query?: operations['listUnscannedAssets']['parameters']['query'] };
    input: { query: Filled<operations['listUnscannedAssets']['parameters']['query'], 'days' | 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listUnscannedAssets']['responses'][200]['content']['application/json'] };
  };
  exportHistory: {
    request: { query?: operations['exportHistory']['parameters']['query'] };
    input: { query: Filled<operations['exportHistory']['parameters']['query'], never> };
    reply: { status: 200; body: operations['exportHistory']['responses'][200]['content']['text/csv']; type: 'text/csv' };
  };
  listScanners: {
    request: { query?: operations['listScanners']['parameters']['query'] };
    input: { query: Filled<operations['listScanners']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listScanners']['responses'][200]['content']['application/json'] };
  };
  createScanner: {
    request: { body: operations['createScanner']['requestBody']['content']['application/json'] };
    input: { body: operations['createScanner']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createScanner']['responses'][201]['content']['application/json'] };
  };
  getScanner: {
    request: { path: operations['getScanner']['parameters']['path'] };
    input: { path: operations['getScanner']['parameters']['path'] };
    reply: { status: 200; body: operations['getScanner']['responses'][200]['content']['application/json'] };
  };
  updateScanner: {
    request: { path: operations['updateScanner']['parameters']['path']; body: operations['updateScanner']['requestBody']['content']['application/json'] };
    input: { path: operations['updateScanner']['parameters']['path']; body: operations['updateScanner']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateScanner']['responses'][200]['content']['application/json'] };
  };
  deleteScanner: {
    request: { path: operations['deleteScanner']['parameters']['path'] };
    input: { path: operations['deleteScanner']['parameters']['path'] };
    reply: { status: 204 };
  };
  testScanner: {
    request: { path: operations['testScanner']['parameters']['path'] };
    input: { path: operations['testScanner']['parameters']['path'] };
    reply: { status: 200; body: operations['testScanner']['responses'][200]['content']['application/json'] };
  };
  listScanJobs: {
    request: { query?: operations['listScanJobs']['parameters']['query'] };
    input: { query: Filled<operations['listScanJobs']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listScanJobs']['responses'][200]['content']['application/json'] };
  };
  getScanJob: {
    request: { path: operations['getScanJob']['parameters']['path'] };
    input: { path: operations['getScanJob']['parameters']['path'] };
    reply: { status: 200; body: operations['getScanJob']['responses'][200]['content']['application/json'] };
  };
  deleteScanJob: {
    request: { path: operations['deleteScanJob']['parameters']['path'] };
    input: { path: operations['deleteScanJob']['parameters']['path'] };
    reply: { status: 204 };
  };
  cancelScanJob: {
    request: { path: operations['cancelScanJob']['parameters']['path'] };
    input: { path: operations['cancelScanJob']['parameters']['path'] };
    reply: { status: 200; body: operations['cancelScanJob']['responses'][200]['content']['application/json'] };
  };
  listScanSchedules: {
    request: { query?: operations['listScanSchedules']['parameters']['query'] };
    input: { query: Filled<operations['listScanSchedules']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listScanSchedules']['responses'][200]['content']['application/json'] };
  };
  updateScanSchedule: {
    request: { path: operations['updateScanSchedule']['parameters']['path']; body: operations['updateScanSchedule']['requestBody']['content']['application/json'] };
    input: { path: operations['updateScanSchedule']['parameters']['path']; body: operations['updateScanSchedule']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateScanSchedule']['responses'][200]['content']['application/json'] };
  };
  deleteScanSchedule: {
    request: { path: operations['deleteScanSchedule']['parameters']['path'] };
    input: { path: operations['deleteScanSchedule']['parameters']['path'] };
    reply: { status: 204 };
  };
  listIntegrations: {
    request: { query?: operations['listIntegrations']['parameters']['query'] };
    input: { query: Filled<operations['listIntegrations']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listIntegrations']['responses'][200]['content']['application/json'] };
  };
  createIntegration: {
    request: { body: operations['createIntegration']['requestBody']['content']['application/json'] };
    input: { body: operations['createIntegration']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createIntegration']['responses'][201]['content']['application/json'] };
  };
  getIntegration: {
    request: { path: operations['getIntegration']['parameters']['path'] };
    input: { path: operations['getIntegration']['parameters']['path'] };
    reply: { status: 200; body: operations['getIntegration']['responses'][200]['content']['application/json'] };
  };
  updateIntegration: {
    request: { path: operations['updateIntegration']['parameters']['path']; body: operations['updateIntegration']['requestBody']['content']['application/json'] };
    input: { path: operations['updateIntegration']['parameters']['path']; body: operations['updateIntegration']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateIntegration']['responses'][200]['content']['application/json'] };
  };
  deleteIntegration: {
    request: { path: operations['deleteIntegration']['parameters']['path'] };
    input: { path: operations['deleteIntegration']['parameters']['path'] };
    reply: { status: 204 };
  };
  testIntegration: {
    request: { path: operations['testIntegration']['parameters']['path'] };
    input: { path: operations['testIntegration']['parameters']['path'] };
    reply: { status: 200; body: operations['testIntegration']['responses'][200]['content']['application/json'] };
  };
  listTickets: {
    request: { query?: operations['listTickets']['parameters']['query'] };
    input: { query: Filled<operations['listTickets']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listTickets']['responses'][200]['content']['application/json'] };
  };
  createTicket: {
    request: { body: operations['createTicket']['requestBody']['content']['application/json'] };
    input: { body: operations['createTicket']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createTicket']['responses'][201]['content']['application/json'] };
  };
  getTicket: {
    request: { path: operations['getTicket']['parameters']['path'] };
    input: { path: operations['getTicket']['parameters']['path'] };
    reply: { status: 200; body: operations['getTicket']['responses'][200]['content']['application/json'] };
  };
  updateTicket: {
    request: { path: operations['updateTicket']['parameters']['path']; body: operations['updateTicket']['requestBody']['content']['application/json'] };
    input: { path: operations['updateTicket']['parameters']['path']; body: operations['updateTicket']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateTicket']['responses'][200]['content']['application/json'] };
  };
  deleteTicket: {
    request: { path: operations['deleteTicket']['parameters']['path'] };
    input: { path: operations['deleteTicket']['parameters']['path'] };
    reply: { status: 204 };
  };
  syncTicket: {
    request: { path: operations['syncTicket']['parameters']['path']; body: operations['syncTicket']['requestBody']['content']['application/json'] };
    input: { path: operations['syncTicket']['parameters']['path']; body: operations['syncTicket']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['syncTicket']['responses'][202]['content']['application/json'] };
  };
  recheckTicket: {
    request: { path: operations['recheckTicket']['parameters']['path'] };
    input: { path: operations['recheckTicket']['parameters']['path'] };
    reply: { status: 202; body: operations['recheckTicket']['responses'][202]['content']['application/json'] };
  };
  createGuardianKey: {
    request: { body: operations['createGuardianKey']['requestBody']['content']['application/json'] };
    input: { body: operations['createGuardianKey']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createGuardianKey']['responses'][201]['content']['application/json'] };
  };
  getGuardianInfo: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getGuardianInfo']['responses'][200]['content']['application/json'] };
  };
  login: {
    request: { body: operations['login']['requestBody']['content']['application/x-www-form-urlencoded'] };
    input: { body: operations['login']['requestBody']['content']['application/x-www-form-urlencoded'] };
    reply: { status: 200; body: operations['login']['responses'][200]['content']['application/json'] };
  };
  finishLogin: {
    request: { body: operations['finishLogin']['requestBody']['content']['application/json'] };
    input: { body: operations['finishLogin']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['finishLogin']['responses'][200]['content']['application/json'] };
  };
  logout: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['logout']['responses'][200]['content']['application/json'] };
  };
  jwtLogout: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['jwtLogout']['responses'][200]['content']['application/json'] };
  };
  register: {
    request: { body: operations['register']['requestBody']['content']['application/json'] };
    input: { body: operations['register']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['register']['responses'][201]['content']['application/json'] };
  };
  forgotPassword: {
    request: { body: operations['forgotPassword']['requestBody']['content']['application/json'] };
    input: { body: operations['forgotPassword']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['forgotPassword']['responses'][202]['content']['application/json'] };
  };
  resetPassword: {
    request: { body: operations['resetPassword']['requestBody']['content']['application/json'] };
    input: { body: operations['resetPassword']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['resetPassword']['responses'][200]['content']['application/json'] };
  };
  requestVerification: {
    request: { body: operations['requestVerification']['requestBody']['content']['application/json'] };
    input: { body: operations['requestVerification']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['requestVerification']['responses'][202]['content']['application/json'] };
  };
  verifyEmail: {
    request: { body: operations['verifyEmail']['requestBody']['content']['application/json'] };
    input: { body: operations['verifyEmail']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['verifyEmail']['responses'][200]['content']['application/json'] };
  };
  getLoginMethods: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getLoginMethods']['responses'][200]['content']['application/json'] };
  };
  openSession: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['openSession']['responses'][200]['content']['application/json'] };
  };
  renewSession: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['renewSession']['responses'][200]['content']['application/json'] };
  };
  beginSingleSignOn: {
    request: { query?: operations['beginSingleSignOn']['parameters']['query'] };
    input: { query: Filled<operations['beginSingleSignOn']['parameters']['query'], 'link' | 'console'> };
    reply: { status: 302 };
  };
  finishSingleSignOn: {
    request: { query?: operations['finishSingleSignOn']['parameters']['query'] };
    input: { query: Filled<operations['finishSingleSignOn']['parameters']['query'], never> };
    reply: { status: 200; body: operations['finishSingleSignOn']['responses'][200]['content']['application/json'] } | { status: 303 };
  };
  getAccountPage: {
    request: { path: operations['getAccountPage']['parameters']['path'] };
    input: { path: operations['getAccountPage']['parameters']['path'] };
    reply: { status: 200; body: operations['getAccountPage']['responses'][200]['content']['text/html']; type: 'text/html' } | { status: 200; body: operations['getAccountPage']['responses'][200]['content']['text/javascript']; type: 'text/javascript' };
  };
  identityLogin: {
    request: { body: operations['identityLogin']['requestBody']['content']['application/x-www-form-urlencoded'] };
    input: { body: operations['identityLogin']['requestBody']['content']['application/x-www-form-urlencoded'] };
    reply: { status: 200; body: operations['identityLogin']['responses'][200]['content']['application/json'] };
  };
  identityLogout: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['identityLogout']['responses'][200]['content']['application/json'] };
  };
  identityJwtLogout: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['identityJwtLogout']['responses'][200]['content']['application/json'] };
  };
  identityRegister: {
    request: { body: operations['identityRegister']['requestBody']['content']['application/json'] };
    input: { body: operations['identityRegister']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['identityRegister']['responses'][201]['content']['application/json'] };
  };
  identityForgotPassword: {
    request: { body: operations['identityForgotPassword']['requestBody']['content']['application/json'] };
    input: { body: operations['identityForgotPassword']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['identityForgotPassword']['responses'][202]['content']['application/json'] };
  };
  identityResetPassword: {
    request: { body: operations['identityResetPassword']['requestBody']['content']['application/json'] };
    input: { body: operations['identityResetPassword']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['identityResetPassword']['responses'][200]['content']['application/json'] };
  };
  identityRequestVerification: {
    request: { body: operations['identityRequestVerification']['requestBody']['content']['application/json'] };
    input: { body: operations['identityRequestVerification']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['identityRequestVerification']['responses'][202]['content']['application/json'] };
  };
  identityVerifyEmail: {
    request: { body: operations['identityVerifyEmail']['requestBody']['content']['application/json'] };
    input: { body: operations['identityVerifyEmail']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['identityVerifyEmail']['responses'][200]['content']['application/json'] };
  };
  getMe: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getMe']['responses'][200]['content']['application/json'] };
  };
  updateMe: {
    request: { body: operations['updateMe']['requestBody']['content']['application/json'] };
    input: { body: operations['updateMe']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateMe']['responses'][200]['content']['application/json'] };
  };
  listLogins: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listLogins']['responses'][200]['content']['application/json'] };
  };
  endLogins: {
    request: { query?: operations['endLogins']['parameters']['query'] };
    input: { query: Filled<operations['endLogins']['parameters']['query'], 'keep_current'> };
    reply: { status: 200; body: operations['endLogins']['responses'][200]['content']['application/json'] };
  };
  endLogin: {
    request: { path: operations['endLogin']['parameters']['path'] };
    input: { path: operations['endLogin']['parameters']['path'] };
    reply: { status: 200; body: operations['endLogin']['responses'][200]['content']['application/json'] };
  };
  getSecondFactor: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getSecondFactor']['responses'][200]['content']['application/json'] };
  };
  beginSecondFactor: {
    request: { body: operations['beginSecondFactor']['requestBody']['content']['application/json'] };
    input: { body: operations['beginSecondFactor']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['beginSecondFactor']['responses'][201]['content']['application/json'] };
  };
  confirmSecondFactor: {
    request: { body: operations['confirmSecondFactor']['requestBody']['content']['application/json'] };
    input: { body: operations['confirmSecondFactor']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['confirmSecondFactor']['responses'][200]['content']['application/json'] };
  };
  renewRecoveryCodes: {
    request: { body: operations['renewRecoveryCodes']['requestBody']['content']['application/json'] };
    input: { body: operations['renewRecoveryCodes']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['renewRecoveryCodes']['responses'][200]['content']['application/json'] };
  };
  disableSecondFactor: {
    request: { body: operations['disableSecondFactor']['requestBody']['content']['application/json'] };
    input: { body: operations['disableSecondFactor']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['disableSecondFactor']['responses'][200]['content']['application/json'] };
  };
  listSingleSignOnLinks: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listSingleSignOnLinks']['responses'][200]['content']['application/json'] };
  };
  linkSingleSignOn: {
    request: { body: operations['linkSingleSignOn']['requestBody']['content']['application/json'] };
    input: { body: operations['linkSingleSignOn']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['linkSingleSignOn']['responses'][201]['content']['application/json'] };
  };
  unlinkSingleSignOn: {
    request: { body: operations['unlinkSingleSignOn']['requestBody']['content']['application/json'] };
    input: { body: operations['unlinkSingleSignOn']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['unlinkSingleSignOn']['responses'][200]['content']['application/json'] };
  };
  putMe: {
    request: { body: operations['putMe']['requestBody']['content']['application/json'] };
    input: { body: operations['putMe']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['putMe']['responses'][200]['content']['application/json'] };
  };
  updateProfile: {
    request: { body: operations['updateProfile']['requestBody']['content']['application/json'] };
    input: { body: operations['updateProfile']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateProfile']['responses'][200]['content']['application/json'] };
  };
  putPassword: {
    request: { body: operations['putPassword']['requestBody']['content']['application/json'] };
    input: { body: operations['putPassword']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['putPassword']['responses'][200]['content']['application/json'] };
  };
  changePassword: {
    request: { body: operations['changePassword']['requestBody']['content']['application/json'] };
    input: { body: operations['changePassword']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['changePassword']['responses'][200]['content']['application/json'] };
  };
  deleteMe: {
    request: { body: operations['deleteMe']['requestBody']['content']['application/json'] };
    input: { body: operations['deleteMe']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['deleteMe']['responses'][200]['content']['application/json'] };
  };
  listMyActivity: {
    request: { query?: operations['listMyActivity']['parameters']['query'] };
    input: { query: Filled<operations['listMyActivity']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listMyActivity']['responses'][200]['content']['application/json'] };
  };
  listApiKeys: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listApiKeys']['responses'][200]['content']['application/json'] };
  };
  createApiKey: {
    request: { body: operations['createApiKey']['requestBody']['content']['application/json'] };
    input: { body: operations['createApiKey']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createApiKey']['responses'][201]['content']['application/json'] };
  };
  getApiKey: {
    request: { path: operations['getApiKey']['parameters']['path'] };
    input: { path: operations['getApiKey']['parameters']['path'] };
    reply: { status: 200; body: operations['getApiKey']['responses'][200]['content']['application/json'] };
  };
  revokeApiKey: {
    request: { path: operations['revokeApiKey']['parameters']['path'] };
    input: { path: operations['revokeApiKey']['parameters']['path'] };
    reply: { status: 200; body: operations['revokeApiKey']['responses'][200]['content']['application/json'] };
  };
  listTeams: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listTeams']['responses'][200]['content']['application/json'] };
  };
  createTeam: {
    request: { body: operations['createTeam']['requestBody']['content']['application/json'] };
    input: { body: operations['createTeam']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createTeam']['responses'][201]['content']['application/json'] };
  };
  switchTeam: {
    request: { path: operations['switchTeam']['parameters']['path'] };
    input: { path: operations['switchTeam']['parameters']['path'] };
    reply: { status: 200; body: operations['switchTeam']['responses'][200]['content']['application/json'] };
  };
  leaveTeam: {
    request: { path: operations['leaveTeam']['parameters']['path'] };
    input: { path: operations['leaveTeam']['parameters']['path'] };
    reply: { status: 200; body: operations['leaveTeam']['responses'][200]['content']['application/json'] };
  };
  listTeamApiKeys: {
    request: { path: operations['listTeamApiKeys']['parameters']['path']; query?: operations['listTeamApiKeys']['parameters']['query'] };
    input: { path: operations['listTeamApiKeys']['parameters']['path']; query: Filled<operations['listTeamApiKeys']['parameters']['query'], 'include_personal'> };
    reply: { status: 200; body: operations['listTeamApiKeys']['responses'][200]['content']['application/json'] };
  };
  createTeamApiKey: {
    request: { path: operations['createTeamApiKey']['parameters']['path']; body: operations['createTeamApiKey']['requestBody']['content']['application/json'] };
    input: { path: operations['createTeamApiKey']['parameters']['path']; body: operations['createTeamApiKey']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createTeamApiKey']['responses'][201]['content']['application/json'] };
  };
  getTeamApiKey: {
    request: { path: operations['getTeamApiKey']['parameters']['path'] };
    input: { path: operations['getTeamApiKey']['parameters']['path'] };
    reply: { status: 200; body: operations['getTeamApiKey']['responses'][200]['content']['application/json'] };
  };
  revokeTeamApiKey: {
    request: { path: operations['revokeTeamApiKey']['parameters']['path'] };
    input: { path: operations['revokeTeamApiKey']['parameters']['path'] };
    reply: { status: 200; body: operations['revokeTeamApiKey']['responses'][200]['content']['application/json'] };
  };
  searchAuditLog: {
    request: { path: operations['searchAuditLog']['parameters']['path']; query?: operations['searchAuditLog']['parameters']['query'] };
    input: { path: operations['searchAuditLog']['parameters']['path']; query: Filled<operations['searchAuditLog']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['searchAuditLog']['responses'][200]['content']['application/json'] };
  };
  exportAuditLog: {
    request: { path: operations['exportAuditLog']['parameters']['path']; query?: operations['exportAuditLog']['parameters']['query'] };
    input: { path: operations['exportAuditLog']['parameters']['path']; query: Filled<operations['exportAuditLog']['parameters']['query'], 'format'> };
    reply: { status: 200; body: operations['exportAuditLog']['responses'][200]['content']['application/x-ndjson']; type: 'application/x-ndjson' } | { status: 200; body: operations['exportAuditLog']['responses'][200]['content']['text/csv']; type: 'text/csv' };
  };
  verifyAuditLog: {
    request: { path: operations['verifyAuditLog']['parameters']['path']; query?: operations['verifyAuditLog']['parameters']['query'] };
    input: { path: operations['verifyAuditLog']['parameters']['path']; query: Filled<operations['verifyAuditLog']['parameters']['query'], never> };
    reply: { status: 200; body: operations['verifyAuditLog']['responses'][200]['content']['application/json'] };
  };
  updateTeam: {
    request: { path: operations['updateTeam']['parameters']['path']; body: operations['updateTeam']['requestBody']['content']['application/json'] };
    input: { path: operations['updateTeam']['parameters']['path']; body: operations['updateTeam']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateTeam']['responses'][200]['content']['application/json'] };
  };
  deleteTeam: {
    request: { path: operations['deleteTeam']['parameters']['path']; query: operations['deleteTeam']['parameters']['query'] };
    input: { path: operations['deleteTeam']['parameters']['path']; query: Filled<operations['deleteTeam']['parameters']['query'], never> };
    reply: { status: 200; body: operations['deleteTeam']['responses'][200]['content']['application/json'] };
  };
  listMembers: {
    request: { path: operations['listMembers']['parameters']['path'] };
    input: { path: operations['listMembers']['parameters']['path'] };
    reply: { status: 200; body: operations['listMembers']['responses'][200]['content']['application/json'] };
  };
  changeMemberRole: {
    request: { path: operations['changeMemberRole']['parameters']['path']; body: operations['changeMemberRole']['requestBody']['content']['application/json'] };
    input: { path: operations['changeMemberRole']['parameters']['path']; body: operations['changeMemberRole']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['changeMemberRole']['responses'][200]['content']['application/json'] };
  };
  removeMember: {
    request: { path: operations['removeMember']['parameters']['path'] };
    input: { path: operations['removeMember']['parameters']['path'] };
    reply: { status: 200; body: operations['removeMember']['responses'][200]['content']['application/json'] };
  };
  inviteMember: {
    request: { path: operations['inviteMember']['parameters']['path']; body: operations['inviteMember']['requestBody']['content']['application/json'] };
    input: { path: operations['inviteMember']['parameters']['path']; body: operations['inviteMember']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['inviteMember']['responses'][201]['content']['application/json'] };
  };
  listInvitations: {
    request: { path: operations['listInvitations']['parameters']['path'] };
    input: { path: operations['listInvitations']['parameters']['path'] };
    reply: { status: 200; body: operations['listInvitations']['responses'][200]['content']['application/json'] };
  };
  withdrawInvitation: {
    request: { path: operations['withdrawInvitation']['parameters']['path'] };
    input: { path: operations['withdrawInvitation']['parameters']['path'] };
    reply: { status: 200; body: operations['withdrawInvitation']['responses'][200]['content']['application/json'] };
  };
  acceptInvitation: {
    request: { body: operations['acceptInvitation']['requestBody']['content']['application/json'] };
    input: { body: operations['acceptInvitation']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['acceptInvitation']['responses'][200]['content']['application/json'] };
  };
  getUser: {
    request: { path: operations['getUser']['parameters']['path'] };
    input: { path: operations['getUser']['parameters']['path'] };
    reply: { status: 200; body: operations['getUser']['responses'][200]['content']['application/json'] };
  };
  updateUser: {
    request: { path: operations['updateUser']['parameters']['path']; body: operations['updateUser']['requestBody']['content']['application/json'] };
    input: { path: operations['updateUser']['parameters']['path']; body: operations['updateUser']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateUser']['responses'][200]['content']['application/json'] };
  };
  deleteUser: {
    request: { path: operations['deleteUser']['parameters']['path'] };
    input: { path: operations['deleteUser']['parameters']['path'] };
    reply: { status: 200; body: operations['deleteUser']['responses'][200]['content']['application/json'] };
  };
  listUsers: {
    request: { query?: operations['listUsers']['parameters']['query'] };
    input: { query: Filled<operations['listUsers']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listUsers']['responses'][200]['content']['application/json'] };
  };
  adminGetUser: {
    request: { path: operations['adminGetUser']['parameters']['path'] };
    input: { path: operations['adminGetUser']['parameters']['path'] };
    reply: { status: 200; body: operations['adminGetUser']['responses'][200]['content']['application/json'] };
  };
  adminDeleteUser: {
    request: { path: operations['adminDeleteUser']['parameters']['path'] };
    input: { path: operations['adminDeleteUser']['parameters']['path'] };
    reply: { status: 200; body: operations['adminDeleteUser']['responses'][200]['content']['application/json'] };
  };
  canDeleteUser: {
    request: { path: operations['canDeleteUser']['parameters']['path'] };
    input: { path: operations['canDeleteUser']['parameters']['path'] };
    reply: { status: 200; body: operations['canDeleteUser']['responses'][200]['content']['application/json'] };
  };
  setUserStatus: {
    request: { path: operations['setUserStatus']['parameters']['path']; body: operations['setUserStatus']['requestBody']['content']['application/json'] };
    input: { path: operations['setUserStatus']['parameters']['path']; body: operations['setUserStatus']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['setUserStatus']['responses'][200]['content']['application/json'] };
  };
  setSuperuser: {
    request: { path: operations['setSuperuser']['parameters']['path']; body: operations['setSuperuser']['requestBody']['content']['application/json'] };
    input: { path: operations['setSuperuser']['parameters']['path']; body: operations['setSuperuser']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['setSuperuser']['responses'][200]['content']['application/json'] };
  };
  setUserRole: {
    request: { path: operations['setUserRole']['parameters']['path']; body: operations['setUserRole']['requestBody']['content']['application/json'] };
    input: { path: operations['setUserRole']['parameters']['path']; body: operations['setUserRole']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['setUserRole']['responses'][200]['content']['application/json'] };
  };
  unlockUser: {
    request: { path: operations['unlockUser']['parameters']['path'] };
    input: { path: operations['unlockUser']['parameters']['path'] };
    reply: { status: 200; body: operations['unlockUser']['responses'][200]['content']['application/json'] };
  };
  removeSecondFactor: {
    request: { path: operations['removeSecondFactor']['parameters']['path']; body: operations['removeSecondFactor']['requestBody']['content']['application/json'] };
    input: { path: operations['removeSecondFactor']['parameters']['path']; body: operations['removeSecondFactor']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['removeSecondFactor']['responses'][200]['content']['application/json'] };
  };
  searchPlatformLog: {
    request: { query?: operations['searchPlatformLog']['parameters']['query'] };
    input: { query: Filled<operations['searchPlatformLog']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['searchPlatformLog']['responses'][200]['content']['application/json'] };
  };
  exportPlatformLog: {
    request: { query?: operations['exportPlatformLog']['parameters']['query'] };
    input: { query: Filled<operations['exportPlatformLog']['parameters']['query'], 'format'> };
    reply: { status: 200; body: operations['exportPlatformLog']['responses'][200]['content']['application/x-ndjson']; type: 'application/x-ndjson' } | { status: 200; body: operations['exportPlatformLog']['responses'][200]['content']['text/csv']; type: 'text/csv' };
  };
  getSystemStats: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getSystemStats']['responses'][200]['content']['application/json'] };
  };
  getUserActivity: {
    request: { query?: operations['getUserActivity']['parameters']['query'] };
    input: { query: Filled<operations['getUserActivity']['parameters']['query'], 'days'> };
    reply: { status: 200; body: operations['getUserActivity']['responses'][200]['content']['application/json'] };
  };
  getUsageSummary: {
    request: { query?: operations['getUsageSummary']['parameters']['query'] };
    input: { query: Filled<operations['getUsageSummary']['parameters']['query'], 'days'> };
    reply: { status: 200; body: operations['getUsageSummary']['responses'][200]['content']['application/json'] };
  };
  getIdentityMetrics: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getIdentityMetrics']['responses'][200]['content']['application/json'] };
  };
  getIdentityHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getIdentityHealth']['responses'][200]['content']['application/json'] };
  };
  getIdentityInfo: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getIdentityInfo']['responses'][200]['content']['application/json'] };
  };
  listPlaybooks: {
    request: { query?: operations['listPlaybooks']['parameters']['query'] };
    input: { query: Filled<operations['listPlaybooks']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listPlaybooks']['responses'][200]['content']['application/json'] };
  };
  createPlaybook: {
    request: { body: string | Uint8Array };
    input: { body: AsyncIterable<Uint8Array> };
    reply: { status: 201; body: operations['createPlaybook']['responses'][201]['content']['application/json'] };
  };
  validatePlaybook: {
    request: { body: string | Uint8Array };
    input: { body: AsyncIterable<Uint8Array> };
    reply: { status: 200; body: operations['validatePlaybook']['responses'][200]['content']['application/json'] };
  };
  getPlaybook: {
    request: { path: operations['getPlaybook']['parameters']['path'] };
    input: { path: operations['getPlaybook']['parameters']['path'] };
    reply: { status: 200; body: operations['getPlaybook']['responses'][200]['content']['application/json'] };
  };
  replacePlaybook: {
    request: { path: operations['replacePlaybook']['parameters']['path']; body: string | Uint8Array };
    input: { path: operations['replacePlaybook']['parameters']['path']; body: AsyncIterable<Uint8Array> };
    reply: { status: 200; body: operations['replacePlaybook']['responses'][200]['content']['application/json'] };
  };
  switchPlaybook: {
    request: { path: operations['switchPlaybook']['parameters']['path']; body: operations['switchPlaybook']['requestBody']['content']['application/json'] };
    input: { path: operations['switchPlaybook']['parameters']['path']; body: operations['switchPlaybook']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['switchPlaybook']['responses'][200]['content']['application/json'] };
  };
  deletePlaybook: {
    request: { path: operations['deletePlaybook']['parameters']['path'] };
    input: { path: operations['deletePlaybook']['parameters']['path'] };
    reply: { status: 204 };
  };
  listPlaybookVersions: {
    request: { path: operations['listPlaybookVersions']['parameters']['path']; query?: operations['listPlaybookVersions']['parameters']['query'] };
    input: { path: operations['listPlaybookVersions']['parameters']['path']; query: Filled<operations['listPlaybookVersions']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listPlaybookVersions']['responses'][200]['content']['application/json'] };
  };
  exportPlaybook: {
    request: { path: operations['exportPlaybook']['parameters']['path']; query?: operations['exportPlaybook']['parameters']['query'] };
    input: { path: operations['exportPlaybook']['parameters']['path']; query: Filled<operations['exportPlaybook']['parameters']['query'], 'format'> };
    reply: { status: 200; body: operations['exportPlaybook']['responses'][200]['content']['application/yaml']; type: 'application/yaml' } | { status: 200; body: operations['exportPlaybook']['responses'][200]['content']['application/json'] };
  };
  dryRunPlaybook: {
    request: { path: operations['dryRunPlaybook']['parameters']['path']; body: operations['dryRunPlaybook']['requestBody']['content']['application/json'] };
    input: { path: operations['dryRunPlaybook']['parameters']['path']; body: operations['dryRunPlaybook']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['dryRunPlaybook']['responses'][200]['content']['application/json'] };
  };
  getCoverage: {
    request: { query?: operations['getCoverage']['parameters']['query'] };
    input: { query: Filled<operations['getCoverage']['parameters']['query'], 'days'> };
    reply: { status: 200; body: operations['getCoverage']['responses'][200]['content']['application/json'] };
  };
  getPeriodReport: {
    request: { query?: operations['getPeriodReport']['parameters']['query'] };
    input: { query: Filled<operations['getPeriodReport']['parameters']['query'], never> };
    reply: { status: 200; body: operations['getPeriodReport']['responses'][200]['content']['text/html']; type: 'text/html' };
  };
  exportEvidence: {
    request: { query?: operations['exportEvidence']['parameters']['query'] };
    input: { query: Filled<operations['exportEvidence']['parameters']['query'], never> };
    reply: { status: 200; body: Uint8Array; type: 'application/zip' };
  };
  getEvidenceKey: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getEvidenceKey']['responses'][200]['content']['application/json'] };
  };
  getPlaybookSchema: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getPlaybookSchema']['responses'][200]['content']['application/json'] };
  };
  listActions: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listActions']['responses'][200]['content']['application/json'] };
  };
  executePlaybook: {
    request: { path: operations['executePlaybook']['parameters']['path']; body: operations['executePlaybook']['requestBody']['content']['application/json'] };
    input: { path: operations['executePlaybook']['parameters']['path']; body: operations['executePlaybook']['requestBody']['content']['application/json'] };
    reply: { status: 202; body: operations['executePlaybook']['responses'][202]['content']['application/json'] };
  };
  listRuns: {
    request: { query?: operations['listRuns']['parameters']['query'] };
    input: { query: Filled<operations['listRuns']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listRuns']['responses'][200]['content']['application/json'] };
  };
  getRun: {
    request: { path: operations['getRun']['parameters']['path'] };
    input: { path: operations['getRun']['parameters']['path'] };
    reply: { status: 200; body: operations['getRun']['responses'][200]['content']['application/json'] };
  };
  cancelRun: {
    request: { path: operations['cancelRun']['parameters']['path'] };
    input: { path: operations['cancelRun']['parameters']['path'] };
    reply: { status: 200; body: operations['cancelRun']['responses'][200]['content']['application/json'] };
  };
  resumeRun: {
    request: { path: operations['resumeRun']['parameters']['path'] };
    input: { path: operations['resumeRun']['parameters']['path'] };
    reply: { status: 202; body: operations['resumeRun']['responses'][202]['content']['application/json'] };
  };
  undoRun: {
    request: { path: operations['undoRun']['parameters']['path']; query?: operations['undoRun']['parameters']['query'] };
    input: { path: operations['undoRun']['parameters']['path']; query: Filled<operations['undoRun']['parameters']['query'], never> };
    reply: { status: 202; body: operations['undoRun']['responses'][202]['content']['application/json'] };
  };
  listApprovals: {
    request: { query?: operations['listApprovals']['parameters']['query'] };
    input: { query: Filled<operations['listApprovals']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listApprovals']['responses'][200]['content']['application/json'] };
  };
  decideApproval: {
    request: { path: operations['decideApproval']['parameters']['path']; body: operations['decideApproval']['requestBody']['content']['application/json'] };
    input: { path: operations['decideApproval']['parameters']['path']; body: operations['decideApproval']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['decideApproval']['responses'][200]['content']['application/json'] };
  };
  listConnectors: {
    request: { query?: operations['listConnectors']['parameters']['query'] };
    input: { query: Filled<operations['listConnectors']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listConnectors']['responses'][200]['content']['application/json'] };
  };
  createConnector: {
    request: { body: operations['createConnector']['requestBody']['content']['application/json'] };
    input: { body: operations['createConnector']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createConnector']['responses'][201]['content']['application/json'] };
  };
  updateConnector: {
    request: { path: operations['updateConnector']['parameters']['path']; body: operations['updateConnector']['requestBody']['content']['application/json'] };
    input: { path: operations['updateConnector']['parameters']['path']; body: operations['updateConnector']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateConnector']['responses'][200]['content']['application/json'] };
  };
  deleteConnector: {
    request: { path: operations['deleteConnector']['parameters']['path'] };
    input: { path: operations['deleteConnector']['parameters']['path'] };
    reply: { status: 204 };
  };
  testConnector: {
    request: { path: operations['testConnector']['parameters']['path'] };
    input: { path: operations['testConnector']['parameters']['path'] };
    reply: { status: 200; body: operations['testConnector']['responses'][200]['content']['application/json'] };
  };
  listWebhooks: {
    request: { query?: operations['listWebhooks']['parameters']['query'] };
    input: { query: Filled<operations['listWebhooks']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listWebhooks']['responses'][200]['content']['application/json'] };
  };
  createWebhook: {
    request: { body: operations['createWebhook']['requestBody']['content']['application/json'] };
    input: { body: operations['createWebhook']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createWebhook']['responses'][201]['content']['application/json'] };
  };
  deleteWebhook: {
    request: { path: operations['deleteWebhook']['parameters']['path'] };
    input: { path: operations['deleteWebhook']['parameters']['path'] };
    reply: { status: 204 };
  };
  receiveWebhook: {
    request: { path: operations['receiveWebhook']['parameters']['path']; body: string | Uint8Array };
    input: { path: operations['receiveWebhook']['parameters']['path']; body: AsyncIterable<Uint8Array> };
    reply: { status: 202; body: operations['receiveWebhook']['responses'][202]['content']['application/json'] };
  };
  listSubscriptions: {
    request: { query?: operations['listSubscriptions']['parameters']['query'] };
    input: { query: Filled<operations['listSubscriptions']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listSubscriptions']['responses'][200]['content']['application/json'] };
  };
  createSubscription: {
    request: { body: operations['createSubscription']['requestBody']['content']['application/json'] };
    input: { body: operations['createSubscription']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['createSubscription']['responses'][201]['content']['application/json'] };
  };
  updateSubscription: {
    request: { path: operations['updateSubscription']['parameters']['path']; body: operations['updateSubscription']['requestBody']['content']['application/json'] };
    input: { path: operations['updateSubscription']['parameters']['path']; body: operations['updateSubscription']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateSubscription']['responses'][200]['content']['application/json'] };
  };
  deleteSubscription: {
    request: { path: operations['deleteSubscription']['parameters']['path'] };
    input: { path: operations['deleteSubscription']['parameters']['path'] };
    reply: { status: 204 };
  };
  listDeliveries: {
    request: { query?: operations['listDeliveries']['parameters']['query'] };
    input: { query: Filled<operations['listDeliveries']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listDeliveries']['responses'][200]['content']['application/json'] };
  };
  retryDelivery: {
    request: { path: operations['retryDelivery']['parameters']['path'] };
    input: { path: operations['retryDelivery']['parameters']['path'] };
    reply: { status: 202; body: operations['retryDelivery']['responses'][202]['content']['application/json'] };
  };
  listAlerts: {
    request: { query?: operations['listAlerts']['parameters']['query'] };
    input: { query: Filled<operations['listAlerts']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listAlerts']['responses'][200]['content']['application/json'] };
  };
  createAlert: {
    request: { body: operations['createAlert']['requestBody']['content']['application/json'] };
    input: { body: operations['createAlert']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['createAlert']['responses'][200]['content']['application/json'] } | { status: 201; body: operations['createAlert']['responses'][201]['content']['application/json'] };
  };
  getAlert: {
    request: { path: operations['getAlert']['parameters']['path'] };
    input: { path: operations['getAlert']['parameters']['path'] };
    reply: { status: 200; body: operations['getAlert']['responses'][200]['content']['application/json'] };
  };
  updateAlert: {
    request: { path: operations['updateAlert']['parameters']['path']; body: operations['updateAlert']['requestBody']['content']['application/json'] };
    input: { path: operations['updateAlert']['parameters']['path']; body: operations['updateAlert']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateAlert']['responses'][200]['content']['application/json'] };
  };
  listCases: {
    request: { query?: operations['listCases']['parameters']['query'] };
    input: { query: Filled<operations['listCases']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCases']['responses'][200]['content']['application/json'] };
  };
  createCase: {
    request: { body: operations['createCase']['requestBody']['content']['application/json'] };
    input: { body: operations['createCase']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['createCase']['responses'][200]['content']['application/json'] } | { status: 201; body: operations['createCase']['responses'][201]['content']['application/json'] };
  };
  getCase: {
    request: { path: operations['getCase']['parameters']['path'] };
    input: { path: operations['getCase']['parameters']['path'] };
    reply: { status: 200; body: operations['getCase']['responses'][200]['content']['application/json'] };
  };
  updateCase: {
    request: { path: operations['updateCase']['parameters']['path']; body: operations['updateCase']['requestBody']['content']['application/json'] };
    input: { path: operations['updateCase']['parameters']['path']; body: operations['updateCase']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateCase']['responses'][200]['content']['application/json'] };
  };
  linkCase: {
    request: { path: operations['linkCase']['parameters']['path']; body: operations['linkCase']['requestBody']['content']['application/json'] };
    input: { path: operations['linkCase']['parameters']['path']; body: operations['linkCase']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['linkCase']['responses'][200]['content']['application/json'] };
  };
  commentOnCase: {
    request: { path: operations['commentOnCase']['parameters']['path']; body: operations['commentOnCase']['requestBody']['content']['application/json'] };
    input: { path: operations['commentOnCase']['parameters']['path']; body: operations['commentOnCase']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['commentOnCase']['responses'][201]['content']['application/json'] };
  };
  listCaseTimeline: {
    request: { path: operations['listCaseTimeline']['parameters']['path']; query?: operations['listCaseTimeline']['parameters']['query'] };
    input: { path: operations['listCaseTimeline']['parameters']['path']; query: Filled<operations['listCaseTimeline']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listCaseTimeline']['responses'][200]['content']['application/json'] };
  };
  getResponderInfo: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getResponderInfo']['responses'][200]['content']['application/json'] };
  };
  getResponderHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getResponderHealth']['responses'][200]['content']['application/json'] };
  };
  listTools: {
    request: { query?: operations['listTools']['parameters']['query'] };
    input: { query: Filled<operations['listTools']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listTools']['responses'][200]['content']['application/json'] };
  };
  uploadToolFile: {
    request: { body: string | Uint8Array };
    input: { body: AsyncIterable<Uint8Array> };
    reply: { status: 201; body: operations['uploadToolFile']['responses'][201]['content']['application/json'] };
  };
  getTool: {
    request: { path: operations['getTool']['parameters']['path'] };
    input: { path: operations['getTool']['parameters']['path'] };
    reply: { status: 200; body: operations['getTool']['responses'][200]['content']['application/json'] };
  };
  executeTool: {
    request: { path: operations['executeTool']['parameters']['path']; body: operations['executeTool']['requestBody']['content']['application/json'] };
    input: { path: operations['executeTool']['parameters']['path']; body: operations['executeTool']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['executeTool']['responses'][200]['content']['application/json'] } | { status: 202; body: operations['executeTool']['responses'][202]['content']['application/json'] };
  };
  getExecution: {
    request: { path: operations['getExecution']['parameters']['path'] };
    input: { path: operations['getExecution']['parameters']['path'] };
    reply: { status: 200; body: operations['getExecution']['responses'][200]['content']['application/json'] };
  };
  cancelExecution: {
    request: { path: operations['cancelExecution']['parameters']['path'] };
    input: { path: operations['cancelExecution']['parameters']['path'] };
    reply: { status: 200; body: operations['cancelExecution']['responses'][200]['content']['application/json'] };
  };
  getExecutionReport: {
    request: { path: operations['getExecutionReport']['parameters']['path'] };
    input: { path: operations['getExecutionReport']['parameters']['path'] };
    reply: { status: 200; body: operations['getExecutionReport']['responses'][200]['content']['text/markdown']; type: 'text/markdown' };
  };
  getExecutionOutput: {
    request: { path: operations['getExecutionOutput']['parameters']['path'] };
    input: { path: operations['getExecutionOutput']['parameters']['path'] };
    reply: { status: 200; body: operations['getExecutionOutput']['responses'][200]['content']['application/json'] };
  };
  listTasks: {
    request: { query?: operations['listTasks']['parameters']['query'] };
    input: { query: Filled<operations['listTasks']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listTasks']['responses'][200]['content']['application/json'] };
  };
  getTask: {
    request: { path: operations['getTask']['parameters']['path'] };
    input: { path: operations['getTask']['parameters']['path'] };
    reply: { status: 200; body: operations['getTask']['responses'][200]['content']['application/json'] };
  };
  cancelTask: {
    request: { path: operations['cancelTask']['parameters']['path'] };
    input: { path: operations['cancelTask']['parameters']['path'] };
    reply: { status: 200; body: operations['cancelTask']['responses'][200]['content']['application/json'] };
  };
  getCallbackSecret: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getCallbackSecret']['responses'][200]['content']['application/json'] };
  };
  listToolProviders: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listToolProviders']['responses'][200]['content']['application/json'] };
  };
  updateToolProvider: {
    request: { path: operations['updateToolProvider']['parameters']['path']; body: operations['updateToolProvider']['requestBody']['content']['application/json'] };
    input: { path: operations['updateToolProvider']['parameters']['path']; body: operations['updateToolProvider']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['updateToolProvider']['responses'][200]['content']['application/json'] };
  };
  getToolsSystemInfo: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getToolsSystemInfo']['responses'][200]['content']['application/json'] };
  };
  getToolsMetrics: {
    request: { query?: operations['getToolsMetrics']['parameters']['query'] };
    input: { query: Filled<operations['getToolsMetrics']['parameters']['query'], 'time_range'> };
    reply: { status: 200; body: operations['getToolsMetrics']['responses'][200]['content']['application/json'] };
  };
  listScanScope: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listScanScope']['responses'][200]['content']['application/json'] };
  };
  checkScanScope: {
    request: { body: operations['checkScanScope']['requestBody']['content']['application/json'] };
    input: { body: operations['checkScanScope']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['checkScanScope']['responses'][200]['content']['application/json'] };
  };
  listTeamScanScope: {
    request: { path: operations['listTeamScanScope']['parameters']['path'] };
    input: { path: operations['listTeamScanScope']['parameters']['path'] };
    reply: { status: 200; body: operations['listTeamScanScope']['responses'][200]['content']['application/json'] };
  };
  approveScanTarget: {
    request: { path: operations['approveScanTarget']['parameters']['path']; body: operations['approveScanTarget']['requestBody']['content']['application/json'] };
    input: { path: operations['approveScanTarget']['parameters']['path']; body: operations['approveScanTarget']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['approveScanTarget']['responses'][201]['content']['application/json'] };
  };
  withdrawScanTarget: {
    request: { path: operations['withdrawScanTarget']['parameters']['path'] };
    input: { path: operations['withdrawScanTarget']['parameters']['path'] };
    reply: { status: 204 };
  };
  getToolsHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getToolsHealth']['responses'][200]['content']['application/json'] };
  };
}
