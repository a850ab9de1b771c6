// What a SARIF run says about the rule that a result names.
import { createHash } from 'node:crypto';
import { distinct } from '../../kernel/collections.ts';
import type { Severity } from '../../kernel/severity.ts';
import { invalid } from '../../platform/errors.ts';
import { JsonNode } from '../../platform/files/json.ts';
import { cvesIn, cvssScore, cwesIn, type Flaw, webLinks } from './report.ts';
import { flawsNamed, severityIn, Shared, titleFrom } from './software.ts';

/** How a result points at its rule. */
export interface RuleReference {
  ruleId?: string;
  ruleIndex?: number;
  /** Which of the tool's extensions has the rule, if the tool itself does not. */
  extension?: number;
  message?: string;
}

export interface Rating {
  score?: number;
  severity?: Severity;
  level?: string;
}

export interface Rule extends Rating {
  flaws: Flaw[];
  isAdvisory: boolean;
  /** The message of such a rule tends to quote what it found. */
  findsSecrets: boolean;
  package?: string;
  help?: string;
  template(id: string): string | undefined;
}

// Grype adds the package to the advisory's id.
const ADVISORY = /^(CVE-\d{4}-\d{4,}|GHSA(?:-[a-z\d]{4}){3})(?:-(.+))?$/i;
const SECRETS =
  /secret|passw|credential|token|(api|private|access).?key|leaks|trufflehog|cwe-(798|259|321)\b/i;

export class Rules {
  readonly #known = new Shared<Rule>();
  readonly #byId = new Map<string | undefined, JsonNode>();
  /** The rules of the tool, then those of each extension. */
  readonly #lists: JsonNode[][];

  constructor(
    private readonly tool: JsonNode,
    private readonly scanner: string,
  ) {
    this.#lists = [tool.get('driver'), ...tool.list('extensions')].map((each) =>
      each.list('rules'),
    );
    for (const rule of this.#lists.flat().reverse()) this.#byId.set(rule.text('id'), rule);
  }

  of({ ruleId, ruleIndex = -1, extension = -1, message }: RuleReference): Rule {
    const indexed = this.#lists[extension + 1]?.[ruleIndex];
    const id = ruleId ?? indexed?.text('id') ?? nameFor(message);
    // A result may narrow its rule's id, as in `CA5350/md5`.
    const fits = id === indexed?.text('id') || id.startsWith(`${indexed?.text('id') ?? ''}/`);
    const rule = (fits ? indexed : this.#byId.get(id)) ?? new JsonNode(undefined);
    return this.#known.once([id, rule.place], () => this.#read(id, rule));
  }

  #read(id: string, rule: JsonNode): Rule {
    const properties = rule.get('properties');
    const tags = properties.texts('tags');
    const [, advisory, name] = ADVISORY.exec(id) ?? [];
    const advisories = advisory ? [advisory] : cvesIn([id]);
    const isAdvisory = advisories.length > 0;
    const { title = id, description, help } = wordsOf(rule);
    const messages = [
      rule.get('messageStrings'),
      this.tool.get('driver').get('globalMessageStrings'),
    ];
    return {
      ...ratingIn(properties, rule.get('defaultConfiguration').text('level')),
      flaws: flawsNamed(isAdvisory ? advisories : [`${this.scanner}:${id}`], {
        title,
        description,
        cweIds: weaknessesIn([...tags, ...properties.texts('cwe')]),
        links: webLinks([rule.text('helpUri')]),
      }),
      isAdvisory,
      findsSecrets: SECRETS.test([this.scanner, id, title, ...tags].join(' ')),
      package: name,
      help,
      template: (key) => messages.map((each) => textOf(each, key)).find(Boolean),
    };
  }
}

function wordsOf(rule: JsonNode): { title?: string; description?: string; help?: string } {
  const [short, help] = [textOf(rule, 'shortDescription'), textOf(rule, 'help')];
  const title = titleFrom(short) ?? rule.text('name');
  // Trivy copies the line that holds a secret into the rule's help and its full description.
  if (help && /^Match:/m.test(help)) return { title };
  return { title, description: textOf(rule, 'fullDescription') ?? short, help };
}

/** SARIF itself has only a level. Security tools add a score or a word among the properties. */
export function ratingIn(properties: JsonNode, level: string | undefined): Rating {
  const stated = ['security-severity', 'cvssv3_baseScore', 'cvssv2_score', 'severity'].map((key) =>
    properties.text(key),
  );
  // Zero, like "none", stands for "not rated" here.
  const score = stated.slice(0, 3).map(cvssScore).find(Boolean);
  const severity = stated.map(severityIn).find((each) => each && each !== 'info');
  return { score, severity, level: level?.toLowerCase() };
}

/** Some tools write a plain string where SARIF has an object with `text`. */
export function textOf(parent: JsonNode, key: string): string | undefined {
  const message = parent.get(key);
  if (typeof message.value !== 'object') return parent.text(key);
  return message.text('text') ?? message.text('markdown');
}

/** Tags read `external/cwe/cwe-079` or `CWE-79: Improper Neutralization`. */
function weaknessesIn(tags: string[]): string[] {
  return cwesIn(distinct(tags.map((tag) => /\bcwe-0*(\d+)/i.exec(tag)?.[1])));
}

/** A rule is optional in SARIF. Without one, results with the same message count as one flaw. */
function nameFor(message: string | undefined): string {
  if (!message) throw invalid('It has neither a rule nor a message.');
  return `unnamed-${createHash('sha256').update(message).digest('hex').slice(0, 12)}`;
}
