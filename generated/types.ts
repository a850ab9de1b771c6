// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/api/v1/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe the agents service
         * @description Its name, version and port.
         */
        get: operations["getAgentsInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/analyze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Analyse an indicator
         * @description The value may be defanged. One that is not of its stated type gives 400. Five analyses run at once, and the rest wait.
         */
        post: operations["analyzeIndicator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/analyze/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Analyse several indicators
         * @description Those in `iocs`, and those found in `text`: at most 100 together, each once. All are queued, or none.
         */
        post: operations["analyzeBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/analyze/{task_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an analysis
         * @description Once it has completed, with its verdict, evidence and report.
         */
        get: operations["getAnalysis"];
        put?: never;
        post?: never;
        /**
         * Cancel an analysis
         * @description Its work stops. One that has ended keeps its state, and gives 404.
         */
        delete: operations["cancelAnalysis"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/analyses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List analyses
         * @description Newest first, each with its verdict but without its evidence.
         */
        get: operations["listAnalyses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the team's figures of analyses
         * @description Of those that are kept. Today is the day in UTC.
         */
        get: operations["getAgentsStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the agents service
         * @description The status is `degraded` while no worker takes jobs. If the database does not answer, the reply is 503. The model is not asked.
         */
        get: operations["getAgentsHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/mcp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange an MCP message
         * @description The Model Context Protocol over streamable HTTP, without sessions or streams. Its tools are the operations marked `x-mcp`, and each call needs that operation's role and scope.
         */
        post: operations["serveMcp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List cloud providers
         * @description Those that a scan can name, each with the number of checks that a full scan runs.
         */
        get: operations["listCloudProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List cloud checks
         * @description A filter that matches no check gives an empty list.
         */
        get: operations["listCloudChecks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/frameworks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List compliance frameworks
         * @description Each requirement with the checks that bear on it.
         */
        get: operations["listCloudFrameworks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the IAM policy for scans
         * @description It allows exactly the calls that the checks can make, and can be attached as it is.
         */
        get: operations["getCloudScanPolicy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List cloud scans
         * @description Newest first.
         */
        get: operations["listCloudScans"];
        put?: never;
        /**
         * Start a cloud scan
         * @description The credentials are sealed, and deleted when the scan starts or after five minutes. They are judged only then, so a wrong one gives 202 and a scan that has `failed`. A provider other than `aws` gives 400.
         */
        post: operations["startCloudScan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/batch/scans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start several cloud scans
         * @description All are queued, or none. Each keeps its sealed credentials until its turn.
         */
        post: operations["startCloudScanBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/batch/scans/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a batch of cloud scans
         * @description Its scans, in the order of the request.
         */
        get: operations["getCloudScanBatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a cloud scan
         * @description With its progress while it runs, and the reason if it failed. Here and under this path, another team's scan gives 403.
         */
        get: operations["getCloudScan"];
        put?: never;
        post?: never;
        /**
         * Cancel a cloud scan
         * @description Its calls to AWS stop within a second. A scan that has ended keeps its state.
         */
        delete: operations["cancelCloudScan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a cloud scan's report
         * @description One result for each check and resource, all in one reply. A scan that has not completed gives 400.
         */
        get: operations["getCloudScanReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a cloud scan's results
         * @description The report's results, filtered and in pages. A scan that has not completed gives 400.
         */
        get: operations["listCloudResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}/resources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a cloud scan's resources
         * @description All that its checks listed, with addresses and whether the internet can reach each. A scan that has not completed gives 400.
         */
        get: operations["listCloudResources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}/coverage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a cloud scan's coverage
         * @description What the scan could not read or did not try, and the permissions that it lacked. A scan that has not completed gives 400.
         */
        get: operations["getCloudScanCoverage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Compare two cloud scans
         * @description A failure is `fixed` only if its check now passes, or its resource is missing from a list that was read. What had a verdict and now has none is `no_longer_checkable`. A scan that has not completed gives 400.
         */
        get: operations["getCloudScanDiff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a cloud scan
         * @description As CSV, OCSF, SARIF, or a page that needs no other file. Each shows what could not be read. A scan that has not completed gives 400.
         */
        get: operations["exportCloudScan"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/scans/{scan_id}/compliance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a cloud scan's compliance
         * @description The figures of each framework, and the state of each of its requirements. A scan that has not completed gives 400.
         */
        get: operations["getCloudScanCompliance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/dashboard/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the cloud dashboard
         * @description `total_scans` and `last_scan_at` count every scan that is kept. The rest comes from each account's newest report in the period. Muted failures lower the score, but are not counted as findings.
         */
        get: operations["getCloudDashboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/compliance/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the team's cloud compliance
         * @description From each account's newest report in the period.
         */
        get: operations["getCloudComplianceSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/compliance/findings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the team's cloud findings
         * @description The passed and failed results of each account's newest report in the period, newest scan first. A filter that matches nothing gives an empty page.
         */
        get: operations["listCloudFindings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List saved cloud accounts
         * @description Newest first, each with its last scan.
         */
        get: operations["listCloudAccounts"];
        put?: never;
        /**
         * Save a cloud account
         * @description Scans assume the role with the given keys, which are kept sealed. Without keys they use the server's own AWS identity, if the operator allows that. By default all regions and checks are scanned.
         */
        post: operations["saveCloudAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/accounts/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the team's external id
         * @description What the trust policy of a saved account's role should require.
         */
        get: operations["getCloudAccountSetup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/accounts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a saved cloud account
         * @description Its keys and external id are never returned.
         */
        get: operations["getCloudAccount"];
        put?: never;
        post?: never;
        /**
         * Delete a saved cloud account
         * @description With its keys and schedule. Its unfinished scans are cancelled, and its reports stay.
         */
        delete: operations["deleteCloudAccount"];
        options?: never;
        head?: never;
        /**
         * Change a saved cloud account
         * @description Only the given fields change. The role cannot: save the account anew, with its keys. Null `credentials` switch to the server's identity.
         */
        patch: operations["updateCloudAccount"];
        trace?: never;
    };
    "/api/v1/cspm/accounts/{id}/scans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Scan a saved cloud account
         * @description Now, whatever its schedule. While one of its scans is unfinished, this gives 409.
         */
        post: operations["scanCloudAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/mutes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List mutes
         * @description Newest first, expired ones too.
         */
        get: operations["listCloudMutes"];
        put?: never;
        /**
         * Mute a check
         * @description Its failures are marked as muted in every report, at once and until the mute expires. A mute with the same check, account, region and resource is replaced.
         */
        post: operations["createCloudMute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/mutes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a mute
         * @description Its failures count as findings again.
         */
        delete: operations["deleteCloudMute"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the cspm service
         * @description The status is `degraded` while no worker takes jobs. If the database does not answer, the reply is 503.
         */
        get: operations["getCloudHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/cspm/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the cspm service runs
         * @description It asks nothing of the database.
         */
        get: operations["getCloudLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/indicators/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search indicators
         * @description One result for each value, however many sources list it. Filters and sorts apply to what the sources say together.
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
    "/api/v1/data/indicators": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add an indicator
         * @description Lists a value in the team's source "Entered by hand". Adding it again renews it, lifts its revocation, and changes the fields that are given.
         */
        post: operations["addIndicator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/indicators/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export indicators or a block list
         * @description `plain`, `hosts` and `rpz` are block lists, and hold active indicators only. No format holds what is allow-listed, or marked above `max_tlp`. A key may be sent as the password of Basic authentication.
         */
        get: operations["exportIndicators"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/indicators/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an indicator
         * @description With what each source says of it, and how often the team has seen it.
         */
        get: operations["getIndicator"];
        put?: never;
        post?: never;
        /**
         * Take back what the team entered for an indicator
         * @description Removes the entry made by hand, with its edits and its revocation. What other sources say stays; to silence them, revoke or allow-list the value.
         */
        delete: operations["resetIndicator"];
        options?: never;
        head?: never;
        /**
         * Edit or revoke an indicator
         * @description Works on any indicator, from public feeds too, and for this team alone. What is set here outweighs the sources, and no import changes it. Null takes a setting back.
         */
        patch: operations["updateIndicator"];
        trace?: never;
    };
    "/api/v1/data/indicators/{id}/sightings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a sighting
         * @description For what telemetry does not carry. The same time and note again adds nothing.
         */
        post: operations["reportSighting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/sightings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List sightings
         * @description Each time that the team met an active indicator, newest first.
         */
        get: operations["listSightings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/intelligence/ip/{ip}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get what is known of an address
         * @description From stored indicators, mmdb files and RDAP. The address itself is never contacted.
         */
        get: operations["getIpIntelligence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/intelligence/domain/{domain}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get what is known of a domain
         * @description From stored indicators, RDAP and DNS. The host itself is never contacted, so its certificate is not read.
         */
        get: operations["getDomainIntelligence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/intelligence/hash/{hash}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get what is known of a file hash
         * @description From stored indicators. What no source states is null.
         */
        get: operations["getHashIntelligence"];
        put?: never;
        post?: never;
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
         * @description The team's sources and the public feeds that have been loaded, by name.
         */
        get: operations["listSources"];
        put?: never;
        /**
         * Create a source
         * @description One with a `url` is fetched at once, and then on its schedule. One without takes uploads.
         */
        post: operations["createSource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/sources/{source_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a source
         * @description With its health.
         */
        get: operations["getSource"];
        put?: never;
        post?: never;
        /**
         * Delete a source
         * @description What it listed is gone at once. Sightings stay.
         */
        delete: operations["deleteSource"];
        options?: never;
        head?: never;
        /**
         * Change a source
         * @description Only the given fields change. A new `url` drops the credentials, so they must be given again. A change to how the source is fetched or read fetches it anew.
         */
        patch: operations["updateSource"];
        trace?: never;
    };
    "/api/v1/data/sources/{source_id}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Refresh a source now
         * @description Read the source again until `health.is_refreshing` is false.
         */
        post: operations["refreshSource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/sources/{source_id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Stream what a source has added
         * @description One JSON object a line, oldest first, with `value`, `type`, `threat`, `timestamp`, `status` and `tlp`. An entry that becomes active again is sent again. What is allow-listed or revoked is left out.
         */
        get: operations["streamSource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/catalog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the public feeds
         * @description Each is off until a superuser enables it. It is stored once, and every team reads it.
         */
        get: operations["listPublicFeeds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/catalog/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a public feed's data
         * @description Turns it off, and removes its key and its indicators, for every team.
         */
        delete: operations["removePublicFeed"];
        options?: never;
        head?: never;
        /**
         * Enable or change a public feed
         * @description Enabling fetches it at once. Disabling stops the refreshes, and its indicators age.
         */
        patch: operations["updatePublicFeed"];
        trace?: never;
    };
    "/api/v1/data/catalog/{key}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Refresh a public feed now
         * @description It must be enabled.
         */
        post: operations["refreshPublicFeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/allow-lists/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Hold a value against the allow-lists
         * @description For each list that has entries, whether it covers the value, or has something within that range or under that domain.
         */
        get: operations["checkAllowLists"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/allow-lists/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the allowed values
         * @description What the team has allowed, and the addresses and names of its assets, by value.
         */
        get: operations["listAllowed"];
        put?: never;
        /**
         * Allow a value
         * @description A range covers its addresses, and a domain the names, URLs and email addresses under it. Hits on them get the status `allowlisted`, make no sighting, and stay out of every export.
         */
        post: operations["allowValue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/allow-lists/entries/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an allowed value
         * @description An asset's entry goes only with the asset's address or name.
         */
        delete: operations["disallowValue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/allow-lists/warninglists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the warninglists
         * @description The MISP warninglists that the team has imported, by name.
         */
        get: operations["listWarninglists"];
        put?: never;
        /**
         * Import a MISP warninglist
         * @description Takes its `list.json`, as an import takes a file. It replaces the list of the same name.
         */
        post: operations["importWarninglist"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/allow-lists/warninglists/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a warninglist
         * @description What it covered counts again, in stored telemetry too.
         */
        delete: operations["deleteWarninglist"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/telemetry/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search telemetry
         * @description Newest first, by the events' own time.
         */
        get: operations["searchTelemetry"];
        put?: never;
        /**
         * Send telemetry events
         * @description Events are judged one by one. The good ones are stored and matched against the indicators before the reply. An event that is sent again counts as ingested, and changes nothing.
         */
        post: operations["ingestTelemetry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/telemetry/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count telemetry
         * @description Events count by their own time.
         */
        get: operations["getTelemetryStatistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/telemetry/sensors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List sensors
         * @description Every sensor that has sent an event, the one that was heard longest ago first.
         */
        get: operations["listSensors"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/telemetry/sensors/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Forget a sensor
         * @description For one that was retired. Its events stay, and its next event brings it back.
         */
        delete: operations["forgetSensor"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the team's data settings
         * @description When indicators expire, and how long telemetry is kept.
         */
        get: operations["getDataSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the team's data settings
         * @description Only the given fields change. They apply at once, to what is stored too.
         */
        patch: operations["updateDataSettings"];
        trace?: never;
    };
    "/api/v1/data/taxii2/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Discover the TAXII server
         * @description A read-only TAXII 2.1 server of the team's own indicators.
         */
        get: operations["discoverTaxii"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/taxii2/intel/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the TAXII API root
         * @description There is one.
         */
        get: operations["getTaxiiRoot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/taxii2/intel/collections/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the TAXII collections
         * @description One each for what may be shared at TLP:CLEAR, GREEN and AMBER.
         */
        get: operations["listTaxiiCollections"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/taxii2/intel/collections/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a TAXII collection
         * @description By its id or its alias.
         */
        get: operations["getTaxiiCollection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/taxii2/intel/collections/{id}/objects/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a TAXII collection's objects
         * @description In the order in which they were added or last changed. With `added_after`, also the revocations of what the collection held at that time. 503 means that a large collection is still being brought up to date.
         */
        get: operations["listTaxiiObjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/taxii2/intel/collections/{id}/manifest/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a TAXII collection's manifest
         * @description The ids and dates of the objects, under the same filters.
         */
        get: operations["getTaxiiManifest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/taxii2/intel/collections/{id}/objects/{object_id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a TAXII object
         * @description Its latest version.
         */
        get: operations["getTaxiiObject"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/taxii2/intel/collections/{id}/objects/{object_id}/versions/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a TAXII object's versions
         * @description The latest alone is kept.
         */
        get: operations["listTaxiiVersions"];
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
    "/api/v1/data/cves/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Look up CVEs
         * @description What CISA's catalog, EPSS and the CVE records say of each id, in order. A null means nothing unless that source is in `loaded`.
         */
        post: operations["lookUpCves"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/cves/exploited": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the newest entries of CISA's catalog
         * @description By the day on which they were added. The list is empty until the catalog is loaded.
         */
        get: operations["listNewestExploited"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/cves/sources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the sources of CVE facts
         * @description What is loaded, how old it is, and whether it is being refreshed. Every team reads the same.
         */
        get: operations["listCveSources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/cves/sources/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Enable or move a source of CVE facts
         * @description An enabled source is downloaded now, and then daily.
         */
        patch: operations["updateCveSource"];
        trace?: never;
    };
    "/api/v1/data/cves/sources/{name}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Download a source of CVE facts now
         * @description Once, whether or not it is enabled. The outcome shows in its `last_success` or `last_error`.
         */
        post: operations["refreshCveSource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/cves/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload KEV, EPSS or CVE records
         * @description For a site that cannot download them. Takes CISA's KEV catalog, an EPSS table, NVD 2.0 JSON or a CVE JSON 5 record, as for other imports. KEV replaces what is stored; the others add to it. Every team's vulnerabilities are then ranked again.
         */
        post: operations["importCveFacts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/data/cves/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an upload of CVE facts
         * @description The import's status, then its counts or its error.
         */
        get: operations["getCveImport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open the console
         * @description The web console, which loads nothing from outside Merlon.
         */
        get: operations["getConsole"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/console/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a file of the console
         * @description A script or style sheet that the console uses, whose name changes with its content, or `licenses.md`, which credits the libraries in them.
         */
        get: operations["getConsoleFile"];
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
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the process answers
         * @description Answers 200 whatever the state of the stores. Restart a process that does not.
         */
        get: operations["getLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the process can serve
         * @description Answers 503 while the process is stopping or cannot reach its database. Without any other part it still serves, and is `degraded`.
         */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the metrics
         * @description Those of the process that answers, in the text format of Prometheus.
         */
        get: operations["getPrometheusMetrics"];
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
         * @description The team's vulnerabilities of every status, by severity and then score unless `sort` says otherwise. Each lists up to 100 of its affected assets.
         */
        get: operations["listVulnerabilities"];
        put?: never;
        /**
         * Record a vulnerability by hand
         * @description Adds an occurrence on an asset, which no import closes. With the `cve_id` of a stored vulnerability, it joins that one. The same occurrence a second time gets 409.
         */
        post: operations["createVulnerability"];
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
        /**
         * Triage a vulnerability
         * @description Changes the fields that are given. A status is a decision on the occurrences that exist now, or on those that `asset_id` or `occurrence_id` names.
         */
        patch: operations["updateVulnerability"];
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
    "/api/v1/guardian/tool-runs/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Save a tool's findings
         * @description Imports a completed execution as a report, and waits for that as `wait=true` does. A later run of the same tool, with the same options and target, closes what it no longer finds, unless it left something unchecked.
         */
        post: operations["saveToolRun"];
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
    "/api/v1/guardian/assets/{id}/software/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an asset's software
         * @description The components that SBOMs and package reports list for it, by name.
         */
        get: operations["listSoftware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/assets/{id}/services/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an asset's services
         * @description The ports that scans found open, by number.
         */
        get: operations["listServices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/assets/{id}/scan/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Scan an asset
         * @description Starts a scan now, and with `daily` or `weekly` repeats it at this time of day. An asset outside the team's scan scope gets 403 with the code `OUTSIDE_SCAN_SCOPE`. An inactive scanner, or one that is scanning the asset already, gets 409.
         */
        post: operations["scanAsset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/export/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export vulnerabilities
         * @description Every occurrence of the vulnerabilities that match, as a stream. `status`, `asset_id` and `package` also choose among the occurrences. With `from` or `to`, only those that were open or accepted in that period.
         */
        get: operations["exportVulnerabilities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/bulk/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Triage many vulnerabilities
         * @description Makes the same change to each, or, if one of them does not exist, to none.
         */
        post: operations["updateVulnerabilities"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/{id}/assign/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Assign a vulnerability
         * @description Sets its status to `in_progress`, and its deadline to `deadline_days` from now.
         */
        post: operations["assignVulnerability"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/{id}/accept/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept the risk of a vulnerability
         * @description Its open occurrences become `risk_accepted`, and are reopened at `expires_at`. One that has none gets 409.
         */
        post: operations["acceptRisk"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/{id}/history/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a vulnerability's history
         * @description What imports and people have done to it, and their comments, newest first.
         */
        get: operations["listHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/vulnerabilities/{id}/comments/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Comment on a vulnerability
         * @description The comment is plain text, and joins its history.
         */
        post: operations["addComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/policy/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the deadline policy
         * @description For each severity, the days from the opening of a finding to its deadline.
         */
        get: operations["getPolicy"];
        /**
         * Change the deadline policy
         * @description Changes the severities that are given. Open vulnerabilities follow within moments, unless a person set their deadline.
         */
        put: operations["setPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/fixes/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the work to do, by fix
         * @description Open occurrences, grouped by their package, or else by the text of their fix. The riskiest group comes first.
         */
        get: operations["listFixes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/trends/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get trends and the time to fix
         * @description Counts of occurrences above `info`, for each day in UTC. One that was reopened counts as open since it was first found.
         */
        get: operations["getTrends"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/exposure/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask whether the team is exposed, and where
         * @description For a CVE, the assets on which a scanner found it, and those whose software or services match its packages or the product in CISA's catalog. For a `product`, those that have it. Give one or both. A match by name says nothing of whether that version is affected.
         */
        get: operations["getExposure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/unscanned-assets/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the assets that no scan vouches for
         * @description Those that no scanner has looked at in the period, or whose last scan failed. A cloud scan reads an instance's settings and not its software, so it does not count. Other cloud resources are left out.
         */
        get: operations["listUnscannedAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/history/export/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export the decisions on vulnerabilities
         * @description The changes and comments in the history of every vulnerability, oldest first, without what imports did.
         */
        get: operations["exportHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/scanners/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List scanners
         * @description The team's scanners, newest first.
         */
        get: operations["listScanners"];
        put?: never;
        /**
         * Register a scanner
         * @description `vendor` chooses the driver: Nessus or Tenable, ZAP, or Nmap. Any other is stored as `inactive`. All but Nmap need `api_url` and `api_key`; the key is never returned.
         */
        post: operations["createScanner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/scanners/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a scanner
         * @description Its settings, without its key.
         */
        get: operations["getScanner"];
        put?: never;
        post?: never;
        /**
         * Delete a scanner
         * @description Its schedules go with it, and its findings stay. While it has a scan under way, this gets 409.
         */
        delete: operations["deleteScanner"];
        options?: never;
        head?: never;
        /**
         * Change a scanner
         * @description Changes the fields that are given. A new `api_url` needs `api_key` again.
         */
        patch: operations["updateScanner"];
        trace?: never;
    };
    "/api/v1/guardian/scanners/{id}/test/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test a scanner
         * @description Connects with its settings. A failure answers 200 too, with the status `error` and the reason.
         */
        post: operations["testScanner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/scan-jobs/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List scan jobs
         * @description Newest first.
         */
        get: operations["listScanJobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/scan-jobs/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a scan job
         * @description Its progress, and then its import or its error.
         */
        get: operations["getScanJob"];
        put?: never;
        post?: never;
        /**
         * Delete a scan job
         * @description Its findings stay. One that has not ended gets 409.
         */
        delete: operations["deleteScanJob"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/scan-jobs/{id}/cancel/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a scan job
         * @description Stops the scan and imports nothing. One whose report has already arrived keeps its status.
         */
        post: operations["cancelScanJob"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/scan-schedules/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List scan schedules
         * @description Newest first.
         */
        get: operations["listScanSchedules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/scan-schedules/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a scan schedule
         * @description A scan that is under way goes on.
         */
        delete: operations["deleteScanSchedule"];
        options?: never;
        head?: never;
        /**
         * Change a scan schedule
         * @description Changes the fields that are given. Its scans then run under your rights.
         */
        patch: operations["updateScanSchedule"];
        trace?: never;
    };
    "/api/v1/guardian/integrations/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List integrations
         * @description The team's integrations, newest first.
         */
        get: operations["listIntegrations"];
        put?: never;
        /**
         * Add an integration
         * @description `platform` chooses the connector: Jira, GitHub, Slack, Teams, Splunk, PagerDuty, HTTP or webhook. Any other is stored as `inactive`. Credentials are never returned.
         */
        post: operations["createIntegration"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/integrations/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an integration
         * @description Its settings, without its credentials.
         */
        get: operations["getIntegration"];
        put?: never;
        post?: never;
        /**
         * Delete an integration
         * @description Tickets keep the links to their twins, and no longer follow them.
         */
        delete: operations["deleteIntegration"];
        options?: never;
        head?: never;
        /**
         * Change an integration
         * @description Changes the fields that are given. A new `api_url` needs `credentials` again.
         */
        patch: operations["updateIntegration"];
        trace?: never;
    };
    "/api/v1/guardian/integrations/{id}/test/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test an integration
         * @description Connects with its settings. A failure answers 200 too, with the status `error` and the reason.
         */
        post: operations["testIntegration"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/remediation-tickets/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tickets
         * @description The team's remediation tickets, newest first.
         */
        get: operations["listTickets"];
        put?: never;
        /**
         * Open a ticket
         * @description Without `deadline_days` it takes its vulnerability's deadline. It gets a twin in the tracker that `integration_id` names; when that is left out, in the team's first tracker; when it is null, in none.
         */
        post: operations["createTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/remediation-tickets/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a ticket
         * @description The ticket, and the state of its twin.
         */
        get: operations["getTicket"];
        put?: never;
        post?: never;
        /**
         * Delete a ticket
         * @description Its twin stays as it is.
         */
        delete: operations["deleteTicket"];
        options?: never;
        head?: never;
        /**
         * Change a ticket
         * @description Changes the fields that are given. A new status goes to its twin too. No ticket closes a finding: resolving one asks for a re-check.
         */
        patch: operations["updateTicket"];
        trace?: never;
    };
    "/api/v1/guardian/remediation-tickets/{id}/sync/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sync a ticket now
         * @description Tries again what failed, and reads the status of its twin. A ticket with no tracker gets 409, unless `integration_id` names one.
         */
        post: operations["syncTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/remediation-tickets/{id}/recheck/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for proof of a ticket's fix
         * @description Repeats the scans that found its vulnerability, where Merlon ran them. `proof_note` names the reports that someone must import. A rejected ticket, or one with no finding that awaits proof, gets 409.
         */
        post: operations["recheckTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/auth/api-keys/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a key for guardian
         * @description An ordinary personal key with the scope `guardian:admin`. List and revoke it under `/api/v1/identity/api-keys`.
         */
        post: operations["createGuardianKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guardian/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe the guardian service
         * @description Its name and version.
         */
        get: operations["getGuardianInfo"];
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
         * @description Exchanges an email address and a password for a bearer token that lasts 30 minutes. A wrong password and an unknown address get the same 400, with the code `LOGIN_BAD_CREDENTIALS`. After five failures the address is locked for 15 minutes (429 with `Retry-After`). An account with a second factor also sends `code`; without it, the 400 has the code `SECOND_FACTOR_REQUIRED` and a `challenge` for `POST /auth/second-factor`.
         */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/second-factor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish a login with a code
         * @description Takes the `challenge` of a login, within five minutes, and a code from the authenticator or a recovery code. A wrong code (`SECOND_FACTOR_BAD_CODE`) counts toward the lockout. A challenge that is used or expired gets `LOGIN_BAD_CHALLENGE`.
         */
        post: operations["finishLogin"];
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
    "/auth/forgot-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a password reset
         * @description Mails a link whose token works once, for an hour. The reply is the same whether or not the address has an account. Where Merlon has no mail server, it says so, and nothing is sent.
         */
        post: operations["forgotPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/reset-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reset a password
         * @description Sets the password, ends every login and unlinks single sign-on. A second factor stays; without one, a lockout is lifted. A 400 has the code `RESET_PASSWORD_BAD_TOKEN` or `REGISTER_INVALID_PASSWORD`; the second leaves the token usable.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/request-verify-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for an email verification
         * @description Mails a link whose token works once, for a day. The reply is the same whether or not the address has an account. Where Merlon has no mail server, it says so, and nothing is sent.
         */
        post: operations["requestVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verify an email address
         * @description Sets `is_verified`. A token that is unknown, used or expired gets 400 with the code `VERIFY_USER_BAD_TOKEN`.
         */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/methods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the ways to log in
         * @description What a login page should offer beside a password.
         */
        get: operations["getLoginMethods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Keep a login in a browser
         * @description For the console. Within five minutes of a login, it makes that login last `SESSION_HOURS`, and sets an HttpOnly cookie with which `POST /auth/session/token` gives new tokens. A request from a page of another origin gets 403.
         */
        post: operations["openSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/session/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a token for a browser's login
         * @description Exchanges the cookie of `POST /auth/session` for a new token of the same login. The token is null if there is no such cookie, or its login has ended. The cookie counts only beside an `Origin` header that names Merlon itself, and opens no other operation.
         */
        post: operations["renewSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/sso/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Begin a single sign-on
         * @description For a browser. Sends it to the OpenID Connect provider, with a cookie that ties the return to it. Answers 404 where no provider is set.
         */
        get: operations["beginSingleSignOn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/sso/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Finish a single sign-on
         * @description Where the provider sends the browser back. An identity that is linked to an account logs in to it, and may be asked for its second factor as at a password login. One that is not gets a new account, or 403 with the code `SSO_NOT_LINKED` and a `ticket`. Any other failure has the code `SSO_FAILED`.
         */
        get: operations["finishSingleSignOn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/{page}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open a link from a mail
         * @description The page behind a link to reset a password, verify an address or take up an invitation, and its script.
         */
        get: operations["getAccountPage"];
        put?: never;
        post?: never;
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
         * @description Exchanges an email address and a password for a bearer token that lasts 30 minutes. A wrong password and an unknown address get the same 400, with the code `LOGIN_BAD_CREDENTIALS`. After five failures the address is locked for 15 minutes (429 with `Retry-After`). An account with a second factor also sends `code`; without it, the 400 has the code `SECOND_FACTOR_REQUIRED` and a `challenge` for `POST /auth/second-factor`.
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
    "/api/v1/identity/auth/forgot-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a password reset
         * @description Mails a link whose token works once, for an hour. The reply is the same whether or not the address has an account. Where Merlon has no mail server, it says so, and nothing is sent.
         */
        post: operations["identityForgotPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/auth/reset-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reset a password
         * @description Sets the password, ends every login and unlinks single sign-on. A second factor stays; without one, a lockout is lifted. A 400 has the code `RESET_PASSWORD_BAD_TOKEN` or `REGISTER_INVALID_PASSWORD`; the second leaves the token usable.
         */
        post: operations["identityResetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/auth/request-verify-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for an email verification
         * @description Mails a link whose token works once, for a day. The reply is the same whether or not the address has an account. Where Merlon has no mail server, it says so, and nothing is sent.
         */
        post: operations["identityRequestVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/auth/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verify an email address
         * @description Sets `is_verified`. A token that is unknown, used or expired gets 400 with the code `VERIFY_USER_BAD_TOKEN`.
         */
        post: operations["identityVerifyEmail"];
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
        /**
         * Change your account
         * @description Changes your email address, your password or both, and ends your other logins. It needs `current_password`, or a login in the last five minutes. A 400 has the code `CURRENT_PASSWORD_REQUIRED`, `CURRENT_PASSWORD_WRONG`, `REGISTER_INVALID_PASSWORD` or `UPDATE_USER_EMAIL_ALREADY_EXISTS`.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/api/v1/identity/users/me/logins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your logins
         * @description Your logins that have neither ended nor expired.
         */
        get: operations["listLogins"];
        put?: never;
        post?: never;
        /**
         * End all your logins
         * @description Revokes every token of yours from the next request on. API keys keep working.
         */
        delete: operations["endLogins"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me/logins/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End one of your logins
         * @description Revokes its token from the next request on.
         */
        delete: operations["endLogin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me/second-factor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the state of your second factor
         * @description Whether it is on, and how many recovery codes are left.
         */
        get: operations["getSecondFactor"];
        put?: never;
        /**
         * Begin to set up a second factor
         * @description Makes a TOTP secret for your authenticator. Logins do not change until you confirm it. It needs `current_password`, or a login in the last five minutes.
         */
        post: operations["beginSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me/second-factor/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn your second factor on
         * @description Takes a code from the authenticator, within ten minutes of the beginning. It ends your other logins.
         */
        post: operations["confirmSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me/second-factor/recovery-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace your recovery codes
         * @description Takes a code or a recovery code. The earlier recovery codes stop working.
         */
        post: operations["renewRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me/second-factor/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn your second factor off
         * @description Takes a code or a recovery code, and ends your other logins. Teams that require a second factor are closed to you until you set up another.
         */
        post: operations["disableSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me/sso": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your linked identities
         * @description The identities that log in to your account.
         */
        get: operations["listSingleSignOnLinks"];
        put?: never;
        /**
         * Link an identity to your account
         * @description Takes the `ticket` of a single sign-on, within ten minutes. It needs `current_password`, or a login in the last five minutes.
         */
        post: operations["linkSingleSignOn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/users/me/sso/unlink": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unlink your identities
         * @description Removes every link, and ends your other logins. It needs `current_password`, or a login in the last five minutes. An account without a password gets 409.
         */
        post: operations["unlinkSingleSignOn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change your account
         * @description Changes your email address, your password or both, and ends your other logins. It needs `current_password`, or a login in the last five minutes. A 400 has the code `CURRENT_PASSWORD_REQUIRED`, `CURRENT_PASSWORD_WRONG`, `REGISTER_INVALID_PASSWORD` or `UPDATE_USER_EMAIL_ALREADY_EXISTS`.
         */
        put: operations["putMe"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/me/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change your account
         * @description Changes your email address, your password or both, and ends your other logins. It needs `current_password`, or a login in the last five minutes. A 400 has the code `CURRENT_PASSWORD_REQUIRED`, `CURRENT_PASSWORD_WRONG`, `REGISTER_INVALID_PASSWORD` or `UPDATE_USER_EMAIL_ALREADY_EXISTS`.
         */
        patch: operations["updateProfile"];
        trace?: never;
    };
    "/api/v1/identity/admin/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change your password
         * @description Ends your other logins. A wrong current password (`CURRENT_PASSWORD_WRONG`) counts toward the lockout. A weak new one gets `REGISTER_INVALID_PASSWORD`.
         */
        put: operations["putPassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/me/change-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change your password
         * @description Ends your other logins. A wrong current password (`CURRENT_PASSWORD_WRONG`) counts toward the lockout. A weak new one gets `REGISTER_INVALID_PASSWORD`.
         */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/me/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete your account
         * @description Deletes your account, its keys, and each team that has no other member, with all its data. It needs the current password; an account that has none needs a login in the last five minutes. The last superuser, and the last owner of a team that has other members, get 409.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/me/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your recent activity
         * @description What you have changed in the teams that are open to you, and what has happened to your account, failed logins included.
         */
        get: operations["listMyActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your keys
         * @description Your personal keys in all your teams, revoked and expired ones too.
         */
        get: operations["listApiKeys"];
        put?: never;
        /**
         * Create a personal key
         * @description The key is bound to the team that the request acts in. It never has more power than you have at the time of its use.
         */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/api-keys/{key_prefix}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get one of your keys
         * @description Its record, without the secret.
         */
        get: operations["getApiKey"];
        put?: never;
        post?: never;
        /**
         * Revoke one of your keys
         * @description It is refused from the next request on. Revoking it again answers 200.
         */
        delete: operations["revokeApiKey"];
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
         * @description The teams that you belong to, with your role in each. A key sees only its own.
         */
        get: operations["listTeams"];
        put?: never;
        /**
         * Create a team
         * @description You are its owner. Your default team does not change.
         */
        post: operations["createTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams/{team_id}/switch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Switch to a team
         * @description Makes it your default team, in which each of your logins acts unless `X-Team-ID` names another.
         */
        post: operations["switchTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams/{team_id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a team
         * @description Revokes your keys for it. Its last owner gets 409.
         */
        post: operations["leaveTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams/{team_id}/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a team's keys
         * @description Its team keys, revoked and expired ones too.
         */
        get: operations["listTeamApiKeys"];
        put?: never;
        /**
         * Create a team key
         * @description A key that the team's admins manage. It acts with the role that its maker has at the time of its use, and never as a superuser.
         */
        post: operations["createTeamApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams/{team_id}/api-keys/{key_prefix}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get one of a team's keys
         * @description The record of any key that is bound to the team, without the secret.
         */
        get: operations["getTeamApiKey"];
        put?: never;
        post?: never;
        /**
         * Revoke one of a team's keys
         * @description Any key that is bound to the team, a personal one too. It is refused from the next request on.
         */
        delete: operations["revokeTeamApiKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams/{team_id}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search a team's audit log
         * @description Each change in the team, by any service.
         */
        get: operations["searchAuditLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams/{team_id}/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a team's audit log
         * @description The whole log, as a stream. `merlon audit verify --file` checks the NDJSON form.
         */
        get: operations["exportAuditLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/teams/{team_id}/audit/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Verify a team's audit log
         * @description Recomputes the chain of hashes. Keep `head` somewhere else, and give it next time: only that shows a log that was cut short or rewritten whole.
         */
        get: operations["verifyAuditLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/teams/{team_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a team
         * @description Changes the fields that are given. While a team requires a second factor, members without one, and their keys, get 403 with the code `TEAM_REQUIRES_SECOND_FACTOR`. Changing that takes a login, and turning it on takes a second factor of your own (409).
         */
        put: operations["updateTeam"];
        post?: never;
        /**
         * Delete a team
         * @description Deletes the team with all its data, its keys and its audit log. This cannot be undone.
         */
        delete: operations["deleteTeam"];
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
    "/api/v1/identity/admin/teams/{team_id}/members/{user_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a member
         * @description It holds from the next request. Their keys for the team are revoked, and the invitations that they made are withdrawn. Nobody can remove a member whose role is above their own, or the last owner (409).
         */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        /**
         * Change a member's role
         * @description It holds from the next request, for their keys too. Nobody can give a role above their own, or change a member who has one. The last owner keeps the role (409).
         */
        patch: operations["changeMemberRole"];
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
         * @description Makes a link, and mails it where Merlon has a mail server. Its token works once, for seven days, and only for the given address. Nobody can offer a role above their own. Inviting an address again replaces its earlier invitation.
         */
        post: operations["inviteMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/teams/{team_id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a team's invitations
         * @description Those that can still be taken up.
         */
        get: operations["listInvitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/teams/{team_id}/invitations/{email}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw an invitation
         * @description Its token stops working.
         */
        delete: operations["withdrawInvitation"];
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
    "/api/v1/identity/users/{user_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a user
         * @description The account, with its teams.
         */
        get: operations["getUser"];
        put?: never;
        post?: never;
        /**
         * Delete a user
         * @description Deletes the account, its keys, and each team that has no other member, with all its data. The last superuser, and the last owner of a team that has other members, get 409.
         */
        delete: operations["deleteUser"];
        options?: never;
        head?: never;
        /**
         * Change a user
         * @description Changes the fields that are given. A new address or password ends the user's logins, and needs your own `current_password` or a login in the last five minutes. The last active superuser stays one (409).
         */
        patch: operations["updateUser"];
        trace?: never;
    };
    "/api/v1/identity/admin/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List users
         * @description Every account on the platform.
         */
        get: operations["listUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/users/{user_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a user
         * @description The account, with its teams.
         */
        get: operations["adminGetUser"];
        put?: never;
        post?: never;
        /**
         * Delete a user
         * @description Deletes the account, its keys, and each team that has no other member, with all its data. The last superuser, and the last owner of a team that has other members, get 409.
         */
        delete: operations["adminDeleteUser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/users/{user_id}/can-delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check whether a user can be deleted
         * @description What stands in the way, and which teams would go with the account.
         */
        get: operations["canDeleteUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/users/{user_id}/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Activate or deactivate a user
         * @description From the next request, a deactivated user's logins have ended and their keys are refused. The last active superuser stays active (409).
         */
        patch: operations["setUserStatus"];
        trace?: never;
    };
    "/api/v1/identity/admin/users/{user_id}/superuser": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Grant or revoke superuser
         * @description It holds from the next request. The last active superuser stays one (409).
         */
        patch: operations["setSuperuser"];
        trace?: never;
    };
    "/api/v1/identity/admin/users/{user_id}/role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Grant or revoke superuser
         * @description It holds from the next request. The last active superuser stays one (409).
         */
        patch: operations["setUserRole"];
        trace?: never;
    };
    "/api/v1/identity/admin/users/{user_id}/unlock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unlock a user
         * @description Lifts a lockout, and forgets the failed logins.
         */
        post: operations["unlockUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/users/{user_id}/remove-second-factor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a user's second factor
         * @description For someone who has lost their authenticator and recovery codes. It ends their logins, and needs your own `current_password` or a login in the last five minutes.
         */
        post: operations["removeSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the platform's audit log
         * @description Logins and changes to accounts. It holds nothing of a team's data.
         */
        get: operations["searchPlatformLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export the platform's audit log
         * @description The whole log, as a stream.
         */
        get: operations["exportPlatformLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/analytics/admin/system-stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count users, teams and keys
         * @description The platform as it is now.
         */
        get: operations["getSystemStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/analytics/admin/user-activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count logins and registrations
         * @description For each day in UTC, from the audit log. Failures are counted only for addresses that have an account.
         */
        get: operations["getUserActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/analytics/admin/usage-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count changes and key use
         * @description Totals over all teams, from their audit logs. Reads are not counted.
         */
        get: operations["getUsageSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/identity/admin/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get counts for monitoring
         * @description The counts of users, teams and keys, for a caller that has the gateway secret rather than an account.
         */
        get: operations["getIdentityMetrics"];
        put?: never;
        post?: never;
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
    "/api/v1/identity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe the identity service
         * @description Its name and version.
         */
        get: operations["getIdentityInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/playbooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List playbooks
         * @description The team's own playbooks and the starters, by id.
         */
        get: operations["listPlaybooks"];
        put?: never;
        /**
         * Create a playbook
         * @description The body is the YAML or JSON text, under any content type. An invalid playbook is refused whole, with the line of each fault. A new playbook is disabled.
         */
        post: operations["createPlaybook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/playbooks/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Validate a playbook
         * @description The body is the YAML or JSON text, under any content type. Nothing is stored, and an invalid playbook answers 200 too.
         */
        post: operations["validatePlaybook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/playbooks/{playbook_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a playbook
         * @description Its latest version, with every step in the order of the text.
         */
        get: operations["getPlaybook"];
        /**
         * Save a new version of a playbook
         * @description The body is the YAML or JSON text, under any content type. The same text makes no new version. Runs that have been accepted keep theirs, and triggered runs act for whoever saved it.
         */
        put: operations["replacePlaybook"];
        post?: never;
        /**
         * Delete a playbook
         * @description Refused while it has an unfinished run. Its runs are kept. A starter goes back to how Merlon ships it.
         */
        delete: operations["deletePlaybook"];
        options?: never;
        head?: never;
        /**
         * Enable or disable a playbook
         * @description Its triggers then start runs that act for the caller, with the role `run_as`. Disabling stops no run that has been accepted.
         */
        patch: operations["switchPlaybook"];
        trace?: never;
    };
    "/api/v1/responder/playbooks/{playbook_id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a playbook's versions
         * @description Newest first.
         */
        get: operations["listPlaybookVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/playbooks/{playbook_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a playbook
         * @description As YAML, which is the text as it was written, or as JSON. Either can be imported again.
         */
        get: operations["exportPlaybook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/playbooks/{playbook_id}/dry-run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dry-run a playbook
         * @description Runs it, enabled or not, and changes nothing. Reads of stored data are made. Any other action has its parameters and connector checked, and is `simulated`. A step that needs the result of such a step is `undecided`, unless `results` gives one.
         */
        post: operations["dryRunPlaybook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/coverage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the blind spots
         * @description Stale feeds, silent sensors, unscanned assets, denied cloud permissions and failing connectors. An area that could not be read, as with a key for one service, is `unknown`.
         */
        get: operations["getCoverage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a period's report
         * @description One page with charts, which needs no other file and runs no script. The period is by default the last 30 days, and at most 366. A key must be able to read every service.
         */
        get: operations["getPeriodReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/evidence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a period's evidence
         * @description A signed archive of the findings, decisions, tickets, cases, compliance, blind spots and audit chain, with the period's report. `merlon evidence verify` checks it on any machine. A key must have the scope admin for all services.
         */
        get: operations["exportEvidence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/evidence/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the key that signs evidence
         * @description Give its fingerprint to the auditor apart from the archive. It changes with the master secret.
         */
        get: operations["getEvidenceKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/playbook-schema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the schema of playbooks
         * @description A JSON Schema (draft 7), for editors.
         */
        get: operations["getPlaybookSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List actions
         * @description All that a step can do, with the schema of its parameters.
         */
        get: operations["listActions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/playbooks/{playbook_id}/execute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run a playbook
         * @description The run acts with the caller's rights. The reply is 409 if the playbook is disabled, or is running already and does not allow that.
         */
        post: operations["executePlaybook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List runs
         * @description Newest first. The status `running` includes `started`.
         */
        get: operations["listRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/runs/{run_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a run
         * @description With each step that has begun.
         */
        get: operations["getRun"];
        put?: never;
        post?: never;
        /**
         * Cancel a run
         * @description No further step starts, and what is done stays done. A run that has ended keeps its status.
         */
        delete: operations["cancelRun"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/runs/{run_id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume a failed run
         * @description It goes on from the step that failed, for the caller, with the lower of its role and the caller's. Finished steps do not run again. An undoing is not resumed, but asked for again.
         */
        post: operations["resumeRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/runs/{run_id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo a run
         * @description Starts a run that undoes this one's steps, latest first, with the caller's rights. Only steps that have an undo count, and each is undone once.
         */
        post: operations["undoRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List approvals
         * @description Newest first.
         */
        get: operations["listApprovals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/approvals/{id}/decision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve or reject
         * @description The caller needs the approval's `role`, and for `admin` a key needs that scope. The first decision stands.
         */
        post: operations["decideApproval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/connectors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List connectors
         * @description Guardian's integrations are these same records. A platform that has none is listed too, as `inactive`.
         */
        get: operations["listConnectors"];
        put?: never;
        /**
         * Set up a connector
         * @description Its credentials are never returned. It gets none of guardian's notices, unless `config.events` names them.
         */
        post: operations["createConnector"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/connectors/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a connector
         * @description Steps that need it will fail.
         */
        delete: operations["deleteConnector"];
        options?: never;
        head?: never;
        /**
         * Change a connector
         * @description Changes the fields that are given. A new `api_url` needs `credentials` again.
         */
        patch: operations["updateConnector"];
        trace?: never;
    };
    "/api/v1/responder/connectors/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test a connector
         * @description Connects with its settings. A failure answers 200 too, with the status `error` and the reason.
         */
        post: operations["testConnector"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List inbound webhooks
         * @description Newest first, without their secrets.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Add an inbound webhook
         * @description Only this reply holds its secret. A playbook listens to it by its name. Two can share a name, as while a sender moves to a new secret.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete an inbound webhook
         * @description Its URL and secret stop working.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/hooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deliver to an inbound webhook
         * @description The body is a JSON object of up to 1 MB, signed as Standard Webhooks describes. A wrong signature, or a time more than five minutes off, answers 401. A `webhook-id` that was seen before starts nothing.
         */
        post: operations["receiveWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List event subscriptions
         * @description Newest first, without their secrets.
         */
        get: operations["listSubscriptions"];
        put?: never;
        /**
         * Subscribe to events
         * @description Each event is posted to the URL, in order, signed as Standard Webhooks describes. Only this reply holds the secret.
         */
        post: operations["createSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/subscriptions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete an event subscription
         * @description Its log goes with it, and what was still to be delivered.
         */
        delete: operations["deleteSubscription"];
        options?: never;
        head?: never;
        /**
         * Change an event subscription
         * @description Changes the fields that are given. The secret is bound to the URL, so another URL needs another subscription.
         */
        patch: operations["updateSubscription"];
        trace?: never;
    };
    "/api/v1/responder/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List deliveries
         * @description The log of the subscriptions, newest first, for 30 days.
         */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/deliveries/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deliver again
         * @description Queues a delivery that has ended, under the same `webhook-id`.
         */
        post: operations["retryDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/alerts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List alerts
         * @description Newest first.
         */
        get: operations["listAlerts"];
        put?: never;
        /**
         * Raise an alert
         * @description While an alert with the same `dedup_key` is not closed, this is another occurrence of it, and the reply is 200. The same content as its last occurrence changes nothing.
         */
        post: operations["createAlert"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/alerts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an alert
         * @description With the data of its last occurrence.
         */
        get: operations["getAlert"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change an alert
         * @description Changes the fields that are given. Its indicators, assets and runs go with it into a case.
         */
        patch: operations["updateAlert"];
        trace?: never;
    };
    "/api/v1/responder/cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List cases
         * @description Newest first.
         */
        get: operations["listCases"];
        put?: never;
        /**
         * Open a case
         * @description If a case with the same `dedup_key` is not closed, it gains the links and any higher severity instead, and the reply is 200.
         */
        post: operations["createCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/cases/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a case
         * @description With all that is linked to it.
         */
        get: operations["getCase"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a case
         * @description Changes the fields that are given. Closing a case closes its alerts.
         */
        patch: operations["updateCase"];
        trace?: never;
    };
    "/api/v1/responder/cases/{id}/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Link or unlink records of a case
         * @description What is linked already stays so. Indicators are normalised, and need not be listed anywhere.
         */
        post: operations["linkCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/cases/{id}/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Comment on a case
         * @description The comment goes into its timeline.
         */
        post: operations["commentOnCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/cases/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a case's timeline
         * @description Its changes, comments, alerts, runs and approvals, oldest first.
         */
        get: operations["listCaseTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe the responder service
         * @description Its name and version.
         */
        get: operations["getResponderInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/responder/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the responder service
         * @description The status is `degraded` while no worker takes jobs. If the database does not answer, the reply is 503.
         */
        get: operations["getResponderHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tools
         * @description By id.
         */
        get: operations["listTools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file for tools
         * @description Takes it as an import does. Give its id to any number of runs as `file_id`. It is sealed, and removed after a day.
         */
        post: operations["uploadToolFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/{tool_id}/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a tool
         * @description With its parameters, and the schemas of its input and output.
         */
        get: operations["getTool"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/{tool_id}/execute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run a tool
         * @description A scanner's target must be in the team's scan scope. With `async_mode: false` the answer is the finished execution, completed or failed; after ten minutes, or when Merlon is stopping, it is 202 and the run goes on.
         */
        post: operations["executeTool"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/{tool_id}/executions/{execution_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an execution
         * @description Its progress, then its results or its error.
         */
        get: operations["getExecution"];
        put?: never;
        post?: never;
        /**
         * Cancel an execution
         * @description Its work stops. One that has ended keeps its status.
         */
        delete: operations["cancelExecution"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/{tool_id}/executions/{execution_id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an execution's report
         * @description In Markdown, in which nothing from the input is a link or markup.
         */
        get: operations["getExecutionReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/{tool_id}/executions/{execution_id}/raw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an execution's raw output
         * @description Its results alone, as the tool's output schema describes them.
         */
        get: operations["getExecutionOutput"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List executions
         * @description Newest first, without their `results`.
         */
        get: operations["listTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tasks/{execution_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an execution
         * @description The same as under its tool.
         */
        get: operations["getTask"];
        put?: never;
        post?: never;
        /**
         * Cancel an execution
         * @description The same as under its tool.
         */
        delete: operations["cancelTask"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/callback-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the secret that signs callbacks
         * @description The team's own. It changes only with the master secret.
         */
        get: operations["getCallbackSecret"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the outside providers
         * @description With the team's use of each today, in UTC.
         */
        get: operations["listToolProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/providers/{provider_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Set up an outside provider
         * @description For this team. A new `url` drops the key, unless it is given again.
         */
        patch: operations["updateToolProvider"];
        trace?: never;
    };
    "/api/v1/tools/system/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the tools service's figures
         * @description The counts are the team's. The sizes are null unless the caller is a superuser.
         */
        get: operations["getToolsSystemInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/system/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the tools service's metrics
         * @description The counts are the team's. The host's figures are null unless the caller is a superuser, and cover no more than the time since this process started.
         */
        get: operations["getToolsMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/scan-scope": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the scan scope
         * @description The addresses, ranges and domains that this team may scan.
         */
        get: operations["listScanScope"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/scan-scope/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a target against the scan scope
         * @description Whether the team may scan an address or a host name. Nothing is resolved.
         */
        post: operations["checkScanScope"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/admin/teams/{team_id}/scan-scope": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List any team's scan scope
         * @description For the superuser who approves it.
         */
        get: operations["listTeamScanScope"];
        put?: never;
        /**
         * Approve a target for a team
         * @description An address, a range, or a domain with all names under it. It is opened to that team's scanners and to nothing else. Approving it again changes nothing.
         */
        post: operations["approveScanTarget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/admin/teams/{team_id}/scan-scope/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw a target from a team
         * @description No further scan of it begins, and one on a remote scanner is stopped at its next step.
         */
        delete: operations["withdrawScanTarget"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the tools service
         * @description Answers 200 while the service can reach its database, which holds its queue, and 503 when it cannot.
         */
        get: operations["getToolsHealth"];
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
            /** @description To send with the code of a second factor. */
            challenge?: string;
            /** @description Links a single-sign-on identity to an account. */
            ticket?: string;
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
        AgentsInfo: {
            service: string;
            version: string;
            /** @enum {string} */
            status: "running";
            port: components["schemas"]["Count"];
            docs: string;
        };
        /** @enum {string} */
        IocType: "ipv4" | "ipv6" | "domain" | "url" | "md5" | "sha1" | "sha256" | "email";
        Ioc: {
            type: components["schemas"]["IocType"];
            value: string;
        };
        /**
         * @description By default `normal`, and for a batch `low`.
         * @enum {string}
         */
        AnalysisPriority: "low" | "normal" | "high";
        /**
         * @description By default `amber`. From `amber+strict` on, nothing leaves the machine. A stricter stored marking wins.
         * @enum {string}
         */
        AnalysisTlp: "clear" | "green" | "amber" | "amber+strict" | "red";
        /**
         * @description By default `amber`, which never touches the suspect host. `green` and `clear` allow that. With `red`, nothing leaves the machine.
         * @enum {string}
         */
        AnalysisPap: "clear" | "green" | "amber" | "red";
        AnalysisRequest: {
            ioc: components["schemas"]["Ioc"];
            /** @description For the port scan of an address, such as `22,8443`. By default about 90 common ones. */
            ports?: string;
            priority?: components["schemas"]["AnalysisPriority"];
            tlp?: components["schemas"]["AnalysisTlp"];
            pap?: components["schemas"]["AnalysisPap"];
        };
        /** Format: uuid */
        Id: string;
        /** @enum {string} */
        AnalysisStatus: "pending" | "running" | "completed" | "failed" | "revoked";
        AnalysedIoc: {
            type: components["schemas"]["IocType"];
            /** @description In Merlon's spelling. */
            value: string;
        };
        OptionalText: string | null;
        /** Format: date-time */
        Time: string;
        /** Format: date-time */
        OptionalTime: string | null;
        /** @enum {string} */
        Verdict: "malicious" | "suspicious" | "benign" | "unknown";
        /**
         * @description The rule that gave the verdict.
         * @enum {string}
         */
        VerdictRule: "allowed_over_listing" | "conflict" | "listed" | "shared_address" | "accused" | "weak_signs" | "vouched_for" | "unverified" | "no_evidence";
        /** @enum {string} */
        Severity: "critical" | "high" | "medium" | "low" | "info";
        Evidence: {
            id: string;
            source: string;
            /** @description The indicator, or a related one that the model looked into. */
            about: string;
            /** @description With its indicators defanged. */
            finding: string;
            severity: components["schemas"]["Severity"];
            data: {
                [key: string]: unknown;
            };
        };
        Texts: string[];
        /** @description A tool that is also in `tools_used` answered in part. */
        ToolProblem: {
            tool: string;
            /** @enum {string} */
            status: "skipped" | "failed";
            reason: string;
        };
        /** @description What a language model added. The verdict never depends on it. */
        ModelAccount: {
            /** @enum {string} */
            status: "not_configured" | "skipped" | "failed" | "completed";
            name: components["schemas"]["OptionalText"];
            explanation: components["schemas"]["OptionalText"];
            reason: components["schemas"]["OptionalText"];
            iterations: components["schemas"]["Count"];
            tokens: components["schemas"]["Count"];
        };
        /** @description The fields from `verdict` on come when it has completed. */
        Analysis: {
            task_id: components["schemas"]["Id"];
            status: components["schemas"]["AnalysisStatus"];
            ioc: components["schemas"]["AnalysedIoc"];
            priority: components["schemas"]["AnalysisPriority"];
            tlp: components["schemas"]["AnalysisTlp"];
            pap: components["schemas"]["AnalysisPap"];
            batch_id: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            started_at: components["schemas"]["OptionalTime"];
            completed_at: components["schemas"]["OptionalTime"];
            progress: string;
            error: components["schemas"]["OptionalText"];
            result_url: string;
            verdict?: components["schemas"]["Verdict"];
            confidence?: number;
            rule?: components["schemas"]["VerdictRule"];
            executive_summary?: string;
            evidence?: components["schemas"]["Evidence"][];
            recommended_actions?: components["schemas"]["Texts"];
            /** @description In Markdown. */
            full_report?: string;
            tools_used?: components["schemas"]["Texts"];
            tool_problems?: components["schemas"]["ToolProblem"][];
            model?: components["schemas"]["ModelAccount"];
            analysis_duration_seconds?: number;
        };
        AnalysisBatchRequest: {
            iocs?: components["schemas"]["Ioc"][];
            /** @description Such as a mail or a report. */
            text?: string;
            priority?: components["schemas"]["AnalysisPriority"];
            tlp?: components["schemas"]["AnalysisTlp"];
            pap?: components["schemas"]["AnalysisPap"];
        };
        SkippedIoc: {
            value: string;
            reason: string;
        };
        AnalysisBatch: {
            batch_id: components["schemas"]["Id"];
            tasks: components["schemas"]["Analysis"][];
            skipped: components["schemas"]["SkippedIoc"][];
        };
        AnalysisCancellation: {
            message: string;
            task_id: components["schemas"]["Id"];
            /** @enum {string} */
            status: "revoked";
        };
        /** @description The path and query of the neighbouring page, or null when there is none. */
        PageLink: string | null;
        Pagination: {
            limit: components["schemas"]["Count"];
            offset: components["schemas"]["Count"];
            total: components["schemas"]["Count"];
        };
        AnalysisPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Analysis"][];
            pagination: components["schemas"]["Pagination"];
        };
        VerdictCounts: {
            malicious: components["schemas"]["Count"];
            suspicious: components["schemas"]["Count"];
            benign: components["schemas"]["Count"];
            unknown: components["schemas"]["Count"];
        };
        AgentsStats: {
            total_analyses: components["schemas"]["Count"];
            pending_tasks: components["schemas"]["Count"];
            running_tasks: components["schemas"]["Count"];
            completed_today: components["schemas"]["Count"];
            failed_today: components["schemas"]["Count"];
            average_duration_seconds: number | null;
            uptime_seconds: components["schemas"]["Count"];
            /** @description From 0 to 1, among those that completed or failed. */
            success_rate: number | null;
            verdicts: components["schemas"]["VerdictCounts"];
        };
        /** @enum {string} */
        PartHealth: "healthy" | "unhealthy";
        /**
         * @description It is `failing` if the last request to it failed.
         * @enum {string}
         */
        ModelHealth: "not_configured" | "configured" | "failing";
        /** @description `redis` reports on the store of the queue, `celery` on the worker, and `openai` on the model. */
        AgentsParts: {
            database: components["schemas"]["PartHealth"];
            worker: components["schemas"]["PartHealth"];
            model: components["schemas"]["ModelHealth"];
            redis: components["schemas"]["PartHealth"];
            celery: components["schemas"]["PartHealth"];
            openai: components["schemas"]["ModelHealth"];
        };
        AgentsHealth: {
            /** @enum {string} */
            status: "healthy" | "degraded";
            timestamp: components["schemas"]["Time"];
            version: string;
            uptime_seconds: components["schemas"]["Count"];
            services: components["schemas"]["AgentsParts"];
        };
        /** @description One JSON-RPC message. */
        McpMessage: {
            [key: string]: unknown;
        };
        CloudProviderEntry: {
            provider: string;
            name: string;
            checks: components["schemas"]["Count"];
        };
        CloudProviders: {
            providers: components["schemas"]["CloudProviderEntry"][];
        };
        /** @enum {string} */
        CloudProvider: "aws" | "gcp" | "azure";
        /** @enum {string} */
        CloudCheckCategory: "identity" | "exposure" | "encryption" | "logging" | "monitoring" | "resilience" | "hardening";
        CloudCheck: {
            check_id: string;
            provider: string;
            service: string;
            title: string;
            severity: components["schemas"]["Severity"];
            category: components["schemas"]["CloudCheckCategory"];
            resource_type: string;
            remediation: string;
            frameworks: components["schemas"]["Texts"];
            permissions: components["schemas"]["Texts"];
        };
        CloudChecks: {
            total_checks: components["schemas"]["Count"];
            checks: components["schemas"]["CloudCheck"][];
            providers: components["schemas"]["Texts"];
            categories: components["schemas"]["Texts"];
        };
        CloudRequirement: {
            id: string;
            title: string;
            /** @description The CIS profile level. */
            level: number | null;
            /** @description A person must judge it, wholly or in part. */
            is_manual: boolean;
            check_ids: components["schemas"]["Texts"];
        };
        CloudFramework: {
            name: string;
            /** @description The checks give evidence for its requirements, but do not decide them. */
            is_indicative: boolean;
            requirements: components["schemas"]["CloudRequirement"][];
        };
        CloudFrameworks: {
            frameworks: components["schemas"]["CloudFramework"][];
        };
        CloudPolicyStatement: {
            Sid: string;
            Effect: string;
            Action: components["schemas"]["Texts"];
            Resource: components["schemas"]["Texts"];
        };
        CloudScanPolicy: {
            Version: string;
            Statement: components["schemas"]["CloudPolicyStatement"][];
        };
        /** @enum {string} */
        CloudScanStatus: "queued" | "running" | "completed" | "failed" | "cancelled";
        /** @description UTC, written without its zone. */
        CloudTime: string;
        /** @description UTC, written without its zone. */
        OptionalCloudTime: string | null;
        /** @description Null unless the scan is running. */
        CloudScanProgress: {
            /** @enum {string} */
            current_status: "running" | "initializing" | "scanning";
            total_checks: components["schemas"]["Count"];
            completed_checks: components["schemas"]["Count"];
            /** @description Always null, since the regions are read side by side. */
            current_region: string | null;
            /** @description Sent to AWS so far. */
            requests: number;
        } | null;
        /** @description The percentage that passed, or null where nothing was judged. */
        CloudScore: number | null;
        CloudScan: {
            scan_id: components["schemas"]["Id"];
            status: components["schemas"]["CloudScanStatus"];
            provider: string;
            account_id: string;
            account_name: components["schemas"]["OptionalText"];
            /** @description The account that AWS says the credentials are for, once it has been asked. */
            aws_account_id: string | null;
            batch_id: components["schemas"]["OptionalText"];
            saved_account_id: components["schemas"]["OptionalText"];
            /** @description Those asked for, and from sign-in on those scanned. */
            regions: string[];
            started_at: components["schemas"]["CloudTime"];
            completed_at: components["schemas"]["OptionalCloudTime"];
            progress: components["schemas"]["CloudScanProgress"];
            error: components["schemas"]["OptionalText"];
            warnings: components["schemas"]["Texts"];
            ignored_check_ids: components["schemas"]["Texts"];
            metadata: {
                [key: string]: unknown;
            };
            compliance_score: components["schemas"]["CloudScore"];
            failed_checks: number | null;
            error_checks: number | null;
        };
        CloudScanPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["CloudScan"][];
            pagination: components["schemas"]["Pagination"];
        };
        /** @description For `aws`, the two keys are required. */
        AwsCredentials: {
            /**
             * @default access_key
             * @enum {string}
             */
            auth_method?: "access_key" | "assume_role";
            access_key_id?: string;
            secret_access_key?: string;
            session_token?: string | null;
            /** @description Where sign-in and the global services are asked, by default us-east-1. It chooses the partition. */
            region?: string | null;
            role_arn?: string | null;
            external_id?: string | null;
        };
        CloudScanRequest: {
            provider: components["schemas"]["CloudProvider"];
            credentials: components["schemas"]["AwsCredentials"];
            account_id: string;
            account_name?: string | null;
            /** @description By default us-east-1, us-west-2 and eu-west-1. `all` stands for every enabled one. */
            regions?: string[] | null;
            /** @description By default all. Unknown ids are ignored, and returned. */
            check_ids?: string[] | null;
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        StartedCloudScan: {
            scan_id: components["schemas"]["Id"];
            /** @enum {string} */
            status: "started";
            provider: string;
            account_id: string;
            started_at: components["schemas"]["CloudTime"];
            /** @description From a fixed formula, not measured. */
            estimated_duration_minutes: number;
            ignored_check_ids: components["schemas"]["Texts"];
        };
        CloudBatchRequest: {
            scans: components["schemas"]["CloudScanRequest"][];
            /** @description How many of the scans may run at once, by default 2. */
            parallel_execution_limit?: number | null;
            /** @description Not used. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        StartedBatchScan: {
            scan_id: components["schemas"]["Id"];
            task_id: components["schemas"]["Id"];
            provider: string;
            account_id: string;
            /** @enum {string} */
            status: "started";
            ignored_check_ids: components["schemas"]["Texts"];
        };
        StartedCloudBatch: {
            batch_id: components["schemas"]["Id"];
            total_scans: components["schemas"]["Count"];
            scans: components["schemas"]["StartedBatchScan"][];
            started_at: components["schemas"]["CloudTime"];
        };
        CloudBatch: {
            batch_id: components["schemas"]["Id"];
            total_scans: components["schemas"]["Count"];
            is_finished: boolean;
            started_at: components["schemas"]["CloudTime"];
            scans: components["schemas"]["CloudScan"][];
        };
        CloudScanCancellation: {
            message: string;
            scan_id: components["schemas"]["Id"];
            status: components["schemas"]["CloudScanStatus"];
        };
        /**
         * @description Null if the check is no longer in the catalog.
         * @enum {string|null}
         */
        CloudSeverity: "critical" | "high" | "medium" | "low" | "info" | null;
        /** @enum {string} */
        CloudResultStatus: "passed" | "failed" | "error" | "skipped" | "not_implemented";
        /** @description The mute that now covers this failure, if any. */
        AppliedMute: {
            id: components["schemas"]["Id"];
            reason: string;
            expires_at: components["schemas"]["CloudTime"];
        } | null;
        CloudResult: {
            check_id: string;
            fingerprint: string;
            severity: components["schemas"]["CloudSeverity"];
            resource_id: string;
            resource_type: string;
            resource_name: components["schemas"]["OptionalText"];
            region: string;
            status: components["schemas"]["CloudResultStatus"];
            message: string;
            details: {
                [key: string]: unknown;
            };
            remediation: string;
            compliance_frameworks: components["schemas"]["Texts"];
            timestamp: components["schemas"]["CloudTime"];
            mute: components["schemas"]["AppliedMute"];
        };
        CloudStatusCounts: {
            passed: components["schemas"]["Count"];
            failed: components["schemas"]["Count"];
            error: components["schemas"]["Count"];
            skipped: components["schemas"]["Count"];
            not_implemented: components["schemas"]["Count"];
        };
        CloudSeverityCounts: {
            critical: components["schemas"]["Count"];
            high: components["schemas"]["Count"];
            medium: components["schemas"]["Count"];
            low: components["schemas"]["Count"];
            info: components["schemas"]["Count"];
            unknown: components["schemas"]["Count"];
        };
        CloudFrameworkCounts: {
            total: components["schemas"]["Count"];
            passed: components["schemas"]["Count"];
            failed: components["schemas"]["Count"];
            /** @description The share of `total` that passed, so an error lowers it. */
            compliance_percentage: number;
        };
        CloudReportSummary: {
            duration_seconds: number;
            checks_by_status: components["schemas"]["CloudStatusCounts"];
            findings_by_severity: components["schemas"]["CloudSeverityCounts"];
            compliance_frameworks: {
                [key: string]: components["schemas"]["CloudFrameworkCounts"];
            };
            recommendations: components["schemas"]["Texts"];
        };
        CloudReport: {
            scan_id: components["schemas"]["Id"];
            provider: string;
            account_id: string;
            account_name: components["schemas"]["OptionalText"];
            aws_account_id: string;
            regions: components["schemas"]["Texts"];
            started_at: components["schemas"]["CloudTime"];
            completed_at: components["schemas"]["CloudTime"];
            /** @enum {string} */
            status: "completed";
            warnings: components["schemas"]["Texts"];
            total_checks: components["schemas"]["Count"];
            passed_checks: components["schemas"]["Count"];
            failed_checks: components["schemas"]["Count"];
            error_checks: components["schemas"]["Count"];
            skipped_checks: components["schemas"]["Count"];
            not_implemented_checks: components["schemas"]["Count"];
            critical_findings: components["schemas"]["Count"];
            high_findings: components["schemas"]["Count"];
            medium_findings: components["schemas"]["Count"];
            low_findings: components["schemas"]["Count"];
            info_findings: components["schemas"]["Count"];
            compliance_score: components["schemas"]["CloudScore"];
            results: components["schemas"]["CloudResult"][];
            summary: components["schemas"]["CloudReportSummary"];
        };
        CloudResultPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["CloudResult"][];
            pagination: components["schemas"]["Pagination"];
        };
        CloudResource: {
            resource_id: string;
            resource_type: string;
            resource_name: components["schemas"]["OptionalText"];
            region: string;
            /** @enum {string} */
            asset_type: "server" | "network" | "application" | "database" | "container";
            addresses: components["schemas"]["Texts"];
            hostname: components["schemas"]["OptionalText"];
            /** @description Null if that could not be read, or is not judged for this type. */
            is_reachable: boolean | null;
            /** @description The way in, or why there is none or it is not known. */
            reachability: string | null;
        };
        CloudResourcePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["CloudResource"][];
            pagination: components["schemas"]["Pagination"];
        };
        /**
         * @description Why something could not be read. `rejected` is about the credentials themselves.
         * @enum {string}
         */
        CloudReadCause: "denied" | "rejected" | "throttled" | "unreachable" | "failed";
        CloudGap: {
            cause: components["schemas"]["CloudReadCause"];
            permission: components["schemas"]["OptionalText"];
            /** @description That of the first result. */
            message: string;
            results: components["schemas"]["Count"];
            check_ids: components["schemas"]["Texts"];
            regions: components["schemas"]["Texts"];
        };
        /** @description Where all resources of a type were listed, so that any other is known not to exist. */
        CloudListing: {
            resource_type: string;
            regions: components["schemas"]["Texts"];
        };
        CloudCoverage: {
            scan_id: components["schemas"]["Id"];
            /** @description Every check ran in every enabled region, and nothing was unreadable. */
            is_complete: boolean;
            scanned_as: string;
            read_from: components["schemas"]["CloudTime"];
            regions_scanned: components["schemas"]["Texts"];
            /** @description Null if the account's regions could not be listed. */
            regions_not_scanned: string[] | null;
            checks_not_run: components["schemas"]["Texts"];
            missing_permissions: components["schemas"]["Texts"];
            gaps: components["schemas"]["CloudGap"][];
            listed: components["schemas"]["CloudListing"][];
        };
        /** @enum {string} */
        CloudChangeKind: "new" | "fixed" | "unchanged" | "no_longer_checkable";
        CloudChangeCounts: {
            new: components["schemas"]["Count"];
            fixed: components["schemas"]["Count"];
            unchanged: components["schemas"]["Count"];
            no_longer_checkable: components["schemas"]["Count"];
        };
        CloudChange: {
            change: components["schemas"]["CloudChangeKind"];
            check_id: string;
            fingerprint: string;
            severity: components["schemas"]["CloudSeverity"];
            resource_id: string;
            region: string;
            /** @enum {string|null} */
            before: "passed" | "failed" | "error" | "skipped" | "not_implemented" | null;
            /** @enum {string|null} */
            after: "passed" | "failed" | "error" | "skipped" | "not_implemented" | null;
            message: string;
        };
        CloudDiff: {
            scan_id: components["schemas"]["Id"];
            /** @description Null for an account's first scan, whose failures are all new. */
            baseline_scan_id: string | null;
            counts: components["schemas"]["CloudChangeCounts"];
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["CloudChange"][];
            pagination: components["schemas"]["Pagination"];
        };
        AssessedRequirement: {
            id: string;
            title: string;
            level: number | null;
            is_manual: boolean;
            check_ids: components["schemas"]["Texts"];
            /**
             * @description The first of these that applies.
             * @enum {string}
             */
            status: "failed" | "error" | "not_checked" | "manual" | "passed" | "skipped" | "no_resources";
            passed: components["schemas"]["Count"];
            failed: components["schemas"]["Count"];
            error: components["schemas"]["Count"];
            skipped: components["schemas"]["Count"];
        };
        AssessedFramework: {
            name: string;
            is_indicative: boolean;
            total_checks: components["schemas"]["Count"];
            passed_checks: components["schemas"]["Count"];
            failed_checks: components["schemas"]["Count"];
            error_checks: components["schemas"]["Count"];
            compliance_percentage: components["schemas"]["CloudScore"];
            requirements: components["schemas"]["AssessedRequirement"][];
        };
        CloudScanCompliance: {
            scan_id: components["schemas"]["Id"];
            account_id: string;
            generated_at: components["schemas"]["CloudTime"];
            overall_score: components["schemas"]["CloudScore"];
            /** @description No status speaks for these. */
            regions_not_scanned: string[] | null;
            frameworks: components["schemas"]["AssessedFramework"][];
        };
        CloudDashboard: {
            total_scans: components["schemas"]["Count"];
            last_scan_at: components["schemas"]["OptionalCloudTime"];
            summary_period_days: components["schemas"]["Count"];
            accounts_assessed: components["schemas"]["Count"];
            compliance_score: components["schemas"]["CloudScore"];
            total_findings: components["schemas"]["Count"];
            critical_findings: components["schemas"]["Count"];
            high_findings: components["schemas"]["Count"];
            medium_findings: components["schemas"]["Count"];
            low_findings: components["schemas"]["Count"];
            info_findings: components["schemas"]["Count"];
            unknown_severity_findings: components["schemas"]["Count"];
            muted_findings: components["schemas"]["Count"];
            /** @description Results that could not be judged. */
            error_checks: number;
            /** @description Reports with errors, or that left out checks or regions. */
            incomplete_scans: number;
        };
        FrameworkSummary: {
            name: string;
            is_indicative: boolean;
            total_checks: components["schemas"]["Count"];
            passed_checks: components["schemas"]["Count"];
            failed_checks: components["schemas"]["Count"];
            error_checks: components["schemas"]["Count"];
            compliance_percentage: components["schemas"]["CloudScore"];
            last_assessment: components["schemas"]["CloudTime"];
        };
        CloudComplianceSummary: {
            total_resources: components["schemas"]["Count"];
            compliant_resources: components["schemas"]["Count"];
            non_compliant_resources: components["schemas"]["Count"];
            overall_score: components["schemas"]["CloudScore"];
            frameworks: components["schemas"]["FrameworkSummary"][];
            scans_considered: components["schemas"]["Count"];
            error_checks: components["schemas"]["Count"];
            incomplete_scans: components["schemas"]["Count"];
            summary_period_days: components["schemas"]["Count"];
            provider_filter: components["schemas"]["OptionalText"];
            last_updated: components["schemas"]["OptionalCloudTime"];
        };
        CloudFinding: {
            /** @description The scan and the place in its report. */
            finding_id: string;
            /** @description The same in every scan. */
            fingerprint: string;
            scan_id: components["schemas"]["Id"];
            account_id: string;
            check_id: string;
            title: string;
            frameworks: components["schemas"]["Texts"];
            resource_id: string;
            resource_type: string;
            region: string;
            /** @enum {string} */
            status: "passed" | "failed";
            severity: components["schemas"]["CloudSeverity"];
            description: string;
            remediation: string;
            last_checked: components["schemas"]["CloudTime"];
            mute: components["schemas"]["AppliedMute"];
        };
        CloudFindings: {
            findings: components["schemas"]["CloudFinding"][];
            total_count: components["schemas"]["Count"];
            limit: components["schemas"]["Count"];
            offset: components["schemas"]["Count"];
            has_more: boolean;
            /** @description Results of these checks that could not be judged, and so are not listed. */
            error_checks: number;
        };
        LastCloudScan: {
            scan_id: components["schemas"]["Id"];
            status: components["schemas"]["CloudScanStatus"];
            started_at: components["schemas"]["CloudTime"];
            error: components["schemas"]["OptionalText"];
        } | null;
        CloudAccount: {
            id: components["schemas"]["Id"];
            name: string;
            account_id: string;
            role_arn: string;
            /** @enum {string} */
            identity: "keys" | "host";
            /** @description It has one of its own, in place of the team's. */
            has_external_id: boolean;
            region: string;
            regions: components["schemas"]["Texts"];
            check_ids: components["schemas"]["Texts"];
            schedule: components["schemas"]["OptionalText"];
            time_zone: string;
            next_scan_at: components["schemas"]["OptionalCloudTime"];
            last_scan: components["schemas"]["LastCloudScan"];
            created_at: components["schemas"]["CloudTime"];
            updated_at: components["schemas"]["CloudTime"];
        };
        CloudAccountPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["CloudAccount"][];
            pagination: components["schemas"]["Pagination"];
        };
        SavedAwsKeys: {
            access_key_id: string;
            secret_access_key: string;
        } | null;
        /** @description The regions to scan. `all` stands for every one that the account has enabled. */
        CloudRegions: string[];
        /** @description The checks to run, if not all. */
        CloudCheckIds: string[];
        NewCloudAccount: {
            name: string;
            role_arn: string;
            credentials?: components["schemas"]["SavedAwsKeys"];
            /** @description By default the team's, which is the only one that the server's identity may use. */
            external_id?: string;
            /** @description Where sign-in and the global services are asked. By default the first region of the role's partition. */
            region?: string;
            regions?: components["schemas"]["CloudRegions"];
            check_ids?: components["schemas"]["CloudCheckIds"];
            /** @description `hourly`, `daily`, `weekly`, or five cron fields of which the first is one minute. */
            schedule?: string | null;
            time_zone?: string;
        };
        CloudAccountSetup: {
            external_id: string;
            may_use_host_identity: boolean;
        };
        CloudAccountChanges: {
            name?: string;
            credentials?: components["schemas"]["SavedAwsKeys"];
            /** @description By default the team's, which is the only one that the server's identity may use. */
            external_id?: string;
            /** @description Where sign-in and the global services are asked. By default the first region of the role's partition. */
            region?: string;
            regions?: components["schemas"]["CloudRegions"];
            check_ids?: components["schemas"]["CloudCheckIds"];
            /** @description `hourly`, `daily`, `weekly`, or five cron fields of which the first is one minute. */
            schedule?: string | null;
            time_zone?: string;
        };
        CloudMute: {
            id: components["schemas"]["Id"];
            check_id: string;
            account_id: components["schemas"]["OptionalText"];
            region: components["schemas"]["OptionalText"];
            resource_id: components["schemas"]["OptionalText"];
            reason: string;
            expires_at: components["schemas"]["CloudTime"];
            is_active: boolean;
            created_by: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["CloudTime"];
        };
        CloudMutePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["CloudMute"][];
            pagination: components["schemas"]["Pagination"];
        };
        /** @description A field that is left out matches everything. */
        NewCloudMute: {
            check_id: string;
            account_id?: string;
            region?: string;
            /** @description A `*` at its end stands for any ending. */
            resource_id?: string;
            reason: string;
            /** @description An ISO 8601 time in the future, in UTC unless it has a zone. */
            expires_at: string;
        };
        /** @description `redis` reports on the store of the queue, and `celery` on the worker. */
        CloudHealthChecks: {
            api: components["schemas"]["PartHealth"];
            database: components["schemas"]["PartHealth"];
            worker: components["schemas"]["PartHealth"];
            redis: components["schemas"]["PartHealth"];
            celery: components["schemas"]["PartHealth"];
        };
        CloudHealth: {
            /** @enum {string} */
            status: "healthy" | "degraded";
            timestamp: components["schemas"]["CloudTime"];
            version: string;
            uptime_seconds: components["schemas"]["Count"];
            checks: components["schemas"]["CloudHealthChecks"];
        };
        CloudLiveness: {
            /** @enum {string} */
            status: "alive";
        };
        /** @enum {string} */
        IndicatorType: "ipv4" | "ipv6" | "cidr" | "domain" | "url" | "md5" | "sha1" | "sha256" | "email";
        /** @enum {string} */
        Threat: "malware" | "phishing" | "botnet" | "ransomware" | "others";
        Confidence: number | null;
        /**
         * @description Null when nobody has stated one.
         * @enum {string|null}
         */
        OptionalSeverity: "critical" | "high" | "medium" | "low" | "info" | null;
        /**
         * @description Only `active` is an accusation that stands. `context` is, for example, a Tor exit.
         * @enum {string}
         */
        IndicatorStatus: "active" | "context" | "offline" | "expired" | "revoked" | "allowlisted";
        /** @enum {string} */
        Tlp: "clear" | "green" | "amber" | "amber+strict" | "red";
        Indicator: {
            id: string;
            type: components["schemas"]["IndicatorType"];
            /** @description The normalised spelling. */
            value: string;
            threat_level: components["schemas"]["Threat"];
            confidence: components["schemas"]["Confidence"];
            severity: components["schemas"]["OptionalSeverity"];
            first_seen: components["schemas"]["Time"];
            last_seen: components["schemas"]["Time"];
            expires_at: components["schemas"]["OptionalTime"];
            sources: components["schemas"]["Texts"];
            status: components["schemas"]["IndicatorStatus"];
            /** @description The allow-list that covers it. */
            allowlisted_by: string | null;
            tlp: components["schemas"]["Tlp"];
            tags: components["schemas"]["Texts"];
            description: components["schemas"]["OptionalText"];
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
            /** @description Add `matches` to each result. */
            include_matches?: boolean;
        };
        /** @enum {string|null} */
        OptionalIndicatorStatus: "active" | "context" | "offline" | "expired" | "revoked" | "allowlisted" | null;
        /** @enum {string|null} */
        OptionalThreat: "malware" | "phishing" | "botnet" | "ransomware" | "others" | null;
        /** @enum {string|null} */
        OptionalTlp: "clear" | "green" | "amber" | "amber+strict" | "red" | null;
        /** @description The parts that could not be read, each with the cause. Their fields are null, which is not the same as having no record. */
        UnavailableParts: {
            [key: string]: string;
        };
        /** @description What Merlon does not know is null. `is_public` is known for every address. */
        Enrichment: {
            asn: number | null;
            organization: components["schemas"]["OptionalText"];
            country: components["schemas"]["OptionalText"];
            is_public: boolean | null;
            unavailable: components["schemas"]["UnavailableParts"];
        };
        LookupMatch: {
            indicator_id: string;
            value: string;
            /** @enum {string} */
            match: "exact" | "network" | "domain" | "host";
            tlp: components["schemas"]["Tlp"];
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
            status: components["schemas"]["OptionalIndicatorStatus"];
            threat_level: components["schemas"]["OptionalThreat"];
            confidence: components["schemas"]["Confidence"];
            indicator_id: components["schemas"]["OptionalText"];
            tlp: components["schemas"]["OptionalTlp"];
            /** @description The allow-list that covers the value, whether or not a source lists it. */
            allowlisted_by: string | null;
            sources: components["schemas"]["Texts"];
            tags: components["schemas"]["Texts"];
            enrichment?: components["schemas"]["Enrichment"];
            /** @description Every indicator that covers the value. The other fields speak of one of them. */
            matches?: components["schemas"]["LookupMatch"][];
        };
        /** @description The sources that are stale or have never loaded, and so may be missing a hit. */
        StaleSources: string[];
        LookupResults: {
            results: components["schemas"]["LookupResult"][];
            stale_sources: components["schemas"]["StaleSources"];
        };
        NewIndicator: {
            /** @description In any spelling, defanged or not. */
            value: string;
            threat_level?: components["schemas"]["OptionalThreat"];
            confidence?: components["schemas"]["Confidence"];
            severity?: components["schemas"]["OptionalSeverity"];
            tlp?: components["schemas"]["OptionalTlp"];
            tags?: string[];
            description?: string | null;
            expires_at?: components["schemas"]["OptionalTime"];
        };
        /** @description What one source says. The status `edited` marks the team's edits of what others list. */
        Provenance: {
            source: string;
            source_id: components["schemas"]["Id"];
            is_public: boolean;
            /** @enum {string} */
            status: "active" | "context" | "offline" | "expired" | "revoked" | "edited";
            threat_level: components["schemas"]["OptionalThreat"];
            confidence: components["schemas"]["Confidence"];
            reliability_score: number;
            severity: components["schemas"]["OptionalSeverity"];
            tlp: components["schemas"]["Tlp"];
            tags: components["schemas"]["Texts"];
            description: components["schemas"]["OptionalText"];
            first_seen: components["schemas"]["Time"];
            last_seen: components["schemas"]["Time"];
            expires_at: components["schemas"]["OptionalTime"];
        };
        IndicatorDetail: {
            id: string;
            type: components["schemas"]["IndicatorType"];
            value: string;
            threat_level: components["schemas"]["Threat"];
            confidence: components["schemas"]["Confidence"];
            severity: components["schemas"]["OptionalSeverity"];
            first_seen: components["schemas"]["Time"];
            last_seen: components["schemas"]["Time"];
            expires_at: components["schemas"]["OptionalTime"];
            sources: components["schemas"]["Texts"];
            status: components["schemas"]["IndicatorStatus"];
            allowlisted_by: components["schemas"]["OptionalText"];
            tlp: components["schemas"]["Tlp"];
            tags: components["schemas"]["Texts"];
            description: components["schemas"]["OptionalText"];
            provenance: components["schemas"]["Provenance"][];
            sightings: {
                count: components["schemas"]["Count"];
                last_seen: components["schemas"]["OptionalTime"];
            };
        };
        IndicatorChanges: {
            threat_level?: components["schemas"]["OptionalThreat"];
            confidence?: components["schemas"]["Confidence"];
            severity?: components["schemas"]["OptionalSeverity"];
            tlp?: components["schemas"]["OptionalTlp"];
            tags?: string[];
            description?: string | null;
            expires_at?: components["schemas"]["OptionalTime"];
            revoked?: boolean;
        };
        NewSighting: {
            seen_at?: components["schemas"]["Time"];
            note?: string;
        };
        /**
         * @description `network` is inside a listed range, `domain` is under a listed domain, and `host` is a URL whose host is listed in any of these ways.
         * @enum {string}
         */
        Match: "exact" | "network" | "domain" | "host";
        Sighting: {
            id: string;
            indicator_id: string;
            indicator_value: string;
            observed_value: string;
            match: components["schemas"]["Match"];
            /**
             * @description `look_back` when the event came before the indicator.
             * @enum {string}
             */
            origin: "telemetry" | "look_back" | "manual";
            event_id: components["schemas"]["OptionalText"];
            sensor_id: components["schemas"]["OptionalText"];
            note: components["schemas"]["OptionalText"];
            seen_at: components["schemas"]["Time"];
            created_at: components["schemas"]["Time"];
        };
        SightingPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Sighting"][];
            pagination: components["schemas"]["DataPagination"];
        };
        /** @description What one source says of one indicator that matches. */
        ThreatReport: {
            source: string;
            type: components["schemas"]["Threat"];
            last_reported: components["schemas"]["Time"];
            indicator_id: string;
            value: string;
            match: components["schemas"]["Match"];
            status: components["schemas"]["IndicatorStatus"];
            tlp: components["schemas"]["Tlp"];
        };
        IpIntelligence: {
            ip: string;
            found: boolean;
            status: components["schemas"]["OptionalIndicatorStatus"];
            /** @description Higher is worse. Null when it is unknown. */
            reputation_score: number | null;
            allowlisted_by: components["schemas"]["OptionalText"];
            stale_sources: components["schemas"]["StaleSources"];
            threat_indicators: components["schemas"]["ThreatReport"][];
            geolocation: {
                country: components["schemas"]["OptionalText"];
                city: components["schemas"]["OptionalText"];
                latitude: number | null;
                longitude: number | null;
            };
            asn: {
                asn: number | null;
                organization: components["schemas"]["OptionalText"];
                prefix: components["schemas"]["OptionalText"];
            };
            whois: {
                registrar: components["schemas"]["OptionalText"];
                organization: components["schemas"]["OptionalText"];
                network_name: components["schemas"]["OptionalText"];
                country: components["schemas"]["OptionalText"];
                abuse_email: components["schemas"]["OptionalText"];
                created_date: components["schemas"]["OptionalTime"];
                updated_date: components["schemas"]["OptionalTime"];
            };
            is_public: boolean;
            is_hosting: boolean | null;
            unavailable: components["schemas"]["UnavailableParts"];
        };
        OptionalTexts: string[] | null;
        DomainIntelligence: {
            domain: string;
            found: boolean;
            status: components["schemas"]["OptionalIndicatorStatus"];
            /** @description Higher is worse. Null when it is unknown. */
            reputation_score: number | null;
            allowlisted_by: components["schemas"]["OptionalText"];
            stale_sources: components["schemas"]["StaleSources"];
            threat_indicators: components["schemas"]["ThreatReport"][];
            whois: {
                domain: components["schemas"]["OptionalText"];
                registrar: components["schemas"]["OptionalText"];
                registrant_name: components["schemas"]["OptionalText"];
                abuse_email: components["schemas"]["OptionalText"];
                created_date: components["schemas"]["OptionalTime"];
                updated_date: components["schemas"]["OptionalTime"];
                expires_date: components["schemas"]["OptionalTime"];
                name_servers: components["schemas"]["OptionalTexts"];
                statuses: components["schemas"]["OptionalTexts"];
            };
            dns: {
                a_records: components["schemas"]["OptionalTexts"];
                aaaa_records: components["schemas"]["OptionalTexts"];
                mx_records: components["schemas"]["OptionalTexts"];
                ns_records: components["schemas"]["OptionalTexts"];
            };
            ssl_certificate: {
                issuer: components["schemas"]["OptionalText"];
                valid_from: components["schemas"]["OptionalTime"];
                valid_to: components["schemas"]["OptionalTime"];
                san: components["schemas"]["OptionalTexts"];
            };
            is_sinkhole: boolean | null;
            /** @description A guess from the spelling of the name. */
            is_dga: boolean;
            unavailable: components["schemas"]["UnavailableParts"];
        };
        HashIntelligence: {
            hash: string;
            /** @enum {string} */
            hash_type: "md5" | "sha1" | "sha256";
            found: boolean;
            status: components["schemas"]["OptionalIndicatorStatus"];
            /** @description Higher is worse. Null when it is unknown. */
            reputation_score: number | null;
            allowlisted_by: components["schemas"]["OptionalText"];
            stale_sources: components["schemas"]["StaleSources"];
            threat_indicators: components["schemas"]["ThreatReport"][];
            threat_level: components["schemas"]["OptionalThreat"];
            confidence: components["schemas"]["Confidence"];
            first_submission: components["schemas"]["OptionalTime"];
            last_analysis: components["schemas"]["OptionalTime"];
            detections: number | null;
            /** @description How many sources list it. */
            submissions: number | null;
            file_name: components["schemas"]["OptionalText"];
            file_size: number | null;
            file_type: components["schemas"]["OptionalText"];
            magic: components["schemas"]["OptionalText"];
            threat_names: components["schemas"]["Texts"];
            file_tags: components["schemas"]["Texts"];
        };
        SourceHealth: {
            /** @enum {string} */
            status: "ok" | "pending" | "failing" | "stale" | "disabled";
            /** @description Three refreshes were due since the last success. */
            is_stale: boolean;
            is_refreshing: boolean;
            last_success: components["schemas"]["OptionalTime"];
            last_error: components["schemas"]["OptionalText"];
            last_error_at: components["schemas"]["OptionalTime"];
            /** @description Since the last success. */
            failures: number;
            next_refresh: components["schemas"]["OptionalTime"];
            last_import_id: components["schemas"]["OptionalText"];
        };
        Source: {
            id: components["schemas"]["Id"];
            name: string;
            description: components["schemas"]["OptionalText"];
            /** @description A free label, such as `open_source` or `upload`. */
            source_type: string;
            /** @enum {string} */
            kind: "upload" | "manual" | "url" | "misp" | "taxii";
            is_public: boolean;
            /** @description Without its query or anything like a key. */
            url: string | null;
            enabled: boolean;
            refresh_minutes: number | null;
            format: components["schemas"]["OptionalText"];
            columns: components["schemas"]["OptionalText"];
            threat_level: components["schemas"]["OptionalThreat"];
            retires_missing: boolean;
            tlp: components["schemas"]["OptionalTlp"];
            last_update: components["schemas"]["Time"];
            indicators_count: components["schemas"]["Count"];
            reliability_score: number;
            health: components["schemas"]["SourceHealth"];
        };
        SourcePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Source"][];
            pagination: components["schemas"]["DataPagination"];
        };
        /** @description Sealed, sent only to the origin of `url`, and never returned. */
        SourceCredentials: {
            username?: string;
            password?: string;
            /** @description Takes the place of `{key}` in the URL. */
            api_key?: string;
            headers?: {
                [key: string]: string;
            };
        };
        NewSource: {
            /**
             * @description By default `url` if there is one, and else `upload`.
             * @enum {string}
             */
            kind?: "upload" | "url" | "misp" | "taxii";
            name: string;
            description?: string | null;
            source_type?: string;
            /** @description Of a file, a MISP feed or a TAXII collection. */
            url?: string;
            credentials?: components["schemas"]["SourceCredentials"];
            /** @description In PEM, for a private authority. */
            ca_certificate?: string | null;
            /** @description A source that is off is not refreshed. Its indicators stay. */
            enabled?: boolean;
            /** @description 60 by default. With null, it is fetched only on request. */
            refresh_minutes?: number | null;
            /** @description Overrides detection. */
            format?: string | null;
            /** @description As for an import. */
            columns?: string | null;
            threat_level?: components["schemas"]["OptionalThreat"];
            /** @description What a download no longer lists expires at once. */
            retires_missing?: boolean;
            tlp?: components["schemas"]["OptionalTlp"];
            reliability_score?: number;
        };
        SourceChanges: {
            name?: string;
            description?: string | null;
            source_type?: string;
            /** @description Of a file, a MISP feed or a TAXII collection. */
            url?: string;
            credentials?: components["schemas"]["SourceCredentials"];
            /** @description In PEM, for a private authority. */
            ca_certificate?: string | null;
            /** @description A source that is off is not refreshed. Its indicators stay. */
            enabled?: boolean;
            /** @description 60 by default. With null, it is fetched only on request. */
            refresh_minutes?: number | null;
            /** @description Overrides detection. */
            format?: string | null;
            /** @description As for an import. */
            columns?: string | null;
            threat_level?: components["schemas"]["OptionalThreat"];
            /** @description What a download no longer lists expires at once. */
            retires_missing?: boolean;
            tlp?: components["schemas"]["OptionalTlp"];
            reliability_score?: number;
        };
        PublicFeed: {
            key: string;
            name: string;
            description: string;
            /** @description A summary. The publisher's own terms decide. */
            terms: string;
            homepage: string;
            needs_key: boolean;
            has_key: boolean;
            enabled: boolean;
            source?: components["schemas"]["Source"];
        };
        PublicFeedChanges: {
            enabled?: boolean;
            api_key?: string;
            /** @description A mirror, or null for the publisher. */
            url?: string | null;
            refresh_minutes?: number;
            reliability_score?: number;
        };
        AllowListChecks: {
            lists: {
                name: string;
                /** @enum {string} */
                match: "whole" | "part" | "none";
                /** @description Up to 20 of its ranges within the value. */
                ranges: string[];
            }[];
        };
        AllowedValue: {
            id: components["schemas"]["Id"];
            type: components["schemas"]["IndicatorType"];
            value: string;
            /** @enum {string} */
            origin: "team" | "asset";
            asset_id: components["schemas"]["OptionalText"];
            reason: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
        };
        AllowedValuePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["AllowedValue"][];
            pagination: components["schemas"]["DataPagination"];
        };
        NewAllowedValue: {
            value: string;
            reason?: string;
        };
        Warninglist: {
            id: components["schemas"]["Id"];
            name: string;
            description: components["schemas"]["OptionalText"];
            /** @enum {string} */
            type: "cidr" | "hostname" | "string" | "substring" | "regex";
            version: components["schemas"]["OptionalText"];
            entries: components["schemas"]["Count"];
            warnings: components["schemas"]["Texts"];
            updated_at: components["schemas"]["Time"];
        };
        WarninglistPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Warninglist"][];
            pagination: components["schemas"]["DataPagination"];
        };
        MultipartUpload: {
            /** Format: binary */
            file: string;
        } & {
            [key: string]: unknown;
        };
        /** @enum {string} */
        TelemetryType: "network_connection" | "file_operation" | "process_execution" | "dns_query";
        TelemetryEvent: {
            id: string;
            type: components["schemas"]["TelemetryType"];
            sensor_id: string;
            timestamp: components["schemas"]["Time"];
            received_at: components["schemas"]["Time"];
            data: {
                [key: string]: unknown;
            };
            is_suspicious: boolean;
        };
        TelemetryEventPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["TelemetryEvent"][];
            pagination: components["schemas"]["DataPagination"];
        };
        TelemetryBatch: {
            events: unknown[];
        };
        TelemetryReceipt: {
            ingested: components["schemas"]["Count"];
            errors: components["schemas"]["Count"];
            duplicates: components["schemas"]["Count"];
            suspicious: components["schemas"]["Count"];
            /** @description The first hundred errors. */
            rejected: {
                index: components["schemas"]["Count"];
                reason: string;
            }[];
            message: string;
        };
        TelemetryStatistics: {
            time_range: string;
            total_events: components["schemas"]["Count"];
            events_by_type: {
                [key: string]: number;
            };
            active_sensors: components["schemas"]["Count"];
            /** @description The mean over the active sensors. */
            events_per_sensor: number;
            events_by_sensor: {
                [key: string]: number;
            };
            suspicious_events: components["schemas"]["Count"];
            silent_sensors: components["schemas"]["Texts"];
        };
        Sensor: {
            id: string;
            first_seen: components["schemas"]["Time"];
            last_seen: components["schemas"]["Time"];
            is_silent: boolean;
        };
        SensorPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Sensor"][];
            pagination: components["schemas"]["DataPagination"];
        };
        /** @description The days after it was last seen in a source at which an indicator expires. Null is never. */
        ExpiryDays: {
            ipv4?: number | null;
            ipv6?: number | null;
            cidr?: number | null;
            domain?: number | null;
            url?: number | null;
            md5?: number | null;
            sha1?: number | null;
            sha256?: number | null;
            email?: number | null;
        };
        DataSettings: {
            expiry_days: components["schemas"]["ExpiryDays"];
            telemetry_days: number;
            silent_after_minutes: number;
        };
        DataSettingsChanges: {
            expiry_days?: components["schemas"]["ExpiryDays"];
            telemetry_days?: number;
            silent_after_minutes?: number;
        };
        TaxiiDiscovery: {
            title: string;
            default: string;
            api_roots: components["schemas"]["Texts"];
        };
        TaxiiRoot: {
            title: string;
            versions: components["schemas"]["Texts"];
            max_content_length: components["schemas"]["Count"];
        };
        TaxiiCollection: {
            id: components["schemas"]["Id"];
            alias: string;
            title: string;
            can_read: boolean;
            can_write: boolean;
            media_types: components["schemas"]["Texts"];
        };
        TaxiiCollections: {
            collections: components["schemas"]["TaxiiCollection"][];
        };
        TaxiiEnvelope: {
            more: boolean;
            next?: string;
            objects?: {
                [key: string]: unknown;
            }[];
        };
        TaxiiVersions: {
            more: boolean;
            versions: components["schemas"]["Time"][];
        };
        /** @enum {string} */
        FeedFormat: "csv" | "feodo-csv" | "feodo-json" | "free-text" | "hosts-file" | "malwarebazaar-csv" | "malwarebazaar-json" | "misp-event" | "openphish" | "phishtank-csv" | "phishtank-json" | "phishtank-xml" | "plain-list" | "spamhaus-drop" | "spamhaus-json" | "stix" | "threatfox-csv" | "threatfox-json" | "tor-exit-list" | "urlhaus-csv" | "urlhaus-json";
        /** @description For a CSV: `field=column` pairs with commas between them, where a column is its header or its number from 1. The fields are `value`, `threat_level`, `confidence`, `severity`, `tags`, `tlp`, `first_seen`, `expires_at` and `description`. */
        ColumnMap: string;
        /** @enum {string} */
        ImportStatus: "queued" | "running" | "completed" | "failed";
        /** @description Null until the import has completed. */
        ImportCount: number | null;
        /** @description What was odd or left out, each with its place. After 100, the rest are only counted. */
        ImportWarnings: string[];
        /** @description `indicators` counts the distinct values taken from the file: the sum of `created`, `updated` and `unchanged`. `withdrawn` counts stored ones that the file revoked or retired, and `skipped` the entries that were left out. */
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
            withdrawn: components["schemas"]["ImportCount"];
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
        CveLookup: {
            cve_ids: string[];
        };
        /** @enum {string} */
        CveSourceName: "kev" | "epss" | "nvd";
        KevEntry: {
            date_added: components["schemas"]["OptionalText"];
            due_date: components["schemas"]["OptionalText"];
            is_ransomware: boolean;
            vendor?: string;
            product?: string;
        } | null;
        EpssEntry: {
            score: number;
            percentile: number | null;
        } | null;
        CveRecord: {
            description: components["schemas"]["OptionalText"];
            cvss_score: number | null;
            cvss_vector: components["schemas"]["OptionalText"];
            published: components["schemas"]["OptionalTime"];
        } | null;
        CveFacts: {
            cve_id: string;
            kev: components["schemas"]["KevEntry"];
            epss: components["schemas"]["EpssEntry"];
            record: components["schemas"]["CveRecord"];
        };
        CveFactsList: {
            loaded: components["schemas"]["CveSourceName"][];
            results: components["schemas"]["CveFacts"][];
        };
        ExploitedCve: {
            cve_id: string;
            kev: components["schemas"]["KevEntry"];
        };
        CveSource: {
            name: components["schemas"]["CveSourceName"];
            enabled: boolean;
            /** @description Without its query. */
            url: string;
            records: components["schemas"]["Count"];
            /**
             * Format: date-time
             * @description The date that the file states.
             */
            as_of: string | null;
            last_success: components["schemas"]["OptionalTime"];
            last_error: components["schemas"]["OptionalText"];
        };
        CveSourceChanges: {
            enabled?: boolean;
            url?: string;
        };
        CveImport: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["ImportStatus"];
            format: components["schemas"]["OptionalText"];
            records: components["schemas"]["ImportCount"];
            changed: components["schemas"]["ImportCount"];
            removed: components["schemas"]["ImportCount"];
            warnings: components["schemas"]["ImportWarnings"];
            error: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
        };
        Readiness: {
            /** @enum {string} */
            status: "ready" | "degraded";
            /** @description Each part that this process depends on. */
            parts: {
                [key: string]: components["schemas"]["PartHealth"];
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
            /** @description With a 429, the seconds to wait. */
            retry_after?: number;
        };
        /**
         * @description How much the asset matters. Unset, it is ranked like `medium`.
         * @enum {string|null}
         */
        Criticality: "low" | "medium" | "high" | "critical" | null;
        /**
         * @description Who can reach the asset. Unset, it is ranked like `internal`.
         * @enum {string|null}
         */
        Exposure: "internal" | "internet" | null;
        /** @description What the latest cloud scan said of it. Other assets do not have this. */
        AssetInCloud: {
            account_id: string;
            resource_id: string;
            resource_type: string;
            region: string;
            addresses: components["schemas"]["Texts"];
            hostname: components["schemas"]["OptionalText"];
            /** @description From the internet. Null if not known. */
            is_reachable: boolean | null;
            reachability: components["schemas"]["OptionalText"];
            /** @description A scan has shown that the resource no longer exists. */
            is_gone: boolean;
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
            criticality: components["schemas"]["Criticality"];
            exposure: components["schemas"]["Exposure"];
            cloud?: components["schemas"]["AssetInCloud"];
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
            criticality?: components["schemas"]["Criticality"];
            exposure?: components["schemas"]["Exposure"];
        };
        CvssScore: number | null;
        /** @enum {string} */
        FindingStatus: "open" | "in_progress" | "resolved" | "false_positive" | "risk_accepted";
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
            criticality: components["schemas"]["Criticality"];
            exposure: components["schemas"]["Exposure"];
            cloud?: components["schemas"]["AssetInCloud"];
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
            criticality?: components["schemas"]["Criticality"];
            exposure?: components["schemas"]["Exposure"];
        };
        /** @enum {string} */
        Priority: "immediate" | "high" | "medium" | "low";
        RiskReason: {
            points: number;
            reason: string;
            /** @description For exposure, an asset and what lets the internet reach it. */
            detail?: string;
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
            priority: components["schemas"]["Priority"];
            risk_score: number;
            risk_reasons: components["schemas"]["RiskReason"][];
            /** @description Null without a CVE, and until CISA's catalog has been loaded. */
            is_kev: boolean | null;
            epss_score: number | null;
            scanners: components["schemas"]["Texts"];
            affected_asset_count: components["schemas"]["Count"];
            affected_assets: components["schemas"]["AffectedAsset"][];
            detected_at: components["schemas"]["Time"];
            remediation_deadline: components["schemas"]["OptionalTime"];
            is_overdue: boolean;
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
        NewVulnerability: {
            asset_id: string;
            title: string;
            severity: components["schemas"]["Severity"];
            description?: string;
            cve_id?: string;
            cvss_score?: number;
            cvss_vector?: string;
            port?: number;
            package?: string;
            location?: string;
            fix?: string;
            evidence?: string;
        };
        Triage: {
            /** @enum {string} */
            status?: "open" | "in_progress" | "resolved" | "false_positive";
            /** @description Why the status is set. */
            reason?: string;
            assigned_to?: string | null;
            /**
             * @description Null lets it follow the risk score again.
             * @enum {string|null}
             */
            priority?: "immediate" | "high" | "medium" | "low" | null;
            remediation_notes?: string | null;
            /**
             * Format: date-time
             * @description Null lets it follow the policy again.
             */
            remediation_deadline?: string | null;
            tags?: string[];
            asset_id?: string;
            occurrence_id?: string;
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
            /** @description Why the report says that it is not open. */
            justification: string | null;
            /** @description The status that a person last gave it. */
            decision: string | null;
            reason: components["schemas"]["OptionalText"];
            decided_by: components["schemas"]["OptionalText"];
            decided_at: components["schemas"]["OptionalTime"];
            /** @description The owner of an accepted risk. */
            accepted_by: string | null;
            accepted_until: components["schemas"]["OptionalTime"];
            closed_at: components["schemas"]["OptionalTime"];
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
        ImportChange: {
            /** @enum {string} */
            change: "created" | "reopened" | "closed";
            identifier: string;
            severity: components["schemas"]["Severity"];
            asset: string;
            place: components["schemas"]["OptionalText"];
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
            dry_run: boolean;
            /** @description The first 100 closed, reopened and created occurrences of each kind. */
            changes: components["schemas"]["ImportChange"][];
            warnings: components["schemas"]["ImportWarnings"];
            error: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
        };
        ToolRunToSave: {
            execution_id: string;
            /** @description What was examined. It names the asset, and only a scanner's run can do without it. */
            target?: string;
        };
        Component: {
            name: string;
            version: components["schemas"]["OptionalText"];
            type: components["schemas"]["OptionalText"];
            purl: components["schemas"]["OptionalText"];
            first_seen: components["schemas"]["Time"];
        };
        ComponentPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Component"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        Service: {
            port: components["schemas"]["Count"];
            protocol: string;
            name: components["schemas"]["OptionalText"];
            product: components["schemas"]["OptionalText"];
            version: components["schemas"]["OptionalText"];
            scanner: string;
            first_seen: components["schemas"]["Time"];
        };
        ServicePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Service"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        /** @enum {string} */
        ScanProfile: "full" | "quick" | "vulnerability-only";
        /** @description The profile is `full` unless given. */
        ScanRequest: {
            scanner_id: string;
            scan_profile?: components["schemas"]["ScanProfile"];
            /** @enum {string} */
            schedule?: "immediate" | "daily" | "weekly";
        };
        /** @enum {string} */
        ScanJobStatus: "queued" | "running" | "completed" | "failed" | "cancelled";
        ScanJob: {
            id: components["schemas"]["Id"];
            asset_id: components["schemas"]["Id"];
            scanner_id: components["schemas"]["Id"];
            schedule_id: components["schemas"]["OptionalText"];
            status: components["schemas"]["ScanJobStatus"];
            scan_profile: components["schemas"]["ScanProfile"];
            host: components["schemas"]["OptionalText"];
            progress: number | null;
            import_id: components["schemas"]["OptionalText"];
            error: components["schemas"]["OptionalText"];
            /** @description What this scanner's last scan with this profile took, or else a round figure for the profile. */
            estimated_duration_minutes: number;
            started_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
        };
        BulkTriage: {
            ids: string[];
            /** @enum {string} */
            status?: "open" | "in_progress" | "resolved" | "false_positive";
            /** @description Why the status is set. */
            reason?: string;
            assigned_to?: string | null;
            /**
             * @description Null lets it follow the risk score again.
             * @enum {string|null}
             */
            priority?: "immediate" | "high" | "medium" | "low" | null;
            remediation_notes?: string | null;
            /**
             * Format: date-time
             * @description Null lets it follow the policy again.
             */
            remediation_deadline?: string | null;
            tags?: string[];
            asset_id?: string;
        };
        BulkOutcome: {
            updated: components["schemas"]["Count"];
        };
        Assignment: {
            assigned_to?: string;
            priority?: components["schemas"]["Priority"];
            deadline_days?: number;
        };
        /** @description Give one of the two expiries. */
        RiskAcceptance: {
            owner: string;
            reason: string;
            expires_at?: components["schemas"]["Time"];
            expires_in_days?: number;
            asset_id?: string;
            occurrence_id?: string;
        };
        HistoryEntry: {
            id: components["schemas"]["Id"];
            /** @enum {string} */
            kind: "import" | "change" | "comment";
            text: string;
            user_id: components["schemas"]["OptionalText"];
            email: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
        };
        HistoryEntryPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["HistoryEntry"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        NewComment: {
            text: string;
        };
        Policy: {
            critical_days: components["schemas"]["Count"];
            high_days: components["schemas"]["Count"];
            medium_days: components["schemas"]["Count"];
            low_days: components["schemas"]["Count"];
        };
        PolicyChanges: {
            critical_days?: number;
            high_days?: number;
            medium_days?: number;
            low_days?: number;
        };
        Fix: {
            title: string;
            package: components["schemas"]["OptionalText"];
            fixed_versions: components["schemas"]["Texts"];
            /** @description Occurrences for which no fix is known. */
            unfixed_count: number;
            severity: components["schemas"]["Severity"];
            risk_score: components["schemas"]["Count"];
            vulnerability_count: components["schemas"]["Count"];
            occurrence_count: components["schemas"]["Count"];
            asset_count: components["schemas"]["Count"];
            /** @description Up to 1,000, as a bulk edit takes them. */
            vulnerability_ids: string[];
        };
        FixPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Fix"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        TrendDay: {
            /** Format: date */
            date: string;
            found: components["schemas"]["Count"];
            resolved: components["schemas"]["Count"];
            /** @description Marked as false positives or accepted. */
            dismissed: number;
            open: components["schemas"]["Count"];
        };
        TimeToFix: {
            severity: components["schemas"]["Severity"];
            resolved: components["schemas"]["Count"];
            mean_days: number | null;
            median_days: number | null;
        };
        Trends: {
            period_days: components["schemas"]["Count"];
            days: components["schemas"]["TrendDay"][];
            time_to_fix: components["schemas"]["TimeToFix"][];
            /** @description Vulnerabilities that are open past their deadline now. */
            overdue: number;
        };
        ExposureMatch: {
            asset_id: components["schemas"]["Id"];
            asset_name: string;
            owner: components["schemas"]["OptionalText"];
            exposure: components["schemas"]["Exposure"];
            /**
             * @description A scanner found it there; or found it elsewhere in this very version; or only the name matches.
             * @enum {string}
             */
            basis: "finding" | "same_version" | "same_name";
            component: components["schemas"]["OptionalText"];
            version: components["schemas"]["OptionalText"];
        };
        ExposureAnswer: {
            cve_id: components["schemas"]["OptionalText"];
            /** @description Null until the catalog is loaded. */
            is_kev: boolean | null;
            /** @description The one asked for, or else the one in the catalog. */
            product: string | null;
            vulnerability_id: components["schemas"]["OptionalText"];
            /**
             * @description With no match, it is `not_found` only if `unchecked` is empty.
             * @enum {string}
             */
            verdict: "exposed" | "possibly_exposed" | "not_found" | "unknown";
            summary: string;
            /** @description The number of assets that match. */
            asset_count: number;
            /** @description Up to 500, the surest first, and then those that face the internet. */
            matches: components["schemas"]["ExposureMatch"][];
            assets_without_inventory: components["schemas"]["Count"];
            unchecked: components["schemas"]["Texts"];
        };
        UnscannedAsset: {
            id: components["schemas"]["Id"];
            name: string;
            owner: components["schemas"]["OptionalText"];
            /** @enum {string} */
            reason: "never" | "failed" | "stale";
            last_scanned: components["schemas"]["OptionalTime"];
        };
        UnscannedAssetPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["UnscannedAsset"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        /**
         * @description It is `inactive` when turned off or not supported, and `error` when its last use failed.
         * @enum {string}
         */
        ConnectionStatus: "active" | "inactive" | "error";
        /** @enum {string} */
        ScannerType: "vulnerability" | "configuration" | "network" | "web";
        Scanner: {
            id: components["schemas"]["Id"];
            name: string;
            description: components["schemas"]["OptionalText"];
            scanner_type: components["schemas"]["ScannerType"];
            vendor: string;
            driver: components["schemas"]["OptionalText"];
            api_url: components["schemas"]["OptionalText"];
            config: {
                [key: string]: unknown;
            };
            version: components["schemas"]["OptionalText"];
            status: components["schemas"]["ConnectionStatus"];
            last_error: components["schemas"]["OptionalText"];
            last_scan: components["schemas"]["OptionalTime"];
            total_scans: components["schemas"]["Count"];
            license_status: components["schemas"]["OptionalText"];
            license_expires: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        ScannerPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Scanner"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        NewScanner: {
            name: string;
            vendor: string;
            scanner_type: components["schemas"]["ScannerType"];
            api_url?: string;
            api_key?: string;
            description?: string | null;
            config?: {
                [key: string]: unknown;
            };
        };
        ScannerChanges: {
            name?: string;
            enabled?: boolean;
            scanner_type?: components["schemas"]["ScannerType"];
            api_url?: string;
            api_key?: string;
            description?: string | null;
            config?: {
                [key: string]: unknown;
            };
        };
        /** @enum {string} */
        TestStatus: "connected" | "error";
        ScannerTest: {
            scanner_id: components["schemas"]["Id"];
            status: components["schemas"]["TestStatus"];
            version: components["schemas"]["OptionalText"];
            message: string;
            test_time: components["schemas"]["Time"];
        };
        ScanJobPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["ScanJob"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        /** @enum {string} */
        ScanFrequency: "daily" | "weekly";
        ScanSchedule: {
            id: components["schemas"]["Id"];
            asset_id: components["schemas"]["Id"];
            scanner_id: components["schemas"]["Id"];
            scan_profile: components["schemas"]["ScanProfile"];
            schedule: components["schemas"]["ScanFrequency"];
            next_run_at: components["schemas"]["Time"];
            created_at: components["schemas"]["Time"];
        };
        ScanSchedulePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["ScanSchedule"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        ScheduleChanges: {
            scan_profile?: components["schemas"]["ScanProfile"];
            schedule?: components["schemas"]["ScanFrequency"];
        };
        /** @enum {string} */
        IntegrationType: "ticketing" | "siem" | "notification" | "vulnerability";
        Integration: {
            id: components["schemas"]["Id"];
            name: string;
            integration_type: components["schemas"]["IntegrationType"];
            platform: string;
            connector: components["schemas"]["OptionalText"];
            /** @description Only the origin, where the URL is itself a secret. */
            api_url: string;
            config: {
                [key: string]: unknown;
            };
            status: components["schemas"]["ConnectionStatus"];
            last_error: components["schemas"]["OptionalText"];
            last_sync: components["schemas"]["OptionalTime"];
            /** @description Tickets made and notices delivered. */
            synced_items: number;
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        IntegrationPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Integration"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        NewIntegration: {
            name: string;
            integration_type: components["schemas"]["IntegrationType"];
            platform: string;
            api_url: string;
            credentials: {
                [key: string]: string;
            };
            config?: {
                [key: string]: unknown;
            };
        };
        IntegrationChanges: {
            name?: string;
            integration_type?: components["schemas"]["IntegrationType"];
            enabled?: boolean;
            api_url?: string;
            credentials?: {
                [key: string]: string;
            };
            config?: {
                [key: string]: unknown;
            };
        };
        IntegrationTest: {
            integration_id: components["schemas"]["Id"];
            status: components["schemas"]["TestStatus"];
            platform: string;
            message: string;
            projects_available: number | null;
            test_time: components["schemas"]["Time"];
        };
        /** @enum {string} */
        TicketStatus: "open" | "in_progress" | "resolved" | "rejected";
        /**
         * @description With `uncertain`, the tracker may have made the twin, but it cannot be found.
         * @enum {string}
         */
        SyncStatus: "none" | "pending" | "synced" | "failed" | "uncertain";
        Ticket: {
            id: components["schemas"]["Id"];
            ticket_number: string;
            title: string;
            description: string;
            vulnerability_id: components["schemas"]["OptionalText"];
            asset_id: components["schemas"]["OptionalText"];
            status: components["schemas"]["TicketStatus"];
            priority: components["schemas"]["Priority"];
            assigned_to: string;
            progress: components["schemas"]["Count"];
            deadline: components["schemas"]["OptionalTime"];
            integration_id: components["schemas"]["OptionalText"];
            external_id: components["schemas"]["OptionalText"];
            external_url: components["schemas"]["OptionalText"];
            sync_status: components["schemas"]["SyncStatus"];
            sync_error: components["schemas"]["OptionalText"];
            /**
             * @description Whether a scan has shown the fix, or found the flaw again.
             * @enum {string}
             */
            proof: "none" | "awaited" | "passed" | "failed";
            proof_note: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
        };
        TicketPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Ticket"][];
            pagination: components["schemas"]["GuardianPagination"];
        };
        NewTicket: {
            title: string;
            description: string;
            priority: components["schemas"]["Priority"];
            assigned_to: string;
            vulnerability_id?: string | null;
            /** @description Narrows it to the vulnerability on this asset. */
            asset_id?: string | null;
            deadline_days?: number;
            integration_id?: string | null;
        };
        TicketChanges: {
            title?: string;
            description?: string;
            priority?: components["schemas"]["Priority"];
            assigned_to?: string;
            status?: components["schemas"]["TicketStatus"];
            progress?: number;
            deadline?: components["schemas"]["OptionalTime"];
        };
        SyncRequest: {
            integration_id?: string;
            /** @description For an `uncertain` or released ticket, once you have seen that it has no twin there. */
            create_anyway?: boolean;
        };
        NewGuardianKey: {
            name: string;
            /** @description Kept in the audit log. */
            description?: string;
            expires_in_days?: number | null;
        };
        GuardianKey: {
            id: components["schemas"]["Id"];
            name: string;
            prefix: string;
            key: string;
            /** @enum {string} */
            status: "active";
            created_at: components["schemas"]["Time"];
            expires_at: components["schemas"]["OptionalTime"];
        };
        ServiceInfo: {
            service: string;
            version: string;
            /** @enum {string} */
            status: "running";
            /** @description The path of the API reference. */
            docs: string;
        };
        Password: string;
        /** @description Six digits from the authenticator, or a recovery code. */
        Code: string;
        LoginForm: {
            /** @description The email address. */
            username: string;
            password: components["schemas"]["Password"];
            code?: components["schemas"]["Code"];
        };
        Token: {
            access_token: string;
            /** @enum {string} */
            token_type: "bearer";
        };
        ChallengeAnswer: {
            challenge: string;
            code: components["schemas"]["Code"];
        };
        Message: {
            message: string;
        };
        /** Format: email */
        Email: string;
        /** @description 12 to 128 characters, and not easily guessed. */
        NewPassword: string;
        Registration: {
            email: components["schemas"]["Email"];
            password: components["schemas"]["NewPassword"];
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
        MailRequest: {
            email: components["schemas"]["Email"];
        };
        MailOutcome: {
            message: string;
            /** @description Whether Merlon can send mail at all. */
            mail_enabled: boolean;
        };
        PasswordReset: {
            token: string;
            password: components["schemas"]["NewPassword"];
        };
        Verification: {
            token: string;
        };
        LoginMethods: {
            single_sign_on: boolean;
            /** @description Whether anyone may create an account. */
            registration: boolean;
            /** @description Whether a link to reset a password can be sent. */
            mail: boolean;
        };
        Session: {
            expires_at: components["schemas"]["Time"];
        };
        SessionToken: {
            access_token: string | null;
        };
        AccountChanges: {
            email?: components["schemas"]["Email"];
            password?: components["schemas"]["NewPassword"];
            /** @description Another name for `password`. */
            new_password?: string;
            current_password?: components["schemas"]["Password"];
        };
        Login: {
            id: components["schemas"]["Id"];
            /** @enum {string} */
            method: "password" | "sso";
            address: components["schemas"]["OptionalText"];
            user_agent: components["schemas"]["OptionalText"];
            /** @description Whether this request was made with it. */
            is_current: boolean;
            created_at: components["schemas"]["Time"];
            expires_at: components["schemas"]["Time"];
        };
        SecondFactor: {
            enabled: boolean;
            recovery_codes_left: components["schemas"]["Count"];
        };
        /** @description Within five minutes of logging in, the password may be left out. */
        Proof: {
            current_password?: components["schemas"]["Password"];
        };
        Enrolment: {
            /** @description In Base32. */
            secret: string;
            /** @description The text for a QR code. */
            otpauth_url: string;
        };
        CodeAnswer: {
            code: components["schemas"]["Code"];
        };
        RecoveryCodes: {
            recovery_codes: components["schemas"]["Texts"];
        };
        LinkedIdentity: {
            issuer: string;
            subject: string;
            created_at: components["schemas"]["Time"];
        };
        LinkRequest: {
            ticket: string;
            current_password?: components["schemas"]["Password"];
        };
        PasswordChange: {
            current_password: components["schemas"]["Password"];
            new_password: components["schemas"]["NewPassword"];
        };
        /** @description Either field may hold the current password. */
        AccountDeletion: {
            current_password?: components["schemas"]["Password"];
            password?: components["schemas"]["Password"];
        };
        AuditEntry: {
            /** @description All zeros in the platform's log. */
            team_id: string;
            sequence: number;
            created_at: components["schemas"]["Time"];
            service: string;
            /** @description An operation's id, or a job's name. */
            action: string;
            user_id: components["schemas"]["OptionalText"];
            email: components["schemas"]["OptionalText"];
            key_prefix: components["schemas"]["OptionalText"];
            address: components["schemas"]["OptionalText"];
            request_id: components["schemas"]["OptionalText"];
            resource_id: components["schemas"]["OptionalText"];
            /** @description The names of the body's fields. */
            fields: string[];
            /** @description The values of the fields that may be recorded. */
            details: {
                [key: string]: unknown;
            };
            previous_hash: components["schemas"]["OptionalText"];
            hash: string;
        };
        AuditPagination: {
            limit: components["schemas"]["Count"];
            offset: components["schemas"]["Count"];
            total: components["schemas"]["Count"];
        };
        AuditPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["AuditEntry"][];
            pagination: components["schemas"]["AuditPagination"];
        };
        ApiKey: {
            id: components["schemas"]["Id"];
            name: string;
            /** @enum {string} */
            kind: "personal" | "team";
            /** @description The start of the key, and its name in paths. */
            prefix: string;
            user_id: components["schemas"]["Id"];
            team_id: components["schemas"]["Id"];
            /** @description False once it is revoked or expired. */
            is_active: boolean;
            scopes: components["schemas"]["Texts"];
            expires_at: components["schemas"]["OptionalTime"];
            last_used_at: components["schemas"]["OptionalTime"];
            created_at: components["schemas"]["Time"];
        };
        /** @description Each is `read`, `write` or `admin`, alone or after a service, as in `data:write`. Each level includes the ones before it. With none, the role alone decides. */
        Scopes: string[] | null;
        /** @description Give at most one of the two expiries. With neither, the key does not expire. */
        NewApiKey: {
            name: string;
            scopes?: components["schemas"]["Scopes"];
            expires_at?: components["schemas"]["OptionalTime"];
            expires_in_days?: number | null;
        };
        CreatedApiKey: {
            id: components["schemas"]["Id"];
            name: string;
            /** @enum {string} */
            kind: "personal" | "team";
            /** @description The start of the key, and its name in paths. */
            prefix: string;
            user_id: components["schemas"]["Id"];
            team_id: components["schemas"]["Id"];
            /** @description False once it is revoked or expired. */
            is_active: boolean;
            scopes: components["schemas"]["Texts"];
            expires_at: components["schemas"]["OptionalTime"];
            last_used_at: components["schemas"]["OptionalTime"];
            created_at: components["schemas"]["Time"];
            key: string;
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
            requires_second_factor: boolean;
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        TeamName: string;
        NewTeam: {
            name: components["schemas"]["TeamName"];
        };
        AuditVerdict: {
            is_intact: boolean;
            /** @description How many entries were found sound. */
            entries: number;
            head: components["schemas"]["OptionalText"];
            fault: components["schemas"]["OptionalText"];
        };
        TeamChanges: {
            name?: components["schemas"]["TeamName"];
            requires_second_factor?: boolean;
        };
        Member: {
            user_id: components["schemas"]["Id"];
            email: string;
            role: components["schemas"]["TeamRole"];
            is_active: boolean;
            has_second_factor: boolean;
            joined_at: components["schemas"]["Time"];
        };
        RoleChange: {
            role: components["schemas"]["TeamRole"];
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
            expires_at: components["schemas"]["Time"];
            token: string;
            link: string;
            /** @description If false, pass the link on yourself. */
            mail_queued: boolean;
        };
        PendingInvitation: {
            team_id: components["schemas"]["Id"];
            email: string;
            role: components["schemas"]["TeamRole"];
            expires_at: components["schemas"]["Time"];
        };
        Acceptance: {
            token: string;
        };
        Membership: {
            team_id: components["schemas"]["Id"];
            role: components["schemas"]["TeamRole"];
        };
        UserDetail: {
            id: components["schemas"]["Id"];
            email: string;
            is_active: boolean;
            is_superuser: boolean;
            is_verified: boolean;
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
            last_login_at: components["schemas"]["OptionalTime"];
            is_locked: boolean;
            has_second_factor: boolean;
            teams: components["schemas"]["Team"][];
        };
        UserChanges: {
            email?: components["schemas"]["Email"];
            password?: components["schemas"]["NewPassword"];
            is_active?: boolean;
            is_superuser?: boolean;
            is_verified?: boolean;
            current_password?: components["schemas"]["Password"];
        };
        NamedTeam: {
            id: components["schemas"]["Id"];
            name: string;
        };
        Deletability: {
            can_delete: boolean;
            reasons: components["schemas"]["Texts"];
            teams_to_delete: components["schemas"]["NamedTeam"][];
        };
        StatusChange: {
            is_active: boolean;
        };
        SuperuserChange: {
            is_superuser: boolean;
        };
        UserCounts: {
            total: components["schemas"]["Count"];
            active: components["schemas"]["Count"];
            verified: components["schemas"]["Count"];
            superusers: components["schemas"]["Count"];
            with_second_factor: components["schemas"]["Count"];
            locked: components["schemas"]["Count"];
        };
        TeamCounts: {
            total: components["schemas"]["Count"];
            requiring_second_factor: components["schemas"]["Count"];
        };
        KeyCounts: {
            total: components["schemas"]["Count"];
            active: components["schemas"]["Count"];
        };
        LoginCounts: {
            active: components["schemas"]["Count"];
        };
        SystemStats: {
            users: components["schemas"]["UserCounts"];
            teams: components["schemas"]["TeamCounts"];
            api_keys: components["schemas"]["KeyCounts"];
            logins: components["schemas"]["LoginCounts"];
            generated_at: components["schemas"]["Time"];
        };
        ActivityDay: {
            /** Format: date */
            date: string;
            logins: components["schemas"]["Count"];
            failed_logins: components["schemas"]["Count"];
            active_users: components["schemas"]["Count"];
            registrations: components["schemas"]["Count"];
        };
        UserActivity: {
            period_days: components["schemas"]["Count"];
            active_users: components["schemas"]["Count"];
            days: components["schemas"]["ActivityDay"][];
        };
        UsageSummary: {
            period_days: components["schemas"]["Count"];
            changes: components["schemas"]["Count"];
            changes_by_service: {
                [key: string]: components["schemas"]["Count"];
            };
            active_teams: components["schemas"]["Count"];
            api_keys_used: components["schemas"]["Count"];
        };
        /** @enum {string} */
        PlaybookCategory: "incident_response" | "malware" | "threat_intel" | "access_control";
        ListedPlaybook: {
            id: string;
            name: string;
            category: components["schemas"]["PlaybookCategory"];
            description: string;
            enabled: boolean;
            version: string;
            /** @description Merlon ships a playbook of this id. */
            is_starter: boolean;
            /** @description The connectors that its steps use. */
            needs: string[];
            /** @description Those of them that are not set up. */
            missing: string[];
            /**
             * @description The role of its triggered runs.
             * @enum {string|null}
             */
            run_as: "viewer" | "member" | "admin" | null;
            allow_concurrent: boolean;
            execution_timeout_seconds: components["schemas"]["Count"];
            /** @description Of the kept runs that succeeded or failed. Null if there are none. */
            success_rate: number | null;
            total_executions: components["schemas"]["Count"];
            last_run: components["schemas"]["OptionalTime"];
            created_by: string;
            created_at: components["schemas"]["OptionalTime"];
            updated_at: components["schemas"]["OptionalTime"];
            triggers: components["schemas"]["Texts"];
            actions: components["schemas"]["Texts"];
        };
        PlaybookPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["ListedPlaybook"][];
            pagination: components["schemas"]["Pagination"];
        };
        /** @enum {string} */
        TriggerType: "manual" | "event" | "cron" | "webhook";
        PlaybookTrigger: {
            type: components["schemas"]["TriggerType"];
            /** @description The event's or the webhook's name. */
            source: string | null;
            severity: components["schemas"]["OptionalText"];
            filter: components["schemas"]["OptionalText"];
            cron: components["schemas"]["OptionalText"];
            time_zone: components["schemas"]["OptionalText"];
            next_run_at: components["schemas"]["OptionalTime"];
        };
        PlaybookStep: {
            /** @description Its place in the text, from 1. */
            step_id: number;
            id: string;
            /** @description The id of the step that holds it, or `on_failure`. */
            parent: string | null;
            branch: components["schemas"]["OptionalText"];
            name: string;
            action: string;
            connector: string;
            if: components["schemas"]["OptionalText"];
            parameters: {
                [key: string]: unknown;
            };
            timeout_seconds: number | null;
            retry_count: components["schemas"]["Count"];
            /** @enum {string} */
            on_error: "fail" | "continue";
        };
        Playbook: {
            id: string;
            name: string;
            category: components["schemas"]["PlaybookCategory"];
            description: string;
            enabled: boolean;
            version: string;
            /** @description Merlon ships a playbook of this id. */
            is_starter: boolean;
            /** @description The connectors that its steps use. */
            needs: string[];
            /** @description Those of them that are not set up. */
            missing: string[];
            /**
             * @description The role of its triggered runs.
             * @enum {string|null}
             */
            run_as: "viewer" | "member" | "admin" | null;
            allow_concurrent: boolean;
            execution_timeout_seconds: components["schemas"]["Count"];
            /** @description Of the kept runs that succeeded or failed. Null if there are none. */
            success_rate: number | null;
            total_executions: components["schemas"]["Count"];
            last_run: components["schemas"]["OptionalTime"];
            created_by: string;
            created_at: components["schemas"]["OptionalTime"];
            updated_at: components["schemas"]["OptionalTime"];
            triggers: components["schemas"]["PlaybookTrigger"][];
            /** @description What `trigger_data` holds. */
            inputs: {
                [key: string]: unknown;
            };
            steps: components["schemas"]["PlaybookStep"][];
        };
        PlaybookFault: {
            line: components["schemas"]["Count"];
            column: components["schemas"]["Count"];
            path: string;
            message: string;
        };
        PlaybookVerdict: {
            valid: boolean;
            faults: components["schemas"]["PlaybookFault"][];
            /** @description The connectors that it needs and the team lacks. */
            missing: string[];
        };
        /** @enum {string} */
        ActingRole: "viewer" | "member" | "admin";
        PlaybookSwitch: {
            enabled: boolean;
            run_as?: components["schemas"]["ActingRole"];
        };
        PlaybookVersion: {
            version: string;
            created_by: string;
            created_at: components["schemas"]["OptionalTime"];
        };
        PlaybookVersionPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["PlaybookVersion"][];
            pagination: components["schemas"]["Pagination"];
        };
        DryRunRequest: {
            trigger_data: {
                [key: string]: unknown;
            };
            /** @description Results to assume, by step id. */
            results?: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
        };
        RunStep: {
            step_id: number;
            id: string;
            /** @description Its id, after the place of its item in each loop around it, such as `each/0/block`. */
            path: string;
            name: string;
            action: string;
            /** @enum {string} */
            status: "running" | "waiting" | "success" | "failed" | "skipped" | "cancelled" | "simulated" | "undecided";
            tries: components["schemas"]["Count"];
            started_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
            duration_seconds: number | null;
            parameters: {
                [key: string]: unknown;
            };
            result: {
                [key: string]: unknown;
            };
            error: components["schemas"]["OptionalText"];
            undo: {
                action: string;
                due_at: components["schemas"]["OptionalTime"];
                /** @description The run that undoes it, once there is one. */
                run_id: string | null;
            } | null;
        };
        DryRun: {
            /** @enum {string} */
            status: "success" | "failed";
            error: components["schemas"]["OptionalText"];
            steps: components["schemas"]["RunStep"][];
            /** @description Null if it is undecided. */
            summary: {
                [key: string]: unknown;
            } | null;
        };
        BlindSpot: {
            /** @enum {string} */
            kind: "source" | "cve_source" | "sensor" | "asset" | "cloud_account" | "cloud_scan" | "integration" | "scanner" | "subscription";
            id: string;
            name: string;
            /** @enum {string} */
            problem: "stale" | "failing" | "silent" | "never" | "denied" | "partial";
            detail: string;
            /**
             * Format: date-time
             * @description When it last worked.
             */
            since: string | null;
        };
        CoverageArea: {
            /** @enum {string} */
            area: "feeds" | "sensors" | "assets" | "cloud" | "connectors";
            /** @enum {string} */
            status: "ok" | "blind" | "not_set_up" | "unknown";
            count: components["schemas"]["Count"];
            /** @description Why it is `not_set_up` or `unknown`. */
            note: string | null;
            /** @description The first 100. */
            blind_spots: components["schemas"]["BlindSpot"][];
        };
        Coverage: {
            generated_at: components["schemas"]["Time"];
            /** @description Whether every area is `ok`. */
            is_complete: boolean;
            blind_spots: components["schemas"]["Count"];
            areas: components["schemas"]["CoverageArea"][];
        };
        EvidenceKey: {
            /** @description The SHA-256 of the key's DER. */
            fingerprint: string;
            /** @description Ed25519, as PEM. */
            public_key: string;
        };
        PlaybookAction: {
            id: string;
            description: string;
            connector: components["schemas"]["OptionalText"];
            role: components["schemas"]["ActingRole"];
            has_undo: boolean;
            timeout_seconds: number | null;
            parameters: {
                [key: string]: unknown;
            };
        };
        ActionList: {
            actions: components["schemas"]["PlaybookAction"][];
        };
        /** @enum {string} */
        RunPriority: "low" | "normal" | "high" | "critical";
        RunRequest: {
            trigger_data: {
                [key: string]: unknown;
            };
            alert_id?: string | null;
            /** @description The id of a case. */
            incident_id?: string | null;
            priority?: components["schemas"]["RunPriority"];
        };
        /** @enum {string} */
        RunStatus: "started" | "running" | "success" | "failed" | "cancelled";
        Run: {
            run_id: components["schemas"]["Id"];
            playbook_id: string;
            playbook_name: string;
            playbook_version: string;
            status: components["schemas"]["RunStatus"];
            /** @enum {string} */
            trigger: "manual" | "event" | "cron" | "webhook" | "undo";
            trigger_source: components["schemas"]["OptionalText"];
            priority: components["schemas"]["RunPriority"];
            alert_id: components["schemas"]["OptionalText"];
            /** @description The id of a case. */
            incident_id: string | null;
            /** @description The run whose steps this one undoes. */
            undo_of: string | null;
            /** @description Whom it acts for. */
            started_by: string | null;
            error: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            started_at: components["schemas"]["OptionalTime"];
            completed_at: components["schemas"]["OptionalTime"];
            duration_seconds: number | null;
            role: components["schemas"]["ActingRole"];
            trigger_data: {
                [key: string]: unknown;
            };
            progress: string;
            current_step: number | null;
            total_steps: components["schemas"]["Count"];
            /** @enum {string|null} */
            waiting_for: "turn" | "approval" | "time" | "retry" | "result" | null;
            steps_completed: components["schemas"]["RunStep"][];
            steps_in_progress: components["schemas"]["RunStep"][];
            total_duration_seconds?: number;
            summary?: {
                [key: string]: unknown;
            };
        };
        ListedRun: {
            run_id: components["schemas"]["Id"];
            playbook_id: string;
            playbook_name: string;
            playbook_version: string;
            status: components["schemas"]["RunStatus"];
            /** @enum {string} */
            trigger: "manual" | "event" | "cron" | "webhook" | "undo";
            trigger_source: components["schemas"]["OptionalText"];
            priority: components["schemas"]["RunPriority"];
            alert_id: components["schemas"]["OptionalText"];
            /** @description The id of a case. */
            incident_id: string | null;
            /** @description The run whose steps this one undoes. */
            undo_of: string | null;
            /** @description Whom it acts for. */
            started_by: string | null;
            error: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            started_at: components["schemas"]["OptionalTime"];
            completed_at: components["schemas"]["OptionalTime"];
            duration_seconds: number | null;
        };
        RunPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["ListedRun"][];
            pagination: components["schemas"]["Pagination"];
        };
        RunCancellation: {
            message: string;
            run_id: components["schemas"]["Id"];
            status: components["schemas"]["RunStatus"];
        };
        /** @enum {string} */
        ApprovalStatus: "pending" | "approved" | "rejected" | "expired" | "cancelled";
        Approval: {
            id: components["schemas"]["Id"];
            run_id: components["schemas"]["Id"];
            playbook_id: string;
            step: string;
            message: string;
            details: {
                [key: string]: unknown;
            };
            /** @enum {string} */
            role: "member" | "admin" | "owner";
            /** @description Whoever started the run cannot approve. */
            by_another: boolean;
            status: components["schemas"]["ApprovalStatus"];
            requested_by: components["schemas"]["OptionalText"];
            expires_at: components["schemas"]["Time"];
            decided_by: components["schemas"]["OptionalText"];
            decided_at: components["schemas"]["OptionalTime"];
            comment: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
        };
        ApprovalPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Approval"][];
            pagination: components["schemas"]["Pagination"];
        };
        ApprovalDecision: {
            /** @enum {string} */
            decision: "approved" | "rejected";
            comment?: string;
        };
        /** @enum {string} */
        ConnectorCategory: "ticketing" | "notification" | "orchestration" | "threat_intel";
        /** @enum {string} */
        ConnectorStatus: "active" | "inactive" | "error";
        Connector: {
            /** @description The platform's name, for one that has no record. */
            id: string;
            name: string;
            category: components["schemas"]["ConnectorCategory"];
            platform: string;
            status: components["schemas"]["ConnectorStatus"];
            version: string;
            supported_actions: components["schemas"]["Texts"];
            is_configured: boolean;
            /** @description Only the origin, where the URL is itself a secret. */
            api_url: string | null;
            config: {
                [key: string]: unknown;
            };
            last_error: components["schemas"]["OptionalText"];
            last_tested: components["schemas"]["OptionalTime"];
        };
        ConnectorPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Connector"][];
            pagination: components["schemas"]["Pagination"];
        };
        NewConnector: {
            /** @enum {string} */
            platform: "github" | "http" | "jira" | "pagerduty" | "slack" | "splunk" | "teams" | "webhook";
            name: string;
            api_url: string;
            credentials?: {
                [key: string]: string;
            };
            config?: {
                [key: string]: unknown;
            };
        };
        ConnectorChanges: {
            name?: string;
            enabled?: boolean;
            api_url?: string;
            credentials?: {
                [key: string]: string;
            };
            config?: {
                [key: string]: unknown;
            };
        };
        ConnectorTest: {
            id: components["schemas"]["Id"];
            /** @enum {string} */
            status: "connected" | "error";
            message: string;
            test_time: components["schemas"]["Time"];
        };
        Webhook: {
            id: components["schemas"]["Id"];
            name: string;
            url: string;
            raises_alerts: boolean;
            last_received_at: components["schemas"]["OptionalTime"];
            created_at: components["schemas"]["Time"];
            secret?: string;
        };
        WebhookPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Webhook"][];
            pagination: components["schemas"]["Pagination"];
        };
        NewWebhook: {
            name: string;
            /** @description Each message also becomes an alert. */
            raises_alerts?: boolean;
            /** @description For a sender that makes its own. By default, Merlon makes one. */
            secret?: string;
        };
        WebhookReceipt: {
            is_duplicate: boolean;
            alert_id: components["schemas"]["OptionalText"];
            run_ids: components["schemas"]["Texts"];
        };
        Subscription: {
            id: components["schemas"]["Id"];
            name: string;
            /** @description Only its origin. */
            url: string;
            events: components["schemas"]["Texts"];
            enabled: boolean;
            last_error: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            secret?: string;
        };
        SubscriptionPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Subscription"][];
            pagination: components["schemas"]["Pagination"];
        };
        /** @enum {string} */
        PlatformEvent: "agents.analysis.ended" | "cspm.scan.completed" | "cspm.scan.failed" | "data.import.completed" | "data.import.failed" | "data.indicators.added" | "data.sighting.created" | "guardian.asset.created" | "guardian.asset.updated" | "guardian.asset.deleted" | "guardian.exposure.suspected" | "guardian.import.completed" | "guardian.import.failed" | "guardian.scan.ended" | "guardian.ticket.created" | "guardian.ticket.recheck_requested" | "guardian.ticket.updated" | "guardian.vulnerability.updated" | "responder.alert.created" | "responder.alert.updated" | "responder.approval.requested" | "responder.case.created" | "responder.case.updated" | "responder.run.ended" | "tools.execution.ended";
        NewSubscription: {
            name: string;
            url: string;
            events: components["schemas"]["PlatformEvent"][];
        };
        SubscriptionChanges: {
            name?: string;
            events?: components["schemas"]["PlatformEvent"][];
            enabled?: boolean;
        };
        /** @enum {string} */
        DeliveryStatus: "pending" | "delivered" | "failed";
        Delivery: {
            id: components["schemas"]["Id"];
            subscription_id: components["schemas"]["Id"];
            event: string;
            status: components["schemas"]["DeliveryStatus"];
            tries: components["schemas"]["Count"];
            last_error: components["schemas"]["OptionalText"];
            data: {
                [key: string]: unknown;
            };
            created_at: components["schemas"]["Time"];
            completed_at: components["schemas"]["OptionalTime"];
        };
        DeliveryPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Delivery"][];
            pagination: components["schemas"]["Pagination"];
        };
        /** @enum {string} */
        AlertStatus: "open" | "acknowledged" | "closed";
        /** @enum {string} */
        AlertSource: "api" | "webhook" | "sighting" | "exploited_cve" | "exposure" | "cloud_finding";
        Alert: {
            id: components["schemas"]["Id"];
            title: string;
            description: string;
            severity: components["schemas"]["Severity"];
            source: components["schemas"]["AlertSource"];
            status: components["schemas"]["AlertStatus"];
            dedup_key: string;
            occurrences: components["schemas"]["Count"];
            indicators: components["schemas"]["Texts"];
            asset_ids: components["schemas"]["Texts"];
            data: {
                [key: string]: unknown;
            };
            case_id: components["schemas"]["OptionalText"];
            first_seen: components["schemas"]["Time"];
            last_seen: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
        };
        AlertPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Alert"][];
            pagination: components["schemas"]["Pagination"];
        };
        NewAlert: {
            title: string;
            description?: string;
            severity?: components["schemas"]["Severity"];
            /** @description By default, made from the title, indicators and assets. */
            dedup_key?: string;
            indicators?: string[];
            asset_ids?: string[];
            data?: {
                [key: string]: unknown;
            };
        };
        AlertChanges: {
            status?: components["schemas"]["AlertStatus"];
            severity?: components["schemas"]["Severity"];
            case_id?: string | null;
        };
        /** @enum {string} */
        CaseStatus: "open" | "investigating" | "contained" | "closed";
        ListedCase: {
            id: components["schemas"]["Id"];
            number: string;
            title: string;
            description: string;
            status: components["schemas"]["CaseStatus"];
            severity: components["schemas"]["Severity"];
            owner: components["schemas"]["OptionalText"];
            resolution: components["schemas"]["OptionalText"];
            dedup_key: components["schemas"]["OptionalText"];
            created_by: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
            closed_at: components["schemas"]["OptionalTime"];
        };
        CasePage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["ListedCase"][];
            pagination: components["schemas"]["Pagination"];
        };
        NewCase: {
            title: string;
            description?: string;
            severity?: components["schemas"]["Severity"];
            owner?: string | null;
            dedup_key?: string;
            indicators?: string[];
            asset_ids?: string[];
            vulnerability_ids?: string[];
            run_ids?: string[];
            alert_ids?: string[];
            analysis_ids?: string[];
        };
        Case: {
            id: components["schemas"]["Id"];
            number: string;
            title: string;
            description: string;
            status: components["schemas"]["CaseStatus"];
            severity: components["schemas"]["Severity"];
            owner: components["schemas"]["OptionalText"];
            resolution: components["schemas"]["OptionalText"];
            dedup_key: components["schemas"]["OptionalText"];
            created_by: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
            updated_at: components["schemas"]["Time"];
            closed_at: components["schemas"]["OptionalTime"];
            indicators: components["schemas"]["Texts"];
            asset_ids: components["schemas"]["Texts"];
            vulnerability_ids: components["schemas"]["Texts"];
            run_ids: components["schemas"]["Texts"];
            alert_ids: components["schemas"]["Texts"];
            analysis_ids: components["schemas"]["Texts"];
        };
        CaseChanges: {
            title?: string;
            description?: string;
            status?: components["schemas"]["CaseStatus"];
            severity?: components["schemas"]["Severity"];
            owner?: string | null;
            resolution?: string | null;
        };
        CaseLinks: {
            indicators?: string[];
            asset_ids?: string[];
            vulnerability_ids?: string[];
            run_ids?: string[];
            alert_ids?: string[];
            analysis_ids?: string[];
        };
        CaseLinkChanges: {
            add?: components["schemas"]["CaseLinks"];
            remove?: components["schemas"]["CaseLinks"];
        };
        CaseComment: {
            text: string;
        };
        CaseEntry: {
            id: components["schemas"]["Id"];
            /** @enum {string} */
            kind: "change" | "comment" | "link" | "alert" | "run" | "approval";
            text: string;
            author: components["schemas"]["OptionalText"];
            /** @description The alert or run that it tells of. */
            subject_id: string | null;
            created_at: components["schemas"]["Time"];
        };
        CaseEntryPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["CaseEntry"][];
            pagination: components["schemas"]["Pagination"];
        };
        ResponderHealth: {
            /** @enum {string} */
            status: "healthy" | "degraded";
            timestamp: components["schemas"]["Time"];
            version: string;
            uptime_seconds: components["schemas"]["Count"];
            services: {
                database: components["schemas"]["PartHealth"];
                worker: components["schemas"]["PartHealth"];
                redis: components["schemas"]["PartHealth"];
                celery: components["schemas"]["PartHealth"];
            };
        };
        /** @enum {string} */
        ToolCategory: "scanner" | "analyzer" | "enricher" | "responder";
        /** @enum {string} */
        ToolStatus: "active" | "inactive" | "error";
        Tool: {
            id: string;
            name: string;
            category: components["schemas"]["ToolCategory"];
            vendor: string;
            version: string;
            status: components["schemas"]["ToolStatus"];
            /** @description What an inactive tool lacks. */
            status_reason: string | null;
            supports_async: boolean;
            execution_timeout_seconds: components["schemas"]["Count"];
            description: string;
            capabilities: components["schemas"]["Texts"];
        };
        ToolPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Tool"][];
            pagination: components["schemas"]["DataPagination"];
        };
        ToolUpload: {
            id: components["schemas"]["Id"];
            size: components["schemas"]["Count"];
            expires_at: components["schemas"]["Time"];
        };
        ToolDetail: {
            id: string;
            name: string;
            category: components["schemas"]["ToolCategory"];
            vendor: string;
            version: string;
            status: components["schemas"]["ToolStatus"];
            /** @description What an inactive tool lacks. */
            status_reason: string | null;
            supports_async: boolean;
            execution_timeout_seconds: components["schemas"]["Count"];
            description: string;
            capabilities: components["schemas"]["Texts"];
            /** @description What it does not check. */
            limits: string | null;
            documentation_url: string;
            supports_scheduling: boolean;
            supports_parallelization: boolean;
            input_parameters: {
                name: string;
                type: string;
                required: boolean;
                /** @description Null if there is none. */
                default: unknown;
                enum: unknown[] | null;
                description: string;
            }[];
            input_schema: {
                [key: string]: unknown;
            };
            output_schema: {
                [key: string]: unknown;
            };
            example: {
                [key: string]: unknown;
            };
            output_format: string;
            /** @description The mean of the team's last runs, or null before the first. */
            estimated_execution_time_minutes: number | null;
            requires_license: boolean;
            license_status: string;
            license_expires: components["schemas"]["OptionalTime"];
        };
        /** @enum {string} */
        ExecutionPriority: "low" | "normal" | "high";
        ExecutionRequest: {
            /** @description As the tool's `input_schema` describes them. An unknown one is refused. */
            parameters: {
                [key: string]: unknown;
            };
            /** @description True by default. */
            async_mode?: boolean;
            /** @description Gets the finished execution, signed as Standard Webhooks describes. */
            callback_url?: string | null;
            priority?: components["schemas"]["ExecutionPriority"];
            /** @description To end it sooner than the tool would. */
            timeout_seconds?: number;
            tags?: string[];
        };
        /** @enum {string} */
        ExecutionStatus: "queued" | "running" | "completed" | "failed" | "cancelled";
        Execution: {
            execution_id: components["schemas"]["Id"];
            tool_id: string;
            status: components["schemas"]["ExecutionStatus"];
            priority: components["schemas"]["ExecutionPriority"];
            tags: components["schemas"]["Texts"];
            /** @description Without secrets or content. */
            parameters: {
                [key: string]: unknown;
            };
            created_at: components["schemas"]["Time"];
            started_at: components["schemas"]["OptionalTime"];
            completed_at: components["schemas"]["OptionalTime"];
            /**
             * Format: date-time
             * @description From its progress so far, or else when it would time out.
             */
            estimated_completion: string | null;
            progress_percent: number;
            progress_message: components["schemas"]["OptionalText"];
            execution_time_seconds: number | null;
            summary: components["schemas"]["OptionalText"];
            results: {
                [key: string]: unknown;
            } | null;
            error: components["schemas"]["OptionalText"];
            /**
             * @description `unavailable` if a target or a provider did not answer, and `fault` if Merlon is to blame.
             * @enum {string|null}
             */
            error_kind: "input" | "unavailable" | "timeout" | "fault" | null;
            callback: {
                /** @enum {string} */
                status: "pending" | "delivered" | "failed";
                last_error: components["schemas"]["OptionalText"];
            } | null;
            result_url: string;
            report_url: components["schemas"]["OptionalText"];
            raw_output_url: components["schemas"]["OptionalText"];
        };
        Cancellation: {
            message: string;
            execution_id: components["schemas"]["Id"];
            status: components["schemas"]["ExecutionStatus"];
        };
        ExecutionPage: {
            count: components["schemas"]["Count"];
            next: components["schemas"]["PageLink"];
            previous: components["schemas"]["PageLink"];
            results: components["schemas"]["Execution"][];
            pagination: components["schemas"]["DataPagination"];
        };
        CallbackSecret: {
            secret: string;
        };
        ToolProvider: {
            id: string;
            name: string;
            url: string;
            needs_key: boolean;
            has_key: boolean;
            daily_quota: components["schemas"]["Count"];
            used_today: components["schemas"]["Count"];
        };
        ToolProviderChanges: {
            api_key?: string | null;
            /** @description A mirror or a proxy, or null for the provider itself. */
            url?: string | null;
            /** @description 0 turns it off. */
            daily_quota?: number | null;
        };
        ToolsSystemInfo: {
            service: string;
            version: string;
            uptime_seconds: components["schemas"]["Count"];
            tools_available: components["schemas"]["Count"];
            tools_active: components["schemas"]["Count"];
            tools_inactive: components["schemas"]["Count"];
            total_executions: components["schemas"]["Count"];
            active_executions: components["schemas"]["Count"];
            database_size_gb: number | null;
            storage_available_gb: number | null;
        };
        ToolsMetrics: {
            time_range: string;
            total_executions: components["schemas"]["Count"];
            successful_executions: components["schemas"]["Count"];
            failed_executions: components["schemas"]["Count"];
            average_execution_time_seconds: number | null;
            executions_by_tool: {
                [key: string]: number;
            };
            executions_by_status: {
                [key: string]: number;
            };
            cpu_average_percent: number | null;
            memory_average_percent: number | null;
            /** @description Megabytes a second. Only on Linux. */
            disk_io_average_mbps: number | null;
            host_measured_since: components["schemas"]["OptionalTime"];
        };
        ScopeEntry: {
            id: components["schemas"]["Id"];
            target: string;
            note: components["schemas"]["OptionalText"];
            approved_by: components["schemas"]["OptionalText"];
            created_at: components["schemas"]["Time"];
        };
        ScopeList: {
            count: components["schemas"]["Count"];
            results: components["schemas"]["ScopeEntry"][];
        };
        ScopeCheck: {
            target: string;
        };
        ScopeVerdict: {
            allowed: boolean;
            covered_by: components["schemas"]["OptionalText"];
        };
        NewScopeEntry: {
            target: string;
            note?: string;
        };
        ToolsHealth: {
            /** @enum {string} */
            status: "healthy";
            timestamp: components["schemas"]["Time"];
            version: string;
            uptime_seconds: components["schemas"]["Count"];
            services: {
                /** @enum {string} */
                database: "healthy";
                /** @enum {string} */
                queue: "healthy";
                tools: {
                    tool_id: string;
                    status: components["schemas"]["ToolStatus"];
                    last_check: components["schemas"]["Time"];
                }[];
            };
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
        /** @description A rate limit was reached, or the account is locked. */
        TooManyRequests: {
            headers: {
                /** @description The seconds to wait. The limit on logins from one address does not send it. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": 429,
                 *         "message": "Rate limit exceeded. Try again after 42 seconds.",
                 *         "type": "TooManyRequests",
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
        /** @description The source. */
        CveSourceReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "name": "kev",
                 *       "enabled": true,
                 *       "url": "https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json",
                 *       "records": 1404,
                 *       "as_of": "2026-03-01T17:04:19.979Z",
                 *       "last_success": "2026-03-02T09:15:00.000Z",
                 *       "last_error": null
                 *     }
                 */
                "application/json": components["schemas"]["CveSource"];
            };
        };
        /** @description The import. */
        CveImportReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5401-9e55-7b18-8d27-b3a6c0f4e192",
                 *       "status": "completed",
                 *       "format": "kev-json",
                 *       "records": 1,
                 *       "changed": 1,
                 *       "removed": 0,
                 *       "warnings": [],
                 *       "error": null,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "completed_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["CveImport"];
            };
        };
        /** @description The process answers. */
        Alive: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "status": "alive"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    status: "alive";
                };
            };
        };
        /** @description The process can serve. */
        Ready: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "status": "ready",
                 *       "parts": {
                 *         "database": "healthy",
                 *         "worker": "healthy",
                 *         "redis": "healthy"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Readiness"];
            };
        };
        /** @description The metrics. */
        Exposition: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /** @example merlon_jobs{state="queued"} 3 */
                "text/plain": string;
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
        /** @description A rate limit was reached. */
        FlatTooManyRequests: {
            headers: {
                /** @description The seconds to wait. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "TooManyRequests",
                 *       "message": "Rate limit exceeded. Try again after 42 seconds.",
                 *       "status": "error",
                 *       "code": 429,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18",
                 *       "retry_after": 42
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
        /** @description The vulnerability. */
        VulnerabilityReply: {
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
                 *       "priority": "immediate",
                 *       "risk_score": 89,
                 *       "risk_reasons": [
                 *         {
                 *           "points": 44,
                 *           "reason": "Severity high, CVSS 8.8"
                 *         },
                 *         {
                 *           "points": 30,
                 *           "reason": "Exploited in the wild (CISA KEV)"
                 *         },
                 *         {
                 *           "points": 10,
                 *           "reason": "On an asset that faces the internet"
                 *         },
                 *         {
                 *           "points": 5,
                 *           "reason": "On an asset of high criticality"
                 *         }
                 *       ],
                 *       "is_kev": true,
                 *       "epss_score": 0.94,
                 *       "scanners": [
                 *         "nessus",
                 *         "trivy"
                 *       ],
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
                 *       "remediation_deadline": "2026-04-01T09:15:00.000Z",
                 *       "is_overdue": false,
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
        /** @description The request contradicts what is stored. */
        FlatConflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": "Conflict",
                 *       "message": "This scanner is scanning the asset already.",
                 *       "status": "error",
                 *       "code": 409,
                 *       "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18"
                 *     }
                 */
                "application/json": components["schemas"]["FlatError"];
            };
        };
        /** @description The scan job. */
        ScanJobReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5402-7e08-7c31-95ab-0f3d8e6c2a14",
                 *       "asset_id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                 *       "scanner_id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                 *       "schedule_id": null,
                 *       "status": "queued",
                 *       "scan_profile": "quick",
                 *       "host": "192.0.2.10",
                 *       "progress": null,
                 *       "import_id": null,
                 *       "error": null,
                 *       "estimated_duration_minutes": 10,
                 *       "started_at": "2026-03-02T09:15:00.000Z",
                 *       "completed_at": null
                 *     }
                 */
                "application/json": components["schemas"]["ScanJob"];
            };
        };
        /** @description The policy. */
        PolicyReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "critical_days": 7,
                 *       "high_days": 30,
                 *       "medium_days": 90,
                 *       "low_days": 120
                 *     }
                 */
                "application/json": components["schemas"]["Policy"];
            };
        };
        /** @description The scanner. */
        ScannerReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                 *       "name": "Office Nessus",
                 *       "description": null,
                 *       "scanner_type": "vulnerability",
                 *       "vendor": "Tenable",
                 *       "driver": "nessus",
                 *       "api_url": "https://nessus.example.com:8834",
                 *       "config": {
                 *         "scan_id": 12
                 *       },
                 *       "version": "10.8.3",
                 *       "status": "active",
                 *       "last_error": null,
                 *       "last_scan": "2026-03-02T09:15:00.000Z",
                 *       "total_scans": 14,
                 *       "license_status": null,
                 *       "license_expires": null,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["Scanner"];
            };
        };
        /** @description The integration. */
        IntegrationReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5402-3c5e-7f62-a1d8-9e04b6c3f757",
                 *       "name": "Security project",
                 *       "integration_type": "ticketing",
                 *       "platform": "Jira",
                 *       "connector": "jira",
                 *       "api_url": "https://jira.example.com",
                 *       "config": {
                 *         "project_key": "SEC"
                 *       },
                 *       "status": "active",
                 *       "last_error": null,
                 *       "last_sync": "2026-03-02T09:15:00.000Z",
                 *       "synced_items": 23,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["Integration"];
            };
        };
        /** @description The ticket. */
        TicketReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5402-9f34-7b75-8c26-e1a0d5b7f943",
                 *       "ticket_number": "REM-12",
                 *       "title": "Upgrade libwebp on web-01",
                 *       "description": "Rebuild the image on the current base.",
                 *       "vulnerability_id": "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915",
                 *       "asset_id": null,
                 *       "status": "open",
                 *       "priority": "high",
                 *       "assigned_to": "ops@example.com",
                 *       "progress": 0,
                 *       "deadline": "2026-03-09T09:15:00.000Z",
                 *       "integration_id": "019b5402-3c5e-7f62-a1d8-9e04b6c3f757",
                 *       "external_id": "SEC-481",
                 *       "external_url": "https://jira.example.com/browse/SEC-481",
                 *       "sync_status": "synced",
                 *       "sync_error": null,
                 *       "proof": "none",
                 *       "proof_note": null,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z",
                 *       "completed_at": null
                 *     }
                 */
                "application/json": components["schemas"]["Ticket"];
            };
        };
        /** @description A new token. */
        TokenReply: {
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
        /** @description The request is taken. */
        MailReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "message": "If that address has an account, a link is on its way.",
                 *       "mail_enabled": true
                 *     }
                 */
                "application/json": components["schemas"]["MailOutcome"];
            };
        };
        /** @description Ten recovery codes, which are shown only here. Each works once. */
        RecoveryCodesReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "recovery_codes": [
                 *         "k3vq-7mzt-a2xd-p5wn",
                 *         "h6rb-e4cy-u7ls-g2fj"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["RecoveryCodes"];
            };
        };
        /** @description One page of entries, newest first. */
        AuditPageReply: {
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
                 *           "team_id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                 *           "sequence": 42,
                 *           "created_at": "2026-03-02T09:15:00.000Z",
                 *           "service": "guardian",
                 *           "action": "createAsset",
                 *           "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                 *           "email": "analyst@example.com",
                 *           "key_prefix": null,
                 *           "address": "192.0.2.40",
                 *           "request_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18",
                 *           "resource_id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                 *           "fields": [
                 *             "asset_type",
                 *             "name",
                 *             "tags"
                 *           ],
                 *           "details": {
                 *             "asset_type": "server",
                 *             "name": "web-01"
                 *           },
                 *           "previous_hash": "9c1185a5c5e9fc54612808977ee8f548b2258d31f0a2c47e6b3d58a1e7c09f24",
                 *           "hash": "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
                 *         }
                 *       ],
                 *       "pagination": {
                 *         "limit": 50,
                 *         "offset": 0,
                 *         "total": 1
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["AuditPage"];
            };
        };
        /** @description The keys, newest first. */
        KeysReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example [
                 *       {
                 *         "id": "019b5401-9d42-7c18-8e6b-3a5f0c27d914",
                 *         "name": "Nightly scans",
                 *         "kind": "personal",
                 *         "prefix": "mrl_5f2a9c01d7e3",
                 *         "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                 *         "team_id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                 *         "is_active": true,
                 *         "scopes": [
                 *           "guardian:write"
                 *         ],
                 *         "expires_at": "2026-05-31T09:15:00.000Z",
                 *         "last_used_at": null,
                 *         "created_at": "2026-03-02T09:15:00.000Z"
                 *       }
                 *     ]
                 */
                "application/json": components["schemas"]["ApiKey"][];
            };
        };
        /** @description The key. Its secret is shown only here. */
        CreatedKeyReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5401-9d42-7c18-8e6b-3a5f0c27d914",
                 *       "name": "Nightly scans",
                 *       "kind": "personal",
                 *       "prefix": "mrl_5f2a9c01d7e3",
                 *       "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                 *       "team_id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                 *       "is_active": true,
                 *       "scopes": [
                 *         "guardian:write"
                 *       ],
                 *       "expires_at": "2026-05-31T09:15:00.000Z",
                 *       "last_used_at": null,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "key": "mrl_5f2a9c01d7e3_Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE"
                 *     }
                 */
                "application/json": components["schemas"]["CreatedApiKey"];
            };
        };
        /** @description The key, without its secret. */
        KeyReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5401-9d42-7c18-8e6b-3a5f0c27d914",
                 *       "name": "Nightly scans",
                 *       "kind": "personal",
                 *       "prefix": "mrl_5f2a9c01d7e3",
                 *       "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                 *       "team_id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                 *       "is_active": true,
                 *       "scopes": [
                 *         "guardian:write"
                 *       ],
                 *       "expires_at": "2026-05-31T09:15:00.000Z",
                 *       "last_used_at": null,
                 *       "created_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["ApiKey"];
            };
        };
        /** @description The team. */
        TeamReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                 *       "name": "Security operations",
                 *       "owner_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                 *       "role": "owner",
                 *       "requires_second_factor": false,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["Team"];
            };
        };
        /** @description The entries, oldest first. */
        AuditExportReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /** @example {"sequence":1,"service":"identity","action":"register"} */
                "application/x-ndjson": string;
                /** @example sequence,created_at,service,action */
                "text/csv": string;
            };
        };
        /** @description The counts. */
        StatsReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "users": {
                 *         "total": 6,
                 *         "active": 5,
                 *         "verified": 4,
                 *         "superusers": 1,
                 *         "with_second_factor": 3,
                 *         "locked": 0
                 *       },
                 *       "teams": {
                 *         "total": 2,
                 *         "requiring_second_factor": 1
                 *       },
                 *       "api_keys": {
                 *         "total": 4,
                 *         "active": 3
                 *       },
                 *       "logins": {
                 *         "active": 2
                 *       },
                 *       "generated_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["SystemStats"];
            };
        };
        /** @description The playbook. */
        PlaybookReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "look_up_value",
                 *       "name": "Look up a value",
                 *       "category": "threat_intel",
                 *       "description": "",
                 *       "enabled": true,
                 *       "version": "1",
                 *       "is_starter": false,
                 *       "needs": [],
                 *       "missing": [],
                 *       "run_as": null,
                 *       "allow_concurrent": false,
                 *       "execution_timeout_seconds": 604800,
                 *       "success_rate": 1,
                 *       "total_executions": 12,
                 *       "last_run": "2026-03-02T09:15:00.000Z",
                 *       "created_by": "admin@example.com",
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z",
                 *       "triggers": [
                 *         {
                 *           "type": "manual",
                 *           "source": null,
                 *           "severity": null,
                 *           "filter": null,
                 *           "cron": null,
                 *           "time_zone": null,
                 *           "next_run_at": null
                 *         }
                 *       ],
                 *       "inputs": {
                 *         "value": {
                 *           "type": "string",
                 *           "required": true
                 *         }
                 *       },
                 *       "steps": [
                 *         {
                 *           "step_id": 1,
                 *           "id": "lookup",
                 *           "parent": null,
                 *           "branch": null,
                 *           "name": "lookup",
                 *           "action": "data.look_up_indicators",
                 *           "connector": "data",
                 *           "if": null,
                 *           "parameters": {
                 *             "indicators": [
                 *               "${{ trigger.value }}"
                 *             ]
                 *           },
                 *           "timeout_seconds": 60,
                 *           "retry_count": 0,
                 *           "on_error": "fail"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["Playbook"];
            };
        };
        /** @description The run is stored and will go ahead. */
        RunAccepted: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "run_id": "019b5403-1a27-7e42-9a6d-5c81f0b2d727",
                 *       "playbook_id": "look_up_value",
                 *       "playbook_name": "Look up a value",
                 *       "playbook_version": "1",
                 *       "status": "started",
                 *       "trigger": "manual",
                 *       "trigger_source": null,
                 *       "priority": "normal",
                 *       "alert_id": null,
                 *       "incident_id": null,
                 *       "undo_of": null,
                 *       "started_by": "admin@example.com",
                 *       "error": null,
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "started_at": null,
                 *       "completed_at": null,
                 *       "duration_seconds": null,
                 *       "role": "admin",
                 *       "trigger_data": {
                 *         "value": "203.0.113.9"
                 *       },
                 *       "progress": "0 of 1 steps",
                 *       "current_step": null,
                 *       "total_steps": 1,
                 *       "waiting_for": "turn",
                 *       "steps_completed": [],
                 *       "steps_in_progress": []
                 *     }
                 */
                "application/json": components["schemas"]["Run"];
            };
        };
        /** @description The connector. */
        ConnectorReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5403-5e6b-7e42-9a6d-5c81f0b2d76b",
                 *       "name": "Security channel",
                 *       "category": "notification",
                 *       "platform": "slack",
                 *       "status": "active",
                 *       "version": "0.1.0",
                 *       "supported_actions": [
                 *         "slack.send_message"
                 *       ],
                 *       "is_configured": true,
                 *       "api_url": "https://hooks.slack.example.com",
                 *       "config": {
                 *         "events": []
                 *       },
                 *       "last_error": null,
                 *       "last_tested": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["Connector"];
            };
        };
        /** @description The alert. */
        AlertReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5403-2b38-7e42-9a6d-5c81f0b2d738",
                 *       "title": "Credential dumping on web-01",
                 *       "description": "",
                 *       "severity": "high",
                 *       "source": "api",
                 *       "status": "open",
                 *       "dedup_key": "edr-4711",
                 *       "occurrences": 1,
                 *       "indicators": [
                 *         "203.0.113.9"
                 *       ],
                 *       "asset_ids": [],
                 *       "data": {
                 *         "process": "procdump.exe"
                 *       },
                 *       "case_id": null,
                 *       "first_seen": "2026-03-02T09:15:00.000Z",
                 *       "last_seen": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["Alert"];
            };
        };
        /** @description The case. */
        CaseReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "019b5403-3c49-7e42-9a6d-5c81f0b2d749",
                 *       "number": "CASE-7",
                 *       "title": "Credential theft on web-01",
                 *       "description": "",
                 *       "status": "open",
                 *       "severity": "high",
                 *       "owner": "admin@example.com",
                 *       "resolution": null,
                 *       "dedup_key": null,
                 *       "created_by": "admin@example.com",
                 *       "created_at": "2026-03-02T09:15:00.000Z",
                 *       "updated_at": "2026-03-02T09:15:00.000Z",
                 *       "closed_at": null,
                 *       "indicators": [
                 *         "203.0.113.9"
                 *       ],
                 *       "asset_ids": [],
                 *       "vulnerability_ids": [],
                 *       "run_ids": [
                 *         "019b5403-1a27-7e42-9a6d-5c81f0b2d727"
                 *       ],
                 *       "alert_ids": [
                 *         "019b5403-2b38-7e42-9a6d-5c81f0b2d738"
                 *       ],
                 *       "analysis_ids": []
                 *     }
                 */
                "application/json": components["schemas"]["Case"];
            };
        };
        /** @description The entries, oldest first. */
        ScopeReply: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "count": 1,
                 *       "results": [
                 *         {
                 *           "id": "019b5402-b0c9-7d58-a7f4-2c6e8b1d9a03",
                 *           "target": "192.0.2.0/24",
                 *           "note": "The office network",
                 *           "approved_by": "admin@example.com",
                 *           "created_at": "2026-03-02T09:15:00.000Z"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["ScopeList"];
            };
        };
    };
    parameters: {
        /**
         * @description The task's id.
         * @example 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
         */
        TaskId: string;
        /**
         * @description How many results to skip.
         * @example 0
         */
        Offset: number;
        /**
         * @description How many results to give.
         * @example 100
         */
        CloudLimit: number;
        /**
         * @description The record's id.
         * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
         */
        Id: string;
        /**
         * @description The scan's id, a UUID in lower case.
         * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
         */
        ScanId: string;
        /**
         * @description Only scans that started within so many days count.
         * @example 30
         */
        CloudDays: number;
        /**
         * @description How many results to return. More than 1,000 is read as 1,000.
         * @example 50
         */
        DataLimit: number;
        /**
         * @description Answer when the import has ended: 201, or 400 if the file cannot be read. After ten minutes, or when Merlon is stopping, the answer is 202 and the import goes on.
         * @example true
         */
        Wait: boolean;
        /**
         * @description How many results to return. More than 100 is read as 100.
         * @example 20
         */
        GuardianLimit: number;
        /**
         * @description Only this severity.
         * @example high
         */
        FilterSeverity: components["schemas"]["Severity"];
        /**
         * @description Only this status. With `asset_id`, it is the status on that asset.
         * @example open
         */
        FilterStatus: components["schemas"]["FindingStatus"];
        /**
         * @description Only vulnerabilities that occur on this asset.
         * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
         */
        FilterAsset: string;
        /**
         * @description Only scores of at least this.
         * @example 7
         */
        FilterCvssScoreMin: number;
        /**
         * @description Only scores of at most this.
         * @example 10
         */
        FilterCvssScoreMax: number;
        /**
         * @description Only those for which a scanner does, or does not, report an exploit.
         * @example true
         */
        FilterHasExploit: boolean;
        /**
         * @description Only those that CISA's catalog does, or does not, list.
         * @example true
         */
        FilterIsKev: boolean;
        /**
         * @description A CVE id, another identifier or an alias.
         * @example CVE-2023-4863
         */
        FilterCve: string;
        /**
         * @description A package's whole name.
         * @example libwebp7
         */
        FilterPackage: string;
        /**
         * @description A tag of the vulnerability, or of an asset that has it.
         * @example production
         */
        FilterTag: string;
        /**
         * @description Only those assigned to this person.
         * @example ops@example.com
         */
        FilterAssignedTo: string;
        /**
         * @description Only those whose status is, or is not, `open` or `in_progress`. With `asset_id`, on that asset.
         * @example true
         */
        FilterOpen: boolean;
        /**
         * @description Only those that are, or are not, open past their deadline.
         * @example false
         */
        FilterOverdue: boolean;
        /**
         * @description Text in the identifier, aliases, title or description.
         * @example overflow
         */
        FilterQ: string;
        /**
         * @description The period's first day, in UTC.
         * @example 2026-03-01
         */
        From: string;
        /**
         * @description The period's last day, in UTC.
         * @example 2026-03-31
         */
        To: string;
        /**
         * @description How many to return, up to 1,000.
         * @example 50
         */
        AuditLimit: number;
        /**
         * @description The key's prefix.
         * @example mrl_5f2a9c01d7e3
         */
        KeyPrefix: string;
        /**
         * @description The team's id.
         * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
         */
        TeamId: string;
        /**
         * @description Text in the action, email address, client address, key prefix, request id, resource id or details.
         * @example asset
         */
        AuditSearch: string;
        /**
         * @description Who made the change.
         * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
         */
        AuditUser: string;
        /**
         * @description The service.
         * @example guardian
         */
        AuditService: string;
        /**
         * @description An operation's id, or a job's name.
         * @example createAsset
         */
        AuditAction: string;
        /**
         * @description What was changed.
         * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
         */
        AuditResource: string;
        /**
         * @description The earliest time.
         * @example 2026-03-01T00:00:00Z
         */
        AuditSince: string;
        /**
         * @description Only entries before this time.
         * @example 2026-04-01T00:00:00Z
         */
        AuditUntil: string;
        /**
         * @description One JSON object a line, or a table for a spreadsheet.
         * @example ndjson
         */
        AuditFormat: "ndjson" | "csv";
        /**
         * @description The user's id.
         * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
         */
        UserId: string;
        /**
         * @description How many days to count, today included.
         * @example 7
         */
        Days: number;
        /**
         * @description The most results to return. More than 1,000 is read as 1,000.
         * @example 50
         */
        ResponderLimit: number;
        /**
         * @description The playbook's id.
         * @example triage_indicator
         */
        PlaybookId: string;
        /**
         * @description The run's id.
         * @example 019b5403-1a27-7e42-9a6d-5c81f0b2d727
         */
        RunId: string;
        /**
         * @description The tool's id.
         * @example hash_calculator
         */
        ToolId: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getAgentsInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The service runs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "service": "agents",
                     *       "version": "0.1.0",
                     *       "status": "running",
                     *       "port": 8443,
                     *       "docs": "/docs"
                     *     }
                     */
                    "application/json": components["schemas"]["AgentsInfo"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    analyzeIndicator: {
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
                 *       "ioc": {
                 *         "type": "domain",
                 *         "value": "bad-host[.]example.com"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["AnalysisRequest"];
            };
        };
        responses: {
            /** @description The task is queued. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "task_id": "019b5401-e3a7-7c14-9b62-0d8f5a2e7c31",
                     *       "status": "pending",
                     *       "ioc": {
                     *         "type": "domain",
                     *         "value": "bad-host.example.com"
                     *       },
                     *       "priority": "normal",
                     *       "tlp": "amber",
                     *       "pap": "amber",
                     *       "batch_id": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "started_at": null,
                     *       "completed_at": null,
                     *       "progress": "Waiting for its turn.",
                     *       "error": null,
                     *       "result_url": "/api/v1/agents/analyze/019b5401-e3a7-7c14-9b62-0d8f5a2e7c31"
                     *     }
                     */
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    analyzeBatch: {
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
                 *       "text": "It called bad-host[.]example.com twice."
                 *     }
                 */
                "application/json": components["schemas"]["AnalysisBatchRequest"];
            };
        };
        responses: {
            /** @description The tasks are queued. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "batch_id": "019b5401-e3a7-7c14-8f05-b6c2d94a1e73",
                     *       "tasks": [
                     *         {
                     *           "task_id": "019b5401-e3a7-7c14-9b62-0d8f5a2e7c31",
                     *           "status": "pending",
                     *           "ioc": {
                     *             "type": "domain",
                     *             "value": "bad-host.example.com"
                     *           },
                     *           "priority": "normal",
                     *           "tlp": "amber",
                     *           "pap": "amber",
                     *           "batch_id": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "started_at": null,
                     *           "completed_at": null,
                     *           "progress": "Waiting for its turn.",
                     *           "error": null,
                     *           "result_url": "/api/v1/agents/analyze/019b5401-e3a7-7c14-9b62-0d8f5a2e7c31"
                     *         }
                     *       ],
                     *       "skipped": []
                     *     }
                     */
                    "application/json": components["schemas"]["AnalysisBatch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getAnalysis: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The task's id.
                 * @example 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
                 */
                task_id: components["parameters"]["TaskId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The task. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "task_id": "019b5401-e3a7-7c14-9b62-0d8f5a2e7c31",
                     *       "status": "completed",
                     *       "ioc": {
                     *         "type": "domain",
                     *         "value": "bad-host.example.com"
                     *       },
                     *       "priority": "normal",
                     *       "tlp": "amber",
                     *       "pap": "amber",
                     *       "batch_id": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "started_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": "2026-03-02T09:15:00.412Z",
                     *       "progress": "Done.",
                     *       "error": null,
                     *       "result_url": "/api/v1/agents/analyze/019b5401-e3a7-7c14-9b62-0d8f5a2e7c31",
                     *       "verdict": "malicious",
                     *       "confidence": 0.8,
                     *       "rule": "listed",
                     *       "executive_summary": "bad-host[.]example[.]com is malicious, with confidence 0.80: a source lists this very value.",
                     *       "evidence": [
                     *         {
                     *           "id": "E1",
                     *           "source": "threat_intel_query_tool",
                     *           "about": "bad-host.example.com",
                     *           "finding": "urlhaus lists it as malware, last on 2026-03-02.",
                     *           "severity": "high",
                     *           "data": {
                     *             "match": "exact",
                     *             "status": "active"
                     *           }
                     *         }
                     *       ],
                     *       "recommended_actions": [
                     *         "Block bad-host[.]example[.]com at the resolver and the proxy."
                     *       ],
                     *       "full_report": "# Analysis of `bad-host[.]example[.]com`",
                     *       "tools_used": [
                     *         "threat_intel_query_tool",
                     *         "dns_lookup_tool"
                     *       ],
                     *       "tool_problems": [
                     *         {
                     *           "tool": "reputation_check_tool",
                     *           "status": "skipped",
                     *           "reason": "The team has no key for any provider."
                     *         }
                     *       ],
                     *       "model": {
                     *         "status": "not_configured",
                     *         "name": null,
                     *         "explanation": null,
                     *         "reason": null,
                     *         "iterations": 0,
                     *         "tokens": 0
                     *       },
                     *       "analysis_duration_seconds": 0.412
                     *     }
                     */
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    cancelAnalysis: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The task's id.
                 * @example 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
                 */
                task_id: components["parameters"]["TaskId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is revoked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The analysis was cancelled.",
                     *       "task_id": "019b5401-e3a7-7c14-9b62-0d8f5a2e7c31",
                     *       "status": "revoked"
                     *     }
                     */
                    "application/json": components["schemas"]["AnalysisCancellation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listAnalyses: {
        parameters: {
            query?: {
                /**
                 * @description Part of the value, which may be defanged.
                 * @example bad-host
                 */
                q?: string;
                /**
                 * @description Only this type.
                 * @example domain
                 */
                type?: components["schemas"]["IocType"];
                /**
                 * @description Only this status.
                 * @example completed
                 */
                status?: components["schemas"]["AnalysisStatus"];
                /**
                 * @description Only this verdict.
                 * @example malicious
                 */
                verdict?: components["schemas"]["Verdict"];
                /**
                 * @description Only those of this batch.
                 * @example 019b5401-e3a7-7c14-8f05-b6c2d94a1e73
                 */
                batch_id?: string;
                /**
                 * @description How many results to give. More than 1,000 is read as 1,000.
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
            /** @description One page of analyses. */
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
                     *           "task_id": "019b5401-e3a7-7c14-9b62-0d8f5a2e7c31",
                     *           "status": "completed",
                     *           "ioc": {
                     *             "type": "domain",
                     *             "value": "bad-host.example.com"
                     *           },
                     *           "priority": "normal",
                     *           "tlp": "amber",
                     *           "pap": "amber",
                     *           "batch_id": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "started_at": "2026-03-02T09:15:00.000Z",
                     *           "completed_at": "2026-03-02T09:15:00.412Z",
                     *           "progress": "Done.",
                     *           "error": null,
                     *           "result_url": "/api/v1/agents/analyze/019b5401-e3a7-7c14-9b62-0d8f5a2e7c31",
                     *           "verdict": "malicious",
                     *           "confidence": 0.8
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["AnalysisPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getAgentsStats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "total_analyses": 412,
                     *       "pending_tasks": 0,
                     *       "running_tasks": 1,
                     *       "completed_today": 17,
                     *       "failed_today": 0,
                     *       "average_duration_seconds": 0.6,
                     *       "uptime_seconds": 5400,
                     *       "success_rate": 0.99,
                     *       "verdicts": {
                     *         "malicious": 31,
                     *         "suspicious": 48,
                     *         "benign": 12,
                     *         "unknown": 316
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["AgentsStats"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getAgentsHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The database answers. */
            200: {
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
                     *         "database": "healthy",
                     *         "worker": "healthy",
                     *         "model": "configured",
                     *         "redis": "healthy",
                     *         "celery": "healthy",
                     *         "openai": "configured"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["AgentsHealth"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    serveMcp: {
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
                 *       "jsonrpc": "2.0",
                 *       "id": 1,
                 *       "method": "tools/list"
                 *     }
                 */
                "application/json": components["schemas"]["McpMessage"];
            };
        };
        responses: {
            /** @description The answer to a request. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "jsonrpc": "2.0",
                     *       "id": 1,
                     *       "result": {
                     *         "tools": []
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["McpMessage"];
                };
            };
            /** @description A notification was taken. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The message is not valid. The protocol's own errors are JSON-RPC ones. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "jsonrpc": "2.0",
                     *       "id": null,
                     *       "error": {
                     *         "code": -32700,
                     *         "message": "Parse error"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["McpMessage"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudProviders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The providers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "providers": [
                     *         {
                     *           "provider": "aws",
                     *           "name": "Amazon Web Services",
                     *           "checks": 170
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CloudProviders"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudChecks: {
        parameters: {
            query?: {
                /**
                 * @description Only this provider.
                 * @example aws
                 */
                provider?: components["schemas"]["CloudProvider"];
                /**
                 * @description Only this category, in any case.
                 * @example exposure
                 */
                category?: string;
                /**
                 * @description Only this severity, in any case.
                 * @example critical
                 */
                severity?: string;
                /**
                 * @description Only this service, in any case.
                 * @example s3
                 */
                service?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The checks, by id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "total_checks": 1,
                     *       "checks": [
                     *         {
                     *           "check_id": "AWS_S3_001",
                     *           "provider": "aws",
                     *           "service": "S3",
                     *           "title": "Buckets are not public",
                     *           "severity": "critical",
                     *           "category": "exposure",
                     *           "resource_type": "AWS::S3::Bucket",
                     *           "remediation": "Remove the grants to everyone from the bucket's policy and ACL.",
                     *           "frameworks": [
                     *             "CIS AWS Foundations v7.0.0",
                     *             "SOC 2"
                     *           ],
                     *           "permissions": [
                     *             "s3:GetBucketAcl",
                     *             "s3:GetBucketPolicy",
                     *             "s3:ListAllMyBuckets"
                     *           ]
                     *         }
                     *       ],
                     *       "providers": [
                     *         "aws"
                     *       ],
                     *       "categories": [
                     *         "exposure"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CloudChecks"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudFrameworks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The frameworks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "frameworks": [
                     *         {
                     *           "name": "CIS AWS Foundations v7.0.0",
                     *           "is_indicative": false,
                     *           "requirements": [
                     *             {
                     *               "id": "2.5",
                     *               "title": "The root user has MFA",
                     *               "level": 1,
                     *               "is_manual": false,
                     *               "check_ids": [
                     *                 "AWS_IAM_001"
                     *               ]
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CloudFrameworks"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudScanPolicy: {
        parameters: {
            query?: {
                /**
                 * @description Only for these checks, with commas between them.
                 * @example AWS_S3_001,AWS_S3_003
                 */
                check_ids?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An IAM policy document. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "Version": "2012-10-17",
                     *       "Statement": [
                     *         {
                     *           "Sid": "MerlonPostureScan",
                     *           "Effect": "Allow",
                     *           "Action": [
                     *             "ec2:DescribeRegions",
                     *             "s3:ListAllMyBuckets"
                     *           ],
                     *           "Resource": [
                     *             "*"
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CloudScanPolicy"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudScans: {
        parameters: {
            query?: {
                /**
                 * @description Only this status.
                 * @example completed
                 */
                status?: components["schemas"]["CloudScanStatus"];
                /**
                 * @description Only this account.
                 * @example 123456789012
                 */
                account_id?: string;
                /**
                 * @description How many results to give.
                 * @example 100
                 */
                limit?: components["parameters"]["CloudLimit"];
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
            /** @description One page of scans. */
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
                     *           "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *           "status": "running",
                     *           "provider": "aws",
                     *           "account_id": "123456789012",
                     *           "account_name": "production",
                     *           "aws_account_id": "123456789012",
                     *           "batch_id": null,
                     *           "saved_account_id": null,
                     *           "regions": [
                     *             "eu-west-1"
                     *           ],
                     *           "started_at": "2026-03-02T09:15:00.000000",
                     *           "completed_at": null,
                     *           "progress": {
                     *             "current_status": "scanning",
                     *             "total_checks": 170,
                     *             "completed_checks": 64,
                     *             "current_region": null,
                     *             "requests": 412
                     *           },
                     *           "error": null,
                     *           "warnings": [],
                     *           "ignored_check_ids": [],
                     *           "metadata": {
                     *             "requested_by": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *             "team_id": "019b5401-7c2e-7a41-8e17-b03d9c5f6a24"
                     *           },
                     *           "compliance_score": null,
                     *           "failed_checks": null,
                     *           "error_checks": null
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 100,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudScanPage"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    startCloudScan: {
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
                 *       "provider": "aws",
                 *       "account_id": "123456789012",
                 *       "account_name": "production",
                 *       "regions": [
                 *         "eu-west-1"
                 *       ],
                 *       "credentials": {
                 *         "access_key_id": "AKIAIOSFODNN7EXAMPLE",
                 *         "secret_access_key": "your-secret-access-key"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["CloudScanRequest"];
            };
        };
        responses: {
            /** @description The scan is queued. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "status": "started",
                     *       "provider": "aws",
                     *       "account_id": "123456789012",
                     *       "started_at": "2026-03-02T09:15:00.000000",
                     *       "estimated_duration_minutes": 15,
                     *       "ignored_check_ids": []
                     *     }
                     */
                    "application/json": components["schemas"]["StartedCloudScan"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    startCloudScanBatch: {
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
                 *       "scans": [
                 *         {
                 *           "provider": "aws",
                 *           "account_id": "123456789012",
                 *           "account_name": "production",
                 *           "regions": [
                 *             "eu-west-1"
                 *           ],
                 *           "credentials": {
                 *             "access_key_id": "AKIAIOSFODNN7EXAMPLE",
                 *             "secret_access_key": "your-secret-access-key"
                 *           }
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CloudBatchRequest"];
            };
        };
        responses: {
            /** @description The scans are queued. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "batch_id": "019b5401-b71c-7e08-93d6-4a7f12c8e5b0",
                     *       "total_scans": 1,
                     *       "scans": [
                     *         {
                     *           "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *           "task_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *           "provider": "aws",
                     *           "account_id": "123456789012",
                     *           "status": "started",
                     *           "ignored_check_ids": []
                     *         }
                     *       ],
                     *       "started_at": "2026-03-02T09:15:00.000000"
                     *     }
                     */
                    "application/json": components["schemas"]["StartedCloudBatch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudScanBatch: {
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
            /** @description The batch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "batch_id": "019b5401-b71c-7e08-93d6-4a7f12c8e5b0",
                     *       "total_scans": 1,
                     *       "is_finished": false,
                     *       "started_at": "2026-03-02T09:15:00.000000",
                     *       "scans": [
                     *         {
                     *           "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *           "status": "running",
                     *           "provider": "aws",
                     *           "account_id": "123456789012",
                     *           "account_name": "production",
                     *           "aws_account_id": "123456789012",
                     *           "batch_id": null,
                     *           "saved_account_id": null,
                     *           "regions": [
                     *             "eu-west-1"
                     *           ],
                     *           "started_at": "2026-03-02T09:15:00.000000",
                     *           "completed_at": null,
                     *           "progress": {
                     *             "current_status": "scanning",
                     *             "total_checks": 170,
                     *             "completed_checks": 64,
                     *             "current_region": null,
                     *             "requests": 412
                     *           },
                     *           "error": null,
                     *           "warnings": [],
                     *           "ignored_check_ids": [],
                     *           "metadata": {
                     *             "requested_by": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *             "team_id": "019b5401-7c2e-7a41-8e17-b03d9c5f6a24"
                     *           },
                     *           "compliance_score": null,
                     *           "failed_checks": null,
                     *           "error_checks": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CloudBatch"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudScan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The scan. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "status": "running",
                     *       "provider": "aws",
                     *       "account_id": "123456789012",
                     *       "account_name": "production",
                     *       "aws_account_id": "123456789012",
                     *       "batch_id": null,
                     *       "saved_account_id": null,
                     *       "regions": [
                     *         "eu-west-1"
                     *       ],
                     *       "started_at": "2026-03-02T09:15:00.000000",
                     *       "completed_at": null,
                     *       "progress": {
                     *         "current_status": "scanning",
                     *         "total_checks": 170,
                     *         "completed_checks": 64,
                     *         "current_region": null,
                     *         "requests": 412
                     *       },
                     *       "error": null,
                     *       "warnings": [],
                     *       "ignored_check_ids": [],
                     *       "metadata": {
                     *         "requested_by": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *         "team_id": "019b5401-7c2e-7a41-8e17-b03d9c5f6a24"
                     *       },
                     *       "compliance_score": null,
                     *       "failed_checks": null,
                     *       "error_checks": null
                     *     }
                     */
                    "application/json": components["schemas"]["CloudScan"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    cancelCloudScan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The state that the scan now has. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "Scan cancelled successfully",
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "status": "cancelled"
                     *     }
                     */
                    "application/json": components["schemas"]["CloudScanCancellation"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudScanReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "provider": "aws",
                     *       "account_id": "123456789012",
                     *       "account_name": "production",
                     *       "aws_account_id": "123456789012",
                     *       "regions": [
                     *         "eu-west-1"
                     *       ],
                     *       "started_at": "2026-03-02T09:15:00.000000",
                     *       "completed_at": "2026-03-02T09:17:24.000000",
                     *       "status": "completed",
                     *       "warnings": [],
                     *       "total_checks": 1,
                     *       "passed_checks": 0,
                     *       "failed_checks": 1,
                     *       "error_checks": 0,
                     *       "skipped_checks": 0,
                     *       "not_implemented_checks": 0,
                     *       "critical_findings": 1,
                     *       "high_findings": 0,
                     *       "medium_findings": 0,
                     *       "low_findings": 0,
                     *       "info_findings": 0,
                     *       "compliance_score": 0,
                     *       "results": [
                     *         {
                     *           "check_id": "AWS_S3_001",
                     *           "fingerprint": "5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15",
                     *           "severity": "critical",
                     *           "resource_id": "arn:aws:s3:::invoices",
                     *           "resource_type": "AWS::S3::Bucket",
                     *           "resource_name": "invoices",
                     *           "region": "global",
                     *           "status": "failed",
                     *           "message": "The bucket is public for reading: its policy allows s3:GetObject.",
                     *           "details": {
                     *             "public_read": true,
                     *             "public_write": false
                     *           },
                     *           "remediation": "Remove the grants to everyone from the bucket's policy and ACL.",
                     *           "compliance_frameworks": [
                     *             "CIS AWS Foundations v7.0.0"
                     *           ],
                     *           "timestamp": "2026-03-02T09:17:24.000000",
                     *           "mute": null
                     *         }
                     *       ],
                     *       "summary": {
                     *         "duration_seconds": 144,
                     *         "checks_by_status": {
                     *           "passed": 0,
                     *           "failed": 1,
                     *           "error": 0,
                     *           "skipped": 0,
                     *           "not_implemented": 0
                     *         },
                     *         "findings_by_severity": {
                     *           "critical": 1,
                     *           "high": 0,
                     *           "medium": 0,
                     *           "low": 0,
                     *           "info": 0,
                     *           "unknown": 0
                     *         },
                     *         "compliance_frameworks": {
                     *           "CIS AWS Foundations v7.0.0": {
                     *             "total": 1,
                     *             "passed": 0,
                     *             "failed": 1,
                     *             "compliance_percentage": 0
                     *           }
                     *         },
                     *         "recommendations": [
                     *           "Remove the grants to everyone from the bucket's policy and ACL."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudReport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudResults: {
        parameters: {
            query?: {
                /**
                 * @description Only this status.
                 * @example failed
                 */
                status?: components["schemas"]["CloudResultStatus"];
                /**
                 * @description Only this check.
                 * @example AWS_S3_001
                 */
                check_id?: string;
                /**
                 * @description How many results to give.
                 * @example 100
                 */
                limit?: components["parameters"]["CloudLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of results. */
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
                     *           "check_id": "AWS_S3_001",
                     *           "fingerprint": "5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15",
                     *           "severity": "critical",
                     *           "resource_id": "arn:aws:s3:::invoices",
                     *           "resource_type": "AWS::S3::Bucket",
                     *           "resource_name": "invoices",
                     *           "region": "global",
                     *           "status": "failed",
                     *           "message": "The bucket is public for reading: its policy allows s3:GetObject.",
                     *           "details": {
                     *             "public_read": true,
                     *             "public_write": false
                     *           },
                     *           "remediation": "Remove the grants to everyone from the bucket's policy and ACL.",
                     *           "compliance_frameworks": [
                     *             "CIS AWS Foundations v7.0.0"
                     *           ],
                     *           "timestamp": "2026-03-02T09:17:24.000000",
                     *           "mute": null
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 100,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudResultPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudResources: {
        parameters: {
            query?: {
                /**
                 * @description How many results to give.
                 * @example 100
                 */
                limit?: components["parameters"]["CloudLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of resources. */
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
                     *           "resource_id": "arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60718",
                     *           "resource_type": "AWS::EC2::Instance",
                     *           "resource_name": "web-01",
                     *           "region": "eu-west-1",
                     *           "asset_type": "server",
                     *           "addresses": [
                     *             "10.0.1.17",
                     *             "203.0.113.40"
                     *           ],
                     *           "hostname": null,
                     *           "is_reachable": true,
                     *           "reachability": "The group sg-0a1b2c3d admits the internet to 203.0.113.40 on port 443."
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 100,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudResourcePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudScanCoverage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The coverage. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "is_complete": false,
                     *       "scanned_as": "arn:aws:sts::123456789012:assumed-role/Audit/merlon",
                     *       "read_from": "2026-03-02T09:15:00.000000",
                     *       "regions_scanned": [
                     *         "eu-west-1"
                     *       ],
                     *       "regions_not_scanned": [
                     *         "us-east-1"
                     *       ],
                     *       "checks_not_run": [],
                     *       "missing_permissions": [
                     *         "s3:GetBucketPolicy"
                     *       ],
                     *       "gaps": [
                     *         {
                     *           "cause": "denied",
                     *           "permission": "s3:GetBucketPolicy",
                     *           "message": "AWS denied s3:GetBucketPolicy. Grant that permission, and scan again.",
                     *           "results": 2,
                     *           "check_ids": [
                     *             "AWS_S3_001",
                     *             "AWS_S3_002"
                     *           ],
                     *           "regions": [
                     *             "global"
                     *           ]
                     *         }
                     *       ],
                     *       "listed": [
                     *         {
                     *           "resource_type": "AWS::S3::Bucket",
                     *           "regions": [
                     *             "global",
                     *             "eu-west-1"
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CloudCoverage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudScanDiff: {
        parameters: {
            query?: {
                /**
                 * @description The scan to compare with. By default, the completed one of the same account before this.
                 * @example 019b4edb-2f40-7b19-a6c3-8e05d7f1c942
                 */
                baseline?: string;
                /**
                 * @description Only this kind of change.
                 * @example new
                 */
                change?: components["schemas"]["CloudChangeKind"];
                /**
                 * @description How many results to give.
                 * @example 100
                 */
                limit?: components["parameters"]["CloudLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts, and one page of changes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "baseline_scan_id": "019b4edb-2f40-7b19-a6c3-8e05d7f1c942",
                     *       "counts": {
                     *         "new": 1,
                     *         "fixed": 0,
                     *         "unchanged": 0,
                     *         "no_longer_checkable": 0
                     *       },
                     *       "count": 1,
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "change": "new",
                     *           "check_id": "AWS_S3_001",
                     *           "fingerprint": "5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15",
                     *           "severity": "critical",
                     *           "resource_id": "arn:aws:s3:::invoices",
                     *           "region": "global",
                     *           "before": "passed",
                     *           "after": "failed",
                     *           "message": "The bucket is public for reading: its policy allows s3:GetObject."
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 100,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudDiff"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    exportCloudScan: {
        parameters: {
            query?: {
                /**
                 * @description The kind of file.
                 * @example csv
                 */
                format?: "csv" | "ocsf" | "sarif" | "html";
            };
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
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
                    /**
                     * @example aws_account_id,account_name,scanned_at,check_id,title,severity,status,region,resource_type,resource_id,resource_name,message,remediation,frameworks,fingerprint,mute_reason,muted_until
                     *     123456789012,production,2026-03-02T09:17:24.000000Z,AWS_S3_001,Buckets are not public,critical,failed,global,AWS::S3::Bucket,arn:aws:s3:::invoices,invoices,The bucket is public for reading: its policy allows s3:GetObject.,Remove the grants to everyone from the bucket's policy and ACL.,CIS AWS Foundations v7.0.0,5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15,,
                     */
                    "text/csv": string;
                    /**
                     * @example [
                     *       {
                     *         "class_uid": 2003,
                     *         "activity_id": 1,
                     *         "severity_id": 5
                     *       }
                     *     ]
                     */
                    "application/ocsf+json": {
                        [key: string]: unknown;
                    }[];
                    /**
                     * @example {
                     *       "version": "2.1.0",
                     *       "runs": []
                     *     }
                     */
                    "application/sarif+json": {
                        [key: string]: unknown;
                    };
                    /** @example <!doctype html><title>AWS posture of production</title> */
                    "text/html": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudScanCompliance: {
        parameters: {
            query?: {
                /**
                 * @description Only the framework of exactly this name.
                 * @example CIS AWS Foundations v7.0.0
                 */
                framework?: string;
            };
            header?: never;
            path: {
                /**
                 * @description The scan's id, a UUID in lower case.
                 * @example 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                 */
                scan_id: components["parameters"]["ScanId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The frameworks, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "account_id": "123456789012",
                     *       "generated_at": "2026-03-02T09:17:24.000000",
                     *       "overall_score": 0,
                     *       "regions_not_scanned": [],
                     *       "frameworks": [
                     *         {
                     *           "name": "CIS AWS Foundations v7.0.0",
                     *           "is_indicative": false,
                     *           "total_checks": 1,
                     *           "passed_checks": 0,
                     *           "failed_checks": 1,
                     *           "error_checks": 0,
                     *           "compliance_percentage": 0,
                     *           "requirements": [
                     *             {
                     *               "id": "2.5",
                     *               "title": "The root user has MFA",
                     *               "level": 1,
                     *               "is_manual": false,
                     *               "check_ids": [
                     *                 "AWS_IAM_001"
                     *               ],
                     *               "status": "failed",
                     *               "passed": 0,
                     *               "failed": 1,
                     *               "error": 0,
                     *               "skipped": 0
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CloudScanCompliance"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudDashboard: {
        parameters: {
            query?: {
                /**
                 * @description Only scans that started within so many days count.
                 * @example 30
                 */
                days?: components["parameters"]["CloudDays"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "total_scans": 12,
                     *       "last_scan_at": "2026-03-02T09:15:00.000000",
                     *       "summary_period_days": 30,
                     *       "accounts_assessed": 2,
                     *       "compliance_score": 81.4,
                     *       "total_findings": 57,
                     *       "critical_findings": 1,
                     *       "high_findings": 9,
                     *       "medium_findings": 31,
                     *       "low_findings": 16,
                     *       "info_findings": 0,
                     *       "unknown_severity_findings": 0,
                     *       "muted_findings": 3,
                     *       "error_checks": 2,
                     *       "incomplete_scans": 1
                     *     }
                     */
                    "application/json": components["schemas"]["CloudDashboard"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudComplianceSummary: {
        parameters: {
            query?: {
                /**
                 * @description Only scans that started within so many days count.
                 * @example 30
                 */
                days?: components["parameters"]["CloudDays"];
                /**
                 * @description Only this provider.
                 * @example aws
                 */
                provider?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "total_resources": 120,
                     *       "compliant_resources": 84,
                     *       "non_compliant_resources": 36,
                     *       "overall_score": 81.4,
                     *       "frameworks": [
                     *         {
                     *           "name": "CIS AWS Foundations v7.0.0",
                     *           "is_indicative": false,
                     *           "total_checks": 200,
                     *           "passed_checks": 170,
                     *           "failed_checks": 30,
                     *           "error_checks": 2,
                     *           "compliance_percentage": 85,
                     *           "last_assessment": "2026-03-02T09:17:24.000000"
                     *         }
                     *       ],
                     *       "scans_considered": 2,
                     *       "error_checks": 2,
                     *       "incomplete_scans": 1,
                     *       "summary_period_days": 30,
                     *       "provider_filter": "aws",
                     *       "last_updated": "2026-03-02T09:17:24.000000"
                     *     }
                     */
                    "application/json": components["schemas"]["CloudComplianceSummary"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudFindings: {
        parameters: {
            query?: {
                /**
                 * @description Only scans that started within so many days count.
                 * @example 30
                 */
                days?: components["parameters"]["CloudDays"];
                /**
                 * @description Only this provider.
                 * @example aws
                 */
                provider?: string;
                /**
                 * @description Only this account.
                 * @example 123456789012
                 */
                account_id?: string;
                /**
                 * @description Only the framework of exactly this name.
                 * @example CIS AWS Foundations v7.0.0
                 */
                framework?: string;
                /**
                 * @description Only this severity, in lower case.
                 * @example critical
                 */
                severity?: string;
                /**
                 * @description Only `passed` or `failed`.
                 * @example failed
                 */
                status?: string;
                /**
                 * @description Only this check.
                 * @example AWS_S3_001
                 */
                check_id?: string;
                /**
                 * @description Only those that are muted, or only the others.
                 * @example false
                 */
                muted?: boolean;
                /**
                 * @description How many results to give.
                 * @example 100
                 */
                limit?: components["parameters"]["CloudLimit"];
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
            /** @description One page of findings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "findings": [
                     *         {
                     *           "finding_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4:12",
                     *           "fingerprint": "5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15",
                     *           "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *           "account_id": "123456789012",
                     *           "check_id": "AWS_S3_001",
                     *           "title": "Buckets are not public",
                     *           "frameworks": [
                     *             "CIS AWS Foundations v7.0.0"
                     *           ],
                     *           "resource_id": "arn:aws:s3:::invoices",
                     *           "resource_type": "AWS::S3::Bucket",
                     *           "region": "global",
                     *           "status": "failed",
                     *           "severity": "critical",
                     *           "description": "The bucket is public for reading: its policy allows s3:GetObject.",
                     *           "remediation": "Remove the grants to everyone from the bucket's policy and ACL.",
                     *           "last_checked": "2026-03-02T09:17:24.000000",
                     *           "mute": null
                     *         }
                     *       ],
                     *       "total_count": 1,
                     *       "limit": 100,
                     *       "offset": 0,
                     *       "has_more": false,
                     *       "error_checks": 0
                     *     }
                     */
                    "application/json": components["schemas"]["CloudFindings"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudAccounts: {
        parameters: {
            query?: {
                /**
                 * @description How many results to give.
                 * @example 100
                 */
                limit?: components["parameters"]["CloudLimit"];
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
            /** @description One page of accounts. */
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
                     *           "id": "019b5401-c2d4-7f36-b158-9a0e47d3c6f2",
                     *           "name": "production",
                     *           "account_id": "123456789012",
                     *           "role_arn": "arn:aws:iam::123456789012:role/MerlonAudit",
                     *           "identity": "keys",
                     *           "has_external_id": true,
                     *           "region": "us-east-1",
                     *           "regions": [
                     *             "all"
                     *           ],
                     *           "check_ids": [],
                     *           "schedule": "30 2 * * *",
                     *           "time_zone": "UTC",
                     *           "next_scan_at": "2026-03-03T02:30:00.000000",
                     *           "last_scan": {
                     *             "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *             "status": "completed",
                     *             "started_at": "2026-03-02T09:15:00.000000",
                     *             "error": null
                     *           },
                     *           "created_at": "2026-03-02T09:15:00.000000",
                     *           "updated_at": "2026-03-02T09:15:00.000000"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 100,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudAccountPage"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    saveCloudAccount: {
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
                 *       "name": "production",
                 *       "role_arn": "arn:aws:iam::123456789012:role/MerlonAudit",
                 *       "credentials": {
                 *         "access_key_id": "AKIAIOSFODNN7EXAMPLE",
                 *         "secret_access_key": "your-secret-access-key"
                 *       },
                 *       "schedule": "30 2 * * *"
                 *     }
                 */
                "application/json": components["schemas"]["NewCloudAccount"];
            };
        };
        responses: {
            /** @description The account. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-c2d4-7f36-b158-9a0e47d3c6f2",
                     *       "name": "production",
                     *       "account_id": "123456789012",
                     *       "role_arn": "arn:aws:iam::123456789012:role/MerlonAudit",
                     *       "identity": "keys",
                     *       "has_external_id": true,
                     *       "region": "us-east-1",
                     *       "regions": [
                     *         "all"
                     *       ],
                     *       "check_ids": [],
                     *       "schedule": "30 2 * * *",
                     *       "time_zone": "UTC",
                     *       "next_scan_at": "2026-03-03T02:30:00.000000",
                     *       "last_scan": {
                     *         "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *         "status": "completed",
                     *         "started_at": "2026-03-02T09:15:00.000000",
                     *         "error": null
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000000",
                     *       "updated_at": "2026-03-02T09:15:00.000000"
                     *     }
                     */
                    "application/json": components["schemas"]["CloudAccount"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudAccountSetup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The external id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "external_id": "merlon-8b0c51d7-3e94-8a26-bf70-1d5a9c3e4f68",
                     *       "may_use_host_identity": false
                     *     }
                     */
                    "application/json": components["schemas"]["CloudAccountSetup"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudAccount: {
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
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-c2d4-7f36-b158-9a0e47d3c6f2",
                     *       "name": "production",
                     *       "account_id": "123456789012",
                     *       "role_arn": "arn:aws:iam::123456789012:role/MerlonAudit",
                     *       "identity": "keys",
                     *       "has_external_id": true,
                     *       "region": "us-east-1",
                     *       "regions": [
                     *         "all"
                     *       ],
                     *       "check_ids": [],
                     *       "schedule": "30 2 * * *",
                     *       "time_zone": "UTC",
                     *       "next_scan_at": "2026-03-03T02:30:00.000000",
                     *       "last_scan": {
                     *         "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *         "status": "completed",
                     *         "started_at": "2026-03-02T09:15:00.000000",
                     *         "error": null
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000000",
                     *       "updated_at": "2026-03-02T09:15:00.000000"
                     *     }
                     */
                    "application/json": components["schemas"]["CloudAccount"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteCloudAccount: {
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
            /** @description It is deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateCloudAccount: {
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
                 *       "schedule": "weekly"
                 *     }
                 */
                "application/json": components["schemas"]["CloudAccountChanges"];
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-c2d4-7f36-b158-9a0e47d3c6f2",
                     *       "name": "production",
                     *       "account_id": "123456789012",
                     *       "role_arn": "arn:aws:iam::123456789012:role/MerlonAudit",
                     *       "identity": "keys",
                     *       "has_external_id": true,
                     *       "region": "us-east-1",
                     *       "regions": [
                     *         "all"
                     *       ],
                     *       "check_ids": [],
                     *       "schedule": "30 2 * * *",
                     *       "time_zone": "UTC",
                     *       "next_scan_at": "2026-03-03T02:30:00.000000",
                     *       "last_scan": {
                     *         "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *         "status": "completed",
                     *         "started_at": "2026-03-02T09:15:00.000000",
                     *         "error": null
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000000",
                     *       "updated_at": "2026-03-02T09:15:00.000000"
                     *     }
                     */
                    "application/json": components["schemas"]["CloudAccount"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    scanCloudAccount: {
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
            /** @description The scan is queued. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scan_id": "019b5401-b71c-7e08-8a42-5c9d30f6e1b4",
                     *       "status": "started",
                     *       "provider": "aws",
                     *       "account_id": "123456789012",
                     *       "started_at": "2026-03-02T09:15:00.000000",
                     *       "estimated_duration_minutes": 15,
                     *       "ignored_check_ids": []
                     *     }
                     */
                    "application/json": components["schemas"]["StartedCloudScan"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCloudMutes: {
        parameters: {
            query?: {
                /**
                 * @description How many results to give.
                 * @example 100
                 */
                limit?: components["parameters"]["CloudLimit"];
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
            /** @description One page of mutes. */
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
                     *           "id": "019b5401-d05b-7a93-8c27-f3b61e9d0a45",
                     *           "check_id": "AWS_S3_001",
                     *           "account_id": null,
                     *           "region": null,
                     *           "resource_id": "arn:aws:s3:::www-*",
                     *           "reason": "These buckets hold the public site.",
                     *           "expires_at": "2036-06-01T00:00:00.000000",
                     *           "is_active": true,
                     *           "created_by": "admin@example.com",
                     *           "created_at": "2026-03-02T09:15:00.000000"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 100,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudMutePage"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createCloudMute: {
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
                 *       "check_id": "AWS_S3_001",
                 *       "resource_id": "arn:aws:s3:::www-*",
                 *       "reason": "These buckets hold the public site.",
                 *       "expires_at": "2036-06-01T00:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["NewCloudMute"];
            };
        };
        responses: {
            /** @description The mute. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-d05b-7a93-8c27-f3b61e9d0a45",
                     *       "check_id": "AWS_S3_001",
                     *       "account_id": null,
                     *       "region": null,
                     *       "resource_id": "arn:aws:s3:::www-*",
                     *       "reason": "These buckets hold the public site.",
                     *       "expires_at": "2036-06-01T00:00:00.000000",
                     *       "is_active": true,
                     *       "created_by": "admin@example.com",
                     *       "created_at": "2026-03-02T09:15:00.000000"
                     *     }
                     */
                    "application/json": components["schemas"]["CloudMute"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteCloudMute: {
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
            /** @description It is deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCloudHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The database answers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "healthy",
                     *       "timestamp": "2026-03-02T09:15:00.000000",
                     *       "version": "0.1.0",
                     *       "uptime_seconds": 5400,
                     *       "checks": {
                     *         "api": "healthy",
                     *         "database": "healthy",
                     *         "worker": "healthy",
                     *         "redis": "healthy",
                     *         "celery": "healthy"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CloudHealth"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getCloudLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The process answers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "alive"
                     *     }
                     */
                    "application/json": components["schemas"]["CloudLiveness"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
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
                threat_level?: components["schemas"]["Threat"];
                /**
                 * @description Only indicators with at least this confidence.
                 * @example 0.5
                 */
                confidence?: number;
                /**
                 * @description Only indicators with this severity.
                 * @example high
                 */
                severity?: components["schemas"]["Severity"];
                /**
                 * @description Only indicators from the source with this name or id.
                 * @example urlhaus
                 */
                source?: string;
                /**
                 * @description Leave out what is offline, expired, revoked or only context. What is allow-listed stays, with that status.
                 * @example true
                 */
                active_only?: boolean;
                /**
                 * @description The field to sort by. A leading `-` reverses the order. `none` is a fixed order that means nothing, and is quick however many match: `count` then stops at one past the page.
                 * @example -last_seen
                 */
                sort?: "none" | "last_seen" | "-last_seen" | "first_seen" | "-first_seen" | "value" | "-value" | "type" | "-type" | "confidence" | "-confidence" | "severity" | "-severity" | "threat_level" | "-threat_level";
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
                     *           "confidence": 0.8,
                     *           "severity": "high",
                     *           "first_seen": "2026-02-27T18:40:12.000Z",
                     *           "last_seen": "2026-03-02T09:15:00.000Z",
                     *           "expires_at": "2026-05-31T09:15:00.000Z",
                     *           "sources": [
                     *             "urlhaus"
                     *           ],
                     *           "status": "active",
                     *           "allowlisted_by": null,
                     *           "tlp": "clear",
                     *           "tags": [
                     *             "exe",
                     *             "loader"
                     *           ],
                     *           "description": null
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
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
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
                     *           "confidence": 0.8,
                     *           "indicator_id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *           "tlp": "amber",
                     *           "allowlisted_by": null,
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
                     *           "indicator_id": null,
                     *           "tlp": null,
                     *           "allowlisted_by": null,
                     *           "sources": [],
                     *           "tags": []
                     *         }
                     *       ],
                     *       "stale_sources": []
                     *     }
                     */
                    "application/json": components["schemas"]["LookupResults"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    addIndicator: {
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
                 *       "value": "hxxp://bad-host.example[.]com/invoice.exe",
                 *       "threat_level": "malware",
                 *       "severity": "high",
                 *       "tags": [
                 *         "loader"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewIndicator"];
            };
        };
        responses: {
            /** @description The indicator. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *       "type": "url",
                     *       "value": "http://bad-host.example.com/invoice.exe",
                     *       "threat_level": "malware",
                     *       "confidence": 0.8,
                     *       "severity": "high",
                     *       "first_seen": "2026-02-27T18:40:12.000Z",
                     *       "last_seen": "2026-03-02T09:15:00.000Z",
                     *       "expires_at": "2026-05-31T09:15:00.000Z",
                     *       "sources": [
                     *         "urlhaus"
                     *       ],
                     *       "status": "active",
                     *       "allowlisted_by": null,
                     *       "tlp": "clear",
                     *       "tags": [
                     *         "exe",
                     *         "loader"
                     *       ],
                     *       "description": null,
                     *       "provenance": [
                     *         {
                     *           "source": "urlhaus",
                     *           "source_id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *           "is_public": true,
                     *           "status": "active",
                     *           "threat_level": "malware",
                     *           "confidence": null,
                     *           "reliability_score": 0.8,
                     *           "severity": "high",
                     *           "tlp": "clear",
                     *           "tags": [
                     *             "exe",
                     *             "loader"
                     *           ],
                     *           "description": null,
                     *           "first_seen": "2026-02-27T18:40:12.000Z",
                     *           "last_seen": "2026-03-02T09:15:00.000Z",
                     *           "expires_at": "2026-05-31T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "sightings": {
                     *         "count": 2,
                     *         "last_seen": "2026-03-01T07:12:44.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["IndicatorDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    exportIndicators: {
        parameters: {
            query?: {
                /**
                 * @description The form of the file. `hosts` holds domains; `rpz` domains, addresses and ranges.
                 * @example plain
                 */
                format?: "plain" | "hosts" | "rpz" | "csv" | "stix";
                /**
                 * @description Only these types, with commas between them. `ip` stands for `ipv4,ipv6,cidr`, and `hash` for the three hashes.
                 * @example ip
                 */
                type?: string;
                /**
                 * @description The strictest marking to include.
                 * @example amber
                 */
                max_tlp?: "clear" | "green" | "amber" | "amber+strict" | "red";
                /**
                 * @description Only this kind of threat.
                 * @example others
                 */
                threat_level?: components["schemas"]["Threat"];
                /**
                 * @description Only indicators with at least this confidence.
                 * @example 0.5
                 */
                confidence?: number;
                /**
                 * @description Only what the source with this name or id lists.
                 * @example incident-notes
                 */
                source?: string;
                /**
                 * @description Include the public feeds, whose terms may forbid passing them on.
                 * @example true
                 */
                include_public?: boolean;
                /**
                 * @description With `false`, `csv` and `stix` also hold what is offline, expired, revoked or context.
                 * @example true
                 */
                active_only?: boolean;
            };
            header?: never;
            path?: never;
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
                    /**
                     * @example 203.0.113.9
                     *     198.51.100.0/24
                     */
                    "text/plain": string;
                    /**
                     * @example value,type,status,threat_level,confidence,severity,tlp,tags,first_seen,last_seen,expires_at,sources,description
                     *     http://bad-host.example.com/invoice.exe,url,active,malware,0.8,high,clear,"exe,loader",2026-02-27T18:40:12.000Z,2026-03-02T09:15:00.000Z,2026-05-31T09:15:00.000Z,urlhaus,
                     */
                    "text/csv": string;
                    /**
                     * @example {
                     *       "type": "bundle",
                     *       "id": "bundle--4f6e1b0a-7c52-4d39-9a18-3e5b2c7d8f90"
                     *     }
                     */
                    "application/stix+json": {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getIndicator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The indicator's id.
                 * @example 7c1e9b04d2a85f36e0b7c4918a3d5f62
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The indicator. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *       "type": "url",
                     *       "value": "http://bad-host.example.com/invoice.exe",
                     *       "threat_level": "malware",
                     *       "confidence": 0.8,
                     *       "severity": "high",
                     *       "first_seen": "2026-02-27T18:40:12.000Z",
                     *       "last_seen": "2026-03-02T09:15:00.000Z",
                     *       "expires_at": "2026-05-31T09:15:00.000Z",
                     *       "sources": [
                     *         "urlhaus"
                     *       ],
                     *       "status": "active",
                     *       "allowlisted_by": null,
                     *       "tlp": "clear",
                     *       "tags": [
                     *         "exe",
                     *         "loader"
                     *       ],
                     *       "description": null,
                     *       "provenance": [
                     *         {
                     *           "source": "urlhaus",
                     *           "source_id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *           "is_public": true,
                     *           "status": "active",
                     *           "threat_level": "malware",
                     *           "confidence": null,
                     *           "reliability_score": 0.8,
                     *           "severity": "high",
                     *           "tlp": "clear",
                     *           "tags": [
                     *             "exe",
                     *             "loader"
                     *           ],
                     *           "description": null,
                     *           "first_seen": "2026-02-27T18:40:12.000Z",
                     *           "last_seen": "2026-03-02T09:15:00.000Z",
                     *           "expires_at": "2026-05-31T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "sightings": {
                     *         "count": 2,
                     *         "last_seen": "2026-03-01T07:12:44.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["IndicatorDetail"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    resetIndicator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The indicator's id.
                 * @example 7c1e9b04d2a85f36e0b7c4918a3d5f62
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The entry is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateIndicator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The indicator's id.
                 * @example 7c1e9b04d2a85f36e0b7c4918a3d5f62
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "revoked": true,
                 *       "description": "Our payroll provider."
                 *     }
                 */
                "application/json": components["schemas"]["IndicatorChanges"];
            };
        };
        responses: {
            /** @description The indicator. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *       "type": "url",
                     *       "value": "http://bad-host.example.com/invoice.exe",
                     *       "threat_level": "malware",
                     *       "confidence": 0.8,
                     *       "severity": "high",
                     *       "first_seen": "2026-02-27T18:40:12.000Z",
                     *       "last_seen": "2026-03-02T09:15:00.000Z",
                     *       "expires_at": "2026-05-31T09:15:00.000Z",
                     *       "sources": [
                     *         "urlhaus"
                     *       ],
                     *       "status": "active",
                     *       "allowlisted_by": null,
                     *       "tlp": "clear",
                     *       "tags": [
                     *         "exe",
                     *         "loader"
                     *       ],
                     *       "description": null,
                     *       "provenance": [
                     *         {
                     *           "source": "urlhaus",
                     *           "source_id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *           "is_public": true,
                     *           "status": "active",
                     *           "threat_level": "malware",
                     *           "confidence": null,
                     *           "reliability_score": 0.8,
                     *           "severity": "high",
                     *           "tlp": "clear",
                     *           "tags": [
                     *             "exe",
                     *             "loader"
                     *           ],
                     *           "description": null,
                     *           "first_seen": "2026-02-27T18:40:12.000Z",
                     *           "last_seen": "2026-03-02T09:15:00.000Z",
                     *           "expires_at": "2026-05-31T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "sightings": {
                     *         "count": 2,
                     *         "last_seen": "2026-03-01T07:12:44.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["IndicatorDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    reportSighting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The indicator's id.
                 * @example 7c1e9b04d2a85f36e0b7c4918a3d5f62
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "note": "In a mail to accounts payable."
                 *     }
                 */
                "application/json": components["schemas"]["NewSighting"];
            };
        };
        responses: {
            /** @description The sighting. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019ca83d5e60f41b7a9c02d6e8b3517c",
                     *       "indicator_id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *       "indicator_value": "bad-host.example.com",
                     *       "observed_value": "cdn.bad-host.example.com",
                     *       "match": "domain",
                     *       "origin": "look_back",
                     *       "event_id": "019ca83d5e6093c1d07f5a2b84e6f1a0",
                     *       "sensor_id": "resolver-1",
                     *       "note": null,
                     *       "seen_at": "2026-03-01T07:12:44.000Z",
                     *       "created_at": "2026-03-02T09:15:01.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Sighting"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listSightings: {
        parameters: {
            query?: {
                /**
                 * @description Only those of this indicator.
                 * @example 7c1e9b04d2a85f36e0b7c4918a3d5f62
                 */
                indicator_id?: string;
                /**
                 * @description Only those from this sensor.
                 * @example resolver-1
                 */
                sensor_id?: string;
                /**
                 * @description Only those seen at or after this time.
                 * @example 2026-03-01T00:00:00Z
                 */
                since?: components["schemas"]["Time"];
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["DataLimit"];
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
            /** @description One page of sightings. */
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
                     *           "id": "019ca83d5e60f41b7a9c02d6e8b3517c",
                     *           "indicator_id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *           "indicator_value": "bad-host.example.com",
                     *           "observed_value": "cdn.bad-host.example.com",
                     *           "match": "domain",
                     *           "origin": "look_back",
                     *           "event_id": "019ca83d5e6093c1d07f5a2b84e6f1a0",
                     *           "sensor_id": "resolver-1",
                     *           "note": null,
                     *           "seen_at": "2026-03-01T07:12:44.000Z",
                     *           "created_at": "2026-03-02T09:15:01.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["SightingPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getIpIntelligence: {
        parameters: {
            query?: {
                /**
                 * @description With `false`, neither RDAP nor DNS is asked, so nothing leaves the machine.
                 * @example true
                 */
                live?: boolean;
            };
            header?: never;
            path: {
                /**
                 * @description An IPv4 or IPv6 address.
                 * @example 203.0.113.9
                 */
                ip: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is known. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "ip": "203.0.113.9",
                     *       "found": true,
                     *       "status": "active",
                     *       "reputation_score": 80,
                     *       "allowlisted_by": null,
                     *       "stale_sources": [],
                     *       "threat_indicators": [
                     *         {
                     *           "source": "incident-notes",
                     *           "type": "botnet",
                     *           "last_reported": "2026-03-02T09:15:00.000Z",
                     *           "indicator_id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *           "value": "203.0.113.0/24",
                     *           "match": "network",
                     *           "status": "active",
                     *           "tlp": "amber"
                     *         }
                     *       ],
                     *       "geolocation": {
                     *         "country": "NL",
                     *         "city": "Amsterdam",
                     *         "latitude": 52.37,
                     *         "longitude": 4.89
                     *       },
                     *       "asn": {
                     *         "asn": 64500,
                     *         "organization": "Example Hosting",
                     *         "prefix": "203.0.113.0/24"
                     *       },
                     *       "whois": {
                     *         "registrar": null,
                     *         "organization": null,
                     *         "network_name": null,
                     *         "country": null,
                     *         "abuse_email": null,
                     *         "created_date": null,
                     *         "updated_date": null
                     *       },
                     *       "is_public": false,
                     *       "is_hosting": null,
                     *       "unavailable": {
                     *         "whois": "rdap.example.net answered 429."
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["IpIntelligence"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getDomainIntelligence: {
        parameters: {
            query?: {
                /**
                 * @description With `false`, neither RDAP nor DNS is asked, so nothing leaves the machine.
                 * @example true
                 */
                live?: boolean;
                /**
                 * @description With `false`, RDAP is not asked.
                 * @example true
                 */
                whois?: boolean;
                /**
                 * @description With `false`, DNS is not asked, so the domain's name servers see nothing.
                 * @example true
                 */
                dns?: boolean;
            };
            header?: never;
            path: {
                /**
                 * @description A domain name.
                 * @example bad-host.example.com
                 */
                domain: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is known. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "domain": "bad-host.example.com",
                     *       "found": true,
                     *       "status": "active",
                     *       "reputation_score": 80,
                     *       "allowlisted_by": null,
                     *       "stale_sources": [],
                     *       "threat_indicators": [
                     *         {
                     *           "source": "incident-notes",
                     *           "type": "botnet",
                     *           "last_reported": "2026-03-02T09:15:00.000Z",
                     *           "indicator_id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *           "value": "bad-host.example.com",
                     *           "match": "exact",
                     *           "status": "active",
                     *           "tlp": "amber"
                     *         }
                     *       ],
                     *       "whois": {
                     *         "domain": "example.com",
                     *         "registrar": "Example Registrar",
                     *         "registrant_name": null,
                     *         "abuse_email": "abuse@example.net",
                     *         "created_date": "2026-02-20T11:02:00.000Z",
                     *         "updated_date": null,
                     *         "expires_date": "2027-02-20T11:02:00.000Z",
                     *         "name_servers": [
                     *           "ns1.example.net"
                     *         ],
                     *         "statuses": [
                     *           "active"
                     *         ]
                     *       },
                     *       "dns": {
                     *         "a_records": [
                     *           "203.0.113.9"
                     *         ],
                     *         "aaaa_records": [],
                     *         "mx_records": [],
                     *         "ns_records": []
                     *       },
                     *       "ssl_certificate": {
                     *         "issuer": null,
                     *         "valid_from": null,
                     *         "valid_to": null,
                     *         "san": null
                     *       },
                     *       "is_sinkhole": false,
                     *       "is_dga": false,
                     *       "unavailable": {
                     *         "ssl_certificate": "Reading it would contact the host."
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["DomainIntelligence"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getHashIntelligence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description An MD5, SHA-1 or SHA-256 hash.
                 * @example 5d41402abc4b2a76b9719d911017c592
                 */
                hash: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is known. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "hash": "5d41402abc4b2a76b9719d911017c592",
                     *       "hash_type": "md5",
                     *       "found": true,
                     *       "status": "active",
                     *       "reputation_score": 80,
                     *       "allowlisted_by": null,
                     *       "stale_sources": [],
                     *       "threat_indicators": [
                     *         {
                     *           "source": "incident-notes",
                     *           "type": "malware",
                     *           "last_reported": "2026-03-02T09:15:00.000Z",
                     *           "indicator_id": "7c1e9b04d2a85f36e0b7c4918a3d5f62",
                     *           "value": "5d41402abc4b2a76b9719d911017c592",
                     *           "match": "exact",
                     *           "status": "active",
                     *           "tlp": "amber"
                     *         }
                     *       ],
                     *       "threat_level": "malware",
                     *       "confidence": 0.8,
                     *       "first_submission": "2026-02-27T18:40:12.000Z",
                     *       "last_analysis": "2026-03-02T09:15:00.000Z",
                     *       "detections": null,
                     *       "submissions": 1,
                     *       "file_name": "invoice.exe",
                     *       "file_size": 48128,
                     *       "file_type": "exe",
                     *       "magic": "application/x-dosexec",
                     *       "threat_names": [
                     *         "ExampleLoader"
                     *       ],
                     *       "file_tags": [
                     *         "exe"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["HashIntelligence"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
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
                limit?: components["parameters"]["DataLimit"];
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
                     *           "name": "partner-feed",
                     *           "description": "Shared by our sector's CERT.",
                     *           "source_type": "commercial",
                     *           "kind": "url",
                     *           "is_public": false,
                     *           "url": "https://feeds.example.net/indicators.csv",
                     *           "enabled": true,
                     *           "refresh_minutes": 60,
                     *           "format": null,
                     *           "columns": null,
                     *           "threat_level": null,
                     *           "retires_missing": false,
                     *           "tlp": null,
                     *           "last_update": "2026-03-02T09:15:00.000Z",
                     *           "indicators_count": 28114,
                     *           "reliability_score": 0.8,
                     *           "health": {
                     *             "status": "ok",
                     *             "is_stale": false,
                     *             "is_refreshing": false,
                     *             "last_success": "2026-03-02T09:15:00.000Z",
                     *             "last_error": null,
                     *             "last_error_at": null,
                     *             "failures": 0,
                     *             "next_refresh": "2026-03-02T10:15:00.000Z",
                     *             "last_import_id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63"
                     *           }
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
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createSource: {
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
                 *       "name": "partner-feed",
                 *       "url": "https://feeds.example.net/indicators.csv",
                 *       "refresh_minutes": 60
                 *     }
                 */
                "application/json": components["schemas"]["NewSource"];
            };
        };
        responses: {
            /** @description The source. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *       "name": "partner-feed",
                     *       "description": "Shared by our sector's CERT.",
                     *       "source_type": "commercial",
                     *       "kind": "url",
                     *       "is_public": false,
                     *       "url": "https://feeds.example.net/indicators.csv",
                     *       "enabled": true,
                     *       "refresh_minutes": 60,
                     *       "format": null,
                     *       "columns": null,
                     *       "threat_level": null,
                     *       "retires_missing": false,
                     *       "tlp": null,
                     *       "last_update": "2026-03-02T09:15:00.000Z",
                     *       "indicators_count": 28114,
                     *       "reliability_score": 0.8,
                     *       "health": {
                     *         "status": "ok",
                     *         "is_stale": false,
                     *         "is_refreshing": false,
                     *         "last_success": "2026-03-02T09:15:00.000Z",
                     *         "last_error": null,
                     *         "last_error_at": null,
                     *         "failures": 0,
                     *         "next_refresh": "2026-03-02T10:15:00.000Z",
                     *         "last_import_id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Source"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The source's id.
                 * @example 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                 */
                source_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The source. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *       "name": "partner-feed",
                     *       "description": "Shared by our sector's CERT.",
                     *       "source_type": "commercial",
                     *       "kind": "url",
                     *       "is_public": false,
                     *       "url": "https://feeds.example.net/indicators.csv",
                     *       "enabled": true,
                     *       "refresh_minutes": 60,
                     *       "format": null,
                     *       "columns": null,
                     *       "threat_level": null,
                     *       "retires_missing": false,
                     *       "tlp": null,
                     *       "last_update": "2026-03-02T09:15:00.000Z",
                     *       "indicators_count": 28114,
                     *       "reliability_score": 0.8,
                     *       "health": {
                     *         "status": "ok",
                     *         "is_stale": false,
                     *         "is_refreshing": false,
                     *         "last_success": "2026-03-02T09:15:00.000Z",
                     *         "last_error": null,
                     *         "last_error_at": null,
                     *         "failures": 0,
                     *         "next_refresh": "2026-03-02T10:15:00.000Z",
                     *         "last_import_id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Source"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The source's id.
                 * @example 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                 */
                source_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The source is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The source's id.
                 * @example 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                 */
                source_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reliability_score": 0.9
                 *     }
                 */
                "application/json": components["schemas"]["SourceChanges"];
            };
        };
        responses: {
            /** @description The source. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *       "name": "partner-feed",
                     *       "description": "Shared by our sector's CERT.",
                     *       "source_type": "commercial",
                     *       "kind": "url",
                     *       "is_public": false,
                     *       "url": "https://feeds.example.net/indicators.csv",
                     *       "enabled": true,
                     *       "refresh_minutes": 60,
                     *       "format": null,
                     *       "columns": null,
                     *       "threat_level": null,
                     *       "retires_missing": false,
                     *       "tlp": null,
                     *       "last_update": "2026-03-02T09:15:00.000Z",
                     *       "indicators_count": 28114,
                     *       "reliability_score": 0.8,
                     *       "health": {
                     *         "status": "ok",
                     *         "is_stale": false,
                     *         "is_refreshing": false,
                     *         "last_success": "2026-03-02T09:15:00.000Z",
                     *         "last_error": null,
                     *         "last_error_at": null,
                     *         "failures": 0,
                     *         "next_refresh": "2026-03-02T10:15:00.000Z",
                     *         "last_import_id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Source"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    refreshSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The source's id.
                 * @example 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                 */
                source_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The source. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-a3f8-7d62-b4c9-18f5d6e03a27",
                     *       "name": "partner-feed",
                     *       "description": "Shared by our sector's CERT.",
                     *       "source_type": "commercial",
                     *       "kind": "url",
                     *       "is_public": false,
                     *       "url": "https://feeds.example.net/indicators.csv",
                     *       "enabled": true,
                     *       "refresh_minutes": 60,
                     *       "format": null,
                     *       "columns": null,
                     *       "threat_level": null,
                     *       "retires_missing": false,
                     *       "tlp": null,
                     *       "last_update": "2026-03-02T09:15:00.000Z",
                     *       "indicators_count": 28114,
                     *       "reliability_score": 0.8,
                     *       "health": {
                     *         "status": "ok",
                     *         "is_stale": false,
                     *         "is_refreshing": false,
                     *         "last_success": "2026-03-02T09:15:00.000Z",
                     *         "last_error": null,
                     *         "last_error_at": null,
                     *         "failures": 0,
                     *         "next_refresh": "2026-03-02T10:15:00.000Z",
                     *         "last_import_id": "019b5401-a3f8-7d62-9b15-e07c4a8d2f63"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Source"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    streamSource: {
        parameters: {
            query?: {
                /**
                 * @description Only what was added after this time. By default, the last 24 hours.
                 * @example 2026-03-01T00:00:00Z
                 */
                since?: components["schemas"]["Time"];
                /**
                 * @description Stay open, and send what is added later.
                 * @example false
                 */
                follow?: boolean;
            };
            header?: never;
            path: {
                /**
                 * @description The source's id.
                 * @example 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                 */
                source_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The indicators. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example {"value":"203.0.113.9","type":"ipv4","threat":"botnet","timestamp":"2026-03-02T09:15:00.000Z","status":"active","tlp":"amber"} */
                    "application/x-ndjson": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listPublicFeeds: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The catalog. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "key": "spamhaus-drop-v4",
                     *         "name": "Spamhaus DROP (IPv4)",
                     *         "description": "Networks that criminals own or have hijacked.",
                     *         "terms": "Free to use, with credit to The Spamhaus Project.",
                     *         "homepage": "https://www.spamhaus.org/blocklists/do-not-route-or-peer/",
                     *         "needs_key": false,
                     *         "has_key": false,
                     *         "enabled": false
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["PublicFeed"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    removePublicFeed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The feed's key in the catalog.
                 * @example spamhaus-drop-v4
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Nothing of it is stored. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updatePublicFeed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The feed's key in the catalog.
                 * @example spamhaus-drop-v4
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "enabled": true
                 *     }
                 */
                "application/json": components["schemas"]["PublicFeedChanges"];
            };
        };
        responses: {
            /** @description The feed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "key": "spamhaus-drop-v4",
                     *       "name": "Spamhaus DROP (IPv4)",
                     *       "description": "Networks that criminals own or have hijacked.",
                     *       "terms": "Free to use, with credit to The Spamhaus Project.",
                     *       "homepage": "https://www.spamhaus.org/blocklists/do-not-route-or-peer/",
                     *       "needs_key": false,
                     *       "has_key": false,
                     *       "enabled": false
                     *     }
                     */
                    "application/json": components["schemas"]["PublicFeed"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    refreshPublicFeed: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The feed's key in the catalog.
                 * @example spamhaus-drop-v4
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The feed. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "key": "spamhaus-drop-v4",
                     *       "name": "Spamhaus DROP (IPv4)",
                     *       "description": "Networks that criminals own or have hijacked.",
                     *       "terms": "Free to use, with credit to The Spamhaus Project.",
                     *       "homepage": "https://www.spamhaus.org/blocklists/do-not-route-or-peer/",
                     *       "needs_key": false,
                     *       "has_key": false,
                     *       "enabled": false
                     *     }
                     */
                    "application/json": components["schemas"]["PublicFeed"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    checkAllowLists: {
        parameters: {
            query: {
                /**
                 * @description An indicator.
                 * @example 203.0.113.0/24
                 */
                value: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lists. The team's own entries are `team`, and its assets' addresses `assets`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "lists": [
                     *         {
                     *           "name": "assets",
                     *           "match": "none",
                     *           "ranges": []
                     *         },
                     *         {
                     *           "name": "Public DNS resolvers",
                     *           "match": "part",
                     *           "ranges": [
                     *             "203.0.113.53"
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["AllowListChecks"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listAllowed: {
        parameters: {
            query?: {
                /**
                 * @description Only entries of this origin.
                 * @example team
                 */
                origin?: "team" | "asset";
                /**
                 * @description Only the entries of exactly this value, in Merlon's spelling.
                 * @example allowed.example
                 */
                value?: string;
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["DataLimit"];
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
            /** @description One page of entries. */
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
                     *           "id": "019b5401-b7c2-7e10-8a44-5d0c9f3e6b21",
                     *           "type": "domain",
                     *           "value": "payroll.example.org",
                     *           "origin": "team",
                     *           "asset_id": null,
                     *           "reason": "Our payroll provider.",
                     *           "created_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["AllowedValuePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    allowValue: {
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
                 *       "value": "payroll.example.org",
                 *       "reason": "Our payroll provider."
                 *     }
                 */
                "application/json": components["schemas"]["NewAllowedValue"];
            };
        };
        responses: {
            /** @description The entry. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-b7c2-7e10-8a44-5d0c9f3e6b21",
                     *       "type": "domain",
                     *       "value": "payroll.example.org",
                     *       "origin": "team",
                     *       "asset_id": null,
                     *       "reason": "Our payroll provider.",
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["AllowedValue"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    disallowValue: {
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
            /** @description The entry is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listWarninglists: {
        parameters: {
            query?: {
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["DataLimit"];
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
            /** @description One page of lists. */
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
                     *           "id": "019b5401-c9d1-7f3a-9e02-7b6a1c4d8e55",
                     *           "name": "Known resolvers",
                     *           "description": null,
                     *           "type": "cidr",
                     *           "version": "3",
                     *           "entries": 1,
                     *           "warnings": [],
                     *           "updated_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["WarninglistPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    importWarninglist: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {"name": "Known resolvers", "type": "cidr", "version": 3, "list": ["192.0.2.53/32"]} */
                "application/octet-stream": string;
                /**
                 * @example {
                 *       "file": "{\"name\": \"Known resolvers\", \"type\": \"cidr\", \"version\": 3, \"list\": [\"192.0.2.53/32\"]}\n"
                 *     }
                 */
                "multipart/form-data": components["schemas"]["MultipartUpload"];
            };
        };
        responses: {
            /** @description The list. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-c9d1-7f3a-9e02-7b6a1c4d8e55",
                     *       "name": "Known resolvers",
                     *       "description": null,
                     *       "type": "cidr",
                     *       "version": "3",
                     *       "entries": 1,
                     *       "warnings": [],
                     *       "updated_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Warninglist"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteWarninglist: {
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
            /** @description The list is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    searchTelemetry: {
        parameters: {
            query?: {
                /**
                 * @description An indicator finds the events that hold it, or an address or name within it. Any other text is searched for in `data`.
                 * @example bad-host.example.com
                 */
                q?: string;
                /**
                 * @description Only events with this text in `data`, even if it looks like an indicator.
                 * @example cdn
                 */
                contains?: string;
                /**
                 * @description Only this type.
                 * @example dns_query
                 */
                type?: components["schemas"]["TelemetryType"];
                /**
                 * @description Only from this sensor.
                 * @example resolver-1
                 */
                sensor_id?: string;
                /**
                 * @description Only events that did, or did not, match an indicator.
                 * @example true
                 */
                suspicious?: boolean;
                /**
                 * @description Only at or after this time.
                 * @example 2026-03-01T00:00:00Z
                 */
                since?: components["schemas"]["Time"];
                /**
                 * @description Only before this time.
                 * @example 2026-03-02T00:00:00Z
                 */
                until?: components["schemas"]["Time"];
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["DataLimit"];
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
            /** @description One page of events. */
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
                     *           "id": "019ca83d5e6093c1d07f5a2b84e6f1a0",
                     *           "type": "dns_query",
                     *           "sensor_id": "resolver-1",
                     *           "timestamp": "2026-03-01T07:12:44.000Z",
                     *           "received_at": "2026-03-01T07:12:46.000Z",
                     *           "data": {
                     *             "query": "cdn.bad-host.example.com",
                     *             "client": "10.0.4.17"
                     *           },
                     *           "is_suspicious": true
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["TelemetryEventPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    ingestTelemetry: {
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
                 *       "events": [
                 *         {
                 *           "type": "dns_query",
                 *           "sensor_id": "resolver-1",
                 *           "timestamp": "2026-03-01T07:12:44Z",
                 *           "data": {
                 *             "query": "cdn.bad-host.example.com",
                 *             "client": "10.0.4.17"
                 *           }
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["TelemetryBatch"];
            };
        };
        responses: {
            /** @description What became of the events. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "ingested": 1,
                     *       "errors": 0,
                     *       "duplicates": 0,
                     *       "suspicious": 1,
                     *       "rejected": [],
                     *       "message": "1 event was ingested."
                     *     }
                     */
                    "application/json": components["schemas"]["TelemetryReceipt"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTelemetryStatistics: {
        parameters: {
            query?: {
                /**
                 * @description How far back to count.
                 * @example 24h
                 */
                time_range?: "1h" | "24h" | "7d" | "30d";
                /**
                 * @description Only from this sensor.
                 * @example resolver-1
                 */
                sensor_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "time_range": "24h",
                     *       "total_events": 5120,
                     *       "events_by_type": {
                     *         "dns_query": 5120
                     *       },
                     *       "active_sensors": 1,
                     *       "events_per_sensor": 5120,
                     *       "events_by_sensor": {
                     *         "resolver-1": 5120
                     *       },
                     *       "suspicious_events": 2,
                     *       "silent_sensors": [
                     *         "branch-firewall"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["TelemetryStatistics"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listSensors: {
        parameters: {
            query?: {
                /**
                 * @description Only sensors that are, or are not, silent.
                 * @example true
                 */
                silent?: boolean;
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["DataLimit"];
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
            /** @description One page of sensors. */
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
                     *           "id": "branch-firewall",
                     *           "first_seen": "2026-01-12T08:00:03.000Z",
                     *           "last_seen": "2026-02-27T22:41:10.000Z",
                     *           "is_silent": true
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["SensorPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    forgetSensor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The sensor's id.
                 * @example branch-firewall
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sensor is no longer listed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getDataSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "expiry_days": {
                     *         "ipv4": 30,
                     *         "ipv6": 30,
                     *         "cidr": 90,
                     *         "domain": 180,
                     *         "url": 90,
                     *         "md5": null,
                     *         "sha1": null,
                     *         "sha256": null,
                     *         "email": 180
                     *       },
                     *       "telemetry_days": 30,
                     *       "silent_after_minutes": 60
                     *     }
                     */
                    "application/json": components["schemas"]["DataSettings"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateDataSettings: {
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
                 *       "expiry_days": {
                 *         "ipv4": 14
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["DataSettingsChanges"];
            };
        };
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "expiry_days": {
                     *         "ipv4": 30,
                     *         "ipv6": 30,
                     *         "cidr": 90,
                     *         "domain": 180,
                     *         "url": 90,
                     *         "md5": null,
                     *         "sha1": null,
                     *         "sha256": null,
                     *         "email": 180
                     *       },
                     *       "telemetry_days": 30,
                     *       "silent_after_minutes": 60
                     *     }
                     */
                    "application/json": components["schemas"]["DataSettings"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    discoverTaxii: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Merlon",
                     *       "default": "/api/v1/data/taxii2/intel/",
                     *       "api_roots": [
                     *         "/api/v1/data/taxii2/intel/"
                     *       ]
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiDiscovery"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTaxiiRoot: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The API root. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Merlon",
                     *       "versions": [
                     *         "application/taxii+json;version=2.1"
                     *       ],
                     *       "max_content_length": 1
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiRoot"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listTaxiiCollections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The collections. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "collections": [
                     *         {
                     *           "id": "5b1d7e42-9c3a-4f68-8d20-6a4e1f9b3c75",
                     *           "alias": "green",
                     *           "title": "Indicators up to TLP:GREEN",
                     *           "can_read": true,
                     *           "can_write": false,
                     *           "media_types": [
                     *             "application/stix+json;version=2.1"
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiCollections"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTaxiiCollection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The collection's id or alias.
                 * @example green
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The collection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5b1d7e42-9c3a-4f68-8d20-6a4e1f9b3c75",
                     *       "alias": "green",
                     *       "title": "Indicators up to TLP:GREEN",
                     *       "can_read": true,
                     *       "can_write": false,
                     *       "media_types": [
                     *         "application/stix+json;version=2.1"
                     *       ]
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiCollection"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listTaxiiObjects: {
        parameters: {
            query?: {
                /**
                 * @description Only what was added or changed after this time.
                 * @example 2026-03-01T00:00:00Z
                 */
                added_after?: components["schemas"]["Time"];
                /**
                 * @description How many to return. More than 1,000 is read as 1,000.
                 * @example 100
                 */
                limit?: number;
                /**
                 * @description The `next` of the page before.
                 * @example 0-0
                 */
                next?: string;
                /**
                 * @description Only these ids, with commas between them.
                 * @example indicator--8e2e2d2b-17d4-4cbf-938f-98ee46b3cd3f
                 */
                "match[id]"?: string;
                /**
                 * @description Only these types. Every object is an `indicator`.
                 * @example indicator
                 */
                "match[type]"?: string;
                /**
                 * @description Only these versions. The latest alone is kept.
                 * @example last
                 */
                "match[version]"?: string;
                /**
                 * @description Only these versions of STIX.
                 * @example 2.1
                 */
                "match[spec_version]"?: string;
            };
            header?: never;
            path: {
                /**
                 * @description The collection's id or alias.
                 * @example green
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of objects. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "more": false,
                     *       "objects": [
                     *         {
                     *           "type": "indicator",
                     *           "spec_version": "2.1",
                     *           "id": "indicator--8e2e2d2b-17d4-4cbf-938f-98ee46b3cd3f",
                     *           "created": "2026-03-02T09:15:00.000Z",
                     *           "modified": "2026-03-02T09:15:00.000Z",
                     *           "pattern": "[ipv4-addr:value = '203.0.113.9']",
                     *           "pattern_type": "stix",
                     *           "valid_from": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiEnvelope"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTaxiiManifest: {
        parameters: {
            query?: {
                /**
                 * @description Only what was added or changed after this time.
                 * @example 2026-03-01T00:00:00Z
                 */
                added_after?: components["schemas"]["Time"];
                /**
                 * @description How many to return. More than 1,000 is read as 1,000.
                 * @example 100
                 */
                limit?: number;
                /**
                 * @description The `next` of the page before.
                 * @example 0-0
                 */
                next?: string;
                /**
                 * @description Only these ids, with commas between them.
                 * @example indicator--8e2e2d2b-17d4-4cbf-938f-98ee46b3cd3f
                 */
                "match[id]"?: string;
                /**
                 * @description Only these types. Every object is an `indicator`.
                 * @example indicator
                 */
                "match[type]"?: string;
                /**
                 * @description Only these versions. The latest alone is kept.
                 * @example last
                 */
                "match[version]"?: string;
                /**
                 * @description Only these versions of STIX.
                 * @example 2.1
                 */
                "match[spec_version]"?: string;
            };
            header?: never;
            path: {
                /**
                 * @description The collection's id or alias.
                 * @example green
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of the manifest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "more": false,
                     *       "objects": [
                     *         {
                     *           "id": "indicator--8e2e2d2b-17d4-4cbf-938f-98ee46b3cd3f",
                     *           "date_added": "2026-03-02T09:15:00.000Z",
                     *           "version": "2026-03-02T09:15:00.000Z",
                     *           "media_type": "application/stix+json;version=2.1"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiEnvelope"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTaxiiObject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The collection's id or alias.
                 * @example green
                 */
                id: string;
                /**
                 * @description The object's STIX id.
                 * @example indicator--8e2e2d2b-17d4-4cbf-938f-98ee46b3cd3f
                 */
                object_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The object. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "more": false,
                     *       "objects": [
                     *         {
                     *           "type": "indicator",
                     *           "spec_version": "2.1",
                     *           "id": "indicator--8e2e2d2b-17d4-4cbf-938f-98ee46b3cd3f",
                     *           "created": "2026-03-02T09:15:00.000Z",
                     *           "modified": "2026-03-02T09:15:00.000Z",
                     *           "pattern": "[ipv4-addr:value = '203.0.113.9']",
                     *           "pattern_type": "stix",
                     *           "valid_from": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiEnvelope"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listTaxiiVersions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The collection's id or alias.
                 * @example green
                 */
                id: string;
                /**
                 * @description The object's STIX id.
                 * @example indicator--8e2e2d2b-17d4-4cbf-938f-98ee46b3cd3f
                 */
                object_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The versions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "more": false,
                     *       "versions": [
                     *         "2026-03-02T09:15:00.000Z"
                     *       ]
                     *     }
                     */
                    "application/taxii+json": components["schemas"]["TaxiiVersions"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["Failure"];
            429: components["responses"]["TooManyRequests"];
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
                format?: components["schemas"]["FeedFormat"];
                /**
                 * @description Which columns of a CSV hold what, where their headers do not tell.
                 * @example value=1
                 */
                columns?: components["schemas"]["ColumnMap"];
                /**
                 * @description The threat of the entries for which the file states none.
                 * @example others
                 */
                threat_level?: components["schemas"]["Threat"];
                /**
                 * @description The marking of the file's entries, unless it states a stricter one.
                 * @example amber
                 */
                tlp?: components["schemas"]["Tlp"];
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
                     *       "withdrawn": 0,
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
                     *       "withdrawn": null,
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
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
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
                     *       "withdrawn": 0,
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
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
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
    lookUpCves: {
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
                 *       "cve_ids": [
                 *         "CVE-2021-44228"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CveLookup"];
            };
        };
        responses: {
            /** @description The facts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "loaded": [
                     *         "kev",
                     *         "epss"
                     *       ],
                     *       "results": [
                     *         {
                     *           "cve_id": "CVE-2021-44228",
                     *           "kev": {
                     *             "date_added": "2021-12-10",
                     *             "due_date": "2021-12-24",
                     *             "is_ransomware": true,
                     *             "vendor": "Apache",
                     *             "product": "Log4j2"
                     *           },
                     *           "epss": {
                     *             "score": 0.944,
                     *             "percentile": 0.999
                     *           },
                     *           "record": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CveFactsList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listNewestExploited: {
        parameters: {
            query?: {
                /**
                 * @description How many to return.
                 * @example 10
                 */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The entries, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "cve_id": "CVE-2021-44228",
                     *         "kev": {
                     *           "date_added": "2021-12-10",
                     *           "due_date": "2021-12-24",
                     *           "is_ransomware": true,
                     *           "vendor": "Apache",
                     *           "product": "Log4j2"
                     *         }
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ExploitedCve"][];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCveSources: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The three sources. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "name": "kev",
                     *         "enabled": true,
                     *         "url": "https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json",
                     *         "records": 1404,
                     *         "as_of": "2026-03-01T17:04:19.979Z",
                     *         "last_success": "2026-03-02T09:15:00.000Z",
                     *         "last_error": null
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["CveSource"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateCveSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The source's name.
                 * @example kev
                 */
                name: components["schemas"]["CveSourceName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "enabled": false
                 *     }
                 */
                "application/json": components["schemas"]["CveSourceChanges"];
            };
        };
        responses: {
            200: components["responses"]["CveSourceReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    refreshCveSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The source's name.
                 * @example kev
                 */
                name: components["schemas"]["CveSourceName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: components["responses"]["CveSourceReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    importCveFacts: {
        parameters: {
            query?: {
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
                /** @example {"catalogVersion": "2026.03.01", "count": 1, "vulnerabilities": [{"cveID": "CVE-2021-44228", "dateAdded": "2021-12-10", "dueDate": "2021-12-24"}]} */
                "application/octet-stream": string;
                /**
                 * @example {
                 *       "file": "{\"catalogVersion\": \"2026.03.01\", \"count\": 1, \"vulnerabilities\": [{\"cveID\": \"CVE-2021-44228\", \"dateAdded\": \"2021-12-10\", \"dueDate\": \"2021-12-24\"}]}"
                 *     }
                 */
                "multipart/form-data": components["schemas"]["MultipartUpload"];
            };
        };
        responses: {
            201: components["responses"]["CveImportReply"];
            202: components["responses"]["CveImportReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCveImport: {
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
            200: components["responses"]["CveImportReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getConsole: {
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
                    /** @example <!doctype html><title>Merlon</title> */
                    "text/html": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getConsoleFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The file's name.
                 * @example licenses.md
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
                    /** @example # Licenses */
                    "text/plain": string;
                    /** @example export {}; */
                    "text/javascript": string;
                    /** @example body { margin: 0; } */
                    "text/css": string;
                };
            };
            404: components["responses"]["NotFound"];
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
    getLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Alive"];
            default: components["responses"]["Failure"];
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ready"];
            default: components["responses"]["Failure"];
        };
    };
    getPrometheusMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Exposition"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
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
                 * @description Leaves out the cloud resources that are no live instance.
                 * @example true
                 */
                scannable?: boolean;
                /**
                 * @description Only assets with this address or host name, a cloud resource's among them.
                 * @example 192.0.2.10
                 */
                address?: string;
                /**
                 * @description Text in the name, host name, address or owner, in any case.
                 * @example web
                 */
                q?: string;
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
                     *           "criticality": "high",
                     *           "exposure": "internet",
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
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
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
                     *       "criticality": "high",
                     *       "exposure": "internet",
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
            429: components["responses"]["FlatTooManyRequests"];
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
                     *       "criticality": "high",
                     *       "exposure": "internet",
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
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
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
                     *       "criticality": "high",
                     *       "exposure": "internet",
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
            429: components["responses"]["FlatTooManyRequests"];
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
            429: components["responses"]["FlatTooManyRequests"];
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
                severity?: components["parameters"]["FilterSeverity"];
                /**
                 * @description Only this status. With `asset_id`, it is the status on that asset.
                 * @example open
                 */
                status?: components["parameters"]["FilterStatus"];
                /**
                 * @description Only vulnerabilities that occur on this asset.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                asset_id?: components["parameters"]["FilterAsset"];
                /**
                 * @description Only scores of at least this.
                 * @example 7
                 */
                cvss_score_min?: components["parameters"]["FilterCvssScoreMin"];
                /**
                 * @description Only scores of at most this.
                 * @example 10
                 */
                cvss_score_max?: components["parameters"]["FilterCvssScoreMax"];
                /**
                 * @description Only those for which a scanner does, or does not, report an exploit.
                 * @example true
                 */
                has_exploit?: components["parameters"]["FilterHasExploit"];
                /**
                 * @description Only those that CISA's catalog does, or does not, list.
                 * @example true
                 */
                is_kev?: components["parameters"]["FilterIsKev"];
                /**
                 * @description A CVE id, another identifier or an alias.
                 * @example CVE-2023-4863
                 */
                cve?: components["parameters"]["FilterCve"];
                /**
                 * @description A package's whole name.
                 * @example libwebp7
                 */
                package?: components["parameters"]["FilterPackage"];
                /**
                 * @description A tag of the vulnerability, or of an asset that has it.
                 * @example production
                 */
                tag?: components["parameters"]["FilterTag"];
                /**
                 * @description Only those assigned to this person.
                 * @example ops@example.com
                 */
                assigned_to?: components["parameters"]["FilterAssignedTo"];
                /**
                 * @description Only those whose status is, or is not, `open` or `in_progress`. With `asset_id`, on that asset.
                 * @example true
                 */
                is_open?: components["parameters"]["FilterOpen"];
                /**
                 * @description Only those that are, or are not, open past their deadline.
                 * @example false
                 */
                overdue?: components["parameters"]["FilterOverdue"];
                /**
                 * @description Text in the identifier, aliases, title or description.
                 * @example overflow
                 */
                q?: components["parameters"]["FilterQ"];
                /**
                 * @description With `risk` the open ones come first, riskiest first; with `deadline`, the soonest.
                 * @example risk
                 */
                sort?: "severity" | "risk" | "deadline" | "newest" | "oldest";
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
                     *           "priority": "immediate",
                     *           "risk_score": 89,
                     *           "risk_reasons": [
                     *             {
                     *               "points": 44,
                     *               "reason": "Severity high, CVSS 8.8"
                     *             },
                     *             {
                     *               "points": 30,
                     *               "reason": "Exploited in the wild (CISA KEV)"
                     *             },
                     *             {
                     *               "points": 10,
                     *               "reason": "On an asset that faces the internet"
                     *             },
                     *             {
                     *               "points": 5,
                     *               "reason": "On an asset of high criticality"
                     *             }
                     *           ],
                     *           "is_kev": true,
                     *           "epss_score": 0.94,
                     *           "scanners": [
                     *             "nessus",
                     *             "trivy"
                     *           ],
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
                     *           "remediation_deadline": "2026-04-01T09:15:00.000Z",
                     *           "is_overdue": false,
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
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    createVulnerability: {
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
                 *       "asset_id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                 *       "title": "Default password on the admin page",
                 *       "severity": "high",
                 *       "port": 443
                 *     }
                 */
                "application/json": components["schemas"]["NewVulnerability"];
            };
        };
        responses: {
            201: components["responses"]["VulnerabilityReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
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
            200: components["responses"]["VulnerabilityReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    updateVulnerability: {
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
                 *       "status": "in_progress",
                 *       "assigned_to": "ops@example.com",
                 *       "remediation_notes": "Waiting for the next image."
                 *     }
                 */
                "application/json": components["schemas"]["Triage"];
            };
        };
        responses: {
            200: components["responses"]["VulnerabilityReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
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
                     *           "justification": null,
                     *           "decision": null,
                     *           "reason": null,
                     *           "decided_by": null,
                     *           "decided_at": null,
                     *           "accepted_by": null,
                     *           "accepted_until": null,
                     *           "closed_at": null,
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
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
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
                 * @description Overrides detection; `trivy` and `nessus` are short for the first two. An empty file counts as a clean scan only when this is given.
                 * @example trivy-json
                 */
                format?: "trivy-json" | "nessus-xml" | "tenable-csv" | "openvas-xml" | "openvas-csv" | "nmap-xml" | "grype-json" | "sarif" | "nuclei-json" | "zap-json" | "zap-xml" | "cyclonedx-json" | "cyclonedx-xml" | "osv-scanner-json" | "prowler-ocsf" | "generic-csv" | "generic-json" | "merlon-tool" | "trivy" | "nessus";
                /**
                 * @description Report what would change, and change nothing.
                 * @example false
                 */
                dry_run?: boolean;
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
                     *       "dry_run": false,
                     *       "changes": [
                     *         {
                     *           "change": "created",
                     *           "identifier": "CVE-2023-4863",
                     *           "severity": "high",
                     *           "asset": "shop:1.0",
                     *           "place": "libwebp7"
                     *         }
                     *       ],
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
                     *       "dry_run": false,
                     *       "changes": [],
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
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    saveToolRun: {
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
                 *       "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                 *       "target": "shop"
                 *     }
                 */
                "application/json": components["schemas"]["ToolRunToSave"];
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
                     *       "dry_run": false,
                     *       "changes": [
                     *         {
                     *           "change": "created",
                     *           "identifier": "CVE-2023-4863",
                     *           "severity": "high",
                     *           "asset": "shop:1.0",
                     *           "place": "libwebp7"
                     *         }
                     *       ],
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
                     *       "status": "completed",
                     *       "target": "shop",
                     *       "format": "trivy-json",
                     *       "records": 1,
                     *       "assets": 1,
                     *       "created": 1,
                     *       "unchanged": 0,
                     *       "reopened": 0,
                     *       "closed": 0,
                     *       "dry_run": false,
                     *       "changes": [
                     *         {
                     *           "change": "created",
                     *           "identifier": "CVE-2023-4863",
                     *           "severity": "high",
                     *           "asset": "shop:1.0",
                     *           "place": "libwebp7"
                     *         }
                     *       ],
                     *       "warnings": [],
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": "2026-03-02T09:15:00.420Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ReportImport"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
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
                     *       "dry_run": false,
                     *       "changes": [
                     *         {
                     *           "change": "created",
                     *           "identifier": "CVE-2023-4863",
                     *           "severity": "high",
                     *           "asset": "shop:1.0",
                     *           "place": "libwebp7"
                     *         }
                     *       ],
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
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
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
    listSoftware: {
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
                 * @description A part of the name.
                 * @example webp
                 */
                q?: string;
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
            /** @description One page of components. */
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
                     *           "name": "libwebp7",
                     *           "version": "1.2.4-0.2",
                     *           "type": "deb",
                     *           "purl": "pkg:deb/debian/libwebp7@1.2.4-0.2",
                     *           "first_seen": "2026-03-02T09:15:00.000Z"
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
                    "application/json": components["schemas"]["ComponentPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listServices: {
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
            /** @description One page of services. */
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
                     *           "port": 443,
                     *           "protocol": "tcp",
                     *           "name": "https",
                     *           "product": "nginx",
                     *           "version": "1.24.0",
                     *           "scanner": "nmap",
                     *           "first_seen": "2026-03-02T09:15:00.000Z"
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
                    "application/json": components["schemas"]["ServicePage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    scanAsset: {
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
                 *       "scanner_id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                 *       "scan_profile": "quick",
                 *       "schedule": "immediate"
                 *     }
                 */
                "application/json": components["schemas"]["ScanRequest"];
            };
        };
        responses: {
            202: components["responses"]["ScanJobReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    exportVulnerabilities: {
        parameters: {
            query?: {
                /**
                 * @description A table, or SARIF 2.1.0.
                 * @example csv
                 */
                format?: "csv" | "sarif";
                /**
                 * @description Only this severity.
                 * @example high
                 */
                severity?: components["parameters"]["FilterSeverity"];
                /**
                 * @description Only this status. With `asset_id`, it is the status on that asset.
                 * @example open
                 */
                status?: components["parameters"]["FilterStatus"];
                /**
                 * @description Only vulnerabilities that occur on this asset.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                asset_id?: components["parameters"]["FilterAsset"];
                /**
                 * @description Only scores of at least this.
                 * @example 7
                 */
                cvss_score_min?: components["parameters"]["FilterCvssScoreMin"];
                /**
                 * @description Only scores of at most this.
                 * @example 10
                 */
                cvss_score_max?: components["parameters"]["FilterCvssScoreMax"];
                /**
                 * @description Only those for which a scanner does, or does not, report an exploit.
                 * @example true
                 */
                has_exploit?: components["parameters"]["FilterHasExploit"];
                /**
                 * @description Only those that CISA's catalog does, or does not, list.
                 * @example true
                 */
                is_kev?: components["parameters"]["FilterIsKev"];
                /**
                 * @description A CVE id, another identifier or an alias.
                 * @example CVE-2023-4863
                 */
                cve?: components["parameters"]["FilterCve"];
                /**
                 * @description A package's whole name.
                 * @example libwebp7
                 */
                package?: components["parameters"]["FilterPackage"];
                /**
                 * @description A tag of the vulnerability, or of an asset that has it.
                 * @example production
                 */
                tag?: components["parameters"]["FilterTag"];
                /**
                 * @description Only those assigned to this person.
                 * @example ops@example.com
                 */
                assigned_to?: components["parameters"]["FilterAssignedTo"];
                /**
                 * @description Only those whose status is, or is not, `open` or `in_progress`. With `asset_id`, on that asset.
                 * @example true
                 */
                is_open?: components["parameters"]["FilterOpen"];
                /**
                 * @description Only those that are, or are not, open past their deadline.
                 * @example false
                 */
                overdue?: components["parameters"]["FilterOverdue"];
                /**
                 * @description Text in the identifier, aliases, title or description.
                 * @example overflow
                 */
                q?: components["parameters"]["FilterQ"];
                /**
                 * @description The period's first day, in UTC.
                 * @example 2026-03-01
                 */
                from?: components["parameters"]["From"];
                /**
                 * @description The period's last day, in UTC.
                 * @example 2026-03-31
                 */
                to?: components["parameters"]["To"];
            };
            header?: never;
            path?: never;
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
                    /**
                     * @example identifier,title,priority,risk_score,is_kev,epss_score,assigned_to,remediation_deadline,severity,status,cvss_score,asset_name,ip_address,port,protocol,package,installed_version,fixed_version,location,fix,scanner,target,detected_at,closed_at,reason,vulnerability_id,id,reopened_at,decision,decided_by,decided_at,accepted_by,accepted_until
                     *     CVE-2023-4863,Heap buffer overflow in libwebp,immediate,89,true,0.94,,2026-04-01T09:15:00.000Z,high,open,8.8,web-01,192.0.2.10,,,libwebp7,1.2.4-0.2,1.2.4-0.2+deb12u1,,Upgrade libwebp7 to 1.2.4-0.2+deb12u1.,trivy,shop,2026-03-02T09:15:00.000Z,,,5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915,0f7a3c19-64d2-8b05-9e71-c82b5d40a6f3,,,,,,
                     */
                    "text/csv": string;
                    /**
                     * @example {
                     *       "version": "2.1.0",
                     *       "runs": []
                     *     }
                     */
                    "application/sarif+json": {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    updateVulnerabilities: {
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
                 *       "ids": [
                 *         "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915"
                 *       ],
                 *       "assigned_to": "ops@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["BulkTriage"];
            };
        };
        responses: {
            /** @description How many were changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "updated": 1
                     *     }
                     */
                    "application/json": components["schemas"]["BulkOutcome"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    assignVulnerability: {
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
                 *       "assigned_to": "ops@example.com",
                 *       "priority": "high",
                 *       "deadline_days": 7
                 *     }
                 */
                "application/json": components["schemas"]["Assignment"];
            };
        };
        responses: {
            200: components["responses"]["VulnerabilityReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    acceptRisk: {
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
                 *       "owner": "ciso@example.com",
                 *       "reason": "The host is retired in June.",
                 *       "expires_in_days": 90
                 *     }
                 */
                "application/json": components["schemas"]["RiskAcceptance"];
            };
        };
        responses: {
            200: components["responses"]["VulnerabilityReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listHistory: {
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
            /** @description One page of entries. */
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
                     *           "id": "019b5402-52b7-7a90-8f13-6d2e9c4a0b85",
                     *           "kind": "comment",
                     *           "text": "The vendor promises a patch next week.",
                     *           "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *           "email": "analyst@example.com",
                     *           "created_at": "2026-03-02T09:15:00.000Z"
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
                    "application/json": components["schemas"]["HistoryEntryPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    addComment: {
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
                 *       "text": "The vendor promises a patch next week."
                 *     }
                 */
                "application/json": components["schemas"]["NewComment"];
            };
        };
        responses: {
            /** @description The entry. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5402-52b7-7a90-8f13-6d2e9c4a0b85",
                     *       "kind": "comment",
                     *       "text": "The vendor promises a patch next week.",
                     *       "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *       "email": "analyst@example.com",
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["HistoryEntry"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["PolicyReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    setPolicy: {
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
                 *       "critical_days": 3
                 *     }
                 */
                "application/json": components["schemas"]["PolicyChanges"];
            };
        };
        responses: {
            200: components["responses"]["PolicyReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listFixes: {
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
                 * @description Only vulnerabilities that occur on this asset.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                asset_id?: components["parameters"]["FilterAsset"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of groups. */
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
                     *           "title": "Upgrade libwebp7",
                     *           "package": "libwebp7",
                     *           "fixed_versions": [
                     *             "1.2.4-0.2+deb12u1"
                     *           ],
                     *           "unfixed_count": 0,
                     *           "severity": "high",
                     *           "risk_score": 89,
                     *           "vulnerability_count": 1,
                     *           "occurrence_count": 1,
                     *           "asset_count": 1,
                     *           "vulnerability_ids": [
                     *             "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915"
                     *           ]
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
                    "application/json": components["schemas"]["FixPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getTrends: {
        parameters: {
            query?: {
                /**
                 * @description How many days to count, up to today or `to`.
                 * @example 7
                 */
                days?: number;
                /**
                 * @description The period's last day, in UTC.
                 * @example 2026-03-31
                 */
                to?: components["parameters"]["To"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures, oldest day first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "period_days": 1,
                     *       "days": [
                     *         {
                     *           "date": "2026-03-02",
                     *           "found": 12,
                     *           "resolved": 4,
                     *           "dismissed": 1,
                     *           "open": 87
                     *         }
                     *       ],
                     *       "time_to_fix": [
                     *         {
                     *           "severity": "high",
                     *           "resolved": 4,
                     *           "mean_days": 11.5,
                     *           "median_days": 9
                     *         }
                     *       ],
                     *       "overdue": 2
                     *     }
                     */
                    "application/json": components["schemas"]["Trends"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getExposure: {
        parameters: {
            query?: {
                /**
                 * @description A CVE's id.
                 * @example CVE-2021-44228
                 */
                cve?: string;
                /**
                 * @description A product's name, or a part of a package's or a service's.
                 * @example log4j
                 */
                product?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "cve_id": "CVE-2021-44228",
                     *       "is_kev": true,
                     *       "product": "Apache Log4j2",
                     *       "vulnerability_id": "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915",
                     *       "verdict": "exposed",
                     *       "summary": "A scanner found it on 1 asset(s), and 1 more may have it.",
                     *       "asset_count": 2,
                     *       "matches": [
                     *         {
                     *           "asset_id": "019b5401-6d21-7a43-9f05-2c7e8b1d4a60",
                     *           "asset_name": "web-01",
                     *           "owner": "Web team",
                     *           "exposure": "internet",
                     *           "basis": "finding",
                     *           "component": "log4j-core",
                     *           "version": "2.14.1"
                     *         },
                     *         {
                     *           "asset_id": "019b5401-6d21-7a43-9f05-2c7e8b1d4a61",
                     *           "asset_name": "billing",
                     *           "owner": null,
                     *           "exposure": null,
                     *           "basis": "same_name",
                     *           "component": "log4j-core",
                     *           "version": "2.13.2"
                     *         }
                     *       ],
                     *       "assets_without_inventory": 3,
                     *       "unchecked": [
                     *         "3 of 9 asset(s) have no whole list of their software."
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ExposureAnswer"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listUnscannedAssets: {
        parameters: {
            query?: {
                /**
                 * @description How old a scan may be.
                 * @example 30
                 */
                days?: number;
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
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of assets, by name. */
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
                     *           "id": "019b5401-6d21-7a43-9f05-2c7e8b1d4a60",
                     *           "name": "web-01",
                     *           "owner": "Web team",
                     *           "reason": "stale",
                     *           "last_scanned": "2026-01-05T02:41:07.000Z"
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
                    "application/json": components["schemas"]["UnscannedAssetPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    exportHistory: {
        parameters: {
            query?: {
                /**
                 * @description The period's first day, in UTC.
                 * @example 2026-03-01
                 */
                from?: components["parameters"]["From"];
                /**
                 * @description The period's last day, in UTC.
                 * @example 2026-03-31
                 */
                to?: components["parameters"]["To"];
            };
            header?: never;
            path?: never;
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
                    /**
                     * @example created_at,identifier,kind,email,text,vulnerability_id
                     *     2026-03-02T09:15:00.000Z,CVE-2023-4863,change,admin@example.com,Set the priority to: high,5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
                     */
                    "text/csv": string;
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listScanners: {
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
                 * @description Only this status.
                 * @example active
                 */
                status?: components["schemas"]["ConnectionStatus"];
                /**
                 * @description Only this type.
                 * @example vulnerability
                 */
                scanner_type?: components["schemas"]["ScannerType"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of scanners. */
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
                     *           "id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                     *           "name": "Office Nessus",
                     *           "description": null,
                     *           "scanner_type": "vulnerability",
                     *           "vendor": "Tenable",
                     *           "driver": "nessus",
                     *           "api_url": "https://nessus.example.com:8834",
                     *           "config": {
                     *             "scan_id": 12
                     *           },
                     *           "version": "10.8.3",
                     *           "status": "active",
                     *           "last_error": null,
                     *           "last_scan": "2026-03-02T09:15:00.000Z",
                     *           "total_scans": 14,
                     *           "license_status": null,
                     *           "license_expires": null,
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
                    "application/json": components["schemas"]["ScannerPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    createScanner: {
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
                 *       "name": "Office Nessus",
                 *       "scanner_type": "vulnerability",
                 *       "vendor": "Tenable",
                 *       "api_url": "https://nessus.example.com:8834",
                 *       "api_key": "accessKey=a1b2; secretKey=c3d4",
                 *       "config": {
                 *         "scan_id": 12
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewScanner"];
            };
        };
        responses: {
            201: components["responses"]["ScannerReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getScanner: {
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
            200: components["responses"]["ScannerReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    deleteScanner: {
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
            /** @description The scanner is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    updateScanner: {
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
                 *       "name": "Branch Nessus"
                 *     }
                 */
                "application/json": components["schemas"]["ScannerChanges"];
            };
        };
        responses: {
            200: components["responses"]["ScannerReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    testScanner: {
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
            /** @description The outcome. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "scanner_id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                     *       "status": "connected",
                     *       "version": "10.8.3",
                     *       "message": "Connected.",
                     *       "test_time": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ScannerTest"];
                };
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listScanJobs: {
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
                 * @description Only scans of this asset.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                asset_id?: string;
                /**
                 * @description Only this status.
                 * @example failed
                 */
                status?: components["schemas"]["ScanJobStatus"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of scan jobs. */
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
                     *           "id": "019b5402-7e08-7c31-95ab-0f3d8e6c2a14",
                     *           "asset_id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *           "scanner_id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                     *           "schedule_id": null,
                     *           "status": "queued",
                     *           "scan_profile": "quick",
                     *           "host": "192.0.2.10",
                     *           "progress": null,
                     *           "import_id": null,
                     *           "error": null,
                     *           "estimated_duration_minutes": 10,
                     *           "started_at": "2026-03-02T09:15:00.000Z",
                     *           "completed_at": null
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
                    "application/json": components["schemas"]["ScanJobPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getScanJob: {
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
            200: components["responses"]["ScanJobReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    deleteScanJob: {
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
            /** @description The scan job is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    cancelScanJob: {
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
            200: components["responses"]["ScanJobReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listScanSchedules: {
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
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of schedules. */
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
                     *           "id": "019b5402-8a61-7e47-b2c0-5d9f1a7e3b68",
                     *           "asset_id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *           "scanner_id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                     *           "scan_profile": "full",
                     *           "schedule": "weekly",
                     *           "next_run_at": "2026-03-09T09:15:00.000Z",
                     *           "created_at": "2026-03-02T09:15:00.000Z"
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
                    "application/json": components["schemas"]["ScanSchedulePage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    deleteScanSchedule: {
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
            /** @description The schedule is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    updateScanSchedule: {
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
                 *       "schedule": "weekly"
                 *     }
                 */
                "application/json": components["schemas"]["ScheduleChanges"];
            };
        };
        responses: {
            /** @description The schedule. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5402-8a61-7e47-b2c0-5d9f1a7e3b68",
                     *       "asset_id": "019b5401-7c2e-7a41-9d53-2f6c1b8e4a70",
                     *       "scanner_id": "019b5402-11aa-7d04-b6e9-48c2f7a1d390",
                     *       "scan_profile": "full",
                     *       "schedule": "weekly",
                     *       "next_run_at": "2026-03-09T09:15:00.000Z",
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ScanSchedule"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listIntegrations: {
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
                 * @description Only this status.
                 * @example active
                 */
                status?: components["schemas"]["ConnectionStatus"];
                /**
                 * @description Only this type.
                 * @example ticketing
                 */
                integration_type?: components["schemas"]["IntegrationType"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of integrations. */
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
                     *           "id": "019b5402-3c5e-7f62-a1d8-9e04b6c3f757",
                     *           "name": "Security project",
                     *           "integration_type": "ticketing",
                     *           "platform": "Jira",
                     *           "connector": "jira",
                     *           "api_url": "https://jira.example.com",
                     *           "config": {
                     *             "project_key": "SEC"
                     *           },
                     *           "status": "active",
                     *           "last_error": null,
                     *           "last_sync": "2026-03-02T09:15:00.000Z",
                     *           "synced_items": 23,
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
                    "application/json": components["schemas"]["IntegrationPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    createIntegration: {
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
                 *       "name": "Security project",
                 *       "integration_type": "ticketing",
                 *       "platform": "Jira",
                 *       "api_url": "https://jira.example.com",
                 *       "credentials": {
                 *         "token": "NzY0OTk1MjE4"
                 *       },
                 *       "config": {
                 *         "project_key": "SEC"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewIntegration"];
            };
        };
        responses: {
            201: components["responses"]["IntegrationReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getIntegration: {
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
            200: components["responses"]["IntegrationReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    deleteIntegration: {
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
            /** @description The integration is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    updateIntegration: {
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
                 *       "name": "Platform project"
                 *     }
                 */
                "application/json": components["schemas"]["IntegrationChanges"];
            };
        };
        responses: {
            200: components["responses"]["IntegrationReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    testIntegration: {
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
            /** @description The outcome. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "integration_id": "019b5402-3c5e-7f62-a1d8-9e04b6c3f757",
                     *       "status": "connected",
                     *       "platform": "Jira",
                     *       "message": "Connected.",
                     *       "projects_available": 4,
                     *       "test_time": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["IntegrationTest"];
                };
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    listTickets: {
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
                 * @description Only this status.
                 * @example open
                 */
                status?: components["schemas"]["TicketStatus"];
                /**
                 * @description Only this priority.
                 * @example high
                 */
                priority?: components["schemas"]["Priority"];
                /**
                 * @description Only those assigned to this person.
                 * @example ops@example.com
                 */
                assigned_to?: string;
                /**
                 * @description Only those for this vulnerability.
                 * @example 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
                 */
                vulnerability_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of tickets. */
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
                     *           "id": "019b5402-9f34-7b75-8c26-e1a0d5b7f943",
                     *           "ticket_number": "REM-12",
                     *           "title": "Upgrade libwebp on web-01",
                     *           "description": "Rebuild the image on the current base.",
                     *           "vulnerability_id": "5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915",
                     *           "asset_id": null,
                     *           "status": "open",
                     *           "priority": "high",
                     *           "assigned_to": "ops@example.com",
                     *           "progress": 0,
                     *           "deadline": "2026-03-09T09:15:00.000Z",
                     *           "integration_id": "019b5402-3c5e-7f62-a1d8-9e04b6c3f757",
                     *           "external_id": "SEC-481",
                     *           "external_url": "https://jira.example.com/browse/SEC-481",
                     *           "sync_status": "synced",
                     *           "sync_error": null,
                     *           "proof": "none",
                     *           "proof_note": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z",
                     *           "completed_at": null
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
                    "application/json": components["schemas"]["TicketPage"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    createTicket: {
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
                 *       "title": "Upgrade libwebp on web-01",
                 *       "description": "Rebuild the image on the current base.",
                 *       "priority": "high",
                 *       "assigned_to": "ops@example.com",
                 *       "deadline_days": 7
                 *     }
                 */
                "application/json": components["schemas"]["NewTicket"];
            };
        };
        responses: {
            201: components["responses"]["TicketReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getTicket: {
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
            200: components["responses"]["TicketReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    deleteTicket: {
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
            /** @description The ticket is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    updateTicket: {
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
                 *       "status": "in_progress",
                 *       "progress": 40
                 *     }
                 */
                "application/json": components["schemas"]["TicketChanges"];
            };
        };
        responses: {
            200: components["responses"]["TicketReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    syncTicket: {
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
                 *       "create_anyway": false
                 *     }
                 */
                "application/json": components["schemas"]["SyncRequest"];
            };
        };
        responses: {
            202: components["responses"]["TicketReply"];
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    recheckTicket: {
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
            202: components["responses"]["TicketReply"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            404: components["responses"]["FlatNotFound"];
            409: components["responses"]["FlatConflict"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    createGuardianKey: {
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
                 *       "name": "Nightly scans",
                 *       "expires_in_days": 90
                 *     }
                 */
                "application/json": components["schemas"]["NewGuardianKey"];
            };
        };
        responses: {
            /** @description The key. Its secret is shown only here. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-9d42-7c18-8e6b-3a5f0c27d914",
                     *       "name": "Nightly scans",
                     *       "prefix": "mrl_5f2a9c01d7e3",
                     *       "key": "mrl_5f2a9c01d7e3_Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE",
                     *       "status": "active",
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "expires_at": "2026-05-31T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["GuardianKey"];
                };
            };
            400: components["responses"]["FlatBadRequest"];
            401: components["responses"]["FlatUnauthenticated"];
            403: components["responses"]["FlatForbidden"];
            409: components["responses"]["FlatConflict"];
            413: components["responses"]["FlatTooLarge"];
            429: components["responses"]["FlatTooManyRequests"];
            default: components["responses"]["FlatFailure"];
        };
    };
    getGuardianInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The description. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "service": "guardian",
                     *       "version": "0.1.0",
                     *       "status": "running",
                     *       "docs": "/docs"
                     *     }
                     */
                    "application/json": components["schemas"]["ServiceInfo"];
                };
            };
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
            200: components["responses"]["TokenReply"];
            400: components["responses"]["BadRequest"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    finishLogin: {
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
                 *       "challenge": "Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE",
                 *       "code": "492039"
                 *     }
                 */
                "application/json": components["schemas"]["ChallengeAnswer"];
            };
        };
        responses: {
            200: components["responses"]["TokenReply"];
            400: components["responses"]["BadRequest"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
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
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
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
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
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
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    forgotPassword: {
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
                 *       "email": "analyst@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["MailRequest"];
            };
        };
        responses: {
            202: components["responses"]["MailReply"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    resetPassword: {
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
                 *       "token": "Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE",
                 *       "password": "copper-Meadow-31-signal"
                 *     }
                 */
                "application/json": components["schemas"]["PasswordReset"];
            };
        };
        responses: {
            /** @description The password has changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "Your password has changed."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    requestVerification: {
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
                 *       "email": "analyst@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["MailRequest"];
            };
        };
        responses: {
            202: components["responses"]["MailReply"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    verifyEmail: {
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
                "application/json": components["schemas"]["Verification"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getLoginMethods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ways. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "single_sign_on": true,
                     *       "registration": false,
                     *       "mail": true
                     *     }
                     */
                    "application/json": components["schemas"]["LoginMethods"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    openSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cookie is set. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "expires_at": "2026-03-02T21:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    renewSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token, if there is a login. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "access_token": "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl"
                     *     }
                     */
                    "application/json": components["schemas"]["SessionToken"];
                };
            };
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    beginSingleSignOn: {
        parameters: {
            query?: {
                /**
                 * @description The token of an invitation, for a newcomer.
                 * @example Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE
                 */
                invitation?: string;
                /**
                 * @description Never create an account; give a ticket that links the identity to one.
                 * @example false
                 */
                link?: boolean;
                /**
                 * @description End in the console, and not with a token.
                 * @example false
                 */
                console?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The way to the provider. */
            302: {
                headers: {
                    /**
                     * @description The provider's authorization address.
                     * @example https://login.example.com/authorize?client_id=merlon
                     */
                    Location?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    finishSingleSignOn: {
        parameters: {
            query?: {
                /**
                 * @description The authorization code.
                 * @example SplxlOBeZQQYbYS6WxSbIA
                 */
                code?: string;
                /**
                 * @description The value that Merlon sent.
                 * @example af0ifjsldkj
                 */
                state?: string;
                /**
                 * @description The provider's issuer.
                 * @example https://login.example.com
                 */
                iss?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["TokenReply"];
            /** @description The way to the console, if the sign-on began with `console`. A failure is not sent there. */
            303: {
                headers: {
                    /**
                     * @description A page of the console.
                     * @example /
                     */
                    Location?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getAccountPage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The page's name.
                 * @example reset-password
                 */
                page: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The page or its script. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html><title>Merlon</title> */
                    "text/html": string;
                    /** @example const form = document.forms[0]; */
                    "text/javascript": string;
                };
            };
            404: components["responses"]["NotFound"];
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
            200: components["responses"]["TokenReply"];
            400: components["responses"]["BadRequest"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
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
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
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
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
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
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    identityForgotPassword: {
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
                 *       "email": "analyst@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["MailRequest"];
            };
        };
        responses: {
            202: components["responses"]["MailReply"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    identityResetPassword: {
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
                 *       "token": "Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE",
                 *       "password": "copper-Meadow-31-signal"
                 *     }
                 */
                "application/json": components["schemas"]["PasswordReset"];
            };
        };
        responses: {
            /** @description The password has changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "Your password has changed."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    identityRequestVerification: {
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
                 *       "email": "analyst@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["MailRequest"];
            };
        };
        responses: {
            202: components["responses"]["MailReply"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    identityVerifyEmail: {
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
                "application/json": components["schemas"]["Verification"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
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
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateMe: {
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
                 *       "password": "copper-Meadow-31-signal",
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["AccountChanges"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listLogins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The logins, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "id": "019b5401-6f11-7b20-a3c7-91d4e0b85f62",
                     *         "method": "password",
                     *         "address": "192.0.2.40",
                     *         "user_agent": "curl/8.5.0",
                     *         "is_current": true,
                     *         "created_at": "2026-03-02T09:15:00.000Z",
                     *         "expires_at": "2026-03-02T09:45:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Login"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    endLogins: {
        parameters: {
            query?: {
                /**
                 * @description Spare the login that makes this request.
                 * @example false
                 */
                keep_current?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The logins have ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "Your logins have ended."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    endLogin: {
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
            /** @description The login has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The login has ended."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getSecondFactor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "enabled": true,
                     *       "recovery_codes_left": 9
                     *     }
                     */
                    "application/json": components["schemas"]["SecondFactor"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    beginSecondFactor: {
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
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["Proof"];
            };
        };
        responses: {
            /** @description The secret, which is shown only here. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "secret": "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP",
                     *       "otpauth_url": "otpauth://totp/Merlon:analyst%40example.com?issuer=Merlon&secret=JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP"
                     *     }
                     */
                    "application/json": components["schemas"]["Enrolment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    confirmSecondFactor: {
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
                 *       "code": "492039"
                 *     }
                 */
                "application/json": components["schemas"]["CodeAnswer"];
            };
        };
        responses: {
            200: components["responses"]["RecoveryCodesReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    renewRecoveryCodes: {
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
                 *       "code": "492039"
                 *     }
                 */
                "application/json": components["schemas"]["CodeAnswer"];
            };
        };
        responses: {
            200: components["responses"]["RecoveryCodesReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    disableSecondFactor: {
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
                 *       "code": "492039"
                 *     }
                 */
                "application/json": components["schemas"]["CodeAnswer"];
            };
        };
        responses: {
            /** @description The second factor is off. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The second factor is off."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listSingleSignOnLinks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The identities. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "issuer": "https://login.example.com",
                     *         "subject": "00u8f3k2LmQ",
                     *         "created_at": "2026-03-02T09:15:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["LinkedIdentity"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    linkSingleSignOn: {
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
                 *       "ticket": "Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE",
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["LinkRequest"];
            };
        };
        responses: {
            /** @description The identity. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "issuer": "https://login.example.com",
                     *       "subject": "00u8f3k2LmQ",
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["LinkedIdentity"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    unlinkSingleSignOn: {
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
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["Proof"];
            };
        };
        responses: {
            /** @description The links are removed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "No identity logs in to your account now."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    putMe: {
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
                 *       "password": "copper-Meadow-31-signal",
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["AccountChanges"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateProfile: {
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
                 *       "password": "copper-Meadow-31-signal",
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["AccountChanges"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    putPassword: {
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
                 *       "current_password": "walnut-Harbour-58-drift",
                 *       "new_password": "copper-Meadow-31-signal"
                 *     }
                 */
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description The password has changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "Your password has changed."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    changePassword: {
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
                 *       "current_password": "walnut-Harbour-58-drift",
                 *       "new_password": "copper-Meadow-31-signal"
                 *     }
                 */
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description The password has changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "Your password has changed."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteMe: {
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
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["AccountDeletion"];
            };
        };
        responses: {
            /** @description The account is deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The account is deleted."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listMyActivity: {
        parameters: {
            query?: {
                /**
                 * @description How many to return, up to 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["AuditLimit"];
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
            200: components["responses"]["AuditPageReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listApiKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["KeysReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createApiKey: {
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
                 *       "name": "Nightly scans",
                 *       "scopes": [
                 *         "guardian:write"
                 *       ],
                 *       "expires_in_days": 90
                 *     }
                 */
                "application/json": components["schemas"]["NewApiKey"];
            };
        };
        responses: {
            201: components["responses"]["CreatedKeyReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The key's prefix.
                 * @example mrl_5f2a9c01d7e3
                 */
                key_prefix: components["parameters"]["KeyPrefix"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["KeyReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    revokeApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The key's prefix.
                 * @example mrl_5f2a9c01d7e3
                 */
                key_prefix: components["parameters"]["KeyPrefix"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["KeyReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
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
            /** @description Your default team, then the others in the order in which you joined them. */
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
                     *         "requires_second_factor": false,
                     *         "created_at": "2026-03-02T09:15:00.000Z",
                     *         "updated_at": "2026-03-02T09:15:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Team"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createTeam: {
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
                 *       "name": "Security operations"
                 *     }
                 */
                "application/json": components["schemas"]["NewTeam"];
            };
        };
        responses: {
            201: components["responses"]["TeamReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    switchTeam: {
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
            200: components["responses"]["TeamReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    leaveTeam: {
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
            /** @description You have left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "You have left the team."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listTeamApiKeys: {
        parameters: {
            query?: {
                /**
                 * @description Also list members' personal keys that are bound to the team.
                 * @example true
                 */
                include_personal?: boolean;
            };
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
            200: components["responses"]["KeysReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createTeamApiKey: {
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
                 *       "name": "Nightly scans",
                 *       "scopes": [
                 *         "guardian:write"
                 *       ],
                 *       "expires_in_days": 90
                 *     }
                 */
                "application/json": components["schemas"]["NewApiKey"];
            };
        };
        responses: {
            201: components["responses"]["CreatedKeyReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTeamApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
                /**
                 * @description The key's prefix.
                 * @example mrl_5f2a9c01d7e3
                 */
                key_prefix: components["parameters"]["KeyPrefix"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["KeyReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    revokeTeamApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
                /**
                 * @description The key's prefix.
                 * @example mrl_5f2a9c01d7e3
                 */
                key_prefix: components["parameters"]["KeyPrefix"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["KeyReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    searchAuditLog: {
        parameters: {
            query?: {
                /**
                 * @description Text in the action, email address, client address, key prefix, request id, resource id or details.
                 * @example asset
                 */
                q?: components["parameters"]["AuditSearch"];
                /**
                 * @description Who made the change.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id?: components["parameters"]["AuditUser"];
                /**
                 * @description The service.
                 * @example guardian
                 */
                service?: components["parameters"]["AuditService"];
                /**
                 * @description An operation's id, or a job's name.
                 * @example createAsset
                 */
                action?: components["parameters"]["AuditAction"];
                /**
                 * @description What was changed.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                resource_id?: components["parameters"]["AuditResource"];
                /**
                 * @description The earliest time.
                 * @example 2026-03-01T00:00:00Z
                 */
                since?: components["parameters"]["AuditSince"];
                /**
                 * @description Only entries before this time.
                 * @example 2026-04-01T00:00:00Z
                 */
                until?: components["parameters"]["AuditUntil"];
                /**
                 * @description How many to return, up to 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["AuditLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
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
            200: components["responses"]["AuditPageReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    exportAuditLog: {
        parameters: {
            query?: {
                /**
                 * @description One JSON object a line, or a table for a spreadsheet.
                 * @example ndjson
                 */
                format?: components["parameters"]["AuditFormat"];
            };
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
            200: components["responses"]["AuditExportReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    verifyAuditLog: {
        parameters: {
            query?: {
                /**
                 * @description An earlier head, which the chain must still hold.
                 * @example 9c1185a5c5e9fc54612808977ee8f548b2258d31f0a2c47e6b3d58a1e7c09f24
                 */
                head?: string;
            };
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
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "is_intact": true,
                     *       "entries": 42,
                     *       "head": "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce",
                     *       "fault": null
                     *     }
                     */
                    "application/json": components["schemas"]["AuditVerdict"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateTeam: {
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
                 *       "name": "Detection and response"
                 *     }
                 */
                "application/json": components["schemas"]["TeamChanges"];
            };
        };
        responses: {
            200: components["responses"]["TeamReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteTeam: {
        parameters: {
            query: {
                /**
                 * @description The team's name, as a guard against a wrong id.
                 * @example Security operations
                 */
                name: string;
            };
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
            /** @description The team is deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The team is deleted."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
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
                     *         "is_active": true,
                     *         "has_second_factor": true,
                     *         "joined_at": "2026-03-02T09:15:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Member"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The member is removed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The member is removed."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    changeMemberRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "role": "viewer"
                 *     }
                 */
                "application/json": components["schemas"]["RoleChange"];
            };
        };
        responses: {
            /** @description The member. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "user_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *       "email": "analyst@example.com",
                     *       "role": "owner",
                     *       "is_active": true,
                     *       "has_second_factor": true,
                     *       "joined_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Member"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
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
            /** @description The invitation. Its token and link are shown only here. */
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
                     *       "expires_at": "2026-03-09T09:15:00.000Z",
                     *       "token": "Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE",
                     *       "link": "https://merlon.example.com/account/invitation#token=Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE&email=responder%40example.com",
                     *       "mail_queued": false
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
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listInvitations: {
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
            /** @description The invitations, by address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "team_id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                     *         "email": "responder@example.com",
                     *         "role": "member",
                     *         "expires_at": "2026-03-09T09:15:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["PendingInvitation"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
                /**
                 * @description The invited address.
                 * @example responder@example.com
                 */
                email: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The invitation is withdrawn. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The invitation is withdrawn."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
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
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The user. */
            200: {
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
                     *       "updated_at": "2026-03-02T09:15:00.000Z",
                     *       "last_login_at": "2026-03-02T09:15:00.000Z",
                     *       "is_locked": false,
                     *       "has_second_factor": false,
                     *       "teams": [
                     *         {
                     *           "id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                     *           "name": "Security operations",
                     *           "owner_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *           "role": "owner",
                     *           "requires_second_factor": false,
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["UserDetail"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The account is deleted."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "is_verified": true
                 *     }
                 */
                "application/json": components["schemas"]["UserChanges"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listUsers: {
        parameters: {
            query?: {
                /**
                 * @description A part of the email address.
                 * @example example.com
                 */
                search?: string;
                /**
                 * @description Only active, or only deactivated, users.
                 * @example true
                 */
                is_active?: boolean;
                /**
                 * @description How many to return, up to 1,000.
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
            /** @description The users, by email address. */
            200: {
                headers: {
                    /** @description How many users match. */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *         "email": "analyst@example.com",
                     *         "is_active": true,
                     *         "is_superuser": false,
                     *         "is_verified": false,
                     *         "created_at": "2026-03-02T09:15:00.000Z",
                     *         "updated_at": "2026-03-02T09:15:00.000Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["User"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    adminGetUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The user. */
            200: {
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
                     *       "updated_at": "2026-03-02T09:15:00.000Z",
                     *       "last_login_at": "2026-03-02T09:15:00.000Z",
                     *       "is_locked": false,
                     *       "has_second_factor": false,
                     *       "teams": [
                     *         {
                     *           "id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                     *           "name": "Security operations",
                     *           "owner_id": "019b5401-2b6d-7e03-8c1a-5a90d3e7b214",
                     *           "role": "owner",
                     *           "requires_second_factor": false,
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["UserDetail"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    adminDeleteUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The account is deleted."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    canDeleteUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "can_delete": true,
                     *       "reasons": [],
                     *       "teams_to_delete": [
                     *         {
                     *           "id": "019b5401-2b6d-7e03-9f44-0c7be1a2d655",
                     *           "name": "Team of analyst@example.com"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Deletability"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    setUserStatus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "is_active": false
                 *     }
                 */
                "application/json": components["schemas"]["StatusChange"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    setSuperuser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "is_superuser": false
                 *     }
                 */
                "application/json": components["schemas"]["SuperuserChange"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    setUserRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "is_superuser": false
                 *     }
                 */
                "application/json": components["schemas"]["SuperuserChange"];
            };
        };
        responses: {
            200: components["responses"]["UserReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    unlockUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is not locked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The account is unlocked."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    removeSecondFactor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The user's id.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id: components["parameters"]["UserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "current_password": "walnut-Harbour-58-drift"
                 *     }
                 */
                "application/json": components["schemas"]["Proof"];
            };
        };
        responses: {
            /** @description The second factor is off. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The second factor is off."
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    searchPlatformLog: {
        parameters: {
            query?: {
                /**
                 * @description Text in the action, email address, client address, key prefix, request id, resource id or details.
                 * @example asset
                 */
                q?: components["parameters"]["AuditSearch"];
                /**
                 * @description Who made the change.
                 * @example 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                 */
                user_id?: components["parameters"]["AuditUser"];
                /**
                 * @description The service.
                 * @example guardian
                 */
                service?: components["parameters"]["AuditService"];
                /**
                 * @description An operation's id, or a job's name.
                 * @example createAsset
                 */
                action?: components["parameters"]["AuditAction"];
                /**
                 * @description What was changed.
                 * @example 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                 */
                resource_id?: components["parameters"]["AuditResource"];
                /**
                 * @description The earliest time.
                 * @example 2026-03-01T00:00:00Z
                 */
                since?: components["parameters"]["AuditSince"];
                /**
                 * @description Only entries before this time.
                 * @example 2026-04-01T00:00:00Z
                 */
                until?: components["parameters"]["AuditUntil"];
                /**
                 * @description How many to return, up to 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["AuditLimit"];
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
            200: components["responses"]["AuditPageReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    exportPlatformLog: {
        parameters: {
            query?: {
                /**
                 * @description One JSON object a line, or a table for a spreadsheet.
                 * @example ndjson
                 */
                format?: components["parameters"]["AuditFormat"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["AuditExportReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getSystemStats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["StatsReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getUserActivity: {
        parameters: {
            query?: {
                /**
                 * @description How many days to count, today included.
                 * @example 7
                 */
                days?: components["parameters"]["Days"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts, oldest day first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "period_days": 1,
                     *       "active_users": 4,
                     *       "days": [
                     *         {
                     *           "date": "2026-03-02",
                     *           "logins": 11,
                     *           "failed_logins": 1,
                     *           "active_users": 4,
                     *           "registrations": 1
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["UserActivity"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getUsageSummary: {
        parameters: {
            query?: {
                /**
                 * @description How many days to count, today included.
                 * @example 7
                 */
                days?: components["parameters"]["Days"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "period_days": 30,
                     *       "changes": 412,
                     *       "changes_by_service": {
                     *         "data": 96,
                     *         "guardian": 301,
                     *         "identity": 15
                     *       },
                     *       "active_teams": 2,
                     *       "api_keys_used": 3
                     *     }
                     */
                    "application/json": components["schemas"]["UsageSummary"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getIdentityMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["StatsReply"];
            403: components["responses"]["Forbidden"];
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
    getIdentityInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The description. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "service": "identity",
                     *       "version": "0.1.0",
                     *       "status": "running",
                     *       "docs": "/docs"
                     *     }
                     */
                    "application/json": components["schemas"]["ServiceInfo"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPlaybooks: {
        parameters: {
            query?: {
                /**
                 * @description Only this category.
                 * @example threat_intel
                 */
                category?: components["schemas"]["PlaybookCategory"];
                /**
                 * @description Only those that are, or are not, enabled.
                 * @example true
                 */
                enabled?: boolean;
                /**
                 * @description Text in the id, name or description.
                 * @example indicator
                 */
                search?: string;
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of playbooks. */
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
                     *           "id": "look_up_value",
                     *           "name": "Look up a value",
                     *           "category": "threat_intel",
                     *           "description": "",
                     *           "enabled": true,
                     *           "version": "1",
                     *           "is_starter": false,
                     *           "needs": [],
                     *           "missing": [],
                     *           "run_as": null,
                     *           "allow_concurrent": false,
                     *           "execution_timeout_seconds": 604800,
                     *           "success_rate": 1,
                     *           "total_executions": 12,
                     *           "last_run": "2026-03-02T09:15:00.000Z",
                     *           "created_by": "admin@example.com",
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z",
                     *           "triggers": [
                     *             "manual"
                     *           ],
                     *           "actions": [
                     *             "data.look_up_indicators"
                     *           ]
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["PlaybookPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createPlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example id: look_up_value
                 *     name: Look up a value
                 *     category: threat_intel
                 *     inputs:
                 *       value: { type: string, required: true }
                 *     steps:
                 *       - id: lookup
                 *         action: data.look_up_indicators
                 *         parameters:
                 *           indicators: ['${{ trigger.value }}']
                 *     summary:
                 *       found: ${{ steps.lookup.result.results[0].found }}
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            201: components["responses"]["PlaybookReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    validatePlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example id: look_up_value
                 *     name: Look up a value
                 *     category: threat_intel
                 *     inputs:
                 *       value: { type: string, required: true }
                 *     steps:
                 *       - id: lookup
                 *         action: data.look_up_indicators
                 *         parameters:
                 *           indicators: ['${{ trigger.value }}']
                 *     summary:
                 *       found: ${{ steps.lookup.result.results[0].found }}
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "valid": false,
                     *       "faults": [
                     *         {
                     *           "line": 8,
                     *           "column": 13,
                     *           "path": "steps.0.action",
                     *           "message": "names no action. Did you mean data.look_up_indicators?"
                     *         }
                     *       ],
                     *       "missing": []
                     *     }
                     */
                    "application/json": components["schemas"]["PlaybookVerdict"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getPlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["PlaybookReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    replacePlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example id: look_up_value
                 *     name: Look up a value
                 *     category: threat_intel
                 *     inputs:
                 *       value: { type: string, required: true }
                 *     steps:
                 *       - id: lookup
                 *         action: data.look_up_indicators
                 *         parameters:
                 *           indicators: ['${{ trigger.value }}']
                 *     summary:
                 *       found: ${{ steps.lookup.result.results[0].found }}
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            200: components["responses"]["PlaybookReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deletePlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The playbook is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    switchPlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "enabled": true,
                 *       "run_as": "member"
                 *     }
                 */
                "application/json": components["schemas"]["PlaybookSwitch"];
            };
        };
        responses: {
            200: components["responses"]["PlaybookReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listPlaybookVersions: {
        parameters: {
            query?: {
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
                /**
                 * @description How many results to skip.
                 * @example 0
                 */
                offset?: components["parameters"]["Offset"];
            };
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of versions. */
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
                     *           "version": "1",
                     *           "created_by": "admin@example.com",
                     *           "created_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["PlaybookVersionPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    exportPlaybook: {
        parameters: {
            query?: {
                /**
                 * @description By default, the latest.
                 * @example 1
                 */
                version?: number;
                /**
                 * @description The format.
                 * @example yaml
                 */
                format?: "yaml" | "json";
            };
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The playbook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example id: look_up_value
                     *     name: Look up a value
                     *     category: threat_intel
                     *     inputs:
                     *       value: { type: string, required: true }
                     *     steps:
                     *       - id: lookup
                     *         action: data.look_up_indicators
                     *         parameters:
                     *           indicators: ['${{ trigger.value }}']
                     *     summary:
                     *       found: ${{ steps.lookup.result.results[0].found }}
                     */
                    "application/yaml": string;
                    /**
                     * @example {
                     *       "id": "say_hello",
                     *       "name": "Say hello",
                     *       "category": "incident_response",
                     *       "steps": [
                     *         {
                     *           "id": "greet",
                     *           "action": "set",
                     *           "parameters": {
                     *             "text": "Hello"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    dryRunPlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "trigger_data": {
                 *         "indicator": "203.0.113.9"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["DryRunRequest"];
            };
        };
        responses: {
            /** @description What would happen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "error": null,
                     *       "steps": [
                     *         {
                     *           "step_id": 1,
                     *           "id": "lookup",
                     *           "path": "lookup",
                     *           "name": "lookup",
                     *           "action": "data.look_up_indicators",
                     *           "status": "success",
                     *           "tries": 1,
                     *           "started_at": "2026-03-02T09:15:00.000Z",
                     *           "completed_at": "2026-03-02T09:15:02.400Z",
                     *           "duration_seconds": 2.4,
                     *           "parameters": {
                     *             "indicators": [
                     *               "203.0.113.9"
                     *             ]
                     *           },
                     *           "result": {
                     *             "results": [
                     *               {
                     *                 "value": "203.0.113.9",
                     *                 "found": true
                     *               }
                     *             ],
                     *             "stale_sources": []
                     *           },
                     *           "error": null,
                     *           "undo": null
                     *         }
                     *       ],
                     *       "summary": {
                     *         "found": true
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["DryRun"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCoverage: {
        parameters: {
            query?: {
                /**
                 * @description How old a scan, or an uploaded feed, may be.
                 * @example 30
                 */
                days?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The five areas. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "generated_at": "2026-03-02T09:15:00.000Z",
                     *       "is_complete": false,
                     *       "blind_spots": 1,
                     *       "areas": [
                     *         {
                     *           "area": "feeds",
                     *           "status": "ok",
                     *           "count": 0,
                     *           "note": null,
                     *           "blind_spots": []
                     *         },
                     *         {
                     *           "area": "sensors",
                     *           "status": "blind",
                     *           "count": 1,
                     *           "note": null,
                     *           "blind_spots": [
                     *             {
                     *               "kind": "sensor",
                     *               "id": "resolver-1",
                     *               "name": "resolver-1",
                     *               "problem": "silent",
                     *               "detail": "It has sent nothing since then.",
                     *               "since": "2026-03-01T22:04:00.000Z"
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "area": "assets",
                     *           "status": "ok",
                     *           "count": 0,
                     *           "note": null,
                     *           "blind_spots": []
                     *         },
                     *         {
                     *           "area": "cloud",
                     *           "status": "not_set_up",
                     *           "count": 0,
                     *           "note": "No cloud account has been scanned.",
                     *           "blind_spots": []
                     *         },
                     *         {
                     *           "area": "connectors",
                     *           "status": "ok",
                     *           "count": 0,
                     *           "note": null,
                     *           "blind_spots": []
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Coverage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getPeriodReport: {
        parameters: {
            query?: {
                /**
                 * @description The period's first day, in UTC.
                 * @example 2026-03-01
                 */
                from?: components["parameters"]["From"];
                /**
                 * @description The period's last day, in UTC.
                 * @example 2026-03-31
                 */
                to?: components["parameters"]["To"];
            };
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
                    /** @example <!doctype html><title>Security report</title> */
                    "text/html": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    exportEvidence: {
        parameters: {
            query?: {
                /**
                 * @description The period's first day, in UTC.
                 * @example 2026-03-01
                 */
                from?: components["parameters"]["From"];
                /**
                 * @description The period's last day, in UTC.
                 * @example 2026-03-31
                 */
                to?: components["parameters"]["To"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The archive, as a stream. A failure breaks the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example PK */
                    "application/zip": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getEvidenceKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The team's public key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fingerprint": "06e3fd8fda29bb60ab59557de61edb0aecdb231134be30e75b455f8e1b792fa9",
                     *       "public_key": "-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEA11qYAYKxCrfVS/7TyWQHOg7hcvPapiMlrwIaaPcHURo=\n-----END PUBLIC KEY-----\n"
                     *     }
                     */
                    "application/json": components["schemas"]["EvidenceKey"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getPlaybookSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "$schema": "http://json-schema.org/draft-07/schema#",
                     *       "title": "Merlon playbook",
                     *       "type": "object"
                     *     }
                     */
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listActions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The actions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "actions": [
                     *         {
                     *           "id": "wait",
                     *           "description": "Waits for a time, or until one.",
                     *           "connector": null,
                     *           "role": "viewer",
                     *           "has_undo": false,
                     *           "timeout_seconds": null,
                     *           "parameters": {
                     *             "type": "object",
                     *             "properties": {
                     *               "seconds": {
                     *                 "type": "number"
                     *               }
                     *             }
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ActionList"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    executePlaybook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The playbook's id.
                 * @example triage_indicator
                 */
                playbook_id: components["parameters"]["PlaybookId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "trigger_data": {
                 *         "indicator": "203.0.113.9"
                 *       },
                 *       "priority": "normal"
                 *     }
                 */
                "application/json": components["schemas"]["RunRequest"];
            };
        };
        responses: {
            202: components["responses"]["RunAccepted"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listRuns: {
        parameters: {
            query?: {
                /**
                 * @description Only this playbook's.
                 * @example triage_indicator
                 */
                playbook_id?: string;
                /**
                 * @description Only this status.
                 * @example success
                 */
                status?: components["schemas"]["RunStatus"];
                /**
                 * @description Only those created so lately.
                 * @example 24h
                 */
                time_range?: "1h" | "24h" | "7d" | "30d";
                /**
                 * @description Only this alert's.
                 * @example 019b5403-2b38-7e42-9a6d-5c81f0b2d738
                 */
                alert_id?: string;
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of runs. */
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
                     *           "run_id": "019b5403-1a27-7e42-9a6d-5c81f0b2d727",
                     *           "playbook_id": "look_up_value",
                     *           "playbook_name": "Look up a value",
                     *           "playbook_version": "1",
                     *           "status": "success",
                     *           "trigger": "manual",
                     *           "trigger_source": null,
                     *           "priority": "normal",
                     *           "alert_id": null,
                     *           "incident_id": null,
                     *           "undo_of": null,
                     *           "started_by": "admin@example.com",
                     *           "error": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "started_at": "2026-03-02T09:15:00.000Z",
                     *           "completed_at": "2026-03-02T09:15:02.400Z",
                     *           "duration_seconds": 2.4
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["RunPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                 */
                run_id: components["parameters"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "run_id": "019b5403-1a27-7e42-9a6d-5c81f0b2d727",
                     *       "playbook_id": "look_up_value",
                     *       "playbook_name": "Look up a value",
                     *       "playbook_version": "1",
                     *       "status": "success",
                     *       "trigger": "manual",
                     *       "trigger_source": null,
                     *       "priority": "normal",
                     *       "alert_id": null,
                     *       "incident_id": null,
                     *       "undo_of": null,
                     *       "started_by": "admin@example.com",
                     *       "error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "started_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": "2026-03-02T09:15:02.400Z",
                     *       "duration_seconds": 2.4,
                     *       "role": "admin",
                     *       "trigger_data": {
                     *         "value": "203.0.113.9"
                     *       },
                     *       "progress": "1 of 1 steps",
                     *       "current_step": null,
                     *       "total_steps": 1,
                     *       "waiting_for": null,
                     *       "steps_completed": [
                     *         {
                     *           "step_id": 1,
                     *           "id": "lookup",
                     *           "path": "lookup",
                     *           "name": "lookup",
                     *           "action": "data.look_up_indicators",
                     *           "status": "success",
                     *           "tries": 1,
                     *           "started_at": "2026-03-02T09:15:00.000Z",
                     *           "completed_at": "2026-03-02T09:15:02.400Z",
                     *           "duration_seconds": 2.4,
                     *           "parameters": {
                     *             "indicators": [
                     *               "203.0.113.9"
                     *             ]
                     *           },
                     *           "result": {
                     *             "results": [
                     *               {
                     *                 "value": "203.0.113.9",
                     *                 "found": true
                     *               }
                     *             ],
                     *             "stale_sources": []
                     *           },
                     *           "error": null,
                     *           "undo": null
                     *         }
                     *       ],
                     *       "steps_in_progress": [],
                     *       "total_duration_seconds": 2.4,
                     *       "summary": {
                     *         "found": true
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Run"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    cancelRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                 */
                run_id: components["parameters"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its status now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The run was cancelled.",
                     *       "run_id": "019b5403-1a27-7e42-9a6d-5c81f0b2d727",
                     *       "status": "cancelled"
                     *     }
                     */
                    "application/json": components["schemas"]["RunCancellation"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    resumeRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                 */
                run_id: components["parameters"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: components["responses"]["RunAccepted"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    undoRun: {
        parameters: {
            query?: {
                /**
                 * @description Only the step with this id or path.
                 * @example allow
                 */
                step?: string;
            };
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                 */
                run_id: components["parameters"]["RunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: components["responses"]["RunAccepted"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listApprovals: {
        parameters: {
            query?: {
                /**
                 * @description Only this status.
                 * @example pending
                 */
                status?: components["schemas"]["ApprovalStatus"];
                /**
                 * @description Only this run's.
                 * @example 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                 */
                run_id?: string;
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of approvals. */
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
                     *           "id": "019b5403-4d5a-7e42-9a6d-5c81f0b2d75a",
                     *           "run_id": "019b5403-1a27-7e42-9a6d-5c81f0b2d727",
                     *           "playbook_id": "block_indicator",
                     *           "step": "approve",
                     *           "message": "Block 203.0.113.9 for 24 hours?",
                     *           "details": {
                     *             "recent_events": 3
                     *           },
                     *           "role": "admin",
                     *           "by_another": false,
                     *           "status": "pending",
                     *           "requested_by": "admin@example.com",
                     *           "expires_at": "2026-03-03T09:15:00.000Z",
                     *           "decided_by": null,
                     *           "decided_at": null,
                     *           "comment": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ApprovalPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    decideApproval: {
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
                 *       "decision": "approved",
                 *       "comment": "None of that traffic is ours."
                 *     }
                 */
                "application/json": components["schemas"]["ApprovalDecision"];
            };
        };
        responses: {
            /** @description The approval. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5403-4d5a-7e42-9a6d-5c81f0b2d75a",
                     *       "run_id": "019b5403-1a27-7e42-9a6d-5c81f0b2d727",
                     *       "playbook_id": "block_indicator",
                     *       "step": "approve",
                     *       "message": "Block 203.0.113.9 for 24 hours?",
                     *       "details": {
                     *         "recent_events": 3
                     *       },
                     *       "role": "admin",
                     *       "by_another": false,
                     *       "status": "approved",
                     *       "requested_by": "admin@example.com",
                     *       "expires_at": "2026-03-03T09:15:00.000Z",
                     *       "decided_by": "admin@example.com",
                     *       "decided_at": "2026-03-02T09:15:02.400Z",
                     *       "comment": "None of that traffic is ours.",
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Approval"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listConnectors: {
        parameters: {
            query?: {
                /**
                 * @description Only this category.
                 * @example notification
                 */
                category?: components["schemas"]["ConnectorCategory"];
                /**
                 * @description Only this status.
                 * @example inactive
                 */
                status?: components["schemas"]["ConnectorStatus"];
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of connectors. */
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
                     *           "id": "019b5403-5e6b-7e42-9a6d-5c81f0b2d76b",
                     *           "name": "Security channel",
                     *           "category": "notification",
                     *           "platform": "slack",
                     *           "status": "active",
                     *           "version": "0.1.0",
                     *           "supported_actions": [
                     *             "slack.send_message"
                     *           ],
                     *           "is_configured": true,
                     *           "api_url": "https://hooks.slack.example.com",
                     *           "config": {
                     *             "events": []
                     *           },
                     *           "last_error": null,
                     *           "last_tested": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ConnectorPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createConnector: {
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
                 *       "platform": "slack",
                 *       "name": "Security channel",
                 *       "api_url": "https://hooks.slack.example.com/services/T01/B02/k3Yq8"
                 *     }
                 */
                "application/json": components["schemas"]["NewConnector"];
            };
        };
        responses: {
            201: components["responses"]["ConnectorReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteConnector: {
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
            /** @description The connector is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateConnector: {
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
                 *       "name": "Incident channel"
                 *     }
                 */
                "application/json": components["schemas"]["ConnectorChanges"];
            };
        };
        responses: {
            200: components["responses"]["ConnectorReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    testConnector: {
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
            /** @description The outcome. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5403-5e6b-7e42-9a6d-5c81f0b2d76b",
                     *       "status": "connected",
                     *       "message": "Slack accepted a test message.",
                     *       "test_time": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ConnectorTest"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of webhooks. */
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
                     *           "id": "019b5403-6f7c-7e42-9a6d-5c81f0b2d77c",
                     *           "name": "edr",
                     *           "url": "/api/v1/responder/hooks/019b5403-6f7c-7e42-9a6d-5c81f0b2d77c",
                     *           "raises_alerts": true,
                     *           "last_received_at": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createWebhook: {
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
                 *       "name": "edr",
                 *       "raises_alerts": true
                 *     }
                 */
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description The webhook. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5403-6f7c-7e42-9a6d-5c81f0b2d77c",
                     *       "name": "edr",
                     *       "url": "/api/v1/responder/hooks/019b5403-6f7c-7e42-9a6d-5c81f0b2d77c",
                     *       "raises_alerts": true,
                     *       "last_received_at": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "secret": "whsec_ZXhhbXBsZSBzZWNyZXQsIG5vdCBmb3IgdXNlLi4="
                     *     }
                     */
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteWebhook: {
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
            /** @description The webhook is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    receiveWebhook: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The same on each try of one message.
                 * @example msg_2Kx8Qp
                 */
                "webhook-id"?: string;
                /**
                 * @description The time of this try, in seconds since 1970.
                 * @example 1772442900
                 */
                "webhook-timestamp"?: string;
                /**
                 * @description `v1,` and the HMAC-SHA256 of the id, time and body, in base64.
                 * @example v1,K5oZfzN95Z9UVu1EsfQmfVNQhnkZ2pj9o9NDN/H/pI4=
                 */
                "webhook-signature"?: string;
            };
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
                /** @example {"title": "Credential dumping on web-01", "severity": "high"} */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description The message is stored. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "is_duplicate": false,
                     *       "alert_id": "019b5403-2b38-7e42-9a6d-5c81f0b2d738",
                     *       "run_ids": [
                     *         "019b5403-1a27-7e42-9a6d-5c81f0b2d727"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookReceipt"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listSubscriptions: {
        parameters: {
            query?: {
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of subscriptions. */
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
                     *           "id": "019b5403-708d-7e42-9a6d-5c81f0b2d78d",
                     *           "name": "SIEM",
                     *           "url": "https://siem.example.com",
                     *           "events": [
                     *             "responder.alert.created"
                     *           ],
                     *           "enabled": true,
                     *           "last_error": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["SubscriptionPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createSubscription: {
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
                 *       "name": "SIEM",
                 *       "url": "https://siem.example.com/hooks/merlon",
                 *       "events": [
                 *         "cspm.scan.failed"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewSubscription"];
            };
        };
        responses: {
            /** @description The subscription. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5403-708d-7e42-9a6d-5c81f0b2d78d",
                     *       "name": "SIEM",
                     *       "url": "https://siem.example.com",
                     *       "events": [
                     *         "responder.alert.created"
                     *       ],
                     *       "enabled": true,
                     *       "last_error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "secret": "whsec_ZXhhbXBsZSBzZWNyZXQsIG5vdCBmb3IgdXNlLi4="
                     *     }
                     */
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    deleteSubscription: {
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
            /** @description The subscription is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateSubscription: {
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
                 *       "enabled": false
                 *     }
                 */
                "application/json": components["schemas"]["SubscriptionChanges"];
            };
        };
        responses: {
            /** @description The subscription. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5403-708d-7e42-9a6d-5c81f0b2d78d",
                     *       "name": "SIEM",
                     *       "url": "https://siem.example.com",
                     *       "events": [
                     *         "responder.alert.created"
                     *       ],
                     *       "enabled": true,
                     *       "last_error": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /**
                 * @description Only this subscription's.
                 * @example 019b5403-708d-7e42-9a6d-5c81f0b2d78d
                 */
                subscription_id?: string;
                /**
                 * @description Only this status.
                 * @example failed
                 */
                status?: components["schemas"]["DeliveryStatus"];
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of deliveries. */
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
                     *           "id": "019b5403-819e-7e42-9a6d-5c81f0b2d79e",
                     *           "subscription_id": "019b5403-708d-7e42-9a6d-5c81f0b2d78d",
                     *           "event": "responder.alert.created",
                     *           "status": "delivered",
                     *           "tries": 1,
                     *           "last_error": null,
                     *           "data": {
                     *             "alert_id": "019b5403-2b38-7e42-9a6d-5c81f0b2d738",
                     *             "severity": "high"
                     *           },
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "completed_at": "2026-03-02T09:15:02.400Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["DeliveryPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    retryDelivery: {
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
            /** @description The delivery. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5403-819e-7e42-9a6d-5c81f0b2d79e",
                     *       "subscription_id": "019b5403-708d-7e42-9a6d-5c81f0b2d78d",
                     *       "event": "responder.alert.created",
                     *       "status": "pending",
                     *       "tries": 1,
                     *       "last_error": null,
                     *       "data": {
                     *         "alert_id": "019b5403-2b38-7e42-9a6d-5c81f0b2d738",
                     *         "severity": "high"
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "completed_at": null
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listAlerts: {
        parameters: {
            query?: {
                /**
                 * @description Only this status.
                 * @example open
                 */
                status?: components["schemas"]["AlertStatus"];
                /**
                 * @description Only this severity.
                 * @example high
                 */
                severity?: components["schemas"]["Severity"];
                /**
                 * @description Only this source.
                 * @example api
                 */
                source?: components["schemas"]["AlertSource"];
                /**
                 * @description Only this case's.
                 * @example 019b5403-3c49-7e42-9a6d-5c81f0b2d749
                 */
                case_id?: string;
                /**
                 * @description Text in the title.
                 * @example web-01
                 */
                search?: string;
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of alerts. */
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
                     *           "id": "019b5403-2b38-7e42-9a6d-5c81f0b2d738",
                     *           "title": "Credential dumping on web-01",
                     *           "description": "",
                     *           "severity": "high",
                     *           "source": "api",
                     *           "status": "open",
                     *           "dedup_key": "edr-4711",
                     *           "occurrences": 1,
                     *           "indicators": [
                     *             "203.0.113.9"
                     *           ],
                     *           "asset_ids": [],
                     *           "data": {
                     *             "process": "procdump.exe"
                     *           },
                     *           "case_id": null,
                     *           "first_seen": "2026-03-02T09:15:00.000Z",
                     *           "last_seen": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["AlertPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createAlert: {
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
                 *       "title": "Credential dumping on web-01",
                 *       "severity": "high",
                 *       "dedup_key": "edr-4711",
                 *       "indicators": [
                 *         "203.0.113.9"
                 *       ],
                 *       "data": {
                 *         "process": "procdump.exe"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewAlert"];
            };
        };
        responses: {
            200: components["responses"]["AlertReply"];
            201: components["responses"]["AlertReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getAlert: {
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
            200: components["responses"]["AlertReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateAlert: {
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
                 *       "status": "acknowledged"
                 *     }
                 */
                "application/json": components["schemas"]["AlertChanges"];
            };
        };
        responses: {
            200: components["responses"]["AlertReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCases: {
        parameters: {
            query?: {
                /**
                 * @description Only this status.
                 * @example open
                 */
                status?: components["schemas"]["CaseStatus"];
                /**
                 * @description Only this severity.
                 * @example high
                 */
                severity?: components["schemas"]["Severity"];
                /**
                 * @description Only this owner's.
                 * @example admin@example.com
                 */
                owner?: string;
                /**
                 * @description Only those linked to this indicator, or to the record with this id.
                 * @example 203.0.113.9
                 */
                linked_to?: string;
                /**
                 * @description Text in the title, or a number such as CASE-7.
                 * @example web-01
                 */
                search?: string;
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of cases. */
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
                     *           "id": "019b5403-3c49-7e42-9a6d-5c81f0b2d749",
                     *           "number": "CASE-7",
                     *           "title": "Credential theft on web-01",
                     *           "description": "",
                     *           "status": "open",
                     *           "severity": "high",
                     *           "owner": "admin@example.com",
                     *           "resolution": null,
                     *           "dedup_key": null,
                     *           "created_by": "admin@example.com",
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "updated_at": "2026-03-02T09:15:00.000Z",
                     *           "closed_at": null
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CasePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    createCase: {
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
                 *       "title": "Credential theft on web-01",
                 *       "severity": "high",
                 *       "owner": "admin@example.com",
                 *       "indicators": [
                 *         "203.0.113.9"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewCase"];
            };
        };
        responses: {
            200: components["responses"]["CaseReply"];
            201: components["responses"]["CaseReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCase: {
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
            200: components["responses"]["CaseReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateCase: {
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
                 *       "status": "investigating"
                 *     }
                 */
                "application/json": components["schemas"]["CaseChanges"];
            };
        };
        responses: {
            200: components["responses"]["CaseReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    linkCase: {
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
                 *       "add": {
                 *         "indicators": [
                 *           "bad-host.example.com"
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["CaseLinkChanges"];
            };
        };
        responses: {
            200: components["responses"]["CaseReply"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    commentOnCase: {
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
                 *       "text": "The host is isolated."
                 *     }
                 */
                "application/json": components["schemas"]["CaseComment"];
            };
        };
        responses: {
            /** @description The entry. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5403-92af-7e42-9a6d-5c81f0b2d7af",
                     *       "kind": "comment",
                     *       "text": "The host is isolated.",
                     *       "author": "admin@example.com",
                     *       "subject_id": null,
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["CaseEntry"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listCaseTimeline: {
        parameters: {
            query?: {
                /**
                 * @description The most results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["ResponderLimit"];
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
            /** @description One page of entries. */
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
                     *           "id": "019b5403-92af-7e42-9a6d-5c81f0b2d7af",
                     *           "kind": "comment",
                     *           "text": "The host is isolated.",
                     *           "author": "admin@example.com",
                     *           "subject_id": null,
                     *           "created_at": "2026-03-02T09:15:00.000Z"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CaseEntryPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getResponderInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The description. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "service": "responder",
                     *       "version": "0.1.0",
                     *       "status": "running",
                     *       "docs": "/docs"
                     *     }
                     */
                    "application/json": components["schemas"]["ServiceInfo"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getResponderHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The database answers. */
            200: {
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
                     *         "database": "healthy",
                     *         "worker": "healthy",
                     *         "redis": "healthy",
                     *         "celery": "healthy"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ResponderHealth"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listTools: {
        parameters: {
            query?: {
                /**
                 * @description Only this category.
                 * @example analyzer
                 */
                category?: components["schemas"]["ToolCategory"];
                /**
                 * @description Only tools in this state.
                 * @example active
                 */
                status?: components["schemas"]["ToolStatus"];
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["DataLimit"];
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
            /** @description One page of tools. */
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
                     *           "id": "hash_calculator",
                     *           "name": "Hash calculator",
                     *           "category": "analyzer",
                     *           "vendor": "Merlon",
                     *           "version": "0.1.0",
                     *           "status": "active",
                     *           "status_reason": null,
                     *           "supports_async": true,
                     *           "execution_timeout_seconds": 120,
                     *           "description": "Computes the usual digests of a text or a file.",
                     *           "capabilities": [
                     *             "md5",
                     *             "sha1",
                     *             "sha256"
                     *           ]
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ToolPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    uploadToolFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example abc */
                "application/octet-stream": string;
                /**
                 * @example {
                 *       "file": "abc"
                 *     }
                 */
                "multipart/form-data": components["schemas"]["MultipartUpload"];
            };
        };
        responses: {
            /** @description The file. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5401-d2e4-7a18-b6c3-9f0e2a5d7c41",
                     *       "size": 3,
                     *       "expires_at": "2026-03-03T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ToolUpload"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTool: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The tool's id.
                 * @example hash_calculator
                 */
                tool_id: components["parameters"]["ToolId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tool. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "hash_calculator",
                     *       "name": "Hash calculator",
                     *       "category": "analyzer",
                     *       "vendor": "Merlon",
                     *       "version": "0.1.0",
                     *       "status": "active",
                     *       "status_reason": null,
                     *       "supports_async": true,
                     *       "execution_timeout_seconds": 120,
                     *       "description": "Computes the usual digests of a text or a file.",
                     *       "capabilities": [
                     *         "md5",
                     *         "sha1",
                     *         "sha256"
                     *       ],
                     *       "limits": null,
                     *       "documentation_url": "/api/v1/tools/hash_calculator/info",
                     *       "supports_scheduling": false,
                     *       "supports_parallelization": true,
                     *       "input_parameters": [
                     *         {
                     *           "name": "text",
                     *           "type": "string",
                     *           "required": false,
                     *           "default": null,
                     *           "enum": null,
                     *           "description": "The content, as text."
                     *         }
                     *       ],
                     *       "input_schema": {
                     *         "type": "object"
                     *       },
                     *       "output_schema": {
                     *         "type": "object"
                     *       },
                     *       "example": {
                     *         "text": "abc"
                     *       },
                     *       "output_format": "json",
                     *       "estimated_execution_time_minutes": 0.01,
                     *       "requires_license": false,
                     *       "license_status": "not_required",
                     *       "license_expires": null
                     *     }
                     */
                    "application/json": components["schemas"]["ToolDetail"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    executeTool: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The tool's id.
                 * @example hash_calculator
                 */
                tool_id: components["parameters"]["ToolId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "parameters": {
                 *         "text": "abc"
                 *       },
                 *       "async_mode": false
                 *     }
                 */
                "application/json": components["schemas"]["ExecutionRequest"];
            };
        };
        responses: {
            /** @description The finished execution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "tool_id": "hash_calculator",
                     *       "status": "completed",
                     *       "priority": "normal",
                     *       "tags": [],
                     *       "parameters": {
                     *         "text": "(not stored)"
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "started_at": "2026-03-02T09:15:00.010Z",
                     *       "completed_at": "2026-03-02T09:15:00.012Z",
                     *       "estimated_completion": null,
                     *       "progress_percent": 100,
                     *       "progress_message": null,
                     *       "execution_time_seconds": 0.002,
                     *       "summary": "The MD5 of the 3 bytes is 900150983cd24fb0d6963f7d28e17f72.",
                     *       "results": {
                     *         "findings": [],
                     *         "unchecked": [],
                     *         "md5": "900150983cd24fb0d6963f7d28e17f72"
                     *       },
                     *       "error": null,
                     *       "error_kind": null,
                     *       "callback": null,
                     *       "result_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "report_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/report",
                     *       "raw_output_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/raw"
                     *     }
                     */
                    "application/json": components["schemas"]["Execution"];
                };
            };
            /** @description The run is stored and will start. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "tool_id": "hash_calculator",
                     *       "status": "queued",
                     *       "priority": "normal",
                     *       "tags": [],
                     *       "parameters": {
                     *         "text": "(not stored)"
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "started_at": null,
                     *       "completed_at": null,
                     *       "estimated_completion": "2026-03-02T09:17:00.000Z",
                     *       "progress_percent": 0,
                     *       "progress_message": null,
                     *       "execution_time_seconds": null,
                     *       "summary": null,
                     *       "results": null,
                     *       "error": null,
                     *       "error_kind": null,
                     *       "callback": null,
                     *       "result_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "report_url": null,
                     *       "raw_output_url": null
                     *     }
                     */
                    "application/json": components["schemas"]["Execution"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getExecution: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The tool's id.
                 * @example hash_calculator
                 */
                tool_id: components["parameters"]["ToolId"];
                /**
                 * @description The execution's id.
                 * @example 019b5401-e5f6-7b29-8c74-1a3d5e7f9b02
                 */
                execution_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The execution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "tool_id": "hash_calculator",
                     *       "status": "completed",
                     *       "priority": "normal",
                     *       "tags": [],
                     *       "parameters": {
                     *         "text": "(not stored)"
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "started_at": "2026-03-02T09:15:00.010Z",
                     *       "completed_at": "2026-03-02T09:15:00.012Z",
                     *       "estimated_completion": null,
                     *       "progress_percent": 100,
                     *       "progress_message": null,
                     *       "execution_time_seconds": 0.002,
                     *       "summary": "The MD5 of the 3 bytes is 900150983cd24fb0d6963f7d28e17f72.",
                     *       "results": {
                     *         "findings": [],
                     *         "unchecked": [],
                     *         "md5": "900150983cd24fb0d6963f7d28e17f72"
                     *       },
                     *       "error": null,
                     *       "error_kind": null,
                     *       "callback": null,
                     *       "result_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "report_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/report",
                     *       "raw_output_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/raw"
                     *     }
                     */
                    "application/json": components["schemas"]["Execution"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    cancelExecution: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The tool's id.
                 * @example hash_calculator
                 */
                tool_id: components["parameters"]["ToolId"];
                /**
                 * @description The execution's id.
                 * @example 019b5401-e5f6-7b29-8c74-1a3d5e7f9b02
                 */
                execution_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its true status. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The execution was cancelled.",
                     *       "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "status": "cancelled"
                     *     }
                     */
                    "application/json": components["schemas"]["Cancellation"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getExecutionReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The tool's id.
                 * @example hash_calculator
                 */
                tool_id: components["parameters"]["ToolId"];
                /**
                 * @description The execution's id.
                 * @example 019b5401-e5f6-7b29-8c74-1a3d5e7f9b02
                 */
                execution_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example # Hash calculator */
                    "text/markdown": string;
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getExecutionOutput: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The tool's id.
                 * @example hash_calculator
                 */
                tool_id: components["parameters"]["ToolId"];
                /**
                 * @description The execution's id.
                 * @example 019b5401-e5f6-7b29-8c74-1a3d5e7f9b02
                 */
                execution_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The results. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "findings": [],
                     *       "unchecked": [],
                     *       "md5": "900150983cd24fb0d6963f7d28e17f72"
                     *     }
                     */
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listTasks: {
        parameters: {
            query?: {
                /**
                 * @description Only of this tool.
                 * @example hash_calculator
                 */
                tool_id?: string;
                /**
                 * @description Only in this state.
                 * @example completed
                 */
                status?: components["schemas"]["ExecutionStatus"];
                /**
                 * @description Only with this tag.
                 * @example incident-42
                 */
                tag?: string;
                /**
                 * @description How many results to return. More than 1,000 is read as 1,000.
                 * @example 50
                 */
                limit?: components["parameters"]["DataLimit"];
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
            /** @description One page of executions. */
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
                     *           "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *           "tool_id": "hash_calculator",
                     *           "status": "completed",
                     *           "priority": "normal",
                     *           "tags": [],
                     *           "parameters": {
                     *             "text": "(not stored)"
                     *           },
                     *           "created_at": "2026-03-02T09:15:00.000Z",
                     *           "started_at": "2026-03-02T09:15:00.010Z",
                     *           "completed_at": "2026-03-02T09:15:00.012Z",
                     *           "estimated_completion": null,
                     *           "progress_percent": 100,
                     *           "progress_message": null,
                     *           "execution_time_seconds": 0.002,
                     *           "summary": "The MD5 of the 3 bytes is 900150983cd24fb0d6963f7d28e17f72.",
                     *           "results": null,
                     *           "error": null,
                     *           "error_kind": null,
                     *           "callback": null,
                     *           "result_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *           "report_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/report",
                     *           "raw_output_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/raw"
                     *         }
                     *       ],
                     *       "pagination": {
                     *         "limit": 50,
                     *         "offset": 0,
                     *         "total": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ExecutionPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The execution's id.
                 * @example 019b5401-e5f6-7b29-8c74-1a3d5e7f9b02
                 */
                execution_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The execution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "tool_id": "hash_calculator",
                     *       "status": "completed",
                     *       "priority": "normal",
                     *       "tags": [],
                     *       "parameters": {
                     *         "text": "(not stored)"
                     *       },
                     *       "created_at": "2026-03-02T09:15:00.000Z",
                     *       "started_at": "2026-03-02T09:15:00.010Z",
                     *       "completed_at": "2026-03-02T09:15:00.012Z",
                     *       "estimated_completion": null,
                     *       "progress_percent": 100,
                     *       "progress_message": null,
                     *       "execution_time_seconds": 0.002,
                     *       "summary": "The MD5 of the 3 bytes is 900150983cd24fb0d6963f7d28e17f72.",
                     *       "results": {
                     *         "findings": [],
                     *         "unchecked": [],
                     *         "md5": "900150983cd24fb0d6963f7d28e17f72"
                     *       },
                     *       "error": null,
                     *       "error_kind": null,
                     *       "callback": null,
                     *       "result_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "report_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/report",
                     *       "raw_output_url": "/api/v1/tools/hash_calculator/executions/019b5401-e5f6-7b29-8c74-1a3d5e7f9b02/raw"
                     *     }
                     */
                    "application/json": components["schemas"]["Execution"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    cancelTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The execution's id.
                 * @example 019b5401-e5f6-7b29-8c74-1a3d5e7f9b02
                 */
                execution_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its true status. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "message": "The execution was cancelled.",
                     *       "execution_id": "019b5401-e5f6-7b29-8c74-1a3d5e7f9b02",
                     *       "status": "cancelled"
                     *     }
                     */
                    "application/json": components["schemas"]["Cancellation"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getCallbackSecret: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "secret": "whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="
                     *     }
                     */
                    "application/json": components["schemas"]["CallbackSecret"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listToolProviders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The providers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "id": "virustotal",
                     *         "name": "VirusTotal",
                     *         "url": "https://www.virustotal.com/api/v3",
                     *         "needs_key": true,
                     *         "has_key": true,
                     *         "daily_quota": 500,
                     *         "used_today": 12
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ToolProvider"][];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    updateToolProvider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The provider's id.
                 * @example virustotal
                 */
                provider_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "api_key": "0f1e2d3c4b5a69788796a5b4c3d2e1f0",
                 *       "daily_quota": 500
                 *     }
                 */
                "application/json": components["schemas"]["ToolProviderChanges"];
            };
        };
        responses: {
            /** @description The provider. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "virustotal",
                     *       "name": "VirusTotal",
                     *       "url": "https://www.virustotal.com/api/v3",
                     *       "needs_key": true,
                     *       "has_key": true,
                     *       "daily_quota": 500,
                     *       "used_today": 12
                     *     }
                     */
                    "application/json": components["schemas"]["ToolProvider"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getToolsSystemInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "service": "tools",
                     *       "version": "0.1.0",
                     *       "uptime_seconds": 5400,
                     *       "tools_available": 52,
                     *       "tools_active": 51,
                     *       "tools_inactive": 1,
                     *       "total_executions": 310,
                     *       "active_executions": 1,
                     *       "database_size_gb": 0.42,
                     *       "storage_available_gb": 51.7
                     *     }
                     */
                    "application/json": components["schemas"]["ToolsSystemInfo"];
                };
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getToolsMetrics: {
        parameters: {
            query?: {
                /**
                 * @description How far back to count.
                 * @example 24h
                 */
                time_range?: "1h" | "24h" | "7d" | "30d";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The metrics. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "time_range": "24h",
                     *       "total_executions": 12,
                     *       "successful_executions": 11,
                     *       "failed_executions": 1,
                     *       "average_execution_time_seconds": 2.4,
                     *       "executions_by_tool": {
                     *         "tls_scanner": 12
                     *       },
                     *       "executions_by_status": {
                     *         "completed": 11,
                     *         "failed": 1
                     *       },
                     *       "cpu_average_percent": 7.5,
                     *       "memory_average_percent": 31.2,
                     *       "disk_io_average_mbps": 0.3,
                     *       "host_measured_since": "2026-03-02T07:45:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ToolsMetrics"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listScanScope: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScopeReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    checkScanScope: {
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
                 *       "target": "192.0.2.10"
                 *     }
                 */
                "application/json": components["schemas"]["ScopeCheck"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "allowed": true,
                     *       "covered_by": "192.0.2.0/24"
                     *     }
                     */
                    "application/json": components["schemas"]["ScopeVerdict"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    listTeamScanScope: {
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
            200: components["responses"]["ScopeReply"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    approveScanTarget: {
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
                 *       "target": "192.0.2.0/24",
                 *       "note": "The office network"
                 *     }
                 */
                "application/json": components["schemas"]["NewScopeEntry"];
            };
        };
        responses: {
            /** @description The entry. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b5402-b0c9-7d58-a7f4-2c6e8b1d9a03",
                     *       "target": "192.0.2.0/24",
                     *       "note": "The office network",
                     *       "approved_by": "admin@example.com",
                     *       "created_at": "2026-03-02T09:15:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ScopeEntry"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawScanTarget: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The team's id.
                 * @example 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                 */
                team_id: components["parameters"]["TeamId"];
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
            /** @description The entry is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            default: components["responses"]["Failure"];
        };
    };
    getToolsHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The database answers. */
            200: {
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
                     *         "database": "healthy",
                     *         "queue": "healthy",
                     *         "tools": [
                     *           {
                     *             "tool_id": "hash_calculator",
                     *             "status": "active",
                     *             "last_check": "2026-03-02T09:15:00.000Z"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ToolsHealth"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
}
