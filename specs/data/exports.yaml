paths:
  export:
    get:
      operationId: exportIndicators
      tags: [Sharing]
      summary: Export indicators or a block list
      description: >-
        `plain`, `hosts` and `rpz` are block lists, and hold active indicators only. No format holds
        what is allow-listed, or marked above `max_tlp`. A key may be sent as the password of Basic
        authentication.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: format
          in: query
          description: >-
            The form of the file. `hosts` holds domains; `rpz` domains, addresses and ranges.
          schema: { type: string, enum: [plain, hosts, rpz, csv, stix], default: plain }
          example: plain
        - name: type
          in: query
          description: >-
            Only these types, with commas between them. `ip` stands for `ipv4,ipv6,cidr`, and `hash` for the three hashes.
          schema: { type: string, maxLength: 200 }
          example: ip
        - name: max_tlp
          in: query
          description: The strictest marking to include.
          schema: { type: string, enum: [clear, green, amber, amber+strict, red], default: amber }
          example: amber
        - name: threat_level
          in: query
          description: Only this kind of threat.
          schema: { $ref: 'vocabulary.yaml#/schemas/Threat' }
          example: others
        - name: confidence
          in: query
          description: Only indicators with at least this confidence.
          schema: { type: number, minimum: 0, maximum: 1 }
          example: 0.5
        - name: source
          in: query
          description: Only what the source with this name or id lists.
          schema: { type: string, maxLength: 200 }
          example: incident-notes
        - name: include_public
          in: query
          description: Include the public feeds, whose terms may forbid passing them on.
          schema: { type: boolean, default: true }
          example: true
        - name: active_only
          in: query
          description: >-
            With `false`, `csv` and `stix` also hold what is offline, expired, revoked or context.
          schema: { type: boolean, default: true }
          example: true
      responses:
        '200':
          description: The file.
          content:
            text/plain:
              schema: { type: string }
              example: |
                203.0.113.9
                198.51.100.0/24
            text/csv:
              schema: { type: string }
              example: |
                value,type,status,threat_level,confidence,severity,tlp,tags,first_seen,last_seen,expires_at,sources,description
                http://bad-host.example.com/invoice.exe,url,active,malware,0.8,high,clear,"exe,loader",2026-02-27T18:40:12.000Z,2026-03-02T09:15:00.000Z,2026-05-31T09:15:00.000Z,urlhaus,
            application/stix+json:
              schema: { type: object, additionalProperties: true }
              example: { type: bundle, id: bundle--4f6e1b0a-7c52-4d39-9a18-3e5b2c7d8f90 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
