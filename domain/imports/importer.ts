import type { ImportingService } from '../../db/imports.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { invalid } from '../../platform/errors.ts';
import { excerpt, type TextFile } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import type { JobContext } from '../jobs/definition.ts';

/** One service's part of an import. Storing, queueing, retrying and reporting are shared. */
export interface Importer<Result, Options = never> {
  service: ImportingService;
  /** Imports with the same key run one at a time. */
  serialKey(subject: string): string;
  /** Reads the whole file, and writes what it changes where no reader sees it yet. */
  stage(upload: Upload & { options: Options }, context: JobContext): Promise<StagedImport<Result>>;
  /** Removes what an attempt leaves behind, whether it was published or not. */
  tidy(importId: string, subject: string, context: JobContext): Promise<void>;
}

export interface Upload {
  importId: string;
  subject: string;
  /** The format that the user named, if any. */
  format: string | null;
  digest: string;
  file: TextFile;
  warnings: Warnings;
}

export interface StagedImport<Result> {
  format: string;
  result: Result;
  /** Makes all of it visible. */
  publish(tx: TeamDb): Promise<void>;
}

interface Parser {
  format: string;
  emptyOutput?: RegExp;
  recognises(head: string): boolean;
}

/** The parser of the named format, or else the first that knows the content. */
export function chooseParser<P extends Parser>(parsers: P[], { format, file }: Upload): P {
  if (!format && isBlank(file)) {
    const writer = parsers.find((each) => each.emptyOutput?.test(file.head));
    if (writer) return writer;
    throw invalid(
      'The file is empty, so its format cannot be told. If that is right, name it with the format parameter.',
    );
  }
  const parser = parsers.find((each) =>
    format ? each.format === format : each.recognises(file.head),
  );
  if (parser) return parser;
  const known = parsers.map((each) => each.format).join(', ');
  const start = excerpt(file.head.slice(0, 400).replace(/\s+/g, ' '));
  throw invalid(
    `The file is in no format that this import reads (${known}). From line 1 it reads ${start}.`,
  );
}

/** What scanners and feeds write when they have nothing to report. */
export function isBlank({ head }: TextFile): boolean {
  return head.length < 1000 && /^(\[\s*\]|null)?$/.test(head.trim());
}
