import { Database } from '../db/database.ts';
import * as installation from '../db/installation.ts';
import * as nodes from '../db/nodes.ts';
import { differingSecret } from '../domain/operations/presence.ts';
import { describeLost, reseal, surveySealed } from '../domain/operations/sealing.ts';
import { prepareDataFolder } from '../platform/data-folder.ts';
import { conflict } from '../platform/errors.ts';
import { loadKeyring } from '../platform/keyring.ts';
import {
  newMasterSecret,
  readSecretFile,
  undoOfNewSecret,
  writeSecretFile,
} from '../platform/secret-file.ts';
import type { Settings } from '../platform/settings.ts';

/**
 * With SECRET_KEY, the operator has chosen the new secret. Otherwise one is generated, and the
 * earlier ones stay in the file until nothing is sealed with them.
 */
export async function rotateKeys(settings: Settings, { forgetLost = false }) {
  const { DATA_DIR, SECRET_KEY } = settings;
  const database = await Database.visit(settings);
  try {
    prepareDataFolder(DATA_DIR);
    await requireAgreement(database, settings);
    const undoNewSecret = undoOfNewSecret(DATA_DIR);
    const [db, before] = [database.system(), loadKeyring(settings)];
    const lost = describeLost(await surveySealed(db, before, settings));
    const inUse = await installation.read(db, 'key');
    if (!forgetLost && (lost || (inUse && !before.knows(inUse)))) {
      undoNewSecret();
      throw conflict(
        `The database has a master secret that these settings lack${lost && ` (sealed values: ${lost})`}. Add it to PREVIOUS_SECRET_KEYS, or give it up with --forget-lost.`,
      );
    }

    const generated = SECRET_KEY ? undefined : newMasterSecret();
    if (generated) writeSecretFile(DATA_DIR, [generated, ...readSecretFile(DATA_DIR)]);
    const keyring = loadKeyring(settings);
    await installation.write(db, 'key', keyring.id);
    const resealed = await reseal(db, keyring, settings);
    if (generated) writeSecretFile(DATA_DIR, [generated]);
    return { resealed, lost, isGenerated: generated !== undefined };
  } finally {
    await database.close();
  }
}

/** A running process that lacks the new secret could open nothing, and would go on sealing with the old. */
async function requireAgreement(database: Database, settings: Settings): Promise<void> {
  const running = await nodes.live(database.system());
  const mustBeAlone = !settings.SECRET_KEY || !database.isShared;
  if (mustBeAlone && (running.length > 0 || !database.tryToServe()))
    throw conflict('Stop Merlon first, and start it again afterwards.');
  for (const node of running) {
    const name = differingSecret(node, settings, loadKeyring(settings));
    if (name)
      throw conflict(`A process on ${node.host} runs with another ${name}. Restart it first.`);
  }
}
