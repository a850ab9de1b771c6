import { tickets, toTicket } from '../../db/guardian/tickets.ts';
import {
  openTicket,
  recheckTicket,
  requireTicket,
  syncTicket,
  updateTicket,
} from '../../domain/guardian/tickets.ts';
import { notFound } from '../../platform/errors.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export const ticketHandlers = {
  listTickets({ query }, { db, url }) {
    return guardianPage(query, url, (filter) => tickets.page(db, filter, toTicket));
  },

  async createTicket({ body }, { db }) {
    return { status: 201, body: await openTicket(db, body) };
  },

  async getTicket({ path }, { db }) {
    return { status: 200, body: toTicket(await requireTicket(db, path.id)) };
  },

  async updateTicket({ path, body }, { db }) {
    return { status: 200, body: await updateTicket(db, path.id, body) };
  },

  async deleteTicket({ path }, { db }) {
    if (!(await tickets.remove(db, path.id))) throw notFound('ticket');
    return { status: 204 };
  },

  async recheckTicket({ path }, { db }) {
    return { status: 202, body: await recheckTicket(db, path.id) };
  },

  async syncTicket({ path, body }, { db }) {
    return { status: 202, body: await syncTicket(db, path.id, body) };
  },
} satisfies Partial<Handlers>;
