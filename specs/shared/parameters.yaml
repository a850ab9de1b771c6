Id:
  name: id
  in: path
  required: true
  description: The record's id.
  schema: { type: string }
  example: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70

Offset:
  name: offset
  in: query
  description: How many results to skip.
  schema: { type: integer, minimum: 0, maximum: 1000000000, default: 0 }
  example: 0

From:
  name: from
  in: query
  description: The period's first day, in UTC.
  schema: { type: string, format: date }
  example: '2026-03-01'

To:
  name: to
  in: query
  description: The period's last day, in UTC.
  schema: { type: string, format: date }
  example: '2026-03-31'
