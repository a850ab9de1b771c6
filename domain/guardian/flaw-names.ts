// Which vulnerability each name means. One flaw can be reported as a CVE by one scanner and as a GHSA by another.
import type { Merge } from '../../db/guardian/merges.ts';
import { cveOf } from '../../db/guardian/rows.ts';
import type { Names } from '../../db/guardian/vulnerabilities.ts';
import { distinct, entryIn } from '../../kernel/collections.ts';
import { derivedId } from '../../platform/ids.ts';
import { type CollectedFlaw, mergeFlaws } from './collected-report.ts';

interface Named {
  identifier: string;
  aliases?: string[];
}

export class FlawNames {
  /** The report's flaws by vulnerability id, each under its chief name. */
  readonly flaws = new Map<string, CollectedFlaw>();
  readonly merges: Merge[] = [];
  /** For every known name, the one that its flaw goes by. */
  readonly #chief = new Map<string, string>();
  readonly #idOfChief = new Map<string, string>();
  readonly #chiefOfId = new Map<string, string>();
  readonly #mergedInto = new Map<string, string>();

  constructor(teamId: string, rows: Names[], reported: CollectedFlaw[]) {
    const stored = rows.map((row) => ({ ...row, aliases: JSON.parse(row.aliases) as string[] }));
    const all: Named[] = [...stored, ...reported.map(({ flaw }) => flaw)];
    // A CVE is always its own chief name, and takes its aliases before any other name can.
    for (const each of all) if (cveOf(each.identifier)) this.#learn(each.identifier, each);
    for (const each of all)
      if (!cveOf(each.identifier)) this.#learn(this.#knownChiefOf(each), each);

    const storedByChief = new Map<string, typeof stored>();
    for (const row of stored) {
      entryIn(storedByChief, this.#chiefOf(row.identifier), () => []).push(row);
      this.#chiefOfId.set(row.id, row.identifier);
    }
    for (const collected of reported) {
      const chief = this.#chiefOf(collected.flaw.identifier);
      const same = storedByChief.get(chief) ?? [];
      const id = entryIn(
        this.#idOfChief,
        chief,
        () => this.#choose(chief, same) ?? derivedId(teamId, chief),
      );
      const names = [collected.flaw, ...same].flatMap(({ identifier, aliases = [] }) => [
        identifier,
        ...aliases,
      ]);
      const flaw = {
        ...collected.flaw,
        identifier: chief,
        aliases: distinct(names).filter((name) => name !== chief),
      };
      this.flaws.set(id, mergeFlaws(this.flaws.get(id), { ...collected, flaw }));
      this.#chiefOfId.set(id, chief);
    }
  }

  /** Of a flaw in the report. */
  idOf(identifier: string): string {
    return this.#idOfChief.get(this.#chiefOf(identifier)) ?? '';
  }

  /** Of a stored vulnerability, once the merges are done. */
  lastingId(id: string): string {
    return this.#mergedInto.get(id) ?? id;
  }

  identifierOf(id: string): string {
    return this.#chiefOfId.get(id) ?? '';
  }

  /** The row with the chief name stays, or else the oldest, which is renamed and keeps its id. */
  #choose(chief: string, same: Omit<Names, 'aliases'>[]): string | undefined {
    const kept = same.find(({ identifier }) => identifier === chief) ?? same[0];
    for (const { id } of same) {
      if (!kept || id === kept.id) continue;
      this.merges.push({ from: id, into: kept.id });
      this.#mergedInto.set(id, kept.id);
    }
    return kept?.id;
  }

  #learn(chief: string, { identifier, aliases = [] }: Named): void {
    if (identifier === chief && cveOf(chief)) this.#chief.set(chief, chief);
    for (const name of [identifier, ...aliases])
      if (!this.#chief.has(name)) this.#chief.set(name, chief);
  }

  #knownChiefOf({ identifier, aliases = [] }: Named): string {
    return (
      [identifier, ...aliases].map((name) => this.#chief.get(name)).find(Boolean) ?? identifier
    );
  }

  #chiefOf(name: string): string {
    return this.#chief.get(name) ?? name;
  }
}
