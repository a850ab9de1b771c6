DataPagination:
  type: object
  additionalProperties: false
  required: [limit, offset, total]
  properties:
    limit: { $ref: '../shared/schemas.yaml#/Count' }
    offset: { $ref: '../shared/schemas.yaml#/Count' }
    total: { $ref: '../shared/schemas.yaml#/Count' }
