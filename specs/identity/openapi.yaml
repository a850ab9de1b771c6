openapi: 3.0.3
info:
  title: Merlon identity
  version: 0.1.0
  description: Accounts, logins, API keys, teams and the audit log.
servers:
  - url: https://localhost:8443
tags:
  - { name: Logins, description: Getting and ending a bearer token. }
  - { name: Users, description: Your account. }
  - { name: Recovery, description: Resetting a password and verifying an address by mail. }
  - { name: Second factor, description: Codes from an authenticator. }
  - { name: Single sign-on, description: Logging in through an OpenID Connect provider. }
  - { name: API keys, description: Credentials for programs. }
  - { name: Teams, description: 'Teams, their members and invitations.' }
  - { name: Audit log, description: 'Who changed what, and when.' }
  - { name: Administration, description: What superusers do. }
  - { name: Identity status, description: The state of the identity service. }
paths:
  /auth/jwt/login: { $ref: 'logins.yaml#/paths/login' }
  /auth/second-factor: { $ref: 'logins.yaml#/paths/secondStep' }
  /auth/logout: { $ref: 'logins.yaml#/paths/logout' }
  /auth/jwt/logout: { $ref: 'logins.yaml#/paths/jwtLogout' }
  /auth/register: { $ref: 'users.yaml#/paths/register' }
  /auth/forgot-password: { $ref: 'recovery.yaml#/paths/forgotPassword' }
  /auth/reset-password: { $ref: 'recovery.yaml#/paths/resetPassword' }
  /auth/request-verify-token: { $ref: 'recovery.yaml#/paths/requestVerification' }
  /auth/verify: { $ref: 'recovery.yaml#/paths/verifyEmail' }
  /auth/methods: { $ref: 'sessions.yaml#/paths/methods' }
  /auth/session: { $ref: 'sessions.yaml#/paths/session' }
  /auth/session/token: { $ref: 'sessions.yaml#/paths/token' }
  /auth/sso/login: { $ref: 'single-sign-on.yaml#/paths/login' }
  /auth/sso/callback: { $ref: 'single-sign-on.yaml#/paths/callback' }
  /account/{page}: { $ref: 'recovery.yaml#/paths/page' }
  /api/v1/identity/auth/jwt/login: { $ref: 'logins.yaml#/paths/identityLogin' }
  /api/v1/identity/auth/logout: { $ref: 'logins.yaml#/paths/identityLogout' }
  /api/v1/identity/auth/jwt/logout: { $ref: 'logins.yaml#/paths/identityJwtLogout' }
  /api/v1/identity/auth/register: { $ref: 'users.yaml#/paths/identityRegister' }
  /api/v1/identity/auth/forgot-password: { $ref: 'recovery.yaml#/paths/identityForgotPassword' }
  /api/v1/identity/auth/reset-password: { $ref: 'recovery.yaml#/paths/identityResetPassword' }
  /api/v1/identity/auth/request-verify-token:
    { $ref: 'recovery.yaml#/paths/identityRequestVerification' }
  /api/v1/identity/auth/verify: { $ref: 'recovery.yaml#/paths/identityVerifyEmail' }
  /api/v1/identity/users/me: { $ref: 'users.yaml#/paths/me' }
  /api/v1/identity/users/me/logins: { $ref: 'logins.yaml#/paths/logins' }
  /api/v1/identity/users/me/logins/{id}: { $ref: 'logins.yaml#/paths/oneLogin' }
  /api/v1/identity/users/me/second-factor: { $ref: 'second-factor.yaml#/paths/secondFactor' }
  /api/v1/identity/users/me/second-factor/confirm: { $ref: 'second-factor.yaml#/paths/confirm' }
  /api/v1/identity/users/me/second-factor/recovery-codes:
    { $ref: 'second-factor.yaml#/paths/recoveryCodes' }
  /api/v1/identity/users/me/second-factor/disable: { $ref: 'second-factor.yaml#/paths/disable' }
  /api/v1/identity/users/me/sso: { $ref: 'single-sign-on.yaml#/paths/links' }
  /api/v1/identity/users/me/sso/unlink: { $ref: 'single-sign-on.yaml#/paths/unlink' }
  /api/v1/identity/admin/me: { $ref: 'users.yaml#/paths/adminMe' }
  /api/v1/identity/admin/me/profile: { $ref: 'users.yaml#/paths/profile' }
  /api/v1/identity/admin/me/password: { $ref: 'users.yaml#/paths/password' }
  /api/v1/identity/admin/me/change-password: { $ref: 'users.yaml#/paths/changePassword' }
  /api/v1/identity/admin/me/account: { $ref: 'users.yaml#/paths/account' }
  /api/v1/identity/admin/me/activity: { $ref: 'audit.yaml#/paths/activity' }
  /api/v1/identity/api-keys: { $ref: 'api-keys.yaml#/paths/keys' }
  /api/v1/identity/api-keys/{key_prefix}: { $ref: 'api-keys.yaml#/paths/key' }
  /api/v1/identity/teams: { $ref: 'teams.yaml#/paths/teams' }
  /api/v1/identity/teams/{team_id}/switch: { $ref: 'teams.yaml#/paths/switch' }
  /api/v1/identity/teams/{team_id}/leave: { $ref: 'teams.yaml#/paths/leave' }
  /api/v1/identity/teams/{team_id}/api-keys: { $ref: 'api-keys.yaml#/paths/teamKeys' }
  /api/v1/identity/teams/{team_id}/api-keys/{key_prefix}: { $ref: 'api-keys.yaml#/paths/teamKey' }
  /api/v1/identity/teams/{team_id}/audit: { $ref: 'audit.yaml#/paths/log' }
  /api/v1/identity/teams/{team_id}/audit/export: { $ref: 'audit.yaml#/paths/export' }
  /api/v1/identity/teams/{team_id}/audit/verify: { $ref: 'audit.yaml#/paths/verify' }
  /api/v1/identity/admin/teams/{team_id}: { $ref: 'teams.yaml#/paths/team' }
  /api/v1/identity/admin/teams/{team_id}/members: { $ref: 'teams.yaml#/paths/members' }
  /api/v1/identity/admin/teams/{team_id}/members/{user_id}: { $ref: 'teams.yaml#/paths/member' }
  /api/v1/identity/admin/teams/{team_id}/invite: { $ref: 'invitations.yaml#/paths/invite' }
  /api/v1/identity/admin/teams/{team_id}/invitations:
    { $ref: 'invitations.yaml#/paths/invitations' }
  /api/v1/identity/admin/teams/{team_id}/invitations/{email}:
    { $ref: 'invitations.yaml#/paths/invitation' }
  /api/v1/identity/invitations/accept: { $ref: 'invitations.yaml#/paths/accept' }
  /api/v1/identity/users/{user_id}: { $ref: 'administration.yaml#/paths/user' }
  /api/v1/identity/admin/users: { $ref: 'administration.yaml#/paths/users' }
  /api/v1/identity/admin/users/{user_id}: { $ref: 'administration.yaml#/paths/adminUser' }
  /api/v1/identity/admin/users/{user_id}/can-delete:
    { $ref: 'administration.yaml#/paths/canDelete' }
  /api/v1/identity/admin/users/{user_id}/status: { $ref: 'administration.yaml#/paths/status' }
  /api/v1/identity/admin/users/{user_id}/superuser: { $ref: 'administration.yaml#/paths/superuser' }
  /api/v1/identity/admin/users/{user_id}/role: { $ref: 'administration.yaml#/paths/role' }
  /api/v1/identity/admin/users/{user_id}/unlock: { $ref: 'administration.yaml#/paths/unlock' }
  /api/v1/identity/admin/users/{user_id}/remove-second-factor:
    { $ref: 'administration.yaml#/paths/removeSecondFactor' }
  /api/v1/identity/admin/audit: { $ref: 'audit.yaml#/paths/platformLog' }
  /api/v1/identity/admin/audit/export: { $ref: 'audit.yaml#/paths/platformExport' }
  /api/v1/identity/analytics/admin/system-stats: { $ref: 'analytics.yaml#/paths/systemStats' }
  /api/v1/identity/analytics/admin/user-activity: { $ref: 'analytics.yaml#/paths/userActivity' }
  /api/v1/identity/analytics/admin/usage-summary: { $ref: 'analytics.yaml#/paths/usageSummary' }
  /api/v1/identity/admin/metrics: { $ref: 'analytics.yaml#/paths/metrics' }
  /api/v1/identity/health: { $ref: 'status.yaml#/paths/health' }
  /api/v1/identity: { $ref: 'status.yaml#/paths/root' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
    gatewaySecret: { $ref: '../shared/security.yaml#/gatewaySecret' }
