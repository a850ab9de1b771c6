import * as assets from '../../db/guardian/assets.ts';
import * as inventory from '../../db/guardian/inventory.ts';
import {
  createAsset,
  deleteAsset,
  requireAsset,
  updateAsset,
} from '../../domain/guardian/assets.ts';
import { notFound } from '../../platform/errors.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export const assetHandlers = {
  listAssets({ query }, { db, url }) {
    return guardianPage(query, url, (filter) => assets.list(db, filter));
  },

  async createAsset({ body }, { db }) {
    return { status: 201, body: await createAsset(db, body) };
  },

  async getAsset({ path }, { db }) {
    const asset = await assets.findInDetail(db, path.id);
    if (!asset) throw notFound('asset');
    return { status: 200, body: asset };
  },

  async updateAsset({ path, body }, { db }) {
    return { status: 200, body: await updateAsset(db, path.id, body) };
  },

  async deleteAsset({ path }, { db }) {
    await deleteAsset(db, path.id);
    return { status: 204 };
  },

  async listSoftware({ path, query }, { db, url }) {
    await requireAsset(db, path.id);
    return guardianPage(query, url, (filter) => inventory.listSoftware(db, path.id, filter));
  },

  async listServices({ path, query }, { db, url }) {
    await requireAsset(db, path.id);
    return guardianPage(query, url, (window) => inventory.listServices(db, path.id, window));
  },
} satisfies Partial<Handlers>;
