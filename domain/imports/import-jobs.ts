import * as imports from '../../db/imports.ts';
import { HOUR } from '../../platform/clock.ts';
import { notFound } from '../../platform/errors.ts';
import type { ImportEvent } from '../../platform/events.ts';
import { openText } from '../../platform/files/text.ts';
import { Warnings } from '../../platform/files/warnings.ts';
import type { Keyring } from '../../platform/keyring.ts';
import { type JobDefinition, untilDone } from '../jobs/definition.ts';
import type { Importer } from './importer.ts';
import { readUpload } from './uploads.ts';

function commonTo(importer: Importer<unknown>) {
  return {
    timeoutMs: HOUR,
    maxAttempts: 8,
    serialKey: ({ subject }: ImportEvent) => `${importer.service}:${importer.serialKey(subject)}`,
  };
}

export function importJob(
  importer: Importer<unknown>,
  keyring: Keyring,
): JobDefinition<ImportEvent> {
  const { service } = importer;
  return {
    ...commonTo(importer),
    name: `${service}.import`,
    weight: 'heavy',

    async run(event, context) {
      const { import_id: importId, subject } = event;
      const record = await imports.find(context.db, service, importId);
      if (!record) throw notFound('import');
      await context.step((tx) => imports.start(tx, importId));
      await importer.tidy(importId, subject, context);

      const file = await openText(readUpload(context.db, keyring, record));
      const warnings = new Warnings();
      const { format, file_digest: digest } = record;
      const options = JSON.parse(record.options ?? '{}') as never;
      const staged = await importer.stage(
        { importId, subject, format, digest, file, warnings, options },
        context,
      );
      await context.finish(async (tx) => {
        await staged.publish(tx);
        await imports.complete(tx, importId, { ...staged, warnings: warnings.list() });
        await tx.emit(`${service}.import.completed`, event);
      });
    },

    async onFailure(event, tx, { message, cause }) {
      const fault = {
        error: message,
        error_kind: cause === 'input' ? 'file' : 'platform',
      } as const;
      await imports.fail(tx, event.import_id, fault);
      await tx.emit(`${service}.import.failed`, event);
    },
  };
}

export function tidyJob(importer: Importer<unknown>): JobDefinition<ImportEvent> {
  const { service } = importer;
  return {
    ...commonTo(importer),
    name: `${service}.tidy-import`,
    weight: 'light',
    subscribesTo: [`${service}.import.completed`, `${service}.import.failed`],

    async run({ import_id: importId, subject }, context) {
      await untilDone(context, (tx) => imports.removeSomeChunks(tx, importId));
      await importer.tidy(importId, subject, context);
    },
  };
}
