token:
  type: http
  scheme: bearer
  bearerFormat: JWT
  description: >-
    The `access_token` from `POST /auth/jwt/login`, good for 30 minutes. A request acts in the
    user's default team, or in the one that the `X-Team-ID` header names.

key:
  type: apiKey
  in: header
  name: X-API-Key
  description: >-
    An API key, which acts in the one team that it is bound to. It is also accepted as a Bearer
    token, and as the password of Basic authentication.

gatewaySecret:
  type: apiKey
  in: header
  name: X-Gateway-Secret
  description: The value of the setting `GATEWAY_INTERNAL_SECRET`.
