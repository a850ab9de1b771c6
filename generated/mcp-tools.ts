// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationId } from './operations.ts';

export interface McpTool {
  name: string;
  operationId: Extract<OperationId, 'analyzeIndicator' | 'getAnalysis' | 'getCloudScanCoverage' | 'getCloudDashboard' | 'listCloudFindings' | 'searchIndicators' | 'lookUpIndicators' | 'getIndicator' | 'searchTelemetry' | 'lookUpCves' | 'listAssets' | 'listVulnerabilities' | 'getVulnerability' | 'listFixes' | 'getExposure' | 'getCoverage' | 'listTools' | 'getTool' | 'executeTool' | 'getTask'>;
  title: string;
  description: string;
  inputSchema: object;
  /** Where each argument goes in the request. */
  places: Partial<Record<string, string>>;
  defaults: Record<string, unknown>;
}

export const mcpTools: McpTool[] = [
  {
    "name": "analyze_indicator",
    "operationId": "analyzeIndicator",
    "title": "Analyse an indicator",
    "description": "Analyse an indicator. The value may be defanged. One that is not of its stated type gives 400. Five analyses run at once, and the rest wait.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "ioc": {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "type",
            "value"
          ],
          "properties": {
            "type": {
              "type": "string",
              "enum": [
                "ipv4",
                "ipv6",
                "domain",
                "url",
                "md5",
                "sha1",
                "sha256",
                "email"
              ]
            },
            "value": {
              "type": "string",
              "minLength": 1,
              "maxLength": 4000
            }
          }
        },
        "ports": {
          "type": "string",
          "pattern": "^\\d{1,5}(,\\d{1,5}){0,199}$",
          "description": "For the port scan of an address, such as `22,8443`. By default about 90 common ones."
        },
        "priority": {
          "type": "string",
          "enum": [
            "low",
            "normal",
            "high"
          ],
          "description": "By default `normal`, and for a batch `low`."
        },
        "tlp": {
          "type": "string",
          "enum": [
            "clear",
            "green",
            "amber",
            "amber+strict",
            "red"
          ],
          "description": "By default `amber`. From `amber+strict` on, nothing leaves the machine. A stricter stored marking wins."
        },
        "pap": {
          "type": "string",
          "enum": [
            "clear",
            "green",
            "amber",
            "red"
          ],
          "description": "By default `amber`, which never touches the suspect host. `green` and `clear` allow that. With `red`, nothing leaves the machine."
        }
      },
      "required": [
        "ioc"
      ],
      "additionalProperties": false
    },
    "places": {
      "ioc": "body",
      "ports": "body",
      "priority": "body",
      "tlp": "body",
      "pap": "body"
    },
    "defaults": {}
  },
  {
    "name": "get_analysis",
    "operationId": "getAnalysis",
    "title": "Get an analysis",
    "description": "Get an analysis. Once it has completed, with its verdict, evidence and report.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "task_id": {
          "type": "string",
          "description": "The task's id."
        }
      },
      "required": [
        "task_id"
      ],
      "additionalProperties": false
    },
    "places": {
      "task_id": "path"
    },
    "defaults": {}
  },
  {
    "name": "get_cloud_scan_coverage",
    "operationId": "getCloudScanCoverage",
    "title": "Get a cloud scan's coverage",
    "description": "Get a cloud scan's coverage. What the scan could not read or did not try, and the permissions that it lacked. A scan that has not completed gives 400.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "scan_id": {
          "type": "string",
          "pattern": "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$",
          "description": "The scan's id, a UUID in lower case."
        }
      },
      "required": [
        "scan_id"
      ],
      "additionalProperties": false
    },
    "places": {
      "scan_id": "path"
    },
    "defaults": {}
  },
  {
    "name": "get_cloud_summary",
    "operationId": "getCloudDashboard",
    "title": "Get the cloud dashboard",
    "description": "Get the cloud dashboard. `total_scans` and `last_scan_at` count every scan that is kept. The rest comes from each account's newest report in the period. Muted failures lower the score, but are not counted as findings.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "days": {
          "type": "integer",
          "minimum": 1,
          "maximum": 365,
          "default": 30,
          "description": "Only scans that started within so many days count."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "days": "query"
    },
    "defaults": {}
  },
  {
    "name": "list_cloud_findings",
    "operationId": "listCloudFindings",
    "title": "List the team's cloud findings",
    "description": "List the team's cloud findings. The passed and failed results of each account's newest report in the period, newest scan first. A filter that matches nothing gives an empty page.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "days": {
          "type": "integer",
          "minimum": 1,
          "maximum": 365,
          "default": 30,
          "description": "Only scans that started within so many days count."
        },
        "provider": {
          "type": "string",
          "description": "Only this provider."
        },
        "account_id": {
          "type": "string",
          "description": "Only this account."
        },
        "framework": {
          "type": "string",
          "description": "Only the framework of exactly this name."
        },
        "severity": {
          "type": "string",
          "description": "Only this severity, in lower case."
        },
        "status": {
          "type": "string",
          "description": "Only `passed` or `failed`.",
          "default": "failed"
        },
        "check_id": {
          "type": "string",
          "description": "Only this check."
        },
        "muted": {
          "type": "boolean",
          "description": "Only those that are muted, or only the others."
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000,
          "default": 25,
          "description": "How many results to give."
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000,
          "default": 0,
          "description": "How many results to skip."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "days": "query",
      "provider": "query",
      "account_id": "query",
      "framework": "query",
      "severity": "query",
      "status": "query",
      "check_id": "query",
      "muted": "query",
      "limit": "query",
      "offset": "query"
    },
    "defaults": {
      "status": "failed",
      "limit": 25
    }
  },
  {
    "name": "search_indicators",
    "operationId": "searchIndicators",
    "title": "Search indicators",
    "description": "Search indicators. One result for each value, however many sources list it. Filters and sorts apply to what the sources say together.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 8192,
          "description": "A value, in any spelling. If no such indicator is stored, the text is searched for as a substring, in any letter case."
        },
        "type": {
          "type": "string",
          "enum": [
            "ipv4",
            "ipv6",
            "cidr",
            "domain",
            "url",
            "md5",
            "sha1",
            "sha256",
            "email"
          ],
          "description": "Only this type."
        },
        "threat_level": {
          "type": "string",
          "enum": [
            "malware",
            "phishing",
            "botnet",
            "ransomware",
            "others"
          ],
          "description": "Only this kind of threat."
        },
        "confidence": {
          "type": "number",
          "minimum": 0,
          "maximum": 1,
          "description": "Only indicators with at least this confidence."
        },
        "severity": {
          "type": "string",
          "enum": [
            "critical",
            "high",
            "medium",
            "low",
            "info"
          ],
          "description": "Only indicators with this severity."
        },
        "source": {
          "type": "string",
          "maxLength": 200,
          "description": "Only indicators from the source with this name or id."
        },
        "active_only": {
          "type": "boolean",
          "default": true,
          "description": "Leave out what is offline, expired, revoked or only context. What is allow-listed stays, with that status."
        },
        "sort": {
          "type": "string",
          "default": "-last_seen",
          "enum": [
            "none",
            "last_seen",
            "-last_seen",
            "first_seen",
            "-first_seen",
            "value",
            "-value",
            "type",
            "-type",
            "confidence",
            "-confidence",
            "severity",
            "-severity",
            "threat_level",
            "-threat_level"
          ],
          "description": "The field to sort by. A leading `-` reverses the order. `none` is a fixed order that means nothing, and is quick however many match: `count` then stops at one past the page."
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "default": 20,
          "description": "How many results to return. More than 10,000 is read as 10,000."
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000,
          "default": 0,
          "description": "How many results to skip."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "q": "query",
      "type": "query",
      "threat_level": "query",
      "confidence": "query",
      "severity": "query",
      "source": "query",
      "active_only": "query",
      "sort": "query",
      "limit": "query",
      "offset": "query"
    },
    "defaults": {}
  },
  {
    "name": "look_up_indicators",
    "operationId": "lookUpIndicators",
    "title": "Look up many values",
    "description": "Look up many values. One result for each value, in order. Values may be defanged, and in any letter case. A value that is not an indicator gets `found: false` and a null `type`.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "indicators": {
          "type": "array",
          "maxItems": 1000,
          "items": {
            "type": "string"
          }
        },
        "include_enrichment": {
          "type": "boolean",
          "description": "Add `enrichment` to each result."
        },
        "include_matches": {
          "type": "boolean",
          "description": "Add `matches` to each result."
        }
      },
      "required": [
        "indicators"
      ],
      "additionalProperties": false
    },
    "places": {
      "indicators": "body",
      "include_enrichment": "body",
      "include_matches": "body"
    },
    "defaults": {}
  },
  {
    "name": "get_indicator",
    "operationId": "getIndicator",
    "title": "Get an indicator",
    "description": "Get an indicator. With what each source says of it, and how often the team has seen it.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "type": "string",
          "description": "The indicator's id."
        }
      },
      "required": [
        "id"
      ],
      "additionalProperties": false
    },
    "places": {
      "id": "path"
    },
    "defaults": {}
  },
  {
    "name": "search_telemetry",
    "operationId": "searchTelemetry",
    "title": "Search telemetry",
    "description": "Search telemetry. Newest first, by the events' own time.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 8192,
          "description": "An indicator finds the events that hold it, or an address or name within it. Any other text is searched for in `data`."
        },
        "contains": {
          "type": "string",
          "maxLength": 8192,
          "description": "Only events with this text in `data`, even if it looks like an indicator."
        },
        "type": {
          "type": "string",
          "enum": [
            "network_connection",
            "file_operation",
            "process_execution",
            "dns_query"
          ],
          "description": "Only this type."
        },
        "sensor_id": {
          "type": "string",
          "description": "Only from this sensor."
        },
        "suspicious": {
          "type": "boolean",
          "description": "Only events that did, or did not, match an indicator."
        },
        "since": {
          "type": "string",
          "format": "date-time",
          "description": "Only at or after this time."
        },
        "until": {
          "type": "string",
          "format": "date-time",
          "description": "Only before this time."
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "default": 50,
          "description": "How many results to return. More than 1,000 is read as 1,000."
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000,
          "default": 0,
          "description": "How many results to skip."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "q": "query",
      "contains": "query",
      "type": "query",
      "sensor_id": "query",
      "suspicious": "query",
      "since": "query",
      "until": "query",
      "limit": "query",
      "offset": "query"
    },
    "defaults": {}
  },
  {
    "name": "look_up_cves",
    "operationId": "lookUpCves",
    "title": "Look up CVEs",
    "description": "Look up CVEs. What CISA's catalog, EPSS and the CVE records say of each id, in order. A null means nothing unless that source is in `loaded`.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "cve_ids": {
          "type": "array",
          "maxItems": 1000,
          "items": {
            "type": "string",
            "maxLength": 100
          }
        }
      },
      "required": [
        "cve_ids"
      ],
      "additionalProperties": false
    },
    "places": {
      "cve_ids": "body"
    },
    "defaults": {}
  },
  {
    "name": "list_assets",
    "operationId": "listAssets",
    "title": "List assets",
    "description": "List assets. The team's assets, newest first.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "limit": {
          "type": "integer",
          "minimum": 1,
          "default": 20,
          "description": "How many results to return. More than 100 is read as 100."
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000,
          "default": 0,
          "description": "How many results to skip."
        },
        "status": {
          "type": "string",
          "enum": [
            "active",
            "inactive",
            "vulnerable"
          ],
          "description": "Only assets with this status."
        },
        "asset_type": {
          "type": "string",
          "enum": [
            "server",
            "network",
            "application",
            "database",
            "container"
          ],
          "description": "Only assets of this type."
        },
        "scan_status": {
          "type": "string",
          "enum": [
            "scanned",
            "pending",
            "failed"
          ],
          "description": "Only assets whose latest scan had this outcome."
        },
        "scannable": {
          "type": "boolean",
          "description": "Leaves out the cloud resources that are no live instance."
        },
        "address": {
          "type": "string",
          "maxLength": 300,
          "description": "Only assets with this address or host name, a cloud resource's among them."
        },
        "q": {
          "type": "string",
          "maxLength": 200,
          "description": "Text in the name, host name, address or owner, in any case."
        },
        "severity": {
          "type": "string",
          "enum": [
            "critical",
            "high",
            "medium",
            "low",
            "info"
          ],
          "description": "Only assets with an open finding of this severity."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "limit": "query",
      "offset": "query",
      "status": "query",
      "asset_type": "query",
      "scan_status": "query",
      "scannable": "query",
      "address": "query",
      "q": "query",
      "severity": "query"
    },
    "defaults": {}
  },
  {
    "name": "rank_vulnerabilities",
    "operationId": "listVulnerabilities",
    "title": "List vulnerabilities",
    "description": "List vulnerabilities. The team's vulnerabilities of every status, by severity and then score unless `sort` says otherwise. Each lists up to 100 of its affected assets.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "limit": {
          "type": "integer",
          "minimum": 1,
          "default": 20,
          "description": "How many results to return. More than 100 is read as 100."
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000,
          "default": 0,
          "description": "How many results to skip."
        },
        "severity": {
          "type": "string",
          "enum": [
            "critical",
            "high",
            "medium",
            "low",
            "info"
          ],
          "description": "Only this severity."
        },
        "status": {
          "type": "string",
          "enum": [
            "open",
            "in_progress",
            "resolved",
            "false_positive",
            "risk_accepted"
          ],
          "description": "Only this status. With `asset_id`, it is the status on that asset.",
          "default": "open"
        },
        "asset_id": {
          "type": "string",
          "maxLength": 100,
          "description": "Only vulnerabilities that occur on this asset."
        },
        "cvss_score_min": {
          "type": "number",
          "minimum": 0,
          "maximum": 10,
          "description": "Only scores of at least this."
        },
        "cvss_score_max": {
          "type": "number",
          "minimum": 0,
          "maximum": 10,
          "description": "Only scores of at most this."
        },
        "has_exploit": {
          "type": "boolean",
          "description": "Only those for which a scanner does, or does not, report an exploit."
        },
        "is_kev": {
          "type": "boolean",
          "description": "Only those that CISA's catalog does, or does not, list."
        },
        "cve": {
          "type": "string",
          "maxLength": 500,
          "description": "A CVE id, another identifier or an alias."
        },
        "package": {
          "type": "string",
          "maxLength": 500,
          "description": "A package's whole name."
        },
        "tag": {
          "type": "string",
          "maxLength": 500,
          "description": "A tag of the vulnerability, or of an asset that has it."
        },
        "assigned_to": {
          "type": "string",
          "maxLength": 500,
          "description": "Only those assigned to this person."
        },
        "is_open": {
          "type": "boolean",
          "description": "Only those whose status is, or is not, `open` or `in_progress`. With `asset_id`, on that asset."
        },
        "overdue": {
          "type": "boolean",
          "description": "Only those that are, or are not, open past their deadline."
        },
        "q": {
          "type": "string",
          "maxLength": 500,
          "description": "Text in the identifier, aliases, title or description."
        },
        "sort": {
          "type": "string",
          "enum": [
            "severity",
            "risk",
            "deadline",
            "newest",
            "oldest"
          ],
          "default": "risk",
          "description": "With `risk` the open ones come first, riskiest first; with `deadline`, the soonest."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "limit": "query",
      "offset": "query",
      "severity": "query",
      "status": "query",
      "asset_id": "query",
      "cvss_score_min": "query",
      "cvss_score_max": "query",
      "has_exploit": "query",
      "is_kev": "query",
      "cve": "query",
      "package": "query",
      "tag": "query",
      "assigned_to": "query",
      "is_open": "query",
      "overdue": "query",
      "q": "query",
      "sort": "query"
    },
    "defaults": {
      "sort": "risk",
      "status": "open"
    }
  },
  {
    "name": "get_vulnerability",
    "operationId": "getVulnerability",
    "title": "Get a vulnerability",
    "description": "Get a vulnerability. The vulnerability with all of its affected assets.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "type": "string",
          "description": "The record's id."
        }
      },
      "required": [
        "id"
      ],
      "additionalProperties": false
    },
    "places": {
      "id": "path"
    },
    "defaults": {}
  },
  {
    "name": "list_fixes",
    "operationId": "listFixes",
    "title": "List the work to do, by fix",
    "description": "List the work to do, by fix. Open occurrences, grouped by their package, or else by the text of their fix. The riskiest group comes first.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "limit": {
          "type": "integer",
          "minimum": 1,
          "default": 20,
          "description": "How many results to return. More than 100 is read as 100."
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000,
          "default": 0,
          "description": "How many results to skip."
        },
        "asset_id": {
          "type": "string",
          "maxLength": 100,
          "description": "Only vulnerabilities that occur on this asset."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "limit": "query",
      "offset": "query",
      "asset_id": "query"
    },
    "defaults": {}
  },
  {
    "name": "check_exposure",
    "operationId": "getExposure",
    "title": "Ask whether the team is exposed, and where",
    "description": "Ask whether the team is exposed, and where. For a CVE, the assets on which a scanner found it, and those whose software or services match its packages or the product in CISA's catalog. For a `product`, those that have it. Give one or both. A match by name says nothing of whether that version is affected.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "cve": {
          "type": "string",
          "pattern": "^\\s*[Cc][Vv][Ee]-\\d{4}-\\d{4,19}\\s*$",
          "description": "A CVE's id."
        },
        "product": {
          "type": "string",
          "pattern": "\\S\\S",
          "maxLength": 200,
          "description": "A product's name, or a part of a package's or a service's."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "cve": "query",
      "product": "query"
    },
    "defaults": {}
  },
  {
    "name": "list_blind_spots",
    "operationId": "getCoverage",
    "title": "List the blind spots",
    "description": "List the blind spots. Stale feeds, silent sensors, unscanned assets, denied cloud permissions and failing connectors. An area that could not be read, as with a key for one service, is `unknown`.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "days": {
          "type": "integer",
          "minimum": 1,
          "maximum": 3650,
          "default": 30,
          "description": "How old a scan, or an uploaded feed, may be."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "days": "query"
    },
    "defaults": {}
  },
  {
    "name": "list_security_tools",
    "operationId": "listTools",
    "title": "List tools",
    "description": "List tools. By id.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "category": {
          "type": "string",
          "enum": [
            "scanner",
            "analyzer",
            "enricher",
            "responder"
          ],
          "description": "Only this category."
        },
        "status": {
          "type": "string",
          "enum": [
            "active",
            "inactive",
            "error"
          ],
          "description": "Only tools in this state."
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "default": 100,
          "description": "How many results to return. More than 1,000 is read as 1,000."
        },
        "offset": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000,
          "default": 0,
          "description": "How many results to skip."
        }
      },
      "required": [],
      "additionalProperties": false
    },
    "places": {
      "category": "query",
      "status": "query",
      "limit": "query",
      "offset": "query"
    },
    "defaults": {
      "limit": 100
    }
  },
  {
    "name": "describe_security_tool",
    "operationId": "getTool",
    "title": "Get a tool",
    "description": "Get a tool. With its parameters, and the schemas of its input and output.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "tool_id": {
          "type": "string",
          "description": "The tool's id."
        }
      },
      "required": [
        "tool_id"
      ],
      "additionalProperties": false
    },
    "places": {
      "tool_id": "path"
    },
    "defaults": {}
  },
  {
    "name": "run_security_tool",
    "operationId": "executeTool",
    "title": "Run a tool",
    "description": "Run a tool. A scanner's target must be in the team's scan scope. With `async_mode: false` the answer is the finished execution, completed or failed; after ten minutes, or when Merlon is stopping, it is 202 and the run goes on.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "tool_id": {
          "type": "string",
          "description": "The tool's id."
        },
        "parameters": {
          "type": "object",
          "additionalProperties": true,
          "description": "As the tool's `input_schema` describes them. An unknown one is refused."
        },
        "async_mode": {
          "type": "boolean",
          "description": "True by default.",
          "default": false
        },
        "priority": {
          "type": "string",
          "enum": [
            "low",
            "normal",
            "high"
          ]
        },
        "timeout_seconds": {
          "type": "integer",
          "minimum": 1,
          "maximum": 3600,
          "description": "To end it sooner than the tool would."
        },
        "tags": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "maxLength": 100
          }
        }
      },
      "required": [
        "tool_id",
        "parameters"
      ],
      "additionalProperties": false
    },
    "places": {
      "tool_id": "path",
      "parameters": "body",
      "async_mode": "body",
      "priority": "body",
      "timeout_seconds": "body",
      "tags": "body"
    },
    "defaults": {
      "async_mode": false
    }
  },
  {
    "name": "get_tool_run",
    "operationId": "getTask",
    "title": "Get an execution",
    "description": "Get an execution. The same as under its tool.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "execution_id": {
          "type": "string",
          "description": "The execution's id."
        }
      },
      "required": [
        "execution_id"
      ],
      "additionalProperties": false
    },
    "places": {
      "execution_id": "path"
    },
    "defaults": {}
  }
];
