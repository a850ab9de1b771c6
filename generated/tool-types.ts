// Generated from specs/ by `npm run generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        abuse_report: {
            input: {
                /** @description The address, domain or URL. */
                value: string;
                /**
                 * @description The kind of abuse.
                 * @enum {string}
                 */
                category: "phishing" | "malware" | "botnet" | "spam" | "brute_force" | "scanning" | "denial_of_service";
                /** @description Log lines or headers that show it. */
                evidence?: string;
                /**
                 * Format: date-time
                 * @description When it was seen.
                 */
                observed_at?: string;
                /** @description Who signs the mail. */
                reporter?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                to: string | null;
                organization: string | null;
                mail_subject: string;
                body: string;
            };
        };
        auth_log_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /**
                 * @description How many failures from one source within the window are brute force.
                 * @default 10
                 */
                threshold: number;
                /**
                 * @description The length of that window.
                 * @default 10
                 */
                window_minutes: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Those that were read, from any program. */
                lines: number;
                unreadable_lines: number;
                /** @description An attempt that left several lines counts once. */
                failed_logins: number;
                successful_logins: number;
            };
        };
        blocklist_entry: {
            input: {
                /** @description An address, range, domain, URL, hash or email address. */
                value: string;
                /**
                 * @description What to do.
                 * @default preview
                 * @enum {string}
                 */
                action: "preview" | "block" | "undo";
                /**
                 * @description How long the block lasts.
                 * @default 24
                 */
                hours: number;
                /** @description Kept as the indicator's description. */
                reason?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                value: string;
                /** @description Whether a block by this tool stands now. */
                is_blocked: boolean;
                expires_at: string | null;
                /** @description The sources that list it as active. */
                listed_by: string[];
                /** @description The events of the last seven days that it would have hit. */
                recent_events: number;
                recent_sensors: string[];
                /** @description The latest ten of those events. */
                recent_traffic: {
                    timestamp: string;
                    type: string;
                    sensor_id: string;
                    /** @description The start of its JSON. */
                    data: string;
                }[];
                /** @description The assets that those events name, as their sensor or by an address. */
                assets: {
                    id: string;
                    name: string;
                    owner: string | null;
                    criticality: string | null;
                    events: number;
                }[];
                /** @description Each allow-list, and whether it has a part of the value. The block lists spare such a part. */
                allow_lists: {
                    name: string;
                    match: string;
                    ranges: string[];
                }[];
            };
        };
        breached_password: {
            input: {
                /**
                 * Format: password
                 * @description The password.
                 */
                password?: string;
                /**
                 * Format: password
                 * @description Its SHA-1 or NTLM hash, instead.
                 */
                hash?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                is_breached: boolean;
                /** @description How many times. */
                seen_at_least: number;
            };
        };
        certificate_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description A name or address that the certificate should cover. */
                hostname?: string;
                /**
                 * Format: password
                 * @description A key in PEM, to match with the certificate.
                 */
                private_key?: string;
                /**
                 * Format: password
                 * @description Of an encrypted private key.
                 */
                passphrase?: string;
                /** @description Certificates in PEM to trust besides Mozilla's roots, such as a private authority's. */
                trusted_ca?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                certificates: {
                    subject: string;
                    issuer: string;
                    serial: string;
                    not_before: string;
                    not_after: string;
                    days_left: number;
                    names: string[];
                    is_authority: boolean;
                    signature_algorithm: string;
                    sha256: string;
                    key: {
                        algorithm: string;
                        bits?: number;
                        curve?: string;
                        /** @description Of the public key, in base64, as pins are written. */
                        spki_sha256: string;
                    };
                }[];
                requests: {
                    subject: string;
                    names: string[];
                    key: {
                        algorithm: string;
                        bits?: number;
                        curve?: string;
                        /** @description Of the public key, in base64, as pins are written. */
                        spki_sha256: string;
                    };
                    signature_algorithm: string;
                }[];
                keys: {
                    /** @enum {string} */
                    kind: "private" | "public";
                    encrypted: boolean;
                    key: {
                        algorithm: string;
                        bits?: number;
                        curve?: string;
                        /** @description Of the public key, in base64, as pins are written. */
                        spki_sha256: string;
                    };
                    /** @description The certificates and requests with this key. */
                    matches: string[];
                }[];
            };
        };
        cloudtrail_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /**
                 * @description How many denied calls of one identity within ten minutes are a burst.
                 * @default 10
                 */
                denial_threshold: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                events: number;
                unreadable_records: number;
                denied_calls: number;
            };
        };
        cookie_scanner: {
            input: {
                /** @description A URL, or a host with an optional port, for which HTTPS is tried before HTTP. */
                target: string;
                /** @description More pages of the site to visit, such as `/login`. */
                paths?: string[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description The URLs that were requested, with secrets masked. */
                visited: string[];
                cookies: {
                    name: string;
                    set_by: string;
                    domain?: string;
                    path: string;
                    secure: boolean;
                    http_only: boolean;
                    same_site?: string;
                    /** @description Absent if it ends with the browser. */
                    lifetime_seconds?: number;
                    /** @description Whether it seems to identify a user. */
                    holds_session: boolean;
                }[];
            };
        };
        cors_checker: {
            input: {
                /** @description A URL, or a host with an optional port, for which HTTPS is tried before HTTP. */
                target: string;
                /** @description An origin that the server is meant to trust. Its look-alikes are tried as well. */
                trusted_origin?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description The URLs that were requested, with secrets masked. */
                visited: string[];
                probes: {
                    origin: string;
                    /** @enum {string} */
                    method: "GET" | "OPTIONS";
                    status: number;
                    allow_origin?: string;
                    /** @description Whether a browser would accept the reply. */
                    allowed: boolean;
                    /** @description Whether it would do so with cookies. */
                    credentials: boolean;
                }[];
            };
        };
        csp_analyzer: {
            input: {
                /** @description A policy, response headers that hold one, or a meta element. */
                policy: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                policies: {
                    /** @enum {string} */
                    delivery: "header" | "meta" | "report-only";
                    /** @description With nonces masked. */
                    directives: string[];
                }[];
            };
        };
        ct_log_search: {
            input: {
                /** @description The domain to search for. */
                domain: string;
                /**
                 * @description Also search for the names below it.
                 * @default true
                 */
                include_subdomains: boolean;
                /**
                 * @description Also list certificates that have expired.
                 * @default false
                 */
                include_expired: boolean;
                /** @description Parts of the names of your authorities, such as `Let's Encrypt`. Any other issuer is a finding. */
                expected_issuers?: string[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description A certificate and its precertificate count once. */
                certificate_count: number;
                names: string[];
                /** @description The newest first. */
                certificates: {
                    crtsh_id: number;
                    issuer: string;
                    serial_number: string;
                    /** @description The first 20 within the domain. */
                    names: string[];
                    not_before: string | null;
                    not_after: string | null;
                }[];
            };
        };
        cve_lookup: {
            input: {
                /** @description Such as `CVE-2021-44228`. */
                cve_ids: string[];
                /** @description Fetch current records from NVD. */
                ask_nvd?: boolean;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                loaded: ("kev" | "epss" | "nvd")[];
                /** @description In the order given. What is not known is left out. */
                cves: {
                    cve_id: string;
                    /**
                     * @description Where its record came from, or that NVD has it as rejected.
                     * @enum {string}
                     */
                    record: "stored" | "nvd" | "rejected" | "none";
                    description?: string;
                    cvss_score?: number;
                    cvss_vector?: string;
                    published?: string;
                    /** @description Whether CISA's catalog lists it. */
                    is_exploited?: boolean;
                    is_ransomware?: boolean;
                    due_date?: string;
                    epss_score?: number;
                    epss_percentile?: number;
                }[];
            };
        };
        cvss_calculator: {
            input: {
                /** @description The vector string. */
                vector: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @enum {string} */
                version: "2.0" | "3.0" | "3.1" | "4.0";
                /** @description In the standard's order and spelling. */
                vector: string;
                /** @description With all the metrics given. */
                score: number;
                /**
                 * @description Of `score`. Version 2 is rated as NVD does, from low to high.
                 * @enum {string}
                 */
                severity: "none" | "low" | "medium" | "high" | "critical";
                base_score: number;
                /** @description If temporal or threat metrics are given. */
                temporal_score?: number;
                /** @description If environmental metrics are given. */
                environmental_score?: number;
                metrics: {
                    /** @description As in the vector, such as `AV:N`. */
                    metric: string;
                    /** @enum {string} */
                    group: "base" | "temporal" | "environmental" | "supplemental";
                    name: string;
                    value: string;
                }[];
            };
        };
        decoder: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /**
                 * @description How many layers to decode at most.
                 * @default 20
                 */
                max_layers: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                layers: {
                    encoding: string;
                    /** @description The bytes after this step. */
                    size: number;
                    preview: string;
                }[];
                /** @description The last layer, in hex if it is not text. */
                decoded: string;
                is_text: boolean;
                /** @description Of the last layer. */
                sha256: string;
                indicators: {
                    type: string;
                    value: string;
                }[];
            };
        };
        dependency_audit: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                format: string;
                /** @description Those for which OSV gave a whole answer. */
                packages_checked: number;
                packages_vulnerable: number;
            };
        };
        detection_rules: {
            input: {
                /** @description Addresses, ranges, domains, URLs, email addresses and hashes. */
                indicators: string[];
                /** @description All three, unless given. */
                formats?: ("suricata" | "sigma" | "yara")[];
                /**
                 * @description What the rules are called after, such as a campaign.
                 * @default Merlon
                 */
                name: string;
                /**
                 * @description The severity of a match.
                 * @default high
                 * @enum {string}
                 */
                level: "low" | "medium" | "high" | "critical";
                /**
                 * @description The id of the first Suricata rule. The others count up from it, so choose a free range.
                 * @default 1000001
                 */
                first_sid: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description How many distinct ones are in at least one rule. */
                indicators: number;
                /** @description Absent if there is no such rule. */
                suricata?: string;
                /** @description Absent if there is no such rule. */
                sigma?: string;
                /** @description Absent if there is no such rule. */
                yara?: string;
            };
        };
        dga_scorer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description How many of the domains look generated. */
                generated: number;
                /** @description The highest score first. */
                domains: {
                    domain: string;
                    /** @enum {string} */
                    verdict: "generated" | "ordinary" | "not_judged";
                    /** @description From 0 to 1. It is not a probability. */
                    score?: number;
                    reasons: string[];
                }[];
            };
        };
        dns_lookup: {
            input: {
                /** @description A domain name or an IP address. */
                name: string;
                /**
                 * @description The types to ask for. An address is asked for PTR alone.
                 * @default [
                 *       "A",
                 *       "AAAA",
                 *       "CNAME",
                 *       "MX",
                 *       "NS",
                 *       "TXT",
                 *       "SOA",
                 *       "CAA"
                 *     ]
                 */
                types: ("A" | "AAAA" | "CNAME" | "MX" | "NS" | "TXT" | "SOA" | "CAA" | "SRV" | "PTR")[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description The name that was asked for. */
                name: string;
                records: {
                    type: string;
                    value: string;
                    /** @description In seconds. */
                    ttl?: number;
                }[];
            };
        };
        dns_zone_transfer: {
            input: {
                /** @description The name server, or without `zone` the domain. A port other than 53 may follow a colon. */
                target: string;
                /** @description The zone to ask the target for. */
                zone?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                zone: string;
                servers: {
                    host: string;
                    /** @enum {string} */
                    outcome: "transferred" | "refused" | "unchecked";
                    record_count: number;
                }[];
                /** @description The first 1,000 of the longest transfer. */
                records: {
                    name: string;
                    type: string;
                    /** @description Null for the rarer types. */
                    value: string | null;
                }[];
            };
        };
        dockerfile_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description The stage that is shipped, as in `docker build --target`. The last by default. */
                stage?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                stages: {
                    name: string;
                    image: string;
                    line: number;
                    in_final_image: boolean;
                }[];
            };
        };
        document_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @enum {string} */
                format: "PDF" | "OOXML" | "OLE" | "RTF";
                sha256: string;
                macros: {
                    module: string;
                    keywords: string[];
                }[];
                /** @description From links, scripts and macros. */
                indicators: {
                    type: string;
                    value: string;
                }[];
            };
        };
        email_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description The names, or their domains, that your mail servers put first in Authentication-Results. Microsoft 365 puts none, so give `unnamed`. */
                trusted_servers?: string[];
                /** @description Your own domains, whose imitations are to be reported too. */
                protected_domains?: string[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                from: string[];
                reply_to: string[];
                return_path?: string;
                message_id?: string;
                sent_at?: string;
                /** @description The earliest first. */
                hops: {
                    /** @description The name that the sending host gave. */
                    from?: string;
                    /** @description The address that it connected from. */
                    address?: string;
                    by?: string;
                    protocol?: string;
                    at?: string;
                    /** @description Since the hop before. */
                    delay_seconds?: number;
                }[];
                /** @description As reported in the headers, from the top. */
                authentication: {
                    server: string;
                    /**
                     * @description Only the topmost server's results count, or the topmost trusted one's. They are `unconfirmed` without `trusted_servers`.
                     * @enum {string}
                     */
                    trust: "trusted" | "unconfirmed" | "untrusted";
                    method: string;
                    result: string;
                    domain?: string;
                }[];
                /** @description Whether a domain reported as passing shares its registered domain with From. */
                alignment: {
                    /** @enum {string} */
                    spf: "aligned" | "not_aligned" | "no_pass" | "unknown";
                    /** @enum {string} */
                    dkim: "aligned" | "not_aligned" | "no_pass" | "unknown";
                };
                links: {
                    destination: string;
                    via: string[];
                }[];
                attachments: {
                    name: string;
                    declared_type: string;
                    /** @description From the content, if it is recognised. */
                    true_type?: string;
                    size: number;
                    md5: string;
                    sha1: string;
                    sha256: string;
                }[];
                /** @description Senders, relays, links, hashes and what the text mentions. Not all are hostile. */
                indicators: {
                    type: string;
                    value: string;
                }[];
            };
        };
        email_domain_security: {
            input: {
                /** @description A domain, or an email address in it. */
                domain: string;
                /** @description The DKIM selectors in use, as in the `s=` of a signature. Without this, common ones are tried. */
                selectors?: string[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Each part is null if it is absent, unusable or unchecked. `findings` and `unchecked` say which. */
                mx: {
                    hosts: string[];
                    /** @description The domain states that it takes no mail. */
                    is_null: boolean;
                } | null;
                spf: {
                    record: string;
                    lookups: number;
                    void_lookups: number;
                    includes: string[];
                    /**
                     * @description The result for a sender that is not listed.
                     * @enum {string}
                     */
                    others: "pass" | "fail" | "softfail" | "neutral" | "permerror" | "unknown";
                } | null;
                dkim: {
                    selector: string;
                    algorithm: string;
                    bits: number;
                }[];
                dmarc: {
                    record: string;
                    found_at: string;
                    /** @description The one that applies to this domain. */
                    policy: string;
                    percent: number;
                } | null;
                mta_sts: {
                    mode: string;
                    max_age: number;
                    mx: string[];
                } | null;
                tls_rpt: string | null;
            };
        };
        executable_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @enum {string} */
                format: "PE" | "ELF";
                /** @enum {string} */
                kind: "executable" | "library" | "driver" | "object" | "other";
                machine: string;
                bits: number;
                /** @description In hex. In a PE file, relative to the image base. */
                entry_point: string;
                sha256: string;
                imphash?: string;
                /** @description As the PE header claims. Reproducible builds put a hash there. */
                linked_at?: string;
                /** @description For PE files. */
                has_signature?: boolean;
                is_dotnet?: boolean;
                /** @description The bytes after the last PE section, without the signature. */
                overlay_size?: number;
                interpreter?: string;
                sections: {
                    name: string;
                    offset: number;
                    /** @description The bytes that it has in the file. */
                    size: number;
                    permissions: string;
                    entropy: number;
                }[];
                libraries: string[];
                imports: string[];
                /** @description What does not apply, or cannot be told, is absent. */
                hardening: {
                    aslr?: boolean;
                    nx?: boolean;
                    control_flow_guard?: boolean;
                    /** @enum {string} */
                    relro?: "none" | "partial" | "full";
                    stack_canary?: boolean;
                    fortified?: boolean;
                };
            };
        };
        exposed_files: {
            input: {
                /** @description A URL, or a host with an optional port, for which HTTPS is tried before HTTP. */
                target: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Those with a clear answer. */
                paths_checked: number;
                /** @description Whether a made-up path gives a 2xx page. */
                answers_any_path: boolean;
                /** @description URLs. */
                exposed: string[];
            };
        };
        file_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description The name that the file came with. */
                filename?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                size: number;
                mime_type: string;
                md5: string;
                sha1: string;
                sha256: string;
                /** @description In bits a byte, from 0 to 8. */
                entropy: number;
                /** @description The first 200 of a binary file. */
                strings: string[];
                indicators: {
                    type: string;
                    value: string;
                }[];
                metadata: {
                    [key: string]: string;
                };
                entries: {
                    name: string;
                    size: number;
                    packed_size: number;
                    is_encrypted: boolean;
                }[];
            };
        };
        github_actions_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                triggers: string[];
            };
        };
        hash_calculator: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description A digest that the content should have. */
                expected?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                md5: string;
                sha1: string;
                sha256: string;
                sha512: string;
                /** @description In bytes. */
                size: number;
            };
        };
        http_headers: {
            input: {
                /** @description A URL, or a host with an optional port, for which HTTPS is tried before HTTP. */
                target: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description The URLs that were requested, with secrets masked. */
                visited: string[];
                /** @description Of the last reply. */
                status: number;
                /** @description The last reply's security headers. Others are left out, as they may hold secrets. */
                headers: {
                    name: string;
                    value: string;
                }[];
            };
        };
        iam_policy_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description The account that owns the policy, by which to tell other accounts. */
                account_id?: string;
                /** @description An action to ask about, such as `s3:GetObject`. */
                action?: string;
                /** @description The ARN on which the action is taken. */
                resource?: string;
                /** @description The ARN or service that takes the action, for a resource or trust policy. */
                principal?: string;
                /** @description Condition keys of the request. One without values is absent; one left out is unknown. */
                context?: {
                    key: string;
                    values: string[];
                }[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @enum {string} */
                kind: "identity" | "resource" | "trust";
                /** @description The patterns of actions that are open to anyone. */
                public_actions: string[];
                /** @description The accounts that the policy allows by name. */
                accounts: string[];
                /** @description Given with `action`. */
                answer?: {
                    /**
                     * @description `denied` is an explicit deny. With `not_allowed`, another policy may allow it.
                     * @enum {string}
                     */
                    decision: "allowed" | "denied" | "not_allowed" | "depends";
                    statements: string[];
                    depends_on: string[];
                };
            };
        };
        ioc_extractor: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description Leave out private, loopback and link-local addresses, and internal names. */
                skip_private?: boolean;
                /** @description Leave out whatever is at or under these domains, such as your own. */
                ignore_domains?: string[];
                /** @description Give the values in a form that is safe to paste. */
                defang?: boolean;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Each once, in order of appearance. */
                indicators: {
                    /** @enum {string} */
                    type: "ipv4" | "ipv6" | "cidr" | "domain" | "url" | "email" | "md5" | "sha1" | "sha256";
                    value: string;
                }[];
                /** @description How many were left out as asked. */
                ignored: number;
                cve_ids: string[];
                attack_ids: string[];
            };
        };
        ip_geolocation: {
            input: {
                /** @description IPv4 or IPv6 addresses, defanged or not. */
                addresses: string[];
                /** @description ISO 3166 codes, such as `GB`. An address elsewhere is a finding. */
                expected_countries?: string[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Each address once, in the order given. What is not known is null. */
                addresses: {
                    address: string;
                    /** @description Such as `public`, `private` or `loopback`. */
                    reach: string;
                    country: string | null;
                    city: string | null;
                    latitude: number | null;
                    longitude: number | null;
                    asn: number | null;
                    organization: string | null;
                    prefix: string | null;
                    is_hosting: boolean | null;
                }[];
            };
        };
        jwt_analyzer: {
            input: {
                /**
                 * Format: password
                 * @description In compact form, with or without `Bearer`.
                 */
                token: string;
                /**
                 * Format: password
                 * @description The HMAC secret.
                 */
                secret?: string;
                /**
                 * @description How the secret is written. Without this, it is plain text.
                 * @enum {string}
                 */
                secret_encoding?: "utf8" | "base64" | "hex";
                /** @description A PEM key or certificate, a JWK or a JWK set. */
                public_key?: string;
                /** @description The issuer that it should have. */
                issuer?: string;
                /** @description An audience that it should have. */
                audience?: string;
                /**
                 * Format: date-time
                 * @description The time to judge it at, if not now.
                 */
                at?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @enum {string} */
                kind: "jws" | "jwe";
                header: {
                    [key: string]: unknown;
                };
                claims?: {
                    [key: string]: unknown;
                };
                /** @enum {string} */
                signature: "valid" | "invalid" | "absent" | "not_verified";
                issued_at?: string;
                not_before?: string;
                expires_at?: string;
            };
        };
        kubernetes_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                workloads: {
                    name: string;
                    line: number;
                    /**
                     * @description The strictest Pod Security Standard that it meets.
                     * @enum {string}
                     */
                    level: "privileged" | "baseline" | "restricted";
                }[];
            };
        };
        lookalike_domains: {
            input: {
                /** @description The domain to protect. */
                domain: string;
                /** @description Domains that you hold or trust, which are left out. */
                owned?: string[];
                /**
                 * @description The most names to ask DNS about.
                 * @default 1000
                 */
                max_candidates: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description The names that were asked about. */
                checked: number;
                lookalikes: {
                    domain: string;
                    /** @description In Unicode. */
                    display: string;
                    technique: string;
                    addresses: string[];
                    mail_servers: string[];
                    name_servers: string[];
                }[];
            };
        };
        password_strength: {
            input: {
                /**
                 * Format: password
                 * @description The password.
                 */
                password: string;
                /** @description What an attacker would know, such as the user's name, address and employer. */
                related_words?: string[];
                /** @description The shortest that your policy allows. Without this, 12. */
                min_length?: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description From 0 to 4. Under 3 is weak. */
                score: number;
                /** @description Rounded down. */
                guesses_log10: number;
                patterns: string[];
                time_to_guess: {
                    /** @description At 10 guesses a second. */
                    online: string;
                    /** @description At 10,000 a second. */
                    slow_hash: string;
                    /** @description At 10 billion a second. */
                    fast_hash: string;
                };
            };
        };
        port_scanner: {
            input: {
                /** @description A host, or a range such as 192.0.2.0/24. */
                target: string;
                /** @description Such as `22,80,8000-8100`. Without it, the target's own port, or about 90 common ones. */
                ports?: string;
                /**
                 * @description Whether to ask open ports what they are.
                 * @default true
                 */
                banners: boolean;
                /**
                 * @description How long to wait for each answer.
                 * @default 1500
                 */
                timeout_ms: number;
                /**
                 * @description How many connections to try at once.
                 * @default 256
                 */
                concurrency: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                open_ports: {
                    host: string;
                    port: number;
                    service: string;
                    /** @enum {string} */
                    identified_by: "banner" | "port" | "nothing";
                    banner?: string;
                    /** @description Whether a TLS handshake succeeded, if one was tried. */
                    tls?: boolean;
                }[];
                counts: {
                    open: number;
                    closed: number;
                    /** @description Filtered, or not tried. */
                    unknown: number;
                };
            };
        };
        redirect_tracer: {
            input: {
                /** @description An http or https URL, which may be defanged. */
                url: string;
                /**
                 * @description The most requests to make.
                 * @default 15
                 */
                max_hops: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Always true: the URL was really requested. */
                visited: boolean;
                /** @enum {string} */
                outcome: "arrived" | "loop" | "too_many_hops" | "refused" | "failed";
                /** @description Only if the trace arrived. */
                final_url?: string;
                /** @description The requests that were answered, with secrets masked. */
                hops: {
                    url: string;
                    status: number;
                    /** @enum {string} */
                    redirect?: "http" | "refresh" | "meta";
                    next?: string;
                }[];
                /** @description Where the last page's scripts may lead. These were not visited. */
                script_redirects: string[];
            };
        };
        reputation_lookup: {
            input: {
                /** @description An address, range, domain, URL, hash or email address, defanged or not. */
                indicator: string;
                /**
                 * @description If false, only stored intelligence is read, and nothing leaves the machine.
                 * @default true
                 */
                use_providers: boolean;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                type: string;
                /**
                 * @description The worst that a source says. It is `not_flagged` only if nothing is unchecked.
                 * @enum {string}
                 */
                verdict: "malicious" | "suspicious" | "not_flagged" | "unknown";
                sources: {
                    /** @enum {string} */
                    source: "stored" | "virustotal" | "abuseipdb" | "malwarebazaar";
                    /** @enum {string} */
                    verdict: "malicious" | "suspicious" | "not_flagged" | "unavailable" | "skipped";
                    detail: string;
                    /** @description When the provider gave this answer. */
                    fetched_at?: string;
                }[];
            };
        };
        saml_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description The sender's signing certificates in PEM, or one in base64 as metadata has it. */
                certificate?: string;
                /** @description The entity id that it should come from. */
                issuer?: string;
                /** @description The service provider's entity id. */
                audience?: string;
                /** @description The URL that it should be sent to. */
                recipient?: string;
                /**
                 * Format: date-time
                 * @description The time to judge it at, if not now.
                 */
                at?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Such as `Response` or `AuthnRequest`. */
                type: string;
                /** @enum {string} */
                encoding: "xml" | "base64" | "deflate";
                issuer?: string;
                destination?: string;
                status?: string;
                signatures: {
                    location: string;
                    algorithm: string;
                    /**
                     * @description `self_consistent` is valid for the certificate in the message, and no more.
                     * @enum {string}
                     */
                    status: "valid" | "self_consistent" | "invalid" | "not_verified";
                    certificate_subject?: string;
                    certificate_sha256?: string;
                }[];
                assertions: {
                    location: string;
                    /** @description A signature by a given certificate covers it. */
                    is_verified: boolean;
                    issuer?: string;
                    name_id?: string;
                    not_before?: string;
                    not_on_or_after?: string;
                    audiences: string[];
                    attributes: {
                        name: string;
                        values: string[];
                    }[];
                }[];
            };
        };
        secret_scanner: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                secrets: {
                    rule: string;
                    line: number;
                    column: number;
                    masked: string;
                }[];
            };
        };
        sigma_matcher: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description Up to 1,000 Sigma rules in YAML, with `---` between them. */
                rules: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                events: number;
                unreadable_records: number;
                rules_run: number;
                matches: {
                    id?: string;
                    title: string;
                    author?: string;
                    tags: string[];
                    count: number;
                    /** @description The first hundred, from 1. They count lines in JSON lines, and otherwise events. */
                    positions: number[];
                }[];
            };
        };
        smtp_tls: {
            input: {
                /** @description A host, with its port unless that is 25. */
                target: string;
                /**
                 * @description How long to wait on each connection.
                 * @default 15000
                 */
                timeout_ms: number;
                /**
                 * @description Without it, `implicit` on port 465 and `starttls` elsewhere.
                 * @enum {string}
                 */
                mode?: "starttls" | "implicit";
                /** @description Certificates in PEM to trust besides Mozilla's roots, such as a private authority's. */
                trusted_ca?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @enum {string} */
                mode: "starttls" | "implicit";
                banner: string;
                extensions_in_clear?: string[];
                extensions_over_tls?: string[];
                protocols: {
                    name: string;
                    /** @enum {string} */
                    status: "accepted" | "refused" | "unknown";
                    cipher_suites: string[];
                }[];
                certificates: {
                    subject: string;
                    issuer: string;
                    serial: string;
                    not_before: string;
                    not_after: string;
                    days_left: number;
                    names: string[];
                    is_authority: boolean;
                    signature_algorithm: string;
                    sha256: string;
                    key: {
                        algorithm: string;
                        bits?: number;
                        curve?: string;
                        /** @description Of the public key, in base64, as pins are written. */
                        spki_sha256: string;
                    };
                }[];
            };
        };
        ssh_audit: {
            input: {
                /** @description A host, with its port unless that is 22. */
                target: string;
                /**
                 * @description How long to wait on each connection.
                 * @default 10000
                 */
                timeout_ms: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                banner: string;
                algorithms?: {
                    key_exchange: string[];
                    host_key: string[];
                    cipher: string[];
                    mac: string[];
                    compression: string[];
                };
                host_keys: {
                    type: string;
                    bits?: number;
                    /** @description As `ssh-keygen -l` prints it. */
                    fingerprint: string;
                }[];
            };
        };
        sshd_config_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description What applies outside Match blocks, for the keywords that are judged. */
                settings: {
                    keyword: string;
                    value: string;
                    /** @description Absent for a default. */
                    line?: number;
                }[];
                match_blocks: string[];
            };
        };
        subdomain_takeover: {
            input: {
                /** @description A domain name. With a port or as a URL, pages are requested there and not on 443 and 80. */
                target: string;
                /** @description More names to check. One outside the scan scope is reported as unchecked. */
                names?: string[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                names: {
                    name: string;
                    /** @enum {string} */
                    status: "at_risk" | "no_sign" | "absent" | "unknown";
                    cnames: string[];
                    provider?: string;
                }[];
            };
        };
        terraform_plan_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description How many resources the plan changes in each way. */
                changes: {
                    create: number;
                    update: number;
                    replace: number;
                    delete: number;
                };
            };
        };
        tls_scanner: {
            input: {
                /** @description A host, with its port unless that is 443. */
                target: string;
                /**
                 * @description How long to wait on each connection.
                 * @default 5000
                 */
                timeout_ms: number;
                /** @description Certificates in PEM to trust besides Mozilla's roots, such as a private authority's. */
                trusted_ca?: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                protocols: {
                    name: string;
                    /** @enum {string} */
                    status: "accepted" | "refused" | "unknown";
                    cipher_suites: string[];
                }[];
                certificates: {
                    subject: string;
                    issuer: string;
                    serial: string;
                    not_before: string;
                    not_after: string;
                    days_left: number;
                    names: string[];
                    is_authority: boolean;
                    signature_algorithm: string;
                    sha256: string;
                    key: {
                        algorithm: string;
                        bits?: number;
                        curve?: string;
                        /** @description Of the public key, in base64, as pins are written. */
                        spki_sha256: string;
                    };
                }[];
            };
        };
        url_analyzer: {
            input: {
                /** @description The URL, which may be defanged or lack its scheme. */
                url: string;
                /** @description Your own domains, whose imitations are to be reported too. */
                protected_domains?: string[];
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description Where it leads, as far as its text tells. */
                destination: string;
                /** @description The destination, safe to paste. */
                defanged: string;
                /** @description Of the destination. */
                host?: string;
                /** @description As it may be displayed, if that differs. */
                unicode_host?: string;
                registered_domain?: string;
                /** @description The hosts that it passes through first. */
                via: {
                    host: string;
                    /** @description The rewriting service, or `embedded`. */
                    kind: string;
                }[];
            };
        };
        web_log_analyzer: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /**
                 * @description How many login requests from one client within ten minutes are a flood.
                 * @default 20
                 */
                login_threshold: number;
                /**
                 * @description Take the client from the last address of the logged X-Forwarded-For. Without a proxy, clients can forge it.
                 * @default false
                 */
                behind_proxy: boolean;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                requests: number;
                unreadable_lines: number;
                /** @description Requests by class of status, such as `4xx`. */
                statuses: {
                    [key: string]: number;
                };
                /** @description Requests that matched an attack or a probe. */
                attacks: number;
                /** @description Those of them with a 2xx status. */
                attacks_answered: number;
            };
        };
        web_technologies: {
            input: {
                /** @description A URL, or a host with an optional port, for which HTTPS is tried before HTTP. */
                target: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @description The URLs that were requested, with secrets masked. */
                visited: string[];
                technologies: {
                    name: string;
                    category: string;
                    version?: string;
                    evidence: string;
                }[];
            };
        };
        whois_lookup: {
            input: {
                /** @description A domain, an IP address, or an AS number such as `AS64496`. */
                query: string;
                /**
                 * @description A domain that is younger counts as new.
                 * @default 30
                 */
                new_days: number;
                /**
                 * @description A domain with less time left counts as expiring.
                 * @default 30
                 */
                expiry_days: number;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                /** @enum {string} */
                kind: "domain" | "address" | "asn";
                /** @description Null if the registry has none. A field that it withholds is null. */
                record: {
                    domain?: string;
                    registrar: string | null;
                    registrant_name?: string | null;
                    organization?: string | null;
                    network_name?: string | null;
                    country?: string | null;
                    abuse_email: string | null;
                    created_date: string | null;
                    updated_date: string | null;
                    expires_date?: string | null;
                    name_servers?: string[];
                    statuses?: string[];
                } | null;
            };
        };
        yara_scanner: {
            input: {
                /** @description The content, as text. */
                text?: string;
                /** @description The content, in base64. */
                base64?: string;
                /** @description The id of an uploaded file, for content over 1 MB. */
                file_id?: string;
                /** @description The source of one or more YARA rules. */
                rules: string;
            };
            output: {
                /** @description The outcome in a sentence or two. */
                summary: string;
                /** @description What was examined, where the tool knows, such as a host. */
                subject?: string;
                findings: {
                    /** @description A stable name, such as `missing-hsts`, or the id of an advisory. */
                    rule: string;
                    /** @enum {string} */
                    severity: "critical" | "high" | "medium" | "low" | "info";
                    title: string;
                    /** @description It tells apart the findings of one rule. */
                    location: string;
                    evidence: string;
                    fix: string;
                    /** @description Where a run covers several. */
                    host?: string;
                    port?: number;
                }[];
                /** @description What the tool could not check. It is unknown, and not clean. */
                unchecked: {
                    what: string;
                    why: string;
                }[];
                matches: {
                    rule: string;
                    tags: string[];
                    metadata: {
                        [key: string]: string;
                    };
                    patterns: {
                        name: string;
                        count: number;
                        /** @description The first ten. */
                        offsets: number[];
                    }[];
                }[];
                /** @description What the compiler says of the rules, such as that a pattern is slow. */
                warnings: string[];
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

export type ToolTypes = components['schemas'];
export type ToolId = keyof ToolTypes;
