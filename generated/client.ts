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
    /** Search indicators */
    searchIndicators: (request: Exchanges['searchIndicators']['request'] = {}) =>
      send(operations.searchIndicators, request) as Promise<Exchanges['searchIndicators']['reply']>,
    /** Look up many values */
    lookUpIndicators: (request: Exchanges['lookUpIndicators']['request']) =>
      send(operations.lookUpIndicators, request) as Promise<Exchanges['lookUpIndicators']['reply']>,
    /** List sources */
    listSources: (request: Exchanges['listSources']['request'] = {}) =>
      send(operations.listSources, request) as Promise<Exchanges['listSources']['reply']>,
    /** Import a feed or a list of indicators */
    importFeed: (request: Exchanges['importFeed']['request']) =>
      send(operations.importFeed, request) as Promise<Exchanges['importFeed']['reply']>,
    /** Get a feed import */
    getFeedImport: (request: Exchanges['getFeedImport']['request']) =>
      send(operations.getFeedImport, request) as Promise<Exchanges['getFeedImport']['reply']>,
    /** Check the data service */
    getDataHealth: (request: Exchanges['getDataHealth']['request'] = {}) =>
      send(operations.getDataHealth, request) as Promise<Exchanges['getDataHealth']['reply']>,
    /** Check the platform */
    getHealth: (request: Exchanges['getHealth']['request'] = {}) =>
      send(operations.getHealth, request) as Promise<Exchanges['getHealth']['reply']>,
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
    /** Get a vulnerability */
    getVulnerability: (request: Exchanges['getVulnerability']['request']) =>
      send(operations.getVulnerability, request) as Promise<Exchanges['getVulnerability']['reply']>,
    /** List where a vulnerability occurs */
    listOccurrences: (request: Exchanges['listOccurrences']['request']) =>
      send(operations.listOccurrences, request) as Promise<Exchanges['listOccurrences']['reply']>,
    /** Import a scanner report */
    importReport: (request: Exchanges['importReport']['request']) =>
      send(operations.importReport, request) as Promise<Exchanges['importReport']['reply']>,
    /** Get a report import */
    getReportImport: (request: Exchanges['getReportImport']['request']) =>
      send(operations.getReportImport, request) as Promise<Exchanges['getReportImport']['reply']>,
    /** Check the guardian service */
    getGuardianHealth: (request: Exchanges['getGuardianHealth']['request'] = {}) =>
      send(operations.getGuardianHealth, request) as Promise<Exchanges['getGuardianHealth']['reply']>,
    /** Log in */
    login: (request: Exchanges['login']['request']) =>
      send(operations.login, request) as Promise<Exchanges['login']['reply']>,
    /** Log out */
    logout: (request: Exchanges['logout']['request'] = {}) =>
      send(operations.logout, request) as Promise<Exchanges['logout']['reply']>,
    /** Log out */
    jwtLogout: (request: Exchanges['jwtLogout']['request'] = {}) =>
      send(operations.jwtLogout, request) as Promise<Exchanges['jwtLogout']['reply']>,
    /** Create an account */
    register: (request: Exchanges['register']['request']) =>
      send(operations.register, request) as Promise<Exchanges['register']['reply']>,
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
    /** Get your account */
    getMe: (request: Exchanges['getMe']['request'] = {}) =>
      send(operations.getMe, request) as Promise<Exchanges['getMe']['reply']>,
    /** List your teams */
    listTeams: (request: Exchanges['listTeams']['request'] = {}) =>
      send(operations.listTeams, request) as Promise<Exchanges['listTeams']['reply']>,
    /** List a team's members */
    listMembers: (request: Exchanges['listMembers']['request']) =>
      send(operations.listMembers, request) as Promise<Exchanges['listMembers']['reply']>,
    /** Invite someone to a team */
    inviteMember: (request: Exchanges['inviteMember']['request']) =>
      send(operations.inviteMember, request) as Promise<Exchanges['inviteMember']['reply']>,
    /** Accept an invitation */
    acceptInvitation: (request: Exchanges['acceptInvitation']['request']) =>
      send(operations.acceptInvitation, request) as Promise<Exchanges['acceptInvitation']['reply']>,
    /** Check the identity service */
    getIdentityHealth: (request: Exchanges['getIdentityHealth']['request'] = {}) =>
      send(operations.getIdentityHealth, request) as Promise<Exchanges['getIdentityHealth']['reply']>,
  };
}
