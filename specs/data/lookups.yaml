paths:
  bulkLookup:
    post:
      operationId: lookUpIndicators
      tags: [Indicators]
      summary: Look up many values
      description: >-
        One result for each value, in order. Values may be defanged, and in any letter case. A value
        that is not an indicator gets `found: false` and a null `type`.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: look_up_indicators }
      x-anonymous: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/Lookup' }
            example: { indicators: [198.51.100.77, 'fine[.]example.org'] }
      responses:
        '200':
          description: The results.
          content:
            application/json:
              schema: { $ref: '#/schemas/LookupResults' }
              example:
                results:
                  - value: 198.51.100.77
                    normalized: 198.51.100.77
                    type: ipv4
                    found: true
                    match: network
                    matched_value: 198.51.100.0/24
                    status: active
                    threat_level: others
                    confidence: 0.8
                    indicator_id: 7c1e9b04d2a85f36e0b7c4918a3d5f62
                    tlp: amber
                    allowlisted_by: null
                    sources: [incident-notes]
                    tags: []
                  - value: fine[.]example.org
                    normalized: fine.example.org
                    type: domain
                    found: false
                    match: null
                    matched_value: null
                    status: null
                    threat_level: null
                    confidence: null
                    indicator_id: null
                    tlp: null
                    allowlisted_by: null
                    sources: []
                    tags: []
                stale_sources: []
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  Lookup:
    type: object
    additionalProperties: false
    required: [indicators]
    properties:
      indicators: { type: array, maxItems: 1000, items: { type: string } }
      include_enrichment: { type: boolean, description: Add `enrichment` to each result. }
      include_matches: { type: boolean, description: Add `matches` to each result. }

  LookupResults:
    type: object
    additionalProperties: false
    required: [results, stale_sources]
    properties:
      results: { type: array, items: { $ref: '#/schemas/LookupResult' } }
      stale_sources: { $ref: '#/schemas/StaleSources' }

  StaleSources:
    type: array
    items: { type: string }
    description: The sources that are stale or have never loaded, and so may be missing a hit.

  LookupResult:
    type: object
    additionalProperties: false
    required:
      [
        value,
        normalized,
        type,
        found,
        match,
        matched_value,
        status,
        threat_level,
        confidence,
        indicator_id,
        tlp,
        allowlisted_by,
        sources,
        tags,
      ]
    properties:
      value: { type: string, description: The value as it was sent. }
      normalized: { $ref: '../shared/schemas.yaml#/OptionalText' }
      type:
        type: string
        nullable: true
        enum: [ipv4, ipv6, cidr, domain, url, md5, sha1, sha256, email, null]
      found: { type: boolean }
      match:
        type: string
        nullable: true
        enum: [exact, network, domain, host, null]
        description: >-
          `network` is inside a listed range, `domain` is under a listed domain, and `host` is a URL
          whose host is listed in any of these ways.
      matched_value: { type: string, nullable: true, description: The indicator that matched. }
      status: { $ref: 'vocabulary.yaml#/schemas/OptionalIndicatorStatus' }
      threat_level: { $ref: 'vocabulary.yaml#/schemas/OptionalThreat' }
      confidence: { $ref: 'vocabulary.yaml#/schemas/Confidence' }
      indicator_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      tlp: { $ref: 'vocabulary.yaml#/schemas/OptionalTlp' }
      allowlisted_by:
        type: string
        nullable: true
        description: The allow-list that covers the value, whether or not a source lists it.
      sources: { $ref: '../shared/schemas.yaml#/Texts' }
      tags: { $ref: '../shared/schemas.yaml#/Texts' }
      enrichment: { $ref: '#/schemas/Enrichment' }
      matches:
        type: array
        description: Every indicator that covers the value. The other fields speak of one of them.
        items: { $ref: '#/schemas/LookupMatch' }

  LookupMatch:
    type: object
    additionalProperties: false
    required: [indicator_id, value, match, tlp]
    properties:
      indicator_id: { type: string }
      value: { type: string }
      match: { type: string, enum: [exact, network, domain, host] }
      tlp: { $ref: 'vocabulary.yaml#/schemas/Tlp' }

  Enrichment:
    type: object
    additionalProperties: false
    description: What Merlon does not know is null. `is_public` is known for every address.
    required: [asn, organization, country, is_public, unavailable]
    properties:
      asn: { type: integer, nullable: true }
      organization: { $ref: '../shared/schemas.yaml#/OptionalText' }
      country: { $ref: '../shared/schemas.yaml#/OptionalText' }
      is_public: { type: boolean, nullable: true }
      unavailable: { $ref: 'intelligence.yaml#/schemas/UnavailableParts' }
