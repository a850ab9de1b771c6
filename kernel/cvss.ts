// Scores from CVSS vectors. The library does the arithmetic, but it fills in what a vector lacks,
// so each vector is first checked against the metrics of its version.
import calculator from 'ae-cvss-calculator';

interface Version {
  /** The values of each metric that a vector must have. */
  base: Record<string, string>;
  /** The metrics that it may have, and that leave the base score alone. */
  optional: RegExp;
  score(baseVector: string): number | undefined;
}

const V3 = {
  base: { AV: 'NALP', AC: 'LH', PR: 'NLH', UI: 'NR', S: 'UC', C: 'HLN', I: 'HLN', A: 'HLN' },
  optional:
    /^(E:[XUPFH]|RL:[XOTWU]|RC:[XURC]|[CIA]R:[XLMH]|MAV:[XNALP]|MAC:[XLH]|M(PR|[CIA]):[XNLH]|MUI:[XNR]|MS:[XUC])$/,
};

const VERSIONS: Record<string, Version> = {
  '2.0': {
    base: { AV: 'LAN', AC: 'HML', Au: 'MSN', C: 'NPC', I: 'NPC', A: 'NPC' },
    optional:
      /^(E:(U|POC|F|H|ND)|RL:(OF|TF|W|U|ND)|RC:(UC|UR|C|ND)|CDP:(N|L|LM|MH|H|ND)|TD:(N|L|M|H|ND)|[CIA]R:(L|M|H|ND))$/,
    score: (vector) => new calculator.Cvss2(vector).calculateScores().base,
  },
  '3.0': { ...V3, score: (vector) => new calculator.Cvss3P0(vector).calculateScores().base },
  '3.1': { ...V3, score: (vector) => new calculator.Cvss3P1(vector).calculateScores().base },
  '4.0': {
    base: {
      ...{ AV: 'NALP', AC: 'LH', AT: 'NP', PR: 'NLH', UI: 'NPA' },
      ...{ VC: 'HLN', VI: 'HLN', VA: 'HLN', SC: 'HLN', SI: 'HLN', SA: 'HLN' },
    },
    optional:
      /^(E:[XAPU]|[CIA]R:[XLMH]|MAV:[XNALP]|MAC:[XLH]|MAT:[XNP]|M(PR|V[CIA]|SC):[XNLH]|MUI:[XNPA]|MS[IA]:[XNLHS]|S:[XNP]|AU:[XNY]|R:[XAUI]|V:[XDC]|RE:[XLMH]|U:(X|CLEAR|GREEN|AMBER|RED))$/,
    score: (vector) => new calculator.Cvss4P0(vector).calculateScores().overall,
  },
};

const MAX_VECTOR_LENGTH = 300;
const MAX_REMEMBERED = 10_000;
const remembered = new Map<string, number | undefined>();

/**
 * The base score of a CVSS 2, 3.0, 3.1 or 4.0 vector, or nothing if it is malformed. Without a
 * prefix the metrics tell the version, and version 3 is taken as 3.1.
 */
export function scoreOfVector(vector: string): number | undefined {
  if (vector.length > MAX_VECTOR_LENGTH) return undefined;
  if (!remembered.has(vector)) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(vector, calculate(vector));
  }
  return remembered.get(vector);
}

function calculate(vector: string): number | undefined {
  // NVD once put version 2 in brackets, and Nessus writes `CVSS2#` before it.
  const text = vector
    .trim()
    .toUpperCase()
    .replace(/^\((.*)\)$/, '$1')
    .replace(/^CVSS2#/, 'CVSS:2.0/');
  const [, stated, metrics = ''] = /^(?:CVSS:(\d\.\d)\/)?(.*)$/s.exec(text) ?? [];
  const version = VERSIONS[stated ?? versionOf(metrics)];
  const base = version && baseOf(metrics.split('/'), version);
  return base ? version.score(base) : undefined;
}

function versionOf(metrics: string): string {
  if (/\bAT:/.test(metrics)) return '4.0';
  return /\bAU:/.test(metrics) ? '2.0' : '3.1';
}

/** The base metrics alone, provided that all are there and nothing is unknown or repeated. */
function baseOf(metrics: string[], { base, optional }: Version): string | undefined {
  if (new Set(metrics.map((metric) => metric.split(':')[0])).size < metrics.length)
    return undefined;
  const required = new Set(metrics.filter((metric) => !optional.test(metric)));
  const found = Object.entries(base).map(([name, values]) => {
    const value = values.split('').find((each) => required.has(`${name.toUpperCase()}:${each}`));
    return value && `${name}:${value}`;
  });
  return found.length === required.size && found.every(Boolean) ? found.join('/') : undefined;
}
