import { Catalog } from '../../domain/data/sources/catalog.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Handlers, Reach, UserContext } from '../handler.ts';

export function feedCatalogHandlers({ platform }: Reach, keyring: Keyring) {
  const catalog = (context: UserContext) => new Catalog(platform(context), keyring);
  return {
    async listPublicFeeds(_, context) {
      return { status: 200, body: await catalog(context).list() };
    },

    async updatePublicFeed({ path, body }, context) {
      return { status: 200, body: await catalog(context).update(path.key, body) };
    },

    async removePublicFeed({ path }, context) {
      await catalog(context).remove(path.key);
      return { status: 204 };
    },

    async refreshPublicFeed({ path }, context) {
      return { status: 202, body: await catalog(context).refresh(path.key) };
    },
  } satisfies Partial<Handlers>;
}
