paths:
  ip:
    get:
      operationId: getIpIntelligence
      tags: [Intelligence]
      summary: Get what is known of an address
      description: From stored indicators, mmdb files and RDAP. The address itself is never contacted.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-anonymous: true
      parameters:
        - name: ip
          in: path
          required: true
          description: An IPv4 or IPv6 address.
          schema: { type: string }
          example: 203.0.113.9
        - &live
          name: live
          in: query
          description: With `false`, neither RDAP nor DNS is asked, so nothing leaves the machine.
          schema: { type: boolean, default: true }
          example: true
      responses:
        '200':
          description: What is known.
          content:
            application/json:
              schema: { $ref: '#/schemas/IpIntelligence' }
              example:
                ip: 203.0.113.9
                <<: &verdict
                  found: true
                  status: active
                  reputation_score: 80
                  allowlisted_by: null
                  stale_sources: []
                threat_indicators:
                  - &listed
                    source: incident-notes
                    type: botnet
                    last_reported: '2026-03-02T09:15:00.000Z'
                    indicator_id: 7c1e9b04d2a85f36e0b7c4918a3d5f62
                    value: 203.0.113.0/24
                    match: network
                    status: active
                    tlp: amber
                geolocation: { country: NL, city: Amsterdam, latitude: 52.37, longitude: 4.89 }
                asn: { asn: 64500, organization: Example Hosting, prefix: 203.0.113.0/24 }
                whois:
                  {
                    registrar: null,
                    organization: null,
                    network_name: null,
                    country: null,
                    abuse_email: null,
                    created_date: null,
                    updated_date: null,
                  }
                is_public: false
                is_hosting: null
                unavailable: { whois: rdap.example.net answered 429. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  domain:
    get:
      operationId: getDomainIntelligence
      tags: [Intelligence]
      summary: Get what is known of a domain
      description: >-
        From stored indicators, RDAP and DNS. The host itself is never contacted, so its
        certificate is not read.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-anonymous: true
      parameters:
        - name: domain
          in: path
          required: true
          description: A domain name.
          schema: { type: string }
          example: bad-host.example.com
        - *live
        - name: whois
          in: query
          description: With `false`, RDAP is not asked.
          schema: { type: boolean, default: true }
          example: true
        - name: dns
          in: query
          description: With `false`, DNS is not asked, so the domain's name servers see nothing.
          schema: { type: boolean, default: true }
          example: true
      responses:
        '200':
          description: What is known.
          content:
            application/json:
              schema: { $ref: '#/schemas/DomainIntelligence' }
              example:
                domain: bad-host.example.com
                <<: *verdict
                threat_indicators: [{ <<: *listed, value: bad-host.example.com, match: exact }]
                whois:
                  domain: example.com
                  registrar: Example Registrar
                  registrant_name: null
                  abuse_email: abuse@example.net
                  created_date: '2026-02-20T11:02:00.000Z'
                  updated_date: null
                  expires_date: '2027-02-20T11:02:00.000Z'
                  name_servers: [ns1.example.net]
                  statuses: [active]
                dns: { a_records: [203.0.113.9], aaaa_records: [], mx_records: [], ns_records: [] }
                ssl_certificate: { issuer: null, valid_from: null, valid_to: null, san: null }
                is_sinkhole: false
                is_dga: false
                unavailable: { ssl_certificate: Reading it would contact the host. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  hash:
    get:
      operationId: getHashIntelligence
      tags: [Intelligence]
      summary: Get what is known of a file hash
      description: From stored indicators. What no source states is null.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-anonymous: true
      parameters:
        - name: hash
          in: path
          required: true
          description: An MD5, SHA-1 or SHA-256 hash.
          schema: { type: string }
          example: 5d41402abc4b2a76b9719d911017c592
      responses:
        '200':
          description: What is known.
          content:
            application/json:
              schema: { $ref: '#/schemas/HashIntelligence' }
              example:
                hash: 5d41402abc4b2a76b9719d911017c592
                hash_type: md5
                <<: *verdict
                threat_indicators:
                  [
                    {
                      <<: *listed,
                      type: malware,
                      value: 5d41402abc4b2a76b9719d911017c592,
                      match: exact,
                    },
                  ]
                threat_level: malware
                confidence: 0.8
                first_submission: '2026-02-27T18:40:12.000Z'
                last_analysis: '2026-03-02T09:15:00.000Z'
                detections: null
                submissions: 1
                file_name: invoice.exe
                file_size: 48128
                file_type: exe
                magic: application/x-dosexec
                threat_names: [ExampleLoader]
                file_tags: [exe]
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  ThreatReport:
    description: What one source says of one indicator that matches.
    type: object
    additionalProperties: false
    required: [source, type, last_reported, indicator_id, value, match, status, tlp]
    properties:
      source: { type: string }
      type: { $ref: 'vocabulary.yaml#/schemas/Threat' }
      last_reported: { $ref: '../shared/schemas.yaml#/Time' }
      indicator_id: { type: string }
      value: { type: string }
      match: { $ref: 'vocabulary.yaml#/schemas/Match' }
      status: { $ref: 'vocabulary.yaml#/schemas/IndicatorStatus' }
      tlp: { $ref: 'vocabulary.yaml#/schemas/Tlp' }

  UnavailableParts:
    type: object
    additionalProperties: { type: string }
    description: >-
      The parts that could not be read, each with the cause. Their fields are null, which is not
      the same as having no record.

  OptionalTexts: { type: array, nullable: true, items: { type: string } }

  IpIntelligence:
    type: object
    additionalProperties: false
    required:
      [
        ip,
        found,
        status,
        reputation_score,
        allowlisted_by,
        stale_sources,
        threat_indicators,
        geolocation,
        asn,
        whois,
        is_public,
        is_hosting,
        unavailable,
      ]
    properties:
      ip: { type: string }
      <<: &reputation
        found: { type: boolean }
        status: { $ref: 'vocabulary.yaml#/schemas/OptionalIndicatorStatus' }
        reputation_score:
          type: integer
          nullable: true
          minimum: 0
          maximum: 100
          description: Higher is worse. Null when it is unknown.
        allowlisted_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
        stale_sources: { $ref: 'lookups.yaml#/schemas/StaleSources' }
        threat_indicators: { type: array, items: { $ref: '#/schemas/ThreatReport' } }
      geolocation:
        type: object
        additionalProperties: false
        required: [country, city, latitude, longitude]
        properties:
          country: { $ref: '../shared/schemas.yaml#/OptionalText' }
          city: { $ref: '../shared/schemas.yaml#/OptionalText' }
          latitude: { type: number, nullable: true }
          longitude: { type: number, nullable: true }
      asn:
        type: object
        additionalProperties: false
        required: [asn, organization, prefix]
        properties:
          asn: { type: integer, nullable: true }
          organization: { $ref: '../shared/schemas.yaml#/OptionalText' }
          prefix: { $ref: '../shared/schemas.yaml#/OptionalText' }
      whois:
        type: object
        additionalProperties: false
        required:
          [registrar, organization, network_name, country, abuse_email, created_date, updated_date]
        properties:
          registrar: { $ref: '../shared/schemas.yaml#/OptionalText' }
          organization: { $ref: '../shared/schemas.yaml#/OptionalText' }
          network_name: { $ref: '../shared/schemas.yaml#/OptionalText' }
          country: { $ref: '../shared/schemas.yaml#/OptionalText' }
          abuse_email: { $ref: '../shared/schemas.yaml#/OptionalText' }
          created_date: { $ref: '../shared/schemas.yaml#/OptionalTime' }
          updated_date: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      is_public: { type: boolean }
      is_hosting: { type: boolean, nullable: true }
      unavailable: { $ref: '#/schemas/UnavailableParts' }

  DomainIntelligence:
    type: object
    additionalProperties: false
    required:
      [
        domain,
        found,
        status,
        reputation_score,
        allowlisted_by,
        stale_sources,
        threat_indicators,
        whois,
        dns,
        ssl_certificate,
        is_sinkhole,
        is_dga,
        unavailable,
      ]
    properties:
      domain: { type: string }
      <<: *reputation
      whois:
        type: object
        additionalProperties: false
        required:
          [
            domain,
            registrar,
            registrant_name,
            abuse_email,
            created_date,
            updated_date,
            expires_date,
            name_servers,
            statuses,
          ]
        properties:
          domain: { $ref: '../shared/schemas.yaml#/OptionalText' }
          registrar: { $ref: '../shared/schemas.yaml#/OptionalText' }
          registrant_name: { $ref: '../shared/schemas.yaml#/OptionalText' }
          abuse_email: { $ref: '../shared/schemas.yaml#/OptionalText' }
          created_date: { $ref: '../shared/schemas.yaml#/OptionalTime' }
          updated_date: { $ref: '../shared/schemas.yaml#/OptionalTime' }
          expires_date: { $ref: '../shared/schemas.yaml#/OptionalTime' }
          name_servers: { $ref: '#/schemas/OptionalTexts' }
          statuses: { $ref: '#/schemas/OptionalTexts' }
      dns:
        type: object
        additionalProperties: false
        required: [a_records, aaaa_records, mx_records, ns_records]
        properties:
          a_records: { $ref: '#/schemas/OptionalTexts' }
          aaaa_records: { $ref: '#/schemas/OptionalTexts' }
          mx_records: { $ref: '#/schemas/OptionalTexts' }
          ns_records: { $ref: '#/schemas/OptionalTexts' }
      ssl_certificate:
        type: object
        additionalProperties: false
        required: [issuer, valid_from, valid_to, san]
        properties:
          issuer: { $ref: '../shared/schemas.yaml#/OptionalText' }
          valid_from: { $ref: '../shared/schemas.yaml#/OptionalTime' }
          valid_to: { $ref: '../shared/schemas.yaml#/OptionalTime' }
          san: { $ref: '#/schemas/OptionalTexts' }
      is_sinkhole: { type: boolean, nullable: true }
      is_dga: { type: boolean, description: A guess from the spelling of the name. }
      unavailable: { $ref: '#/schemas/UnavailableParts' }

  HashIntelligence:
    type: object
    additionalProperties: false
    required:
      [
        hash,
        hash_type,
        found,
        status,
        reputation_score,
        allowlisted_by,
        stale_sources,
        threat_indicators,
        threat_level,
        confidence,
        first_submission,
        last_analysis,
        detections,
        submissions,
        file_name,
        file_size,
        file_type,
        magic,
        threat_names,
        file_tags,
      ]
    properties:
      hash: { type: string }
      hash_type: { type: string, enum: [md5, sha1, sha256] }
      <<: *reputation
      threat_level: { $ref: 'vocabulary.yaml#/schemas/OptionalThreat' }
      confidence: { $ref: 'vocabulary.yaml#/schemas/Confidence' }
      first_submission: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      last_analysis: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      detections: { type: integer, nullable: true }
      submissions: { type: integer, nullable: true, description: How many sources list it. }
      file_name: { $ref: '../shared/schemas.yaml#/OptionalText' }
      file_size: { type: integer, nullable: true }
      file_type: { $ref: '../shared/schemas.yaml#/OptionalText' }
      magic: { $ref: '../shared/schemas.yaml#/OptionalText' }
      threat_names: { $ref: '../shared/schemas.yaml#/Texts' }
      file_tags: { $ref: '../shared/schemas.yaml#/Texts' }
