// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/api/v1/data/indicators/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search indicators
         * @description One result for each value, however many sources list it. An indicator is found when the entry of one source meets every filter.
         */
        get: operations["searchIndicators"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/indicators/bulk-lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Look up many values
         * @description One result for each value, in order. Values may be defanged, and in any letter case. A value that is not an indicator gets `found: false` and a null `type`.
         */
        post: operations["lookUpIndicators"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/sources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List sources
         * @description The team's sources, by name.
         */
        get: operations["listSources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a feed or a list of indicators
         * @description Takes the file as the raw body under any content type, or as the multipart field `file`; plain, gzipped or zipped. Its indicators are added to the source, and earlier ones stay. Bad lines are skipped and reported. A file that cannot be read changes nothing.
         */
        post: operations["importFeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a feed import
         * @description The import's status, then its counts or its error.
         */
        get: operations["getFeedImport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the data service
         * @description Answers 200 while the service can reach its database, and 503 when it cannot.
         */
        get: operations["getDataHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the platform
         * @description Answers 200 while Merlon can reach its database, and 503 when it cannot.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the OpenAPI document
         * @description Every service's operations in one OpenAPI 3.0.3 document.
         */
        get: operations["getOpenApi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/docs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the API reference
         * @description An interactive reference that loads nothing from outside Merlon.
         */
        get: operations["getDocs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/docs/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a file of the API reference
         * @description A script or style sheet that the reference page uses.
         */
        get: operations["getDocsFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/assets/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List assets
         * @description The team's assets, newest first.
         */
        get: operations["listAssets"];
        put?: never;
        /**
         * Create an asset
         * @description A later import finds this asset by its address, host name or name.
         */
        post: operations["createAsset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/assets/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an asset
         * @description The asset with its vulnerabilities, worst first, and its 20 latest scans.
         */
        get: operations["getAsset"];
        /**
         * Change an asset
         * @description Sets the given fields and keeps the others. Imports never undo such a change.
         */
        put: operations["updateAsset"];
        post?: never;
        /**
         * Delete an asset
         * @description Also deletes its findings, and vulnerabilities that occur nowhere else.
         */
        delete: operations["deleteAsset"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List vulnerabilities
         * @description The team's vulnerabilities of every status, by severity and then score. Each lists up to 100 of its affected assets.
         */
        get: operations["listVulnerabilities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a vulnerability
         * @description The vulnerability with all of its affected assets.
         */
        get: operations["getVulnerability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/{id}/occurrences/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List where a vulnerability occurs
         * @description Each asset and port, package or file at which a scanner saw it, open ones first.
         */
        get: operations["listOccurrences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/imports/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a scanner report
         * @description Takes the file as the raw body under any content type, or as the multipart field `file`; plain, gzipped or zipped. New findings are created, missing ones are closed and returning ones are reopened. A file that cannot be read changes nothing.
         */
        post: operations["importReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/imports/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a report import
         * @description The import's status, then its counts or its error.
         */
        get: operations["getReportImport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/health/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the guardian service
         * @description Answers 200 while the service can reach its database, and 503 when it cannot.
         */
        get: operations["getGuardianHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/jwt/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Log in
         * @description Exchanges an email address and a password for a bearer token that lasts 30 minutes. A wrong password and an unknown address get the same 400, with the code `LOGIN_BAD_CREDENTIALS`.
         */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Log out
         * @description Revokes the presented token, and no other, from the next request on. A token that is already revoked gets 200 again; one without a `jti` claim gets 400.
         */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/jwt/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Log out
         * @description Revokes the presented token, and no other, from the next request on. A token that is already revoked gets 200 again; one without a `jti` claim gets 400.
         */
        post: operations["jwtLogout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an account
         * @description Creates a user and a team that they own; with an `invitation`, they join the inviting team instead. While registration is closed, an invitation is required (403). A 400 has the code `REGISTER_INVALID_PASSWORD`, `REGISTER_USER_ALREADY_EXISTS` or `INVITATION_INVALID`.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/auth/jwt/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Log in
         * @description Exchanges an email address and a password for a bearer token that lasts 30 minutes. A wrong password and an unknown address get the same 400, with the code `LOGIN_BAD_CREDENTIALS`.
         */
        post: operations["identityLogin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Log out
         * @description Revokes the presented token, and no other, from the next request on. A token that is already revoked gets 200 again; one without a `jti` claim gets 400.
         */
        post: operations["identityLogout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/auth/jwt/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Log out
         * @description Revokes the presented token, and no other, from the next request on. A token that is already revoked gets 200 again; one without a `jti` claim gets 400.
         */
        post: operations["identityJwtLogout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an account
         * @description Creates a user and a team that they own; with an `invitation`, they join the inviting team instead. While registration is closed, an invitation is required (403). A 400 has the code `REGISTER_INVALID_PASSWORD`, `REGISTER_USER_ALREADY_EXISTS` or `INVITATION_INVALID`.
         */
        post: operations["identityRegister"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get your account
         * @description The user to whom the credential belongs.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your teams
         * @description The teams that you belong to, with your role in each. The first is your default.
         */
        get: operations["listTeams"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/teams/{team_id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a team's members
         * @description Everyone in the team, with their role.
         */
        get: operations["listMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/teams/{team_id}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite someone to a team
         * @description Makes a token for you to pass on. It works once, for seven days, and only for the given address. Nobody can offer a role above their own. Inviting an address again replaces its earlier invitation.
         */
        post: operations["inviteMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/invitations/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an invitation
         * @description Joins the inviting team with the account that you already have. A token that is unknown, used, expired or meant for another address gets 400 with the code `INVITATION_INVALID`.
         */
        post: operations["acceptInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the identity service
         * @description Answers 200 while the service can reach its database, and 503 when it cannot.
         */
        get: operations["getIdentityHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string} */
        IndicatorType: "ipv4" | "ipv6" | "cidr" | "domain" | "url" | "md5" | "sha1" | "sha256" | "email";
        /** @enum {string} */
        Severity: "critical" | "high" | "medium" | "low" | "info";
        FieldError: {
            type: string;
            loc: (string | number)[];
            msg: string;
        };
        ErrorDetails: components["schemas"]["FieldError"][] | {
            /** @description A stable name for the cause. */
            code: string;
            /** @description The import that failed. */
            import_id?: string;
        };
        Error: {
            error: {
                /** @description The HTTP status. */
                code: number;
                message: string;
                type: string;
                /** @description The same as the X-Request-ID header. */
                request_id: string;
                details?: components["schemas"]["ErrorDetails"];
            };
        };
        Count: number;
        /** @description The path and query of the neighbouring page, or null when there is none. */
        PageLink: string | null;
        /** @description Null when no source states one. */
        Confidence: number | null;
        /** Format: date-time */
        Time: string;
        Texts: string[];
        Indicator: {
            id: string;
            type: components["schemas"]["IndicatorType"];
            /** @description The normalised spelling. */
            value: string;
            /** @enum {string} */
            threat_level: "malware" | "phishing" | "botnet" | "ransomware" | "others";
            confidence: components["schemas"]["Confidence"];
            /**
             * @description Null when no source states one.
             * @enum {string|null}
             */
            severity: "critical" | "high" | "medium" | "low" | "info" | null;
            first_seen: components["schemas"]["Time"];
            last_seen: components["schemas"]["Time"];
            sources: components["schemas"]["Texts"];
            /**
             * @description `offline` when every source says so.
             * @enum {string}
             */
            status: "active" | "offline";
            tags: components["schemas"]["Texts"];
        };
        DataPagination: {
            limit: components["schemas"]["Count"];
            offset: components["schemas"]["Count"];
            total: components["schemas"]["Count"];
        };
        IndicatorPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Indicator"][];
            pagination: components["schemas"]["DataPagination"];
        };
        Lookup: {
            indicators: string[];
            /** @description Add `enrichment` to each result. */
            include_enrichment?: boolean;
        };
        OptionalText: string | null;
        /** @description What Merlon does not know is null. `is_public` is known for every address. */
        Enrichment: {
            asn: number | null;
            organization: components["schemas"]["OptionalText"];
            country: components["schemas"]["OptionalText"];
            is_public: boolean | null;
        };
        LookupResult: {
            /** @description The value as it was sent. */
            value: string;
            normalized: components["schemas"]["OptionalText"];
            /** @enum {string|null} */
            type: "ipv4" | "ipv6" | "cidr" | "domain" | "url" | "md5" | "sha1" | "sha256" | "email" | null;
            found: boolean;
            /**
             * @description `network` is inside a listed range, `domain` is under a listed domain, and `host` is a URL whose host is listed in any of these ways.
             * @enum {string|null}
             */
            match: "exact" | "network" | "domain" | "host" | null;
            /** @description The indicator that matched. */
            matched_value: string | null;
            /** @enum {string|null} */
            status: "active" | "offline" | null;
            /** @enum {string|null} */
            threat_level: "malware" | "phishing" | "botnet" | "ransomware" | "others" | null;
            confidence: components["schemas"]["Confidence"];
            sources: components["schemas"]["Texts"];
            tags: components["schemas"]["Texts"];
            enrichment?: components["schemas"]["Enrichment"];
        };
        LookupResults: {
            results: components["schemas"]["LookupResult"][];
        };
        /** Format: uuid */
        Id: string;
        Source: {
            id: components["schemas"]["Id"];
            name: string;
            description: components["schemas"]["OptionalText"];
            /** @description `upload` for a source that an import created. */
            source_type: string;
            url: components["schemas"]["OptionalText"];
            last_update: components["schemas"]["Time"];
            indicators_count: components["schemas"]["Count"];
            /** @description Null for a source that has not been rated. */
            reliability_score: number | null;
        };
        SourcePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Source"][];
            pagination: components["schemas"]["DataPagination"];
        };
        MultipartUpload: {
            /** Format: binary */
            file: string;
        } & {
            [key: string]: unknown;
        };
        /** @enum {string} */
        ImportStatus: "queued" | "running" | "completed" | "failed";
        /** @description Null until the import has completed. */
        ImportCount: number | null;
        /** @description What was odd or left out, each with its place. After 100, the rest are only counted. */
        ImportWarnings: string[];
        /** Format: date-time */
        OptionalTime: string | null;
        /** @description `indicators` counts the distinct values taken from the file: the sum of `created`, `updated` and `unchanged`. `skipped` counts the entries that were left out. */
        FeedImport: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["ImportStatus"];
            source: string;
            source_id: components["schemas"]["OptionalText"];
            format: components["schemas"]["OptionalText"];
            indicators: components["schemas"]["ImportCount"];
            created: components["schemas"]["ImportCount"];
            updated: components["schemas"]["ImportCount"];
            unchanged: components["schemas"]["ImportCount"];
            skipped: components["schemas"]["ImportCount"];
            warnings: components["schemas"]["ImportWarnings"];
            error: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
        };
        Health: {
            /** @enum {string} */
            status: "healthy";
            timestamp: components["schemas"]["Time"];
            version: string;
            uptime_seconds: components["schemas"]["Count"];
            services: {
                /** @enum {string} */
                database: "healthy";
            };
        };
        /**
         * @description An asset is `vulnerable` while it has an open finding above `info`.
         * @enum {string}
         */
        AssetStatus: "active" | "inactive" | "vulnerable";
        /** @enum {string} */
        AssetType: "server" | "network" | "application" | "database" | "container";
        /**
         * @description The outcome of the latest scan; `pending` when there has been none.
         * @enum {string}
         */
        ScanStatus: "scanned" | "pending" | "failed";
        FlatError: {
            /** @description The kind of error. */
            error: string;
            message: string;
            /** @enum {string} */
            status: "error";
            /** @description The HTTP status. */
            code: number;
            /** @description The same as the X-Request-ID header. */
            request_id: string;
            details?: components["schemas"]["ErrorDetails"];
        };
        Asset: {
            id: components["schemas"]["Id"];
            name: string;
            asset_type: components["schemas"]["AssetType"];
            ip_address: components["schemas"]["OptionalText"];
            hostname: components["schemas"]["OptionalText"];
            description: components["schemas"]["OptionalText"];
            owner: components["schemas"]["OptionalText"];
            tags: components["schemas"]["Texts"];
            status: components["schemas"]["AssetStatus"];
            scan_status: components["schemas"]["ScanStatus"];
            /** @description Vulnerabilities that are open on this asset. */
            vulnerability_count: number;
            critical_count: components["schemas"]["Count"];
            high_count: components["schemas"]["Count"];
            medium_count: components["schemas"]["Count"];
            low_count: components["schemas"]["Count"];
            info_count: components["schemas"]["Count"];
            last_scanned: components["schemas"]["OptionalTime"];
            next_scan: components["schemas"]["OptionalTime"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        GuardianPagination: {
            limit: components["schemas"]["Count"];
            offset: components["schemas"]["Count"];
            total: components["schemas"]["Count"];
            pages: components["schemas"]["Count"];
        };
        AssetPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Asset"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        NewAsset: {
            name: string;
            asset_type: components["schemas"]["AssetType"];
            /** @description IPv4 or IPv6. */
            ip_address?: string | null;
            hostname?: string | null;
            description?: string | null;
            owner?: string | null;
            tags?: string[];
        };
        CvssScore: number | null;
        /** @enum {string} */
        FindingStatus: "open" | "in_progress" | "resolved" | "false_positive";
        /** @description Severity, score and status are those on this asset. */
        AssetVulnerability: {
            id: components["schemas"]["Id"];
            title: string;
            cve_id: components["schemas"]["OptionalText"];
            severity: components["schemas"]["Severity"];
            cvss_score: components["schemas"]["CvssScore"];
            status: components["schemas"]["FindingStatus"];
        };
        /** @description The start and end are the report's own, and null when it gives none. */
        AssetScan: {
            id: components["schemas"]["Id"];
            scanner_name: string;
            target: string;
            /** @enum {string} */
            status: "completed" | "failed";
            vulnerabilities_found: components["schemas"]["Count"];
            started_at: components["schemas"]["OptionalTime"];
            completed_at: components["schemas"]["OptionalTime"];
            imported_at: components["schemas"]["Time"];
        };
        AssetDetail: {
            id: components["schemas"]["Id"];
            name: string;
            asset_type: components["schemas"]["AssetType"];
            ip_address: components["schemas"]["OptionalText"];
            hostname: components["schemas"]["OptionalText"];
            description: components["schemas"]["OptionalText"];
            owner: components["schemas"]["OptionalText"];
            tags: components["schemas"]["Texts"];
            status: components["schemas"]["AssetStatus"];
            scan_status: components["schemas"]["ScanStatus"];
            /** @description Vulnerabilities that are open on this asset. */
            vulnerability_count: number;
            critical_count: components["schemas"]["Count"];
            high_count: components["schemas"]["Count"];
            medium_count: components["schemas"]["Count"];
            low_count: components["schemas"]["Count"];
            info_count: components["schemas"]["Count"];
            last_scanned: components["schemas"]["OptionalTime"];
            next_scan: components["schemas"]["OptionalTime"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
            vulnerabilities: components["schemas"]["AssetVulnerability"][];
            scan_history: components["schemas"]["AssetScan"][];
        };
        AssetChanges: {
            name?: string;
            asset_type?: components["schemas"]["AssetType"];
            /** @description IPv4 or IPv6. */
            ip_address?: string | null;
            hostname?: string | null;
            description?: string | null;
            owner?: string | null;
            tags?: string[];
        };
        /** @description The status is that of the vulnerability on this asset. */
        AffectedAsset: {
            id: components["schemas"]["Id"];
            name: string;
            ip_address: components["schemas"]["OptionalText"];
            status: components["schemas"]["FindingStatus"];
        };
        /** @description One CVE, or one scanner rule where there is no CVE. Its status, severity and score derive from its occurrences. */
        Vulnerability: {
            id: components["schemas"]["Id"];
            title: string;
            description: components["schemas"]["OptionalText"];
            severity: components["schemas"]["Severity"];
            cvss_score: components["schemas"]["CvssScore"];
            cvss_vector: components["schemas"]["OptionalText"];
            cve_id: components["schemas"]["OptionalText"];
            /** @description The CVE id, another advisory's id, or a rule such as `nessus:70658`. */
            identifier: string;
            aliases: components["schemas"]["Texts"];
            cwe_ids: components["schemas"]["Texts"];
            status: components["schemas"]["FindingStatus"];
            /** @enum {string} */
            priority: "immediate" | "high" | "medium" | "low";
            affected_asset_count: components["schemas"]["Count"];
            affected_assets: components["schemas"]["AffectedAsset"][];
            detected_at: components["schemas"]["Time"];
            remediation_deadline: components["schemas"]["OptionalTime"];
            assigned_to: components["schemas"]["OptionalText"];
            remediation_notes: components["schemas"]["OptionalText"];
            /** @description Whether a scanner has reported an exploit. */
            has_exploit: boolean;
            exploit_references: components["schemas"]["Texts"];
            references: components["schemas"]["Texts"];
            mitigation_steps: components["schemas"]["Texts"];
            tags: components["schemas"]["Texts"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        VulnerabilityPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Vulnerability"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        Occurrence: {
            id: components["schemas"]["Id"];
            asset_id: components["schemas"]["Id"];
            asset_name: string;
            scanner: string;
            target: string;
            status: components["schemas"]["FindingStatus"];
            severity: components["schemas"]["Severity"];
            /** @description The host name under which the asset's address was scanned, if any. */
            scanned_as: string | null;
            port: number | null;
            protocol: components["schemas"]["OptionalText"];
            package: components["schemas"]["OptionalText"];
            installed_version: components["schemas"]["OptionalText"];
            fixed_version: components["schemas"]["OptionalText"];
            /** @description A file, with its line, or a URL. */
            location: string | null;
            evidence: components["schemas"]["OptionalText"];
            fix: components["schemas"]["OptionalText"];
            detected_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        OccurrencePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Occurrence"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        /** @description `records` counts the file's raw records. `created`, `unchanged`, `reopened` and `closed` count occurrences, and a record that names three CVEs is three of those. */
        ReportImport: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["ImportStatus"];
            target: string;
            format: components["schemas"]["OptionalText"];
            records: components["schemas"]["ImportCount"];
            assets: components["schemas"]["ImportCount"];
            created: components["schemas"]["ImportCount"];
            unchanged: components["schemas"]["ImportCount"];
            reopened: components["schemas"]["ImportCount"];
            closed: components["schemas"]["ImportCount"];
            warnings: components["schemas"]["ImportWarnings"];
            error: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
        };
        LoginForm: {
            /** @description The email address. */
            username: string;
            password: string;
        };
        Token: {
            access_token: string;
            /** @enum {string} */
            token_type: "bearer";
        };
        Message: {
            message: string;
        };
        /** Format: email */
        Email: string;
        Registration: {
            email: components["schemas"]["Email"];
            /** @description 12 to 128 characters, and not easily guessed. */
            password: string;
            /** @description The token of an invitation. */
            invitation?: string;
        };
        User: {
            id: components["schemas"]["Id"];
            email: string;
            is_active: boolean;
            is_superuser: boolean;
            is_verified: boolean;
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        /**
         * @description Each role may do all that the ones before it may.
         * @enum {string}
         */
        TeamRole: "viewer" | "member" | "admin" | "owner";
        Team: {
            id: components["schemas"]["Id"];
            name: string;
            owner_id: components["schemas"]["Id"];
            role: components["schemas"]["TeamRole"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        Member: {
            user_id: components["schemas"]["Id"];
            email: string;
            role: components["schemas"]["TeamRole"];
            joined_at: components["schemas"]["Time"];
        };
        /** @description The role is `member` unless given. */
        InvitationRequest: {
            email: components["schemas"]["Email"];
            role?: components["schemas"]["TeamRole"];
        };
        Invitation: {
            team_id: components["schemas"]["Id"];
            email: string;
            role: components["schemas"]["TeamRole"];
            token: string;
            expires_at: components["schemas"]["Time"];
        };
        Acceptance: {
            token: string;
        };
        Membership: {
            team_id: components["schemas"]["Id"];
            role: components["schemas"]["TeamRole"];
        };
    };
    responses: {
        /** @description Any other refusal or failure, such as 503 when the database does not answer. */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 503,
                 *         "message": "The database is not available. Try again shortly.",
                 *         "type": "Unavailable",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description The request cannot be carried out as it stands. */
        BadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 400,
                 *         "message": "The file is not in a format that Merlon knows.",
                 *         "type": "InvalidRequest",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description The credential is missing, wrong, expired or revoked. */
        Unauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 401,
                 *         "message": "The token is not valid. Log in again.",
                 *         "type": "Unauthenticated",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description The body is over its cap. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 413,
                 *         "message": "The body is larger than the limit of 1 MB.",
                 *         "type": "TooLarge",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description The caller may not do this. */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 403,
                 *         "message": "This needs the admin role in the team.",
                 *         "type": "Forbidden",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description There is no such record in the caller's team. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 404,
                 *         "message": "There is no record with that id.",
                 *         "type": "NotFound",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description The database answers. */
        Healthy: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "status": "healthy",
                 *       "timestamp": "2026-03-02T09:15:00.000Z",
                 *       "version": "0.1.0",
                 *       "uptime_seconds": 5400,
                 *       "services": {
                 *         "database": "healthy"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Health"];
            };
        };
        /** @description Any other refusal or failure, such as 503 when the database does not answer. */
        FlatFailure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "Unavailable",
                 *       "message": "The database is not available. Try again shortly.",
                 *       "status": "error",
                 *       "code": 503,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *     }
                 */
                "application/json": components["schemas"]["FlatError"];
            };
        };
        /** @description The request cannot be carried out as it stands. */
        FlatBadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "InvalidRequest",
                 *       "message": "The file is not in a format that Merlon knows.",
                 *       "status": "error",
                 *       "code": 400,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *     }
                 */
                "application/json": components["schemas"]["FlatError"];
            };
        };
        /** @description The credential is missing, wrong, expired or revoked. */
        FlatUnauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "Unauthenticated",
                 *       "message": "The token is not valid. Log in again.",
                 *       "status": "error",
                 *       "code": 401,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *     }
                 */
                "application/json": components["schemas"]["FlatError"];
            };
        };
        /** @description The caller may not do this. */
        FlatForbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "Forbidden",
                 *       "message": "This needs the admin role in the team.",
                 *       "status": "error",
                 *       "code": 403,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *     }
                 */
                "application/json": components["schemas"]["FlatError"];
            };
        };
        /** @description The body is over its cap. */
        FlatTooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "TooLarge",
                 *       "message": "The body is larger than the limit of 1 MB.",
                 *       "status": "error",
                 *       "code": 413,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *     }
                 */
                "application/json": components["schemas"]["FlatError"];
            };
        };
        /** @description There is no such record in the caller's team. */
        FlatNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "NotFound",
                 *       "message": "There is no record with that id.",
                 *       "status": "error",
                 *       "code": 404,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *     }
                 */
                "application/json": components["schemas"]["FlatError"];
            };
        };
        /** @description The request does not fit its schema. */
        Unprocessable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 422,
                 *         "message": "The request is not valid: body.email is required.",
                 *         "type": "ValidationError",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18",
                 *         "details": [
                 *           {
                 *             "type": "required",
                 *             "loc": [
                 *               "body",
                 *               "email"
                 *             ],
                 *             "msg": "is required"
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
        /** @description The user. */
        UserReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                 *       "email": "analyst@example.com",
                 *       "is_active": true,
                 *       "is_superuser": false,
                 *       "is_verified": false,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["User"];
            };
        };
        /** @description The request contradicts what is stored. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 409,
                 *         "message": "That person is already a member of the team.",
                 *         "type": "Conflict",
                 *         "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
    };
    parameters: {
        /**
         * @description How many results to skip.
         * @example 0
         */
        Offset: number;
        /**
         * @description Answer when the import has ended: 201, or 400 if the file cannot be read. After ten minutes, or when Merlon is stopping, the answer is 202 and the import goes on.
         * @example true
         */
        Wait: boolean;
        /**
         * @description The record's id.
         * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
         */
        Id: string;
        /**
         * @description How many results to return. More than 100 is read as 100.
         * @example 20
         */
        GuardianLimit: number;
        /**
         * @description The team's id.
         * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
         */
        TeamId: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    searchIndicators: {
        parameters: {
            query?: {
                /**
                 * @description A value, in any spelling. If no such indicator is stored, the text is searched for as a substring, in any letter case.
                 * @example bad-host
                 */
                q?: string;
                /**
                 * @description Only this type.
                 * @example url
                 */
                type?: components["schemas"]["IndicatorType"];
                /**
                 * @description Only this kind of threat.
                 * @example malware
                 */
                threat_level?: "malware" | "phishing" | "botnet" | "ransomware" | "others";
                /**
                 * @description Only indicators with a stated confidence of at least this.
                 * @example 0.5
                 */
                confidence?: number;
                /**
                 * @description Only indicators with this stated severity.
                 * @example high
                 */
                severity?: components["schemas"]["Severity"];
                /**
                 * @description Only indicators from the source with this name or id.
                 * @example urlhaus
                 */
                source?: string;
                /**
                 * @description Leave out indicators that their sources mark as offline.
                 * @example true
                 */
                active_only?: boolean;
                /**
                 * @description The field to sort by. A leading `-` reverses the order.
                 * @example -last_seen
                 */
                sort?: "last_seen" | "-last_seen" | "first_seen" | "-first_seen" | "value" | "-value" | "type" | "-type" | "confidence" | "-confidence" | "severity" | "-severity";
                /**
                 * @description How many results to return. More than 10,000 is read as 10,000.
                 * @example 20
                 */
                limit?: number;
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of indicators. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 1,
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *           "type": "url",
                     *           "value": "http://bad-host.example.com/invoice.exe",
                     *           "threat_level": "malware",
                     *           "confidence": null,
                     *           "severity": null,
                     *           "first_seen": "2026-02-27T18:40:12.000Z",
                     *           "last_seen": "2026-03-02T09:15:00.000Z",
                     *           "sources": [
                     *             "urlhaus"
                     *           ],
                     *           "status": "active",
                     *           "tags": [
                     *             "exe",
                     *             "loader"
                     *           ]
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 20,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["IndicatorPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    lookUpIndicators: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "indicators": [
                 *         "198.51.100.77",
                 *         "fine[.]example.org"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["Lookup"];
            };
        };
        responses: {
            /** @description The results. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "value": "198.51.100.77",
                     *           "normalized": "198.51.100.77",
                     *           "type": "ipv4",
                     *           "found": true,
                     *           "match": "network",
                     *           "matched_value": "198.51.100.0/24",
                     *           "status": "active",
                     *           "threat_level": "others",
                     *           "confidence": null,
                     *           "sources": [
                     *             "incident-notes"
                     *           ],
                     *           "tags": []
                     *         },
                     *         {
                     *           "value": "fine[.]example.org",
                     *           "normalized": "fine.example.org",
                     *           "type": "domain",
                     *           "found": false,
                     *           "match": null,
                     *           "matched_value": null,
                     *           "status": null,
                     *           "threat_level": null,
                     *           "confidence": null,
                     *           "sources": [],
                     *           "tags": []
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["LookupResults"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    listSources: {
        parameters: {
            query?: {
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: number;
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of sources. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 1,
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *           "name": "urlhaus",
                     *           "description": null,
                     *           "source_type": "upload",
                     *           "url": null,
                     *           "last_update": "2026-03-02T09:15:00.000Z",
                     *           "indicators_count": 28114,
                     *           "reliability_score": null
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["SourcePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    importFeed: {
        parameters: {
            query?: {
                /**
                 * @description The name of the source, which is created if it is new.
                 * @example incident-notes
                 */
                source?: string;
                /**
                 * @description Overrides detection. An empty file is accepted only when this is given.
                 * @example plain-list
                 */
                format?: "urlhaus-csv" | "plain-list";
                /**
                 * @description Answer when the import has ended: 201, or 400 if the file cannot be read. After ten minutes, or when Merlon is stopping, the answer is 202 and the import goes on.
                 * @example true
                 */
                wait?: components["parameters"]["Wait"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example 203.0.113.9
                 *     198.51.100.0/24
                 *     bad-host.example.com
                 */
                "application/octet-stream": string;
                /**
                 * @example {
                 *       "file": "203.0.113.9\n198.51.100.0/24\nbad-host.example.com\n"
                 *     }
                 */
                "multipart/form-data": components["schemas"]["MultipartUpload"];
            };
        };
        responses: {
            /** @description The finished import. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63",
                     *       "status": "completed",
                     *       "source": "incident-notes",
                     *       "source_id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *       "format": "plain-list",
                     *       "indicators": 3,
                     *       "created": 3,
                     *       "updated": 0,
                     *       "unchanged": 0,
                     *       "skipped": 0,
                     *       "warnings": [],
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": "2026-03-02T09:15:00.310Z"
                     *     }
                     */
                    "application/json": components["schemas"]["FeedImport"];
                };
            };
            /** @description The import is stored and will run. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63",
                     *       "status": "queued",
                     *       "source": "incident-notes",
                     *       "source_id": null,
                     *       "format": null,
                     *       "indicators": null,
                     *       "created": null,
                     *       "updated": null,
                     *       "unchanged": null,
                     *       "skipped": null,
                     *       "warnings": [],
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": null
                     *     }
                     */
                    "application/json": components["schemas"]["FeedImport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getFeedImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The record's id.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The import. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63",
                     *       "status": "completed",
                     *       "source": "incident-notes",
                     *       "source_id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *       "format": "plain-list",
                     *       "indicators": 3,
                     *       "created": 3,
                     *       "updated": 0,
                     *       "unchanged": 0,
                     *       "skipped": 0,
                     *       "warnings": [],
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": "2026-03-02T09:15:00.310Z"
                     *     }
                     */
                    "application/json": components["schemas"]["FeedImport"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getDataHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Healthy"];
            default: components["responses"]["Failure"];
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Healthy"];
            default: components["responses"]["Failure"];
        };
    };
    getOpenApi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The document. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "openapi": "3.0.3",
                     *       "info": {
                     *         "title": "Merlon",
                     *         "version": "0.1.0"
                     *       },
                     *       "paths": {}
                     *     }
                     */
                    "application/json": {
                        openapi: string;
                        paths: {
                            [key: string]: unknown;
                        };
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getDocs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html><title>Merlon API</title> */
                    "text/html": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getDocsFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The file's name.
                 * @example start.js
                 */
                file: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example SwaggerUIBundle({ url: '/openapi.json' }); */
                    "text/javascript": string;
                    /** @example body { margin: 0; } */
                    "text/css": string;
                };
            };
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listAssets: {
        parameters: {
            query?: {
                /**
                 * @description How many results to return. More than 100 is read as 100.
                 * @example 20
                 */
                limit?: components["parameters"]["GuardianLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
                /**
                 * @description Only assets with this status.
                 * @example vulnerable
                 */
                status?: components["schemas"]["AssetStatus"];
                /**
                 * @description Only assets of this type.
                 * @example server
                 */
                asset_type?: components["schemas"]["AssetType"];
                /**
                 * @description Only assets whose latest scan had this outcome.
                 * @example scanned
                 */
                scan_status?: components["schemas"]["ScanStatus"];
                /**
                 * @description Only assets with an open finding of this severity.
                 * @example high
                 */
                severity?: components["schemas"]["Severity"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 1,
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *           "name": "web-01",
                     *           "asset_type": "server",
                     *           "ip_address": "192.0.2.10",
                     *           "hostname": "web-01.example.com",
                     *           "description": "Public web server",
                     *           "owner": "platform@example.com",
                     *           "tags": [
                     *             "production"
                     *           ],
                     *           "status": "vulnerable",
                     *           "scan_status": "scanned",
                     *           "vulnerability_count": 1,
                     *           "critical_count": 0,
                     *           "high_count": 1,
                     *           "medium_count": 0,
                     *           "low_count": 0,
                     *           "info_count": 0,
                     *           "last_scanned": "2026-03-02T02:41:07.000Z",
                     *           "next_scan": null,
                     *           "created_at": "2026-02-11T14:03:22.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 20,
                     *         "offset": 0,
                     *         "total": 1,
                     *         "pages": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["AssetPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            default: components["responses"]["FlatFailure"];
        };
    };
    createAsset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "web-01",
                 *       "asset_type": "server",
                 *       "ip_address": "192.0.2.10",
                 *       "hostname": "web-01.example.com",
                 *       "description": "Public web server",
                 *       "owner": "platform@example.com",
                 *       "tags": [
                 *         "production"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewAsset"];
            };
        };
        responses: {
            /** @description The new asset. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *       "name": "web-01",
                     *       "asset_type": "server",
                     *       "ip_address": "192.0.2.10",
                     *       "hostname": "web-01.example.com",
                     *       "description": "Public web server",
                     *       "owner": "platform@example.com",
                     *       "tags": [
                     *         "production"
                     *       ],
                     *       "status": "active",
                     *       "scan_status": "pending",
                     *       "vulnerability_count": 0,
                     *       "critical_count": 0,
                     *       "high_count": 0,
                     *       "medium_count": 0,
                     *       "low_count": 0,
                     *       "info_count": 0,
                     *       "last_scanned": null,
                     *       "next_scan": null,
                     *       "created_at": "2026-02-11T14:03:22.000Z",
                     *       "updated_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            413: components["responses"]["FlatTooLarge"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The record's id.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *       "name": "web-01",
                     *       "asset_type": "server",
                     *       "ip_address": "192.0.2.10",
                     *       "hostname": "web-01.example.com",
                     *       "description": "Public web server",
                     *       "owner": "platform@example.com",
                     *       "tags": [
                     *         "production"
                     *       ],
                     *       "status": "vulnerable",
                     *       "scan_status": "scanned",
                     *       "vulnerability_count": 1,
                     *       "critical_count": 0,
                     *       "high_count": 1,
                     *       "medium_count": 0,
                     *       "low_count": 0,
                     *       "info_count": 0,
                     *       "last_scanned": "2026-03-02T02:41:07.000Z",
                     *       "next_scan": null,
                     *       "created_at": "2026-02-11T14:03:22.000Z",
                     *       "updated_at": "2026-03-02T09:15:00.000Z",
                     *       "vulnerabilities": [
                     *         {
                     *           "id": "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915",
                     *           "title": "Heap buffer overflow in libwebp",
                     *           "cve_id": "CVE-2023-4863",
                     *           "severity": "high",
                     *           "cvss_score": 8.8,
                     *           "status": "open"
                     *         }
                     *       ],
                     *       "scan_history": [
                     *         {
                     *           "id": "019b5401-9e55-7b18-a7c0-41d2e8f05b36",
                     *           "scanner_name": "nessus",
                     *           "target": "office",
                     *           "status": "completed",
                     *           "vulnerabilities_found": 1,
                     *           "started_at": "2026-03-02T02:30:11.000Z",
                     *           "completed_at": "2026-03-02T02:41:07.000Z",
                     *           "imported_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["AssetDetail"];
                };
            };
            401: components["responses"]["FlatUnauthenticated"];
            404: components["responses"]["FlatNotFound"];
            default: components["responses"]["FlatFailure"];
        };
    };
    updateAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The record's id.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "owner": "platform@example.com",
                 *       "tags": [
                 *         "production"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["AssetChanges"];
            };
        };
        responses: {
            /** @description The whole asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *       "name": "web-01",
                     *       "asset_type": "server",
                     *       "ip_address": "192.0.2.10",
                     *       "hostname": "web-01.example.com",
                     *       "description": "Public web server",
                     *       "owner": "platform@example.com",
                     *       "tags": [
                     *         "production"
                     *       ],
                     *       "status": "vulnerable",
                     *       "scan_status": "scanned",
                     *       "vulnerability_count": 1,
                     *       "critical_count": 0,
                     *       "high_count": 1,
                     *       "medium_count": 0,
                     *       "low_count": 0,
                     *       "info_count": 0,
                     *       "last_scanned": "2026-03-02T02:41:07.000Z",
                     *       "next_scan": null,
                     *       "created_at": "2026-02-11T14:03:22.000Z",
                     *       "updated_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Asset"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            default: components["responses"]["FlatFailure"];
        };
    };
    deleteAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The record's id.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listVulnerabilities: {
        parameters: {
            query?: {
                /**
                 * @description How many results to return. More than 100 is read as 100.
                 * @example 20
                 */
                limit?: components["parameters"]["GuardianLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
                /**
                 * @description Only this severity.
                 * @example high
                 */
                severity?: components["schemas"]["Severity"];
                /**
                 * @description Only this status. With `asset_id`, it is the status on that asset.
                 * @example open
                 */
                status?: components["schemas"]["FindingStatus"];
                /**
                 * @description Only vulnerabilities that occur on this asset.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                asset_id?: string;
                /**
                 * @description Only scores of at least this.
                 * @example 7
                 */
                cvss_score_min?: number;
                /**
                 * @description Only scores of at most this.
                 * @example 10
                 */
                cvss_score_max?: number;
                /**
                 * @description Only those for which a scanner does, or does not, report an exploit.
                 * @example true
                 */
                has_exploit?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of vulnerabilities. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 1,
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915",
                     *           "title": "Heap buffer overflow in libwebp",
                     *           "description": "A crafted WebP image makes the decoder write outside its buffer.",
                     *           "severity": "high",
                     *           "cvss_score": 8.8,
                     *           "cvss_vector": "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:H/A:H",
                     *           "cve_id": "CVE-2023-4863",
                     *           "identifier": "CVE-2023-4863",
                     *           "aliases": [
                     *             "GHSA-j7hp-h8jx-5ppr"
                     *           ],
                     *           "cwe_ids": [
                     *             "CWE-787"
                     *           ],
                     *           "status": "open",
                     *           "priority": "high",
                     *           "affected_asset_count": 1,
                     *           "affected_assets": [
                     *             {
                     *               "id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *               "name": "web-01",
                     *               "ip_address": "192.0.2.10",
                     *               "status": "open"
                     *             }
                     *           ],
                     *           "detected_at": "2026-03-02T09:15:00.000Z",
                     *           "remediation_deadline": null,
                     *           "assigned_to": null,
                     *           "remediation_notes": null,
                     *           "has_exploit": true,
                     *           "exploit_references": [],
                     *           "references": [
                     *             "https://nvd.nist.gov/vuln/detail/CVE-2023-4863"
                     *           ],
                     *           "mitigation_steps": [
                     *             "Upgrade libwebp7 to 1.2.4-0.2+deb12u1."
                     *           ],
                     *           "tags": [],
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 20,
                     *         "offset": 0,
                     *         "total": 1,
                     *         "pages": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["VulnerabilityPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getVulnerability: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The record's id.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The vulnerability. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915",
                     *       "title": "Heap buffer overflow in libwebp",
                     *       "description": "A crafted WebP image makes the decoder write outside its buffer.",
                     *       "severity": "high",
                     *       "cvss_score": 8.8,
                     *       "cvss_vector": "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:H/A:H",
                     *       "cve_id": "CVE-2023-4863",
                     *       "identifier": "CVE-2023-4863",
                     *       "aliases": [
                     *         "GHSA-j7hp-h8jx-5ppr"
                     *       ],
                     *       "cwe_ids": [
                     *         "CWE-787"
                     *       ],
                     *       "status": "open",
                     *       "priority": "high",
                     *       "affected_asset_count": 1,
                     *       "affected_assets": [
                     *         {
                     *           "id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *           "name": "web-01",
                     *           "ip_address": "192.0.2.10",
                     *           "status": "open"
                     *         }
                     *       ],
                     *       "detected_at": "2026-03-02T09:15:00.000Z",
                     *       "remediation_deadline": null,
                     *       "assigned_to": null,
                     *       "remediation_notes": null,
                     *       "has_exploit": true,
                     *       "exploit_references": [],
                     *       "references": [
                     *         "https://nvd.nist.gov/vuln/detail/CVE-2023-4863"
                     *       ],
                     *       "mitigation_steps": [
                     *         "Upgrade libwebp7 to 1.2.4-0.2+deb12u1."
                     *       ],
                     *       "tags": [],
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "updated_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Vulnerability"];
                };
            };
            401: components["responses"]["FlatUnauthenticated"];
            404: components["responses"]["FlatNotFound"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listOccurrences: {
        parameters: {
            query?: {
                /**
                 * @description How many results to return. More than 100 is read as 100.
                 * @example 20
                 */
                limit?: components["parameters"]["GuardianLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
            header?: never;
            path: {
                /**
                 * @description The record's id.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of occurrences. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 1,
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "0f7a3c19-64d2-8b05-9e71-c82b5d40a6f3",
                     *           "asset_id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *           "asset_name": "web-01",
                     *           "scanner": "trivy",
                     *           "target": "shop",
                     *           "status": "open",
                     *           "severity": "high",
                     *           "scanned_as": null,
                     *           "port": null,
                     *           "protocol": null,
                     *           "package": "libwebp7",
                     *           "installed_version": "1.2.4-0.2",
                     *           "fixed_version": "1.2.4-0.2+deb12u1",
                     *           "location": null,
                     *           "evidence": null,
                     *           "fix": "Upgrade libwebp7 to 1.2.4-0.2+deb12u1.",
                     *           "detected_at": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 20,
                     *         "offset": 0,
                     *         "total": 1,
                     *         "pages": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["OccurrencePage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            404: components["responses"]["FlatNotFound"];
            default: components["responses"]["FlatFailure"];
        };
    };
    importReport: {
        parameters: {
            query?: {
                /**
                 * @description What was scanned. An import closes only findings of the same scanner and target. It also names the asset when the file names none.
                 * @example shop
                 */
                target?: string;
                /**
                 * @description Overrides detection; `trivy` and `nessus` are short for the other two. An empty file counts as a clean scan only when this is given.
                 * @example trivy-json
                 */
                format?: "trivy-json" | "nessus-xml" | "trivy" | "nessus";
                /**
                 * @description Answer when the import has ended: 201, or 400 if the file cannot be read. After ten minutes, or when Merlon is stopping, the answer is 202 and the import goes on.
                 * @example true
                 */
                wait?: components["parameters"]["Wait"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {"SchemaVersion": 2, "ArtifactName": "shop:1.0", "ArtifactType": "container_image", "Results": [{"Target": "shop:1.0 (debian 12.1)", "Class": "os-pkgs", "Vulnerabilities": [{"VulnerabilityID": "CVE-2023-4863", "PkgName": "libwebp7", "InstalledVersion": "1.2.4-0.2", "Severity": "HIGH"}]}]} */
                "application/octet-stream": string;
                /**
                 * @example {
                 *       "file": "{\"SchemaVersion\": 2, \"ArtifactName\": \"shop:1.0\", \"ArtifactType\": \"container_image\", \"Results\": [{\"Target\": \"shop:1.0 (debian 12.1)\", \"Class\": \"os-pkgs\", \"Vulnerabilities\": [{\"VulnerabilityID\": \"CVE-2023-4863\", \"PkgName\": \"libwebp7\", \"InstalledVersion\": \"1.2.4-0.2\", \"Severity\": \"HIGH\"}]}]}"
                 *     }
                 */
                "multipart/form-data": components["schemas"]["MultipartUpload"];
            };
        };
        responses: {
            /** @description The finished import. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-9e55-7b18-8d27-b3a6c0f4e192",
                     *       "status": "completed",
                     *       "target": "shop",
                     *       "format": "trivy-json",
                     *       "records": 1,
                     *       "assets": 1,
                     *       "created": 1,
                     *       "unchanged": 0,
                     *       "reopened": 0,
                     *       "closed": 0,
                     *       "warnings": [],
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": "2026-03-02T09:15:00.420Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ReportImport"];
                };
            };
            /** @description The import is stored and will run. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-9e55-7b18-8d27-b3a6c0f4e192",
                     *       "status": "queued",
                     *       "target": "shop",
                     *       "format": null,
                     *       "records": null,
                     *       "assets": null,
                     *       "created": null,
                     *       "unchanged": null,
                     *       "reopened": null,
                     *       "closed": null,
                     *       "warnings": [],
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": null
                     *     }
                     */
                    "application/json": components["schemas"]["ReportImport"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            413: components["responses"]["FlatTooLarge"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getReportImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The record's id.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The import. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-9e55-7b18-8d27-b3a6c0f4e192",
                     *       "status": "completed",
                     *       "target": "shop",
                     *       "format": "trivy-json",
                     *       "records": 1,
                     *       "assets": 1,
                     *       "created": 1,
                     *       "unchanged": 0,
                     *       "reopened": 0,
                     *       "closed": 0,
                     *       "warnings": [],
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": "2026-03-02T09:15:00.420Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ReportImport"];
                };
            };
            401: components["responses"]["FlatUnauthenticated"];
            404: components["responses"]["FlatNotFound"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getGuardianHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Healthy"];
            default: components["responses"]["FlatFailure"];
        };
    };
    login: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "analyst@example.com",
                 *       "password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/x-www-form-urlencoded": components["schemas"]["LoginForm"];
            };
        };
        responses: {
            /** @description A new token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "access_token": "eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl",
                     *       "token_type": "bearer"
                     *     }
                     */
                    "application/json": components["schemas"]["Token"];
                };
            };
            400: components["responses"]["BadRequest"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            default: components["responses"]["Failure"];
        };
    };
    logout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token is revoked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "You are logged out."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    jwtLogout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token is revoked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "You are logged out."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "analyst@example.com",
                 *       "password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["Registration"];
            };
        };
        responses: {
            201: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            default: components["responses"]["Failure"];
        };
    };
    identityLogin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "analyst@example.com",
                 *       "password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/x-www-form-urlencoded": components["schemas"]["LoginForm"];
            };
        };
        responses: {
            /** @description A new token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "access_token": "eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl",
                     *       "token_type": "bearer"
                     *     }
                     */
                    "application/json": components["schemas"]["Token"];
                };
            };
            400: components["responses"]["BadRequest"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            default: components["responses"]["Failure"];
        };
    };
    identityLogout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token is revoked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "You are logged out."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    identityJwtLogout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token is revoked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "You are logged out."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    identityRegister: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "analyst@example.com",
                 *       "password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["Registration"];
            };
        };
        responses: {
            201: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            default: components["responses"]["Failure"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["UserReply"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    listTeams: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your teams, in the order in which you joined them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                     *         "name": "Security operations",
                     *         "owner_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *         "role": "owner",
                     *         "created_at": "2026-03-02T09:15:00.000Z",
                     *         "updated_at": "2026-03-02T09:15:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Team"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    listMembers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The members, in the order in which they joined. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *         "email": "analyst@example.com",
                     *         "role": "owner",
                     *         "joined_at": "2026-03-02T09:15:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Member"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    inviteMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "responder@example.com",
                 *       "role": "member"
                 *     }
                 */
                "application/json": components["schemas"]["InvitationRequest"];
            };
        };
        responses: {
            /** @description The invitation. Its token is shown only here. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "team_id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                     *       "email": "responder@example.com",
                     *       "role": "member",
                     *       "token": "Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE",
                     *       "expires_at": "2026-03-09T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            default: components["responses"]["Failure"];
        };
    };
    acceptInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE"
                 *     }
                 */
                "application/json": components["schemas"]["Acceptance"];
            };
        };
        responses: {
            /** @description The team that you joined, and your role in it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "team_id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                     *       "role": "member"
                     *     }
                     */
                    "application/json": components["schemas"]["Membership"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            default: components["responses"]["Failure"];
        };
    };
    getIdentityHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Healthy"];
            default: components["responses"]["Failure"];
        };
    };
}
