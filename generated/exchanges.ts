// Generated from specs/ by `npm run generate`. Do not edit.
import type { components, operations } from './types.ts';

export type Schemas = components['schemas'];

type Filled<Query, Defaulted extends keyof NonNullable<Query>> = NonNullable<Query> &
  Required<Pick<NonNullable<Query>, Defaulted>>;

export interface Exchanges {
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
  listSources: {
    request: { query?: operations['listSources']['parameters']['query'] };
    input: { query: Filled<operations['listSources']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listSources']['responses'][200]['content']['application/json'] };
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
  getHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getHealth']['responses'][200]['content']['application/json'] };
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
    input: { query: Filled<operations['listVulnerabilities']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listVulnerabilities']['responses'][200]['content']['application/json'] };
  };
  getVulnerability: {
    request: { path: operations['getVulnerability']['parameters']['path'] };
    input: { path: operations['getVulnerability']['parameters']['path'] };
    reply: { status: 200; body: operations['getVulnerability']['responses'][200]['content']['application/json'] };
  };
  listOccurrences: {
    request: { path: operations['listOccurrences']['parameters']['path']; query?: operations['listOccurrences']['parameters']['query'] };
    input: { path: operations['listOccurrences']['parameters']['path']; query: Filled<operations['listOccurrences']['parameters']['query'], 'limit' | 'offset'> };
    reply: { status: 200; body: operations['listOccurrences']['responses'][200]['content']['application/json'] };
  };
  importReport: {
    request: { query?: operations['importReport']['parameters']['query']; body: string | Uint8Array };
    input: { query: Filled<operations['importReport']['parameters']['query'], 'target' | 'wait'>; body: AsyncIterable<Uint8Array> };
    reply: { status: 201; body: operations['importReport']['responses'][201]['content']['application/json'] } | { status: 202; body: operations['importReport']['responses'][202]['content']['application/json'] };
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
  login: {
    request: { body: operations['login']['requestBody']['content']['application/x-www-form-urlencoded'] };
    input: { body: operations['login']['requestBody']['content']['application/x-www-form-urlencoded'] };
    reply: { status: 200; body: operations['login']['responses'][200]['content']['application/json'] };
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
  getMe: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getMe']['responses'][200]['content']['application/json'] };
  };
  listTeams: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['listTeams']['responses'][200]['content']['application/json'] };
  };
  listMembers: {
    request: { path: operations['listMembers']['parameters']['path'] };
    input: { path: operations['listMembers']['parameters']['path'] };
    reply: { status: 200; body: operations['listMembers']['responses'][200]['content']['application/json'] };
  };
  inviteMember: {
    request: { path: operations['inviteMember']['parameters']['path']; body: operations['inviteMember']['requestBody']['content']['application/json'] };
    input: { path: operations['inviteMember']['parameters']['path']; body: operations['inviteMember']['requestBody']['content']['application/json'] };
    reply: { status: 201; body: operations['inviteMember']['responses'][201]['content']['application/json'] };
  };
  acceptInvitation: {
    request: { body: operations['acceptInvitation']['requestBody']['content']['application/json'] };
    input: { body: operations['acceptInvitation']['requestBody']['content']['application/json'] };
    reply: { status: 200; body: operations['acceptInvitation']['responses'][200]['content']['application/json'] };
  };
  getIdentityHealth: {
    request: {  };
    input: {  };
    reply: { status: 200; body: operations['getIdentityHealth']['responses'][200]['content']['application/json'] };
  };
}
