token:
  type: http
  scheme: bearer
  bearerFormat: JWT
  description: >-
    The `access_token` from `POST /auth/jwt/login`, good for 30 minutes. A request acts in the
    user's default team, or in the one that the `X-Team-ID` header names.
