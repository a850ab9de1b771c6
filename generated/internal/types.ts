// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/internal/authorize": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a credential
         * @description Says who is behind a token or an API key. Send one of the two.
         */
        post: operations["authorizeCredential"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/internal/revision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the revision of access
         * @description It rises with each change to who may do what.
         */
        get: operations["getAccessRevision"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/internal/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Empty the authorization cache
         * @description The gateway asks identity about each credential anew.
         */
        post: operations["purgeAuthorizations"];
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
         * @description As on the gateway.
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
         * @description As on the gateway.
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
         * @description As on the gateway, but with no credential. They name no team and no user.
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Authorization: {
            user_id: string;
            email: string | null;
            is_superuser: boolean;
            /** @description The default team comes first. */
            memberships: {
                team_id: string;
                /** @enum {string} */
                role: "viewer" | "member" | "admin" | "owner";
                /** @description The team requires a second factor that the user lacks. */
                is_barred: boolean;
            }[];
            login?: {
                id: string;
                created_at: string;
            };
            key?: {
                prefix: string;
                scopes: string[];
            };
            /** @description Missing for a key that never expires. */
            expires_at?: string;
        };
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
        /** @enum {string} */
        PartHealth: "healthy" | "unhealthy";
        Readiness: {
            /** @enum {string} */
            status: "ready" | "degraded";
            /** @description Each part that this process depends on. */
            parts: {
                [key: string]: components["schemas"]["PartHealth"];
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
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    authorizeCredential: {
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
                 *       "api_key": "mrl_5f0c2a9d41e7_example"
                 *     }
                 */
                "application/json": {
                    token?: string;
                    api_key?: string;
                    /** @description For a logout, which can be repeated. */
                    accepts_ended_login?: boolean;
                };
            };
        };
        responses: {
            /** @description The caller. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "user_id": "019b5401-8a10-7c55-b0e2-6d41f7a93c18",
                     *       "email": "admin@example.com",
                     *       "is_superuser": false,
                     *       "memberships": [
                     *         {
                     *           "team_id": "019b5401-8a11-7d02-9c3b-52e8a1f0b644",
                     *           "role": "owner",
                     *           "is_barred": false
                     *         }
                     *       ],
                     *       "key": {
                     *         "prefix": "mrl_5f0c2a9d41e7",
                     *         "scopes": [
                     *           "read"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Authorization"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            default: components["responses"]["Failure"];
        };
    };
    getAccessRevision: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The revision. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "revision": 42
                     *     }
                     */
                    "application/json": {
                        revision?: number;
                    };
                };
            };
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    purgeAuthorizations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cache is empty. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            403: components["responses"]["Forbidden"];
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
            default: components["responses"]["Failure"];
        };
    };
}
