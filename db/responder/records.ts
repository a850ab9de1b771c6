import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { recordsOf } from '../records.ts';
import type { TeamDb } from '../team-db.ts';

export interface ApprovalRow extends Omit<Schemas['Approval'], 'details' | 'by_another'> {
  details: string;
  by_another: number;
}

export interface WebhookRow extends Pick<
  Schemas['Webhook'],
  'id' | 'name' | 'last_received_at' | 'created_at'
> {
  sealed: string;
  raises_alerts: number;
}

export interface SubscriptionRow extends Omit<
  Schemas['Subscription'],
  'events' | 'enabled' | 'secret'
> {
  /** The whole URL, and the secret. */
  sealed: string;
  events: string;
  enabled: number;
  /** Of deliveries, in a row. */
  failures: number;
}

export interface DeliveryRow extends Omit<Schemas['Delivery'], 'data'> {
  data: string;
  /** The run that caused its event. */
  origin: string | null;
}

export const approvals = recordsOf<ApprovalRow>('approvals');
export const webhooks = recordsOf<WebhookRow>('webhooks');
export const subscriptions = recordsOf<SubscriptionRow>('subscriptions');
export const deliveries = recordsOf<DeliveryRow>('deliveries');

/** False if a webhook's message of this id has been taken before. */
export async function noteMessage(tx: TeamDb, id: string): Promise<boolean> {
  return (await tx.insertMissing('webhook_messages', [{ id, created_at: now() }])) > 0;
}
