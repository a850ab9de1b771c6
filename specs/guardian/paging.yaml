GuardianLimit:
  name: limit
  in: query
  description: How many results to return. More than 100 is read as 100.
  schema: { type: integer, minimum: 1, default: 20 }
  example: 20

GuardianPagination:
  type: object
  additionalProperties: false
  required: [limit, offset, total, pages]
  properties:
    limit: { $ref: '../shared/schemas.yaml#/Count' }
    offset: { $ref: '../shared/schemas.yaml#/Count' }
    total: { $ref: '../shared/schemas.yaml#/Count' }
    pages: { $ref: '../shared/schemas.yaml#/Count' }
