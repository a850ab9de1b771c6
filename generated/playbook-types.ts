// Generated from specs/ by `npm run generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Merlon playbook
         * @description In `parameters`, `data`, `undo` and `summary`, a text that is one `${{ expression }}` becomes that CEL expression's value, with its type. Inside a longer text, the value is written out.
         */
        Playbook: {
            id: components["schemas"]["Name"];
            name: string;
            /** @enum {string} */
            category: "incident_response" | "malware" | "threat_intel" | "access_control";
            description?: string;
            /** @description Whether its runs may overlap. If not, a manual run is refused and a triggered one queues. */
            allow_concurrent?: boolean;
            /** @description How long a run may take, waits included. By default, seven days. */
            execution_timeout_seconds?: number;
            /** @description What `trigger_data` holds. */
            inputs?: {
                [key: string]: components["schemas"]["Input"];
            };
            triggers?: components["schemas"]["Trigger"][];
            steps: components["schemas"]["Steps"];
            on_failure?: components["schemas"]["Steps"];
            /** @description What a run that succeeds reports. */
            summary?: {
                [key: string]: unknown;
            };
        };
        Name: string;
        Input: {
            /** @enum {string} */
            type: "string" | "number" | "boolean" | "array" | "object" | "indicator";
            required?: boolean;
            default?: unknown;
            description?: string;
        };
        Trigger: {
            /** @enum {string} */
            type: "manual" | "event" | "cron" | "webhook";
            /** @description The event's or the webhook's name. */
            source?: string;
            /**
             * @description The least severity that the event must have.
             * @enum {string}
             */
            severity?: "critical" | "high" | "medium" | "low" | "info";
            /** @description An expression over `event`. */
            filter?: string;
            /** @description Five fields. */
            cron?: string;
            /** @description Such as Europe/Berlin. By default, UTC. */
            time_zone?: string;
            /** @description The run's `trigger_data`. By default, the event. */
            data?: {
                [key: string]: unknown;
            };
        };
        Steps: components["schemas"]["Step"][];
        Step: {
            id: components["schemas"]["Name"];
            name?: string;
            action: string;
            /** @description A connector's name or id. By default, the platform's oldest that is not turned off. */
            connector?: string;
            /** @description An expression. The step is skipped unless it is true. */
            if?: string;
            parameters?: {
                [key: string]: unknown;
            };
            /** @description For each try. */
            timeout_seconds?: number;
            retry_count?: number;
            /** @description Before the first retry, and doubled for each later one. By default, 5. */
            retry_delay_seconds?: number;
            /** @enum {string} */
            on_error?: "fail" | "continue";
            undo?: components["schemas"]["Undo"];
            undo_after_seconds?: number;
            steps?: components["schemas"]["Steps"];
            branches?: {
                [key: string]: components["schemas"]["Steps"];
            };
        };
        /** @description Its expressions can also read the step's `parameters`, `result` and `started_at`. */
        Undo: {
            action: string;
            connector?: string;
            if?: string;
            parameters?: {
                [key: string]: unknown;
            };
        };
        Parameters: {
            set: {
                [key: string]: unknown;
            };
            fail: {
                message: string;
            };
            wait: {
                seconds?: number;
                /** Format: date-time */
                until?: string;
            };
            approval: {
                message: string;
                /** @default {} */
                details: {
                    [key: string]: unknown;
                };
                /**
                 * @default admin
                 * @enum {string}
                 */
                role: "member" | "admin" | "owner";
                /** @default false */
                by_another: boolean;
                /** @default 86400 */
                expires_in_seconds: number;
            };
            group: Record<string, never>;
            parallel: Record<string, never>;
            loop: {
                items: unknown[];
                /** @default 1 */
                concurrency: number;
            };
            "agents.analyze": {
                value: string;
                /** @enum {string} */
                tlp?: "clear" | "green" | "amber" | "amber+strict" | "red";
                /** @enum {string} */
                pap?: "clear" | "green" | "amber" | "red";
            };
            "mail.send": {
                to: string[];
                subject: string;
                text: string;
            };
            "slack.send_message": {
                title: string;
                /** @default  */
                text: string;
            };
            "teams.send_message": {
                title: string;
                /** @default  */
                text: string;
            };
            "splunk.send_event": {
                /** @default responder.playbook */
                type: string;
                title: string;
                /** @default  */
                text: string;
                /** @default {} */
                data: {
                    [key: string]: unknown;
                };
            };
            "webhook.send": {
                /** @default responder.playbook */
                type: string;
                title: string;
                /** @default  */
                text: string;
                /** @default {} */
                data: {
                    [key: string]: unknown;
                };
            };
            "jira.create_issue": {
                title: string;
                /** @default  */
                description: string;
                /**
                 * @default medium
                 * @enum {string}
                 */
                priority: "immediate" | "high" | "medium" | "low";
            };
            "jira.set_status": {
                key: string;
                /** @enum {string} */
                status: "open" | "in_progress" | "resolved" | "rejected";
            };
            "github.create_issue": {
                title: string;
                /** @default  */
                description: string;
                /**
                 * @default medium
                 * @enum {string}
                 */
                priority: "immediate" | "high" | "medium" | "low";
            };
            "github.set_status": {
                key: string;
                /** @enum {string} */
                status: "open" | "in_progress" | "resolved" | "rejected";
            };
            "pagerduty.trigger": {
                summary: string;
                /**
                 * @default high
                 * @enum {string}
                 */
                severity: "critical" | "high" | "medium" | "low" | "info";
                source?: string;
                dedup_key?: string;
                details?: {
                    [key: string]: unknown;
                };
            };
            "pagerduty.acknowledge": {
                dedup_key: string;
            };
            "pagerduty.resolve": {
                dedup_key: string;
            };
            "http.request": {
                /**
                 * @default GET
                 * @enum {string}
                 */
                method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
                path?: string | (string | number)[];
                query?: {
                    [key: string]: string | number | boolean;
                };
                headers?: {
                    [key: string]: string;
                };
                json?: unknown;
                form?: {
                    [key: string]: string | number | boolean;
                };
                text?: string;
                accept_statuses?: number[];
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

type Format = components['schemas'];
export type Playbook = Format['Playbook'];
export type Step = Format['Step'];
export type Trigger = Format['Trigger'];
export type Undo = Format['Undo'];
export type ActionParameters = Format['Parameters'];
