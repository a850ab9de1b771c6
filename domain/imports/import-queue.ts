import { setTimeout as sleep } from 'node:timers/promises';
import * as imports from '../../db/imports.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { MINUTE, now } from '../../platform/clock.ts';
import { notFound, Refusal } from '../../platform/errors.ts';
import type { ImportEvent } from '../../platform/events.ts';
import { newId } from '../../platform/ids.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { AnyJobDefinition, JobDefinition } from '../jobs/definition.ts';
import { importJob, tidyJob } from './import-jobs.ts';
import type { Importer } from './importer.ts';
import { storeUpload } from './uploads.ts';

interface Submission<Options> {
  subject: string;
  format: string | undefined;
  file: AsyncIterable<Uint8Array>;
  /** Left out for public data, which is no member's work. */
  userId?: string;
  /** Read once the file has ended, so its source can still fill them in. */
  options?: Options;
  /** Runs in the transaction that accepts the upload. */
  alongside?: (tx: TeamDb, importId: string) => Promise<void>;
}

const LONGEST_WAIT = 10 * MINUTE;
const LONGEST_POLL_MS = 250;

/** Accepts one service's uploads, and reports on them. */
export class ImportQueue<Result, Options = never> {
  readonly jobs: AnyJobDefinition[];
  /** Called as an upload begins. */
  onUpload = (): void => undefined;
  readonly #job: JobDefinition<ImportEvent>;

  constructor(
    private readonly importer: Importer<Result, Options>,
    private readonly keyring: Keyring,
  ) {
    this.#job = importJob(importer, keyring);
    this.jobs = [this.#job, tidyJob(importer)];
  }

  /** Once this resolves, the import is stored and will reach an end. */
  async submit(db: TeamDb, submission: Submission<Options>) {
    const { subject, format, file, userId, options, alongside } = submission;
    const id = newId();
    this.onUpload();
    const upload = await storeUpload(db, this.keyring, id, file);
    const record: imports.Import<never> = {
      id,
      service: this.importer.service,
      subject,
      status: 'queued',
      format: format ?? null,
      options: options ? JSON.stringify(options) : null,
      ...upload,
      result: null,
      warnings: [],
      error: null,
      error_kind: null,
      created_at: now(),
      completed_at: null,
    };
    await db.transaction(async (tx) => {
      await imports.create(tx, record);
      // A small file goes ahead of large ones, but for earlier ones with its serial key.
      const priority = record.chunk_count <= 1 ? 1 : 0;
      await tx.enqueue(this.#job, { import_id: id, subject }, { userId, priority });
      await alongside?.(tx, id);
    });
    return record;
  }

  async get(db: TeamDb, id: string): Promise<imports.Import<Result>> {
    const record = await imports.find<Result>(db, this.importer.service, id);
    if (!record) throw notFound('import');
    return record;
  }

  /** The completed import, or the unfinished one if waiting had to end. A failure is thrown. */
  async waitFor(db: TeamDb, id: string, stopping: AbortSignal): Promise<imports.Import<Result>> {
    const started = Date.now();
    for (;;) {
      const record = await this.get(db, id);
      if (record.status === 'failed') {
        const kind = record.error_kind === 'file' ? 'InvalidRequest' : 'Unavailable';
        throw new Refusal(kind, record.error ?? '', { code: 'IMPORT_FAILED', import_id: id });
      }
      const waited = Date.now() - started;
      if (record.status === 'completed' || stopping.aborted || waited > LONGEST_WAIT) return record;
      await sleep(Math.min(5 + waited / 10, LONGEST_POLL_MS));
    }
  }
}
