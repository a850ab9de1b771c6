# What the imports of reports and of feeds have in common.
Wait:
  name: wait
  in: query
  description: >-
    Answer when the import has ended: 201, or 400 if the file cannot be read. After ten minutes, or
    when Merlon is stopping, the answer is 202 and the import goes on.
  schema: { type: boolean, default: false }
  example: true

MultipartUpload:
  type: object
  additionalProperties: true
  required: [file]
  properties:
    file: { type: string, format: binary }

ImportStatus: { type: string, enum: [queued, running, completed, failed] }

ImportCount:
  type: integer
  minimum: 0
  nullable: true
  description: Null until the import has completed.

ImportWarnings:
  type: array
  description: What was odd or left out, each with its place. After 100, the rest are only counted.
  items: { type: string }
