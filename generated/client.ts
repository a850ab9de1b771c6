// Generated from specs/ by `npm run generate`. Do not edit.
import type { Exchanges } from './exchanges.ts';
import { type Operation, operations } from './operations.ts';

export interface ClientRequest {
  path?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

/** Carries a request to its operation, and rejects unless the reply is a success. */
export type Transport = (
  operation: Operation,
  request: ClientRequest,
) => Promise<{ status: number; body?: unknown }>;

export type Client = ReturnType<typeof createClient>;

export function createClient(send: Transport) {
  return {
    /** Describe the agents service */
    getAgentsInfo: (request: Exchanges['getAgentsInfo']['request'] = {}) =>
      send(operations.getAgentsInfo, request) as Promise<Exchanges['getAgentsInfo']['reply']>,
    /** Analyse an indicator */
    analyzeIndicator: (request: Exchanges['analyzeIndicator']['request']) =>
      send(operations.analyzeIndicator, request) as Promise<Exchanges['analyzeIndicator']['reply']>,
    /** Analyse several indicators */
    analyzeBatch: (request: Exchanges['analyzeBatch']['request']) =>
      send(operations.analyzeBatch, request) as Promise<Exchanges['analyzeBatch']['reply']>,
    /** Get an analysis */
    getAnalysis: (request: Exchanges['getAnalysis']['request']) =>
      send(operations.getAnalysis, request) as Promise<Exchanges['getAnalysis']['reply']>,
    /** Cancel an analysis */
    cancelAnalysis: (request: Exchanges['cancelAnalysis']['request']) =>
      send(operations.cancelAnalysis, request) as Promise<Exchanges['cancelAnalysis']['reply']>,
    /** List analyses */
    listAnalyses: (request: Exchanges['listAnalyses']['request'] = {}) =>
      send(operations.listAnalyses, request) as Promise<Exchanges['listAnalyses']['reply']>,
    /** Get the team's figures of analyses */
    getAgentsStats: (request: Exchanges['getAgentsStats']['request'] = {}) =>
      send(operations.getAgentsStats, request) as Promise<Exchanges['getAgentsStats']['reply']>,
    /** Check the agents service */
    getAgentsHealth: (request: Exchanges['getAgentsHealth']['request'] = {}) =>
      send(operations.getAgentsHealth, request) as Promise<Exchanges['getAgentsHealth']['reply']>,
    /** Exchange an MCP message */
    serveMcp: (request: Exchanges['serveMcp']['request']) =>
      send(operations.serveMcp, request) as Promise<Exchanges['serveMcp']['reply']>,
    /** List cloud providers */
    listCloudProviders: (request: Exchanges['listCloudProviders']['request'] = {}) =>
      send(operations.listCloudProviders, request) as Promise<Exchanges['listCloudProviders']['reply']>,
    /** List cloud checks */
    listCloudChecks: (request: Exchanges['listCloudChecks']['request'] = {}) =>
      send(operations.listCloudChecks, request) as Promise<Exchanges['listCloudChecks']['reply']>,
    /** List compliance frameworks */
    listCloudFrameworks: (request: Exchanges['listCloudFrameworks']['request'] = {}) =>
      send(operations.listCloudFrameworks, request) as Promise<Exchanges['listCloudFrameworks']['reply']>,
    /** Get the IAM policy for scans */
    getCloudScanPolicy: (request: Exchanges['getCloudScanPolicy']['request'] = {}) =>
      send(operations.getCloudScanPolicy, request) as Promise<Exchanges['getCloudScanPolicy']['reply']>,
    /** List cloud scans */
    listCloudScans: (request: Exchanges['listCloudScans']['request'] = {}) =>
      send(operations.listCloudScans, request) as Promise<Exchanges['listCloudScans']['reply']>,
    /** Start a cloud scan */
    startCloudScan: (request: Exchanges['startCloudScan']['request']) =>
      send(operations.startCloudScan, request) as Promise<Exchanges['startCloudScan']['reply']>,
    /** Start several cloud scans */
    startCloudScanBatch: (request: Exchanges['startCloudScanBatch']['request']) =>
      send(operations.startCloudScanBatch, request) as Promise<Exchanges['startCloudScanBatch']['reply']>,
    /** Get a batch of cloud scans */
    getCloudScanBatch: (request: Exchanges['getCloudScanBatch']['request']) =>
      send(operations.getCloudScanBatch, request) as Promise<Exchanges['getCloudScanBatch']['reply']>,
    /** Get a cloud scan */
    getCloudScan: (request: Exchanges['getCloudScan']['request']) =>
      send(operations.getCloudScan, request) as Promise<Exchanges['getCloudScan']['reply']>,
    /** Cancel a cloud scan */
    cancelCloudScan: (request: Exchanges['cancelCloudScan']['request']) =>
      send(operations.cancelCloudScan, request) as Promise<Exchanges['cancelCloudScan']['reply']>,
    /** Get a cloud scan's report */
    getCloudScanReport: (request: Exchanges['getCloudScanReport']['request']) =>
      send(operations.getCloudScanReport, request) as Promise<Exchanges['getCloudScanReport']['reply']>,
    /** List a cloud scan's results */
    listCloudResults: (request: Exchanges['listCloudResults']['request']) =>
      send(operations.listCloudResults, request) as Promise<Exchanges['listCloudResults']['reply']>,
    /** List a cloud scan's resources */
    listCloudResources: (request: Exchanges['listCloudResources']['request']) =>
      send(operations.listCloudResources, request) as Promise<Exchanges['listCloudResources']['reply']>,
    /** Get a cloud scan's coverage */
    getCloudScanCoverage: (request: Exchanges['getCloudScanCoverage']['request']) =>
      send(operations.getCloudScanCoverage, request) as Promise<Exchanges['getCloudScanCoverage']['reply']>,
    /** Compare two cloud scans */
    getCloudScanDiff: (request: Exchanges['getCloudScanDiff']['request']) =>
      send(operations.getCloudScanDiff, request) as Promise<Exchanges['getCloudScanDiff']['reply']>,
    /** Export a cloud scan */
    exportCloudScan: (request: Exchanges['exportCloudScan']['request']) =>
      send(operations.exportCloudScan, request) as Promise<Exchanges['exportCloudScan']['reply']>,
    /** Get a cloud scan's compliance */
    getCloudScanCompliance: (request: Exchanges['getCloudScanCompliance']['request']) =>
      send(operations.getCloudScanCompliance, request) as Promise<Exchanges['getCloudScanCompliance']['reply']>,
    /** Get the cloud dashboard */
    getCloudDashboard: (request: Exchanges['getCloudDashboard']['request'] = {}) =>
      send(operations.getCloudDashboard, request) as Promise<Exchanges['getCloudDashboard']['reply']>,
    /** Get the team's cloud compliance */
    getCloudComplianceSummary: (request: Exchanges['getCloudComplianceSummary']['request'] = {}) =>
      send(operations.getCloudComplianceSummary, request) as Promise<Exchanges['getCloudComplianceSummary']['reply']>,
    /** List the team's cloud findings */
    listCloudFindings: (request: Exchanges['listCloudFindings']['request'] = {}) =>
      send(operations.listCloudFindings, request) as Promise<Exchanges['listCloudFindings']['reply']>,
    /** List saved cloud accounts */
    listCloudAccounts: (request: Exchanges['listCloudAccounts']['request'] = {}) =>
      send(operations.listCloudAccounts, request) as Promise<Exchanges['listCloudAccounts']['reply']>,
    /** Save a cloud account */
    saveCloudAccount: (request: Exchanges['saveCloudAccount']['request']) =>
      send(operations.saveCloudAccount, request) as Promise<Exchanges['saveCloudAccount']['reply']>,
    /** Get the team's external id */
    getCloudAccountSetup: (request: Exchanges['getCloudAccountSetup']['request'] = {}) =>
      send(operations.getCloudAccountSetup, request) as Promise<Exchanges['getCloudAccountSetup']['reply']>,
    /** Get a saved cloud account */
    getCloudAccount: (request: Exchanges['getCloudAccount']['request']) =>
      send(operations.getCloudAccount, request) as Promise<Exchanges['getCloudAccount']['reply']>,
    /** Change a saved cloud account */
    updateCloudAccount: (request: Exchanges['updateCloudAccount']['request']) =>
      send(operations.updateCloudAccount, request) as Promise<Exchanges['updateCloudAccount']['reply']>,
    /** Delete a saved cloud account */
    deleteCloudAccount: (request: Exchanges['deleteCloudAccount']['request']) =>
      send(operations.deleteCloudAccount, request) as Promise<Exchanges['deleteCloudAccount']['reply']>,
    /** Scan a saved cloud account */
    scanCloudAccount: (request: Exchanges['scanCloudAccount']['request']) =>
      send(operations.scanCloudAccount, request) as Promise<Exchanges['scanCloudAccount']['reply']>,
    /** List mutes */
    listCloudMutes: (request: Exchanges['listCloudMutes']['request'] = {}) =>
      send(operations.listCloudMutes, request) as Promise<Exchanges['listCloudMutes']['reply']>,
    /** Mute a check */
    createCloudMute: (request: Exchanges['createCloudMute']['request']) =>
      send(operations.createCloudMute, request) as Promise<Exchanges['createCloudMute']['reply']>,
    /** Delete a mute */
    deleteCloudMute: (request: Exchanges['deleteCloudMute']['request']) =>
      send(operations.deleteCloudMute, request) as Promise<Exchanges['deleteCloudMute']['reply']>,
    /** Check the cspm service */
    getCloudHealth: (request: Exchanges['getCloudHealth']['request'] = {}) =>
      send(operations.getCloudHealth, request) as Promise<Exchanges['getCloudHealth']['reply']>,
    /** Check that the cspm service runs */
    getCloudLiveness: (request: Exchanges['getCloudLiveness']['request'] = {}) =>
      send(operations.getCloudLiveness, request) as Promise<Exchanges['getCloudLiveness']['reply']>,
    /** Search indicators */
    searchIndicators: (request: Exchanges['searchIndicators']['request'] = {}) =>
      send(operations.searchIndicators, request) as Promise<Exchanges['searchIndicators']['reply']>,
    /** Look up many values */
    lookUpIndicators: (request: Exchanges['lookUpIndicators']['request']) =>
      send(operations.lookUpIndicators, request) as Promise<Exchanges['lookUpIndicators']['reply']>,
    /** Add an indicator */
    addIndicator: (request: Exchanges['addIndicator']['request']) =>
      send(operations.addIndicator, request) as Promise<Exchanges['addIndicator']['reply']>,
    /** Export indicators or a block list */
    exportIndicators: (request: Exchanges['exportIndicators']['request'] = {}) =>
      send(operations.exportIndicators, request) as Promise<Exchanges['exportIndicators']['reply']>,
    /** Get an indicator */
    getIndicator: (request: Exchanges['getIndicator']['request']) =>
      send(operations.getIndicator, request) as Promise<Exchanges['getIndicator']['reply']>,
    /** Edit or revoke an indicator */
    updateIndicator: (request: Exchanges['updateIndicator']['request']) =>
      send(operations.updateIndicator, request) as Promise<Exchanges['updateIndicator']['reply']>,
    /** Take back what the team entered for an indicator */
    resetIndicator: (request: Exchanges['resetIndicator']['request']) =>
      send(operations.resetIndicator, request) as Promise<Exchanges['resetIndicator']['reply']>,
    /** Report a sighting */
    reportSighting: (request: Exchanges['reportSighting']['request']) =>
      send(operations.reportSighting, request) as Promise<Exchanges['reportSighting']['reply']>,
    /** List sightings */
    listSightings: (request: Exchanges['listSightings']['request'] = {}) =>
      send(operations.listSightings, request) as Promise<Exchanges['listSightings']['reply']>,
    /** Get what is known of an address */
    getIpIntelligence: (request: Exchanges['getIpIntelligence']['request']) =>
      send(operations.getIpIntelligence, request) as Promise<Exchanges['getIpIntelligence']['reply']>,
    /** Get what is known of a domain */
    getDomainIntelligence: (request: Exchanges['getDomainIntelligence']['request']) =>
      send(operations.getDomainIntelligence, request) as Promise<Exchanges['getDomainIntelligence']['reply']>,
    /** Get what is known of a file hash */
    getHashIntelligence: (request: Exchanges['getHashIntelligence']['request']) =>
      send(operations.getHashIntelligence, request) as Promise<Exchanges['getHashIntelligence']['reply']>,
    /** List sources */
    listSources: (request: Exchanges['listSources']['request'] = {}) =>
      send(operations.listSources, request) as Promise<Exchanges['listSources']['reply']>,
    /** Create a source */
    createSource: (request: Exchanges['createSource']['request']) =>
      send(operations.createSource, request) as Promise<Exchanges['createSource']['reply']>,
    /** Get a source */
    getSource: (request: Exchanges['getSource']['request']) =>
      send(operations.getSource, request) as Promise<Exchanges['getSource']['reply']>,
    /** Change a source */
    updateSource: (request: Exchanges['updateSource']['request']) =>
      send(operations.updateSource, request) as Promise<Exchanges['updateSource']['reply']>,
    /** Delete a source */
    deleteSource: (request: Exchanges['deleteSource']['request']) =>
      send(operations.deleteSource, request) as Promise<Exchanges['deleteSource']['reply']>,
    /** Refresh a source now */
    refreshSource: (request: Exchanges['refreshSource']['request']) =>
      send(operations.refreshSource, request) as Promise<Exchanges['refreshSource']['reply']>,
    /** Stream what a source has added */
    streamSource: (request: Exchanges['streamSource']['request']) =>
      send(operations.streamSource, request) as Promise<Exchanges['streamSource']['reply']>,
    /** List the public feeds */
    listPublicFeeds: (request: Exchanges['listPublicFeeds']['request'] = {}) =>
      send(operations.listPublicFeeds, request) as Promise<Exchanges['listPublicFeeds']['reply']>,
    /** Enable or change a public feed */
    updatePublicFeed: (request: Exchanges['updatePublicFeed']['request']) =>
      send(operations.updatePublicFeed, request) as Promise<Exchanges['updatePublicFeed']['reply']>,
    /** Remove a public feed's data */
    removePublicFeed: (request: Exchanges['removePublicFeed']['request']) =>
      send(operations.removePublicFeed, request) as Promise<Exchanges['removePublicFeed']['reply']>,
    /** Refresh a public feed now */
    refreshPublicFeed: (request: Exchanges['refreshPublicFeed']['request']) =>
      send(operations.refreshPublicFeed, request) as Promise<Exchanges['refreshPublicFeed']['reply']>,
    /** Hold a value against the allow-lists */
    checkAllowLists: (request: Exchanges['checkAllowLists']['request']) =>
      send(operations.checkAllowLists, request) as Promise<Exchanges['checkAllowLists']['reply']>,
    /** List the allowed values */
    listAllowed: (request: Exchanges['listAllowed']['request'] = {}) =>
      send(operations.listAllowed, request) as Promise<Exchanges['listAllowed']['reply']>,
    /** Allow a value */
    allowValue: (request: Exchanges['allowValue']['request']) =>
      send(operations.allowValue, request) as Promise<Exchanges['allowValue']['reply']>,
    /** Remove an allowed value */
    disallowValue: (request: Exchanges['disallowValue']['request']) =>
      send(operations.disallowValue, request) as Promise<Exchanges['disallowValue']['reply']>,
    /** List the warninglists */
    listWarninglists: (request: Exchanges['listWarninglists']['request'] = {}) =>
      send(operations.listWarninglists, request) as Promise<Exchanges['listWarninglists']['reply']>,
    /** Import a MISP warninglist */
    importWarninglist: (request: Exchanges['importWarninglist']['request']) =>
      send(operations.importWarninglist, request) as Promise<Exchanges['importWarninglist']['reply']>,
    /** Delete a warninglist */
    deleteWarninglist: (request: Exchanges['deleteWarninglist']['request']) =>
      send(operations.deleteWarninglist, request) as Promise<Exchanges['deleteWarninglist']['reply']>,
    /** Send telemetry events */
    ingestTelemetry: (request: Exchanges['ingestTelemetry']['request']) =>
      send(operations.ingestTelemetry, request) as Promise<Exchanges['ingestTelemetry']['reply']>,
    /** Search telemetry */
    searchTelemetry: (request: Exchanges['searchTelemetry']['request'] = {}) =>
      send(operations.searchTelemetry, request) as Promise<Exchanges['searchTelemetry']['reply']>,
    /** Count telemetry */
    getTelemetryStatistics: (request: Exchanges['getTelemetryStatistics']['request'] = {}) =>
      send(operations.getTelemetryStatistics, request) as Promise<Exchanges['getTelemetryStatistics']['reply']>,
    /** List sensors */
    listSensors: (request: Exchanges['listSensors']['request'] = {}) =>
      send(operations.listSensors, request) as Promise<Exchanges['listSensors']['reply']>,
    /** Forget a sensor */
    forgetSensor: (request: Exchanges['forgetSensor']['request']) =>
      send(operations.forgetSensor, request) as Promise<Exchanges['forgetSensor']['reply']>,
    /** Get the team's data settings */
    getDataSettings: (request: Exchanges['getDataSettings']['request'] = {}) =>
      send(operations.getDataSettings, request) as Promise<Exchanges['getDataSettings']['reply']>,
    /** Change the team's data settings */
    updateDataSettings: (request: Exchanges['updateDataSettings']['request']) =>
      send(operations.updateDataSettings, request) as Promise<Exchanges['updateDataSettings']['reply']>,
    /** Discover the TAXII server */
    discoverTaxii: (request: Exchanges['discoverTaxii']['request'] = {}) =>
      send(operations.discoverTaxii, request) as Promise<Exchanges['discoverTaxii']['reply']>,
    /** Get the TAXII API root */
    getTaxiiRoot: (request: Exchanges['getTaxiiRoot']['request'] = {}) =>
      send(operations.getTaxiiRoot, request) as Promise<Exchanges['getTaxiiRoot']['reply']>,
    /** List the TAXII collections */
    listTaxiiCollections: (request: Exchanges['listTaxiiCollections']['request'] = {}) =>
      send(operations.listTaxiiCollections, request) as Promise<Exchanges['listTaxiiCollections']['reply']>,
    /** Get a TAXII collection */
    getTaxiiCollection: (request: Exchanges['getTaxiiCollection']['request']) =>
      send(operations.getTaxiiCollection, request) as Promise<Exchanges['getTaxiiCollection']['reply']>,
    /** Get a TAXII collection's objects */
    listTaxiiObjects: (request: Exchanges['listTaxiiObjects']['request']) =>
      send(operations.listTaxiiObjects, request) as Promise<Exchanges['listTaxiiObjects']['reply']>,
    /** Get a TAXII collection's manifest */
    getTaxiiManifest: (request: Exchanges['getTaxiiManifest']['request']) =>
      send(operations.getTaxiiManifest, request) as Promise<Exchanges['getTaxiiManifest']['reply']>,
    /** Get a TAXII object */
    getTaxiiObject: (request: Exchanges['getTaxiiObject']['request']) =>
      send(operations.getTaxiiObject, request) as Promise<Exchanges['getTaxiiObject']['reply']>,
    /** List a TAXII object's versions */
    listTaxiiVersions: (request: Exchanges['listTaxiiVersions']['request']) =>
      send(operations.listTaxiiVersions, request) as Promise<Exchanges['listTaxiiVersions']['reply']>,
    /** Import a feed or a list of indicators */
    importFeed: (request: Exchanges['importFeed']['request']) =>
      send(operations.importFeed, request) as Promise<Exchanges['importFeed']['reply']>,
    /** Get a feed import */
    getFeedImport: (request: Exchanges['getFeedImport']['request']) =>
      send(operations.getFeedImport, request) as Promise<Exchanges['getFeedImport']['reply']>,
    /** Check the data service */
    getDataHealth: (request: Exchanges['getDataHealth']['request'] = {}) =>
      send(operations.getDataHealth, request) as Promise<Exchanges['getDataHealth']['reply']>,
    /** Look up CVEs */
    lookUpCves: (request: Exchanges['lookUpCves']['request']) =>
      send(operations.lookUpCves, request) as Promise<Exchanges['lookUpCves']['reply']>,
    /** List the newest entries of CISA's catalog */
    listNewestExploited: (request: Exchanges['listNewestExploited']['request'] = {}) =>
      send(operations.listNewestExploited, request) as Promise<Exchanges['listNewestExploited']['reply']>,
    /** List the sources of CVE facts */
    listCveSources: (request: Exchanges['listCveSources']['request'] = {}) =>
      send(operations.listCveSources, request) as Promise<Exchanges['listCveSources']['reply']>,
    /** Enable or move a source of CVE facts */
    updateCveSource: (request: Exchanges['updateCveSource']['request']) =>
      send(operations.updateCveSource, request) as Promise<Exchanges['updateCveSource']['reply']>,
    /** Download a source of CVE facts now */
    refreshCveSource: (request: Exchanges['refreshCveSource']['request']) =>
      send(operations.refreshCveSource, request) as Promise<Exchanges['refreshCveSource']['reply']>,
    /** Upload KEV, EPSS or CVE records */
    importCveFacts: (request: Exchanges['importCveFacts']['request']) =>
      send(operations.importCveFacts, request) as Promise<Exchanges['importCveFacts']['reply']>,
    /** Get an upload of CVE facts */
    getCveImport: (request: Exchanges['getCveImport']['request']) =>
      send(operations.getCveImport, request) as Promise<Exchanges['getCveImport']['reply']>,
    /** Open the console */
    getConsole: (request: Exchanges['getConsole']['request'] = {}) =>
      send(operations.getConsole, request) as Promise<Exchanges['getConsole']['reply']>,
    /** Get a file of the console */
    getConsoleFile: (request: Exchanges['getConsoleFile']['request']) =>
      send(operations.getConsoleFile, request) as Promise<Exchanges['getConsoleFile']['reply']>,
    /** Check the platform */
    getHealth: (request: Exchanges['getHealth']['request'] = {}) =>
      send(operations.getHealth, request) as Promise<Exchanges['getHealth']['reply']>,
    /** Check that the process answers */
    getLiveness: (request: Exchanges['getLiveness']['request'] = {}) =>
      send(operations.getLiveness, request) as Promise<Exchanges['getLiveness']['reply']>,
    /** Check that the process can serve */
    getReadiness: (request: Exchanges['getReadiness']['request'] = {}) =>
      send(operations.getReadiness, request) as Promise<Exchanges['getReadiness']['reply']>,
    /** Read the metrics */
    getPrometheusMetrics: (request: Exchanges['getPrometheusMetrics']['request'] = {}) =>
      send(operations.getPrometheusMetrics, request) as Promise<Exchanges['getPrometheusMetrics']['reply']>,
    /** Get the OpenAPI document */
    getOpenApi: (request: Exchanges['getOpenApi']['request'] = {}) =>
      send(operations.getOpenApi, request) as Promise<Exchanges['getOpenApi']['reply']>,
    /** Read the API reference */
    getDocs: (request: Exchanges['getDocs']['request'] = {}) =>
      send(operations.getDocs, request) as Promise<Exchanges['getDocs']['reply']>,
    /** Get a file of the API reference */
    getDocsFile: (request: Exchanges['getDocsFile']['request']) =>
      send(operations.getDocsFile, request) as Promise<Exchanges['getDocsFile']['reply']>,
    /** List assets */
    listAssets: (request: Exchanges['listAssets']['request'] = {}) =>
      send(operations.listAssets, request) as Promise<Exchanges['listAssets']['reply']>,
    /** Create an asset */
    createAsset: (request: Exchanges['createAsset']['request']) =>
      send(operations.createAsset, request) as Promise<Exchanges['createAsset']['reply']>,
    /** Get an asset */
    getAsset: (request: Exchanges['getAsset']['request']) =>
      send(operations.getAsset, request) as Promise<Exchanges['getAsset']['reply']>,
    /** Change an asset */
    updateAsset: (request: Exchanges['updateAsset']['request']) =>
      send(operations.updateAsset, request) as Promise<Exchanges['updateAsset']['reply']>,
    /** Delete an asset */
    deleteAsset: (request: Exchanges['deleteAsset']['request']) =>
      send(operations.deleteAsset, request) as Promise<Exchanges['deleteAsset']['reply']>,
    /** List vulnerabilities */
    listVulnerabilities: (request: Exchanges['listVulnerabilities']['request'] = {}) =>
      send(operations.listVulnerabilities, request) as Promise<Exchanges['listVulnerabilities']['reply']>,
    /** Record a vulnerability by hand */
    createVulnerability: (request: Exchanges['createVulnerability']['request']) =>
      send(operations.createVulnerability, request) as Promise<Exchanges['createVulnerability']['reply']>,
    /** Get a vulnerability */
    getVulnerability: (request: Exchanges['getVulnerability']['request']) =>
      send(operations.getVulnerability, request) as Promise<Exchanges['getVulnerability']['reply']>,
    /** Triage a vulnerability */
    updateVulnerability: (request: Exchanges['updateVulnerability']['request']) =>
      send(operations.updateVulnerability, request) as Promise<Exchanges['updateVulnerability']['reply']>,
    /** List where a vulnerability occurs */
    listOccurrences: (request: Exchanges['listOccurrences']['request']) =>
      send(operations.listOccurrences, request) as Promise<Exchanges['listOccurrences']['reply']>,
    /** Import a scanner report */
    importReport: (request: Exchanges['importReport']['request']) =>
      send(operations.importReport, request) as Promise<Exchanges['importReport']['reply']>,
    /** Save a tool's findings */
    saveToolRun: (request: Exchanges['saveToolRun']['request']) =>
      send(operations.saveToolRun, request) as Promise<Exchanges['saveToolRun']['reply']>,
    /** Get a report import */
    getReportImport: (request: Exchanges['getReportImport']['request']) =>
      send(operations.getReportImport, request) as Promise<Exchanges['getReportImport']['reply']>,
    /** Check the guardian service */
    getGuardianHealth: (request: Exchanges['getGuardianHealth']['request'] = {}) =>
      send(operations.getGuardianHealth, request) as Promise<Exchanges['getGuardianHealth']['reply']>,
    /** List an asset's software */
    listSoftware: (request: Exchanges['listSoftware']['request']) =>
      send(operations.listSoftware, request) as Promise<Exchanges['listSoftware']['reply']>,
    /** List an asset's services */
    listServices: (request: Exchanges['listServices']['request']) =>
      send(operations.listServices, request) as Promise<Exchanges['listServices']['reply']>,
    /** Scan an asset */
    scanAsset: (request: Exchanges['scanAsset']['request']) =>
      send(operations.scanAsset, request) as Promise<Exchanges['scanAsset']['reply']>,
    /** Export vulnerabilities */
    exportVulnerabilities: (request: Exchanges['exportVulnerabilities']['request'] = {}) =>
      send(operations.exportVulnerabilities, request) as Promise<Exchanges['exportVulnerabilities']['reply']>,
    /** Triage many vulnerabilities */
    updateVulnerabilities: (request: Exchanges['updateVulnerabilities']['request']) =>
      send(operations.updateVulnerabilities, request) as Promise<Exchanges['updateVulnerabilities']['reply']>,
    /** Assign a vulnerability */
    assignVulnerability: (request: Exchanges['assignVulnerability']['request']) =>
      send(operations.assignVulnerability, request) as Promise<Exchanges['assignVulnerability']['reply']>,
    /** Accept the risk of a vulnerability */
    acceptRisk: (request: Exchanges['acceptRisk']['request']) =>
      send(operations.acceptRisk, request) as Promise<Exchanges['acceptRisk']['reply']>,
    /** List a vulnerability's history */
    listHistory: (request: Exchanges['listHistory']['request']) =>
      send(operations.listHistory, request) as Promise<Exchanges['listHistory']['reply']>,
    /** Comment on a vulnerability */
    addComment: (request: Exchanges['addComment']['request']) =>
      send(operations.addComment, request) as Promise<Exchanges['addComment']['reply']>,
    /** Get the deadline policy */
    getPolicy: (request: Exchanges['getPolicy']['request'] = {}) =>
      send(operations.getPolicy, request) as Promise<Exchanges['getPolicy']['reply']>,
    /** Change the deadline policy */
    setPolicy: (request: Exchanges['setPolicy']['request']) =>
      send(operations.setPolicy, request) as Promise<Exchanges['setPolicy']['reply']>,
    /** List the work to do, by fix */
    listFixes: (request: Exchanges['listFixes']['request'] = {}) =>
      send(operations.listFixes, request) as Promise<Exchanges['listFixes']['reply']>,
    /** Get trends and the time to fix */
    getTrends: (request: Exchanges['getTrends']['request'] = {}) =>
      send(operations.getTrends, request) as Promise<Exchanges['getTrends']['reply']>,
    /** Ask whether the team is exposed, and where */
    getExposure: (request: Exchanges['getExposure']['request'] = {}) =>
      send(operations.getExposure, request) as Promise<Exchanges['getExposure']['reply']>,
    /** List the assets that no scan vouches for */
    listUnscannedAssets: (request: Exchanges['listUnscannedAssets']['request'] = {}) =>
      send(operations.listUnscannedAssets, request) as Promise<Exchanges['listUnscannedAssets']['reply']>,
    /** Export the decisions on vulnerabilities */
    exportHistory: (request: Exchanges['exportHistory']['request'] = {}) =>
      send(operations.exportHistory, request) as Promise<Exchanges['exportHistory']['reply']>,
    /** List scanners */
    listScanners: (request: Exchanges['listScanners']['request'] = {}) =>
      send(operations.listScanners, request) as Promise<Exchanges['listScanners']['reply']>,
    /** Register a scanner */
    createScanner: (request: Exchanges['createScanner']['request']) =>
      send(operations.createScanner, request) as Promise<Exchanges['createScanner']['reply']>,
    /** Get a scanner */
    getScanner: (request: Exchanges['getScanner']['request']) =>
      send(operations.getScanner, request) as Promise<Exchanges['getScanner']['reply']>,
    /** Change a scanner */
    updateScanner: (request: Exchanges['updateScanner']['request']) =>
      send(operations.updateScanner, request) as Promise<Exchanges['updateScanner']['reply']>,
    /** Delete a scanner */
    deleteScanner: (request: Exchanges['deleteScanner']['request']) =>
      send(operations.deleteScanner, request) as Promise<Exchanges['deleteScanner']['reply']>,
    /** Test a scanner */
    testScanner: (request: Exchanges['testScanner']['request']) =>
      send(operations.testScanner, request) as Promise<Exchanges['testScanner']['reply']>,
    /** List scan jobs */
    listScanJobs: (request: Exchanges['listScanJobs']['request'] = {}) =>
      send(operations.listScanJobs, request) as Promise<Exchanges['listScanJobs']['reply']>,
    /** Get a scan job */
    getScanJob: (request: Exchanges['getScanJob']['request']) =>
      send(operations.getScanJob, request) as Promise<Exchanges['getScanJob']['reply']>,
    /** Delete a scan job */
    deleteScanJob: (request: Exchanges['deleteScanJob']['request']) =>
      send(operations.deleteScanJob, request) as Promise<Exchanges['deleteScanJob']['reply']>,
    /** Cancel a scan job */
    cancelScanJob: (request: Exchanges['cancelScanJob']['request']) =>
      send(operations.cancelScanJob, request) as Promise<Exchanges['cancelScanJob']['reply']>,
    /** List scan schedules */
    listScanSchedules: (request: Exchanges['listScanSchedules']['request'] = {}) =>
      send(operations.listScanSchedules, request) as Promise<Exchanges['listScanSchedules']['reply']>,
    /** Change a scan schedule */
    updateScanSchedule: (request: Exchanges['updateScanSchedule']['request']) =>
      send(operations.updateScanSchedule, request) as Promise<Exchanges['updateScanSchedule']['reply']>,
    /** Delete a scan schedule */
    deleteScanSchedule: (request: Exchanges['deleteScanSchedule']['request']) =>
      send(operations.deleteScanSchedule, request) as Promise<Exchanges['deleteScanSchedule']['reply']>,
    /** List integrations */
    listIntegrations: (request: Exchanges['listIntegrations']['request'] = {}) =>
      send(operations.listIntegrations, request) as Promise<Exchanges['listIntegrations']['reply']>,
    /** Add an integration */
    createIntegration: (request: Exchanges['createIntegration']['request']) =>
      send(operations.createIntegration, request) as Promise<Exchanges['createIntegration']['reply']>,
    /** Get an integration */
    getIntegration: (request: Exchanges['getIntegration']['request']) =>
      send(operations.getIntegration, request) as Promise<Exchanges['getIntegration']['reply']>,
    /** Change an integration */
    updateIntegration: (request: Exchanges['updateIntegration']['request']) =>
      send(operations.updateIntegration, request) as Promise<Exchanges['updateIntegration']['reply']>,
    /** Delete an integration */
    deleteIntegration: (request: Exchanges['deleteIntegration']['request']) =>
      send(operations.deleteIntegration, request) as Promise<Exchanges['deleteIntegration']['reply']>,
    /** Test an integration */
    testIntegration: (request: Exchanges['testIntegration']['request']) =>
      send(operations.testIntegration, request) as Promise<Exchanges['testIntegration']['reply']>,
    /** List tickets */
    listTickets: (request: Exchanges['listTickets']['request'] = {}) =>
      send(operations.listTickets, request) as Promise<Exchanges['listTickets']['reply']>,
    /** Open a ticket */
    createTicket: (request: Exchanges['createTicket']['request']) =>
      send(operations.createTicket, request) as Promise<Exchanges['createTicket']['reply']>,
    /** Get a ticket */
    getTicket: (request: Exchanges['getTicket']['request']) =>
      send(operations.getTicket, request) as Promise<Exchanges['getTicket']['reply']>,
    /** Change a ticket */
    updateTicket: (request: Exchanges['updateTicket']['request']) =>
      send(operations.updateTicket, request) as Promise<Exchanges['updateTicket']['reply']>,
    /** Delete a ticket */
    deleteTicket: (request: Exchanges['deleteTicket']['request']) =>
      send(operations.deleteTicket, request) as Promise<Exchanges['deleteTicket']['reply']>,
    /** Sync a ticket now */
    syncTicket: (request: Exchanges['syncTicket']['request']) =>
      send(operations.syncTicket, request) as Promise<Exchanges['syncTicket']['reply']>,
    /** Ask for proof of a ticket's fix */
    recheckTicket: (request: Exchanges['recheckTicket']['request']) =>
      send(operations.recheckTicket, request) as Promise<Exchanges['recheckTicket']['reply']>,
    /** Create a key for guardian */
    createGuardianKey: (request: Exchanges['createGuardianKey']['request']) =>
      send(operations.createGuardianKey, request) as Promise<Exchanges['createGuardianKey']['reply']>,
    /** Describe the guardian service */
    getGuardianInfo: (request: Exchanges['getGuardianInfo']['request'] = {}) =>
      send(operations.getGuardianInfo, request) as Promise<Exchanges['getGuardianInfo']['reply']>,
    /** Log in */
    login: (request: Exchanges['login']['request']) =>
      send(operations.login, request) as Promise<Exchanges['login']['reply']>,
    /** Finish a login with a code */
    finishLogin: (request: Exchanges['finishLogin']['request']) =>
      send(operations.finishLogin, request) as Promise<Exchanges['finishLogin']['reply']>,
    /** Log out */
    logout: (request: Exchanges['logout']['request'] = {}) =>
      send(operations.logout, request) as Promise<Exchanges['logout']['reply']>,
    /** Log out */
    jwtLogout: (request: Exchanges['jwtLogout']['request'] = {}) =>
      send(operations.jwtLogout, request) as Promise<Exchanges['jwtLogout']['reply']>,
    /** Create an account */
    register: (request: Exchanges['register']['request']) =>
      send(operations.register, request) as Promise<Exchanges['register']['reply']>,
    /** Ask for a password reset */
    forgotPassword: (request: Exchanges['forgotPassword']['request']) =>
      send(operations.forgotPassword, request) as Promise<Exchanges['forgotPassword']['reply']>,
    /** Reset a password */
    resetPassword: (request: Exchanges['resetPassword']['request']) =>
      send(operations.resetPassword, request) as Promise<Exchanges['resetPassword']['reply']>,
    /** Ask for an email verification */
    requestVerification: (request: Exchanges['requestVerification']['request']) =>
      send(operations.requestVerification, request) as Promise<Exchanges['requestVerification']['reply']>,
    /** Verify an email address */
    verifyEmail: (request: Exchanges['verifyEmail']['request']) =>
      send(operations.verifyEmail, request) as Promise<Exchanges['verifyEmail']['reply']>,
    /** List the ways to log in */
    getLoginMethods: (request: Exchanges['getLoginMethods']['request'] = {}) =>
      send(operations.getLoginMethods, request) as Promise<Exchanges['getLoginMethods']['reply']>,
    /** Keep a login in a browser */
    openSession: (request: Exchanges['openSession']['request'] = {}) =>
      send(operations.openSession, request) as Promise<Exchanges['openSession']['reply']>,
    /** Get a token for a browser's login */
    renewSession: (request: Exchanges['renewSession']['request'] = {}) =>
      send(operations.renewSession, request) as Promise<Exchanges['renewSession']['reply']>,
    /** Begin a single sign-on */
    beginSingleSignOn: (request: Exchanges['beginSingleSignOn']['request'] = {}) =>
      send(operations.beginSingleSignOn, request) as Promise<Exchanges['beginSingleSignOn']['reply']>,
    /** Finish a single sign-on */
    finishSingleSignOn: (request: Exchanges['finishSingleSignOn']['request'] = {}) =>
      send(operations.finishSingleSignOn, request) as Promise<Exchanges['finishSingleSignOn']['reply']>,
    /** Open a link from a mail */
    getAccountPage: (request: Exchanges['getAccountPage']['request']) =>
      send(operations.getAccountPage, request) as Promise<Exchanges['getAccountPage']['reply']>,
    /** Log in */
    identityLogin: (request: Exchanges['identityLogin']['request']) =>
      send(operations.identityLogin, request) as Promise<Exchanges['identityLogin']['reply']>,
    /** Log out */
    identityLogout: (request: Exchanges['identityLogout']['request'] = {}) =>
      send(operations.identityLogout, request) as Promise<Exchanges['identityLogout']['reply']>,
    /** Log out */
    identityJwtLogout: (request: Exchanges['identityJwtLogout']['request'] = {}) =>
      send(operations.identityJwtLogout, request) as Promise<Exchanges['identityJwtLogout']['reply']>,
    /** Create an account */
    identityRegister: (request: Exchanges['identityRegister']['request']) =>
      send(operations.identityRegister, request) as Promise<Exchanges['identityRegister']['reply']>,
    /** Ask for a password reset */
    identityForgotPassword: (request: Exchanges['identityForgotPassword']['request']) =>
      send(operations.identityForgotPassword, request) as Promise<Exchanges['identityForgotPassword']['reply']>,
    /** Reset a password */
    identityResetPassword: (request: Exchanges['identityResetPassword']['request']) =>
      send(operations.identityResetPassword, request) as Promise<Exchanges['identityResetPassword']['reply']>,
    /** Ask for an email verification */
    identityRequestVerification: (request: Exchanges['identityRequestVerification']['request']) =>
      send(operations.identityRequestVerification, request) as Promise<Exchanges['identityRequestVerification']['reply']>,
    /** Verify an email address */
    identityVerifyEmail: (request: Exchanges['identityVerifyEmail']['request']) =>
      send(operations.identityVerifyEmail, request) as Promise<Exchanges['identityVerifyEmail']['reply']>,
    /** Get your account */
    getMe: (request: Exchanges['getMe']['request'] = {}) =>
      send(operations.getMe, request) as Promise<Exchanges['getMe']['reply']>,
    /** Change your account */
    updateMe: (request: Exchanges['updateMe']['request']) =>
      send(operations.updateMe, request) as Promise<Exchanges['updateMe']['reply']>,
    /** List your logins */
    listLogins: (request: Exchanges['listLogins']['request'] = {}) =>
      send(operations.listLogins, request) as Promise<Exchanges['listLogins']['reply']>,
    /** End all your logins */
    endLogins: (request: Exchanges['endLogins']['request'] = {}) =>
      send(operations.endLogins, request) as Promise<Exchanges['endLogins']['reply']>,
    /** End one of your logins */
    endLogin: (request: Exchanges['endLogin']['request']) =>
      send(operations.endLogin, request) as Promise<Exchanges['endLogin']['reply']>,
    /** Get the state of your second factor */
    getSecondFactor: (request: Exchanges['getSecondFactor']['request'] = {}) =>
      send(operations.getSecondFactor, request) as Promise<Exchanges['getSecondFactor']['reply']>,
    /** Begin to set up a second factor */
    beginSecondFactor: (request: Exchanges['beginSecondFactor']['request']) =>
      send(operations.beginSecondFactor, request) as Promise<Exchanges['beginSecondFactor']['reply']>,
    /** Turn your second factor on */
    confirmSecondFactor: (request: Exchanges['confirmSecondFactor']['request']) =>
      send(operations.confirmSecondFactor, request) as Promise<Exchanges['confirmSecondFactor']['reply']>,
    /** Replace your recovery codes */
    renewRecoveryCodes: (request: Exchanges['renewRecoveryCodes']['request']) =>
      send(operations.renewRecoveryCodes, request) as Promise<Exchanges['renewRecoveryCodes']['reply']>,
    /** Turn your second factor off */
    disableSecondFactor: (request: Exchanges['disableSecondFactor']['request']) =>
      send(operations.disableSecondFactor, request) as Promise<Exchanges['disableSecondFactor']['reply']>,
    /** List your linked identities */
    listSingleSignOnLinks: (request: Exchanges['listSingleSignOnLinks']['request'] = {}) =>
      send(operations.listSingleSignOnLinks, request) as Promise<Exchanges['listSingleSignOnLinks']['reply']>,
    /** Link an identity to your account */
    linkSingleSignOn: (request: Exchanges['linkSingleSignOn']['request']) =>
      send(operations.linkSingleSignOn, request) as Promise<Exchanges['linkSingleSignOn']['reply']>,
    /** Unlink your identities */
    unlinkSingleSignOn: (request: Exchanges['unlinkSingleSignOn']['request']) =>
      send(operations.unlinkSingleSignOn, request) as Promise<Exchanges['unlinkSingleSignOn']['reply']>,
    /** Change your account */
    putMe: (request: Exchanges['putMe']['request']) =>
      send(operations.putMe, request) as Promise<Exchanges['putMe']['reply']>,
    /** Change your account */
    updateProfile: (request: Exchanges['updateProfile']['request']) =>
      send(operations.updateProfile, request) as Promise<Exchanges['updateProfile']['reply']>,
    /** Change your password */
    putPassword: (request: Exchanges['putPassword']['request']) =>
      send(operations.putPassword, request) as Promise<Exchanges['putPassword']['reply']>,
    /** Change your password */
    changePassword: (request: Exchanges['changePassword']['request']) =>
      send(operations.changePassword, request) as Promise<Exchanges['changePassword']['reply']>,
    /** Delete your account */
    deleteMe: (request: Exchanges['deleteMe']['request']) =>
      send(operations.deleteMe, request) as Promise<Exchanges['deleteMe']['reply']>,
    /** List your recent activity */
    listMyActivity: (request: Exchanges['listMyActivity']['request'] = {}) =>
      send(operations.listMyActivity, request) as Promise<Exchanges['listMyActivity']['reply']>,
    /** List your keys */
    listApiKeys: (request: Exchanges['listApiKeys']['request'] = {}) =>
      send(operations.listApiKeys, request) as Promise<Exchanges['listApiKeys']['reply']>,
    /** Create a personal key */
    createApiKey: (request: Exchanges['createApiKey']['request']) =>
      send(operations.createApiKey, request) as Promise<Exchanges['createApiKey']['reply']>,
    /** Get one of your keys */
    getApiKey: (request: Exchanges['getApiKey']['request']) =>
      send(operations.getApiKey, request) as Promise<Exchanges['getApiKey']['reply']>,
    /** Revoke one of your keys */
    revokeApiKey: (request: Exchanges['revokeApiKey']['request']) =>
      send(operations.revokeApiKey, request) as Promise<Exchanges['revokeApiKey']['reply']>,
    /** List your teams */
    listTeams: (request: Exchanges['listTeams']['request'] = {}) =>
      send(operations.listTeams, request) as Promise<Exchanges['listTeams']['reply']>,
    /** Create a team */
    createTeam: (request: Exchanges['createTeam']['request']) =>
      send(operations.createTeam, request) as Promise<Exchanges['createTeam']['reply']>,
    /** Switch to a team */
    switchTeam: (request: Exchanges['switchTeam']['request']) =>
      send(operations.switchTeam, request) as Promise<Exchanges['switchTeam']['reply']>,
    /** Leave a team */
    leaveTeam: (request: Exchanges['leaveTeam']['request']) =>
      send(operations.leaveTeam, request) as Promise<Exchanges['leaveTeam']['reply']>,
    /** List a team's keys */
    listTeamApiKeys: (request: Exchanges['listTeamApiKeys']['request']) =>
      send(operations.listTeamApiKeys, request) as Promise<Exchanges['listTeamApiKeys']['reply']>,
    /** Create a team key */
    createTeamApiKey: (request: Exchanges['createTeamApiKey']['request']) =>
      send(operations.createTeamApiKey, request) as Promise<Exchanges['createTeamApiKey']['reply']>,
    /** Get one of a team's keys */
    getTeamApiKey: (request: Exchanges['getTeamApiKey']['request']) =>
      send(operations.getTeamApiKey, request) as Promise<Exchanges['getTeamApiKey']['reply']>,
    /** Revoke one of a team's keys */
    revokeTeamApiKey: (request: Exchanges['revokeTeamApiKey']['request']) =>
      send(operations.revokeTeamApiKey, request) as Promise<Exchanges['revokeTeamApiKey']['reply']>,
    /** Search a team's audit log */
    searchAuditLog: (request: Exchanges['searchAuditLog']['request']) =>
      send(operations.searchAuditLog, request) as Promise<Exchanges['searchAuditLog']['reply']>,
    /** Export a team's audit log */
    exportAuditLog: (request: Exchanges['exportAuditLog']['request']) =>
      send(operations.exportAuditLog, request) as Promise<Exchanges['exportAuditLog']['reply']>,
    /** Verify a team's audit log */
    verifyAuditLog: (request: Exchanges['verifyAuditLog']['request']) =>
      send(operations.verifyAuditLog, request) as Promise<Exchanges['verifyAuditLog']['reply']>,
    /** Change a team */
    updateTeam: (request: Exchanges['updateTeam']['request']) =>
      send(operations.updateTeam, request) as Promise<Exchanges['updateTeam']['reply']>,
    /** Delete a team */
    deleteTeam: (request: Exchanges['deleteTeam']['request']) =>
      send(operations.deleteTeam, request) as Promise<Exchanges['deleteTeam']['reply']>,
    /** List a team's members */
    listMembers: (request: Exchanges['listMembers']['request']) =>
      send(operations.listMembers, request) as Promise<Exchanges['listMembers']['reply']>,
    /** Change a member's role */
    changeMemberRole: (request: Exchanges['changeMemberRole']['request']) =>
      send(operations.changeMemberRole, request) as Promise<Exchanges['changeMemberRole']['reply']>,
    /** Remove a member */
    removeMember: (request: Exchanges['removeMember']['request']) =>
      send(operations.removeMember, request) as Promise<Exchanges['removeMember']['reply']>,
    /** Invite someone to a team */
    inviteMember: (request: Exchanges['inviteMember']['request']) =>
      send(operations.inviteMember, request) as Promise<Exchanges['inviteMember']['reply']>,
    /** List a team's invitations */
    listInvitations: (request: Exchanges['listInvitations']['request']) =>
      send(operations.listInvitations, request) as Promise<Exchanges['listInvitations']['reply']>,
    /** Withdraw an invitation */
    withdrawInvitation: (request: Exchanges['withdrawInvitation']['request']) =>
      send(operations.withdrawInvitation, request) as Promise<Exchanges['withdrawInvitation']['reply']>,
    /** Accept an invitation */
    acceptInvitation: (request: Exchanges['acceptInvitation']['request']) =>
      send(operations.acceptInvitation, request) as Promise<Exchanges['acceptInvitation']['reply']>,
    /** Get a user */
    getUser: (request: Exchanges['getUser']['request']) =>
      send(operations.getUser, request) as Promise<Exchanges['getUser']['reply']>,
    /** Change a user */
    updateUser: (request: Exchanges['updateUser']['request']) =>
      send(operations.updateUser, request) as Promise<Exchanges['updateUser']['reply']>,
    /** Delete a user */
    deleteUser: (request: Exchanges['deleteUser']['request']) =>
      send(operations.deleteUser, request) as Promise<Exchanges['deleteUser']['reply']>,
    /** List users */
    listUsers: (request: Exchanges['listUsers']['request'] = {}) =>
      send(operations.listUsers, request) as Promise<Exchanges['listUsers']['reply']>,
    /** Get a user */
    adminGetUser: (request: Exchanges['adminGetUser']['request']) =>
      send(operations.adminGetUser, request) as Promise<Exchanges['adminGetUser']['reply']>,
    /** Delete a user */
    adminDeleteUser: (request: Exchanges['adminDeleteUser']['request']) =>
      send(operations.adminDeleteUser, request) as Promise<Exchanges['adminDeleteUser']['reply']>,
    /** Check whether a user can be deleted */
    canDeleteUser: (request: Exchanges['canDeleteUser']['request']) =>
      send(operations.canDeleteUser, request) as Promise<Exchanges['canDeleteUser']['reply']>,
    /** Activate or deactivate a user */
    setUserStatus: (request: Exchanges['setUserStatus']['request']) =>
      send(operations.setUserStatus, request) as Promise<Exchanges['setUserStatus']['reply']>,
    /** Grant or revoke superuser */
    setSuperuser: (request: Exchanges['setSuperuser']['request']) =>
      send(operations.setSuperuser, request) as Promise<Exchanges['setSuperuser']['reply']>,
    /** Grant or revoke superuser */
    setUserRole: (request: Exchanges['setUserRole']['request']) =>
      send(operations.setUserRole, request) as Promise<Exchanges['setUserRole']['reply']>,
    /** Unlock a user */
    unlockUser: (request: Exchanges['unlockUser']['request']) =>
      send(operations.unlockUser, request) as Promise<Exchanges['unlockUser']['reply']>,
    /** Remove a user's second factor */
    removeSecondFactor: (request: Exchanges['removeSecondFactor']['request']) =>
      send(operations.removeSecondFactor, request) as Promise<Exchanges['removeSecondFactor']['reply']>,
    /** Search the platform's audit log */
    searchPlatformLog: (request: Exchanges['searchPlatformLog']['request'] = {}) =>
      send(operations.searchPlatformLog, request) as Promise<Exchanges['searchPlatformLog']['reply']>,
    /** Export the platform's audit log */
    exportPlatformLog: (request: Exchanges['exportPlatformLog']['request'] = {}) =>
      send(operations.exportPlatformLog, request) as Promise<Exchanges['exportPlatformLog']['reply']>,
    /** Count users, teams and keys */
    getSystemStats: (request: Exchanges['getSystemStats']['request'] = {}) =>
      send(operations.getSystemStats, request) as Promise<Exchanges['getSystemStats']['reply']>,
    /** Count logins and registrations */
    getUserActivity: (request: Exchanges['getUserActivity']['request'] = {}) =>
      send(operations.getUserActivity, request) as Promise<Exchanges['getUserActivity']['reply']>,
    /** Count changes and key use */
    getUsageSummary: (request: Exchanges['getUsageSummary']['request'] = {}) =>
      send(operations.getUsageSummary, request) as Promise<Exchanges['getUsageSummary']['reply']>,
    /** Get counts for monitoring */
    getIdentityMetrics: (request: Exchanges['getIdentityMetrics']['request'] = {}) =>
      send(operations.getIdentityMetrics, request) as Promise<Exchanges['getIdentityMetrics']['reply']>,
    /** Check the identity service */
    getIdentityHealth: (request: Exchanges['getIdentityHealth']['request'] = {}) =>
      send(operations.getIdentityHealth, request) as Promise<Exchanges['getIdentityHealth']['reply']>,
    /** Describe the identity service */
    getIdentityInfo: (request: Exchanges['getIdentityInfo']['request'] = {}) =>
      send(operations.getIdentityInfo, request) as Promise<Exchanges['getIdentityInfo']['reply']>,
    /** List playbooks */
    listPlaybooks: (request: Exchanges['listPlaybooks']['request'] = {}) =>
      send(operations.listPlaybooks, request) as Promise<Exchanges['listPlaybooks']['reply']>,
    /** Create a playbook */
    createPlaybook: (request: Exchanges['createPlaybook']['request']) =>
      send(operations.createPlaybook, request) as Promise<Exchanges['createPlaybook']['reply']>,
    /** Validate a playbook */
    validatePlaybook: (request: Exchanges['validatePlaybook']['request']) =>
      send(operations.validatePlaybook, request) as Promise<Exchanges['validatePlaybook']['reply']>,
    /** Get a playbook */
    getPlaybook: (request: Exchanges['getPlaybook']['request']) =>
      send(operations.getPlaybook, request) as Promise<Exchanges['getPlaybook']['reply']>,
    /** Save a new version of a playbook */
    replacePlaybook: (request: Exchanges['replacePlaybook']['request']) =>
      send(operations.replacePlaybook, request) as Promise<Exchanges['replacePlaybook']['reply']>,
    /** Enable or disable a playbook */
    switchPlaybook: (request: Exchanges['switchPlaybook']['request']) =>
      send(operations.switchPlaybook, request) as Promise<Exchanges['switchPlaybook']['reply']>,
    /** Delete a playbook */
    deletePlaybook: (request: Exchanges['deletePlaybook']['request']) =>
      send(operations.deletePlaybook, request) as Promise<Exchanges['deletePlaybook']['reply']>,
    /** List a playbook's versions */
    listPlaybookVersions: (request: Exchanges['listPlaybookVersions']['request']) =>
      send(operations.listPlaybookVersions, request) as Promise<Exchanges['listPlaybookVersions']['reply']>,
    /** Export a playbook */
    exportPlaybook: (request: Exchanges['exportPlaybook']['request']) =>
      send(operations.exportPlaybook, request) as Promise<Exchanges['exportPlaybook']['reply']>,
    /** Dry-run a playbook */
    dryRunPlaybook: (request: Exchanges['dryRunPlaybook']['request']) =>
      send(operations.dryRunPlaybook, request) as Promise<Exchanges['dryRunPlaybook']['reply']>,
    /** List the blind spots */
    getCoverage: (request: Exchanges['getCoverage']['request'] = {}) =>
      send(operations.getCoverage, request) as Promise<Exchanges['getCoverage']['reply']>,
    /** Get a period's report */
    getPeriodReport: (request: Exchanges['getPeriodReport']['request'] = {}) =>
      send(operations.getPeriodReport, request) as Promise<Exchanges['getPeriodReport']['reply']>,
    /** Export a period's evidence */
    exportEvidence: (request: Exchanges['exportEvidence']['request'] = {}) =>
      send(operations.exportEvidence, request) as Promise<Exchanges['exportEvidence']['reply']>,
    /** Get the key that signs evidence */
    getEvidenceKey: (request: Exchanges['getEvidenceKey']['request'] = {}) =>
      send(operations.getEvidenceKey, request) as Promise<Exchanges['getEvidenceKey']['reply']>,
    /** Get the schema of playbooks */
    getPlaybookSchema: (request: Exchanges['getPlaybookSchema']['request'] = {}) =>
      send(operations.getPlaybookSchema, request) as Promise<Exchanges['getPlaybookSchema']['reply']>,
    /** List actions */
    listActions: (request: Exchanges['listActions']['request'] = {}) =>
      send(operations.listActions, request) as Promise<Exchanges['listActions']['reply']>,
    /** Run a playbook */
    executePlaybook: (request: Exchanges['executePlaybook']['request']) =>
      send(operations.executePlaybook, request) as Promise<Exchanges['executePlaybook']['reply']>,
    /** List runs */
    listRuns: (request: Exchanges['listRuns']['request'] = {}) =>
      send(operations.listRuns, request) as Promise<Exchanges['listRuns']['reply']>,
    /** Get a run */
    getRun: (request: Exchanges['getRun']['request']) =>
      send(operations.getRun, request) as Promise<Exchanges['getRun']['reply']>,
    /** Cancel a run */
    cancelRun: (request: Exchanges['cancelRun']['request']) =>
      send(operations.cancelRun, request) as Promise<Exchanges['cancelRun']['reply']>,
    /** Resume a failed run */
    resumeRun: (request: Exchanges['resumeRun']['request']) =>
      send(operations.resumeRun, request) as Promise<Exchanges['resumeRun']['reply']>,
    /** Undo a run */
    undoRun: (request: Exchanges['undoRun']['request']) =>
      send(operations.undoRun, request) as Promise<Exchanges['undoRun']['reply']>,
    /** List approvals */
    listApprovals: (request: Exchanges['listApprovals']['request'] = {}) =>
      send(operations.listApprovals, request) as Promise<Exchanges['listApprovals']['reply']>,
    /** Approve or reject */
    decideApproval: (request: Exchanges['decideApproval']['request']) =>
      send(operations.decideApproval, request) as Promise<Exchanges['decideApproval']['reply']>,
    /** List connectors */
    listConnectors: (request: Exchanges['listConnectors']['request'] = {}) =>
      send(operations.listConnectors, request) as Promise<Exchanges['listConnectors']['reply']>,
    /** Set up a connector */
    createConnector: (request: Exchanges['createConnector']['request']) =>
      send(operations.createConnector, request) as Promise<Exchanges['createConnector']['reply']>,
    /** Change a connector */
    updateConnector: (request: Exchanges['updateConnector']['request']) =>
      send(operations.updateConnector, request) as Promise<Exchanges['updateConnector']['reply']>,
    /** Delete a connector */
    deleteConnector: (request: Exchanges['deleteConnector']['request']) =>
      send(operations.deleteConnector, request) as Promise<Exchanges['deleteConnector']['reply']>,
    /** Test a connector */
    testConnector: (request: Exchanges['testConnector']['request']) =>
      send(operations.testConnector, request) as Promise<Exchanges['testConnector']['reply']>,
    /** List inbound webhooks */
    listWebhooks: (request: Exchanges['listWebhooks']['request'] = {}) =>
      send(operations.listWebhooks, request) as Promise<Exchanges['listWebhooks']['reply']>,
    /** Add an inbound webhook */
    createWebhook: (request: Exchanges['createWebhook']['request']) =>
      send(operations.createWebhook, request) as Promise<Exchanges['createWebhook']['reply']>,
    /** Delete an inbound webhook */
    deleteWebhook: (request: Exchanges['deleteWebhook']['request']) =>
      send(operations.deleteWebhook, request) as Promise<Exchanges['deleteWebhook']['reply']>,
    /** Deliver to an inbound webhook */
    receiveWebhook: (request: Exchanges['receiveWebhook']['request']) =>
      send(operations.receiveWebhook, request) as Promise<Exchanges['receiveWebhook']['reply']>,
    /** List event subscriptions */
    listSubscriptions: (request: Exchanges['listSubscriptions']['request'] = {}) =>
      send(operations.listSubscriptions, request) as Promise<Exchanges['listSubscriptions']['reply']>,
    /** Subscribe to events */
    createSubscription: (request: Exchanges['createSubscription']['request']) =>
      send(operations.createSubscription, request) as Promise<Exchanges['createSubscription']['reply']>,
    /** Change an event subscription */
    updateSubscription: (request: Exchanges['updateSubscription']['request']) =>
      send(operations.updateSubscription, request) as Promise<Exchanges['updateSubscription']['reply']>,
    /** Delete an event subscription */
    deleteSubscription: (request: Exchanges['deleteSubscription']['request']) =>
      send(operations.deleteSubscription, request) as Promise<Exchanges['deleteSubscription']['reply']>,
    /** List deliveries */
    listDeliveries: (request: Exchanges['listDeliveries']['request'] = {}) =>
      send(operations.listDeliveries, request) as Promise<Exchanges['listDeliveries']['reply']>,
    /** Deliver again */
    retryDelivery: (request: Exchanges['retryDelivery']['request']) =>
      send(operations.retryDelivery, request) as Promise<Exchanges['retryDelivery']['reply']>,
    /** List alerts */
    listAlerts: (request: Exchanges['listAlerts']['request'] = {}) =>
      send(operations.listAlerts, request) as Promise<Exchanges['listAlerts']['reply']>,
    /** Raise an alert */
    createAlert: (request: Exchanges['createAlert']['request']) =>
      send(operations.createAlert, request) as Promise<Exchanges['createAlert']['reply']>,
    /** Get an alert */
    getAlert: (request: Exchanges['getAlert']['request']) =>
      send(operations.getAlert, request) as Promise<Exchanges['getAlert']['reply']>,
    /** Change an alert */
    updateAlert: (request: Exchanges['updateAlert']['request']) =>
      send(operations.updateAlert, request) as Promise<Exchanges['updateAlert']['reply']>,
    /** List cases */
    listCases: (request: Exchanges['listCases']['request'] = {}) =>
      send(operations.listCases, request) as Promise<Exchanges['listCases']['reply']>,
    /** Open a case */
    createCase: (request: Exchanges['createCase']['request']) =>
      send(operations.createCase, request) as Promise<Exchanges['createCase']['reply']>,
    /** Get a case */
    getCase: (request: Exchanges['getCase']['request']) =>
      send(operations.getCase, request) as Promise<Exchanges['getCase']['reply']>,
    /** Change a case */
    updateCase: (request: Exchanges['updateCase']['request']) =>
      send(operations.updateCase, request) as Promise<Exchanges['updateCase']['reply']>,
    /** Link or unlink records of a case */
    linkCase: (request: Exchanges['linkCase']['request']) =>
      send(operations.linkCase, request) as Promise<Exchanges['linkCase']['reply']>,
    /** Comment on a case */
    commentOnCase: (request: Exchanges['commentOnCase']['request']) =>
      send(operations.commentOnCase, request) as Promise<Exchanges['commentOnCase']['reply']>,
    /** Read a case's timeline */
    listCaseTimeline: (request: Exchanges['listCaseTimeline']['request']) =>
      send(operations.listCaseTimeline, request) as Promise<Exchanges['listCaseTimeline']['reply']>,
    /** Describe the responder service */
    getResponderInfo: (request: Exchanges['getResponderInfo']['request'] = {}) =>
      send(operations.getResponderInfo, request) as Promise<Exchanges['getResponderInfo']['reply']>,
    /** Check the responder service */
    getResponderHealth: (request: Exchanges['getResponderHealth']['request'] = {}) =>
      send(operations.getResponderHealth, request) as Promise<Exchanges['getResponderHealth']['reply']>,
    /** List tools */
    listTools: (request: Exchanges['listTools']['request'] = {}) =>
      send(operations.listTools, request) as Promise<Exchanges['listTools']['reply']>,
    /** Upload a file for tools */
    uploadToolFile: (request: Exchanges['uploadToolFile']['request']) =>
      send(operations.uploadToolFile, request) as Promise<Exchanges['uploadToolFile']['reply']>,
    /** Get a tool */
    getTool: (request: Exchanges['getTool']['request']) =>
      send(operations.getTool, request) as Promise<Exchanges['getTool']['reply']>,
    /** Run a tool */
    executeTool: (request: Exchanges['executeTool']['request']) =>
      send(operations.executeTool, request) as Promise<Exchanges['executeTool']['reply']>,
    /** Get an execution */
    getExecution: (request: Exchanges['getExecution']['request']) =>
      send(operations.getExecution, request) as Promise<Exchanges['getExecution']['reply']>,
    /** Cancel an execution */
    cancelExecution: (request: Exchanges['cancelExecution']['request']) =>
      send(operations.cancelExecution, request) as Promise<Exchanges['cancelExecution']['reply']>,
    /** Get an execution's report */
    getExecutionReport: (request: Exchanges['getExecutionReport']['request']) =>
      send(operations.getExecutionReport, request) as Promise<Exchanges['getExecutionReport']['reply']>,
    /** Get an execution's raw output */
    getExecutionOutput: (request: Exchanges['getExecutionOutput']['request']) =>
      send(operations.getExecutionOutput, request) as Promise<Exchanges['getExecutionOutput']['reply']>,
    /** List executions */
    listTasks: (request: Exchanges['listTasks']['request'] = {}) =>
      send(operations.listTasks, request) as Promise<Exchanges['listTasks']['reply']>,
    /** Get an execution */
    getTask: (request: Exchanges['getTask']['request']) =>
      send(operations.getTask, request) as Promise<Exchanges['getTask']['reply']>,
    /** Cancel an execution */
    cancelTask: (request: Exchanges['cancelTask']['request']) =>
      send(operations.cancelTask, request) as Promise<Exchanges['cancelTask']['reply']>,
    /** Get the secret that signs callbacks */
    getCallbackSecret: (request: Exchanges['getCallbackSecret']['request'] = {}) =>
      send(operations.getCallbackSecret, request) as Promise<Exchanges['getCallbackSecret']['reply']>,
    /** List the outside providers */
    listToolProviders: (request: Exchanges['listToolProviders']['request'] = {}) =>
      send(operations.listToolProviders, request) as Promise<Exchanges['listToolProviders']['reply']>,
    /** Set up an outside provider */
    updateToolProvider: (request: Exchanges['updateToolProvider']['request']) =>
      send(operations.updateToolProvider, request) as Promise<Exchanges['updateToolProvider']['reply']>,
    /** Get the tools service's figures */
    getToolsSystemInfo: (request: Exchanges['getToolsSystemInfo']['request'] = {}) =>
      send(operations.getToolsSystemInfo, request) as Promise<Exchanges['getToolsSystemInfo']['reply']>,
    /** Get the tools service's metrics */
    getToolsMetrics: (request: Exchanges['getToolsMetrics']['request'] = {}) =>
      send(operations.getToolsMetrics, request) as Promise<Exchanges['getToolsMetrics']['reply']>,
    /** List the scan scope */
    listScanScope: (request: Exchanges['listScanScope']['request'] = {}) =>
      send(operations.listScanScope, request) as Promise<Exchanges['listScanScope']['reply']>,
    /** Check a target against the scan scope */
    checkScanScope: (request: Exchanges['checkScanScope']['request']) =>
      send(operations.checkScanScope, request) as Promise<Exchanges['checkScanScope']['reply']>,
    /** List any team's scan scope */
    listTeamScanScope: (request: Exchanges['listTeamScanScope']['request']) =>
      send(operations.listTeamScanScope, request) as Promise<Exchanges['listTeamScanScope']['reply']>,
    /** Approve a target for a team */
    approveScanTarget: (request: Exchanges['approveScanTarget']['request']) =>
      send(operations.approveScanTarget, request) as Promise<Exchanges['approveScanTarget']['reply']>,
    /** Withdraw a target from a team */
    withdrawScanTarget: (request: Exchanges['withdrawScanTarget']['request']) =>
      send(operations.withdrawScanTarget, request) as Promise<Exchanges['withdrawScanTarget']['reply']>,
    /** Check the tools service */
    getToolsHealth: (request: Exchanges['getToolsHealth']['request'] = {}) =>
      send(operations.getToolsHealth, request) as Promise<Exchanges['getToolsHealth']['reply']>,
  };
}
