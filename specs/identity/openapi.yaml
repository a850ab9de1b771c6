openapi: 3.0.3
info:
  title: Merlon identity
  version: 0.1.0
  description: Accounts, logins, teams and roles.
servers:
  - url: https://localhost:8443
tags:
  - { name: Logins, description: Getting and ending a bearer token. }
  - { name: Users, description: Accounts. }
  - { name: Teams, description: 'Teams, their members and invitations.' }
  - { name: Identity status, description: The state of the identity service. }
paths:
  /auth/jwt/login: { $ref: 'logins.yaml#/paths/login' }
  /auth/logout: { $ref: 'logins.yaml#/paths/logout' }
  /auth/jwt/logout: { $ref: 'logins.yaml#/paths/jwtLogout' }
  /auth/register: { $ref: 'users.yaml#/paths/register' }
  /api/v1/identity/auth/jwt/login: { $ref: 'logins.yaml#/paths/identityLogin' }
  /api/v1/identity/auth/logout: { $ref: 'logins.yaml#/paths/identityLogout' }
  /api/v1/identity/auth/jwt/logout: { $ref: 'logins.yaml#/paths/identityJwtLogout' }
  /api/v1/identity/auth/register: { $ref: 'users.yaml#/paths/identityRegister' }
  /api/v1/identity/users/me: { $ref: 'users.yaml#/paths/me' }
  /api/v1/identity/teams: { $ref: 'teams.yaml#/paths/teams' }
  /api/v1/identity/admin/teams/{team_id}/members: { $ref: 'teams.yaml#/paths/members' }
  /api/v1/identity/admin/teams/{team_id}/invite: { $ref: 'invitations.yaml#/paths/invite' }
  /api/v1/identity/invitations/accept: { $ref: 'invitations.yaml#/paths/accept' }
  /api/v1/identity/health: { $ref: 'status.yaml#/paths/health' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
