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
  beginSingleSignOn: {
    request: { query?: operations['beginSingleSignOn']['parameters']['query'] };
    input: { query: Filled<operations['beginSingleSignOn']['parameters']['query'], 'link'> };
    reply: { status: 302 };
  };
  finishSingleSignOn: {
    request: { query?: operations['finishSingleSignOn']['parameters']['query'] };
    input: { query: Filled<operations['finishSingleSignOn']['parameters']['query'], never> };
    reply: { status: 200; body: operations['finishSingleSignOn']['responses'][200]['content']['application/json'] };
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
}
