import { Tag } from '../../ui/tag.tsx';

export const THREATS = ['malware', 'phishing', 'botnet', 'ransomware', 'others'] as const;
export const TLPS = ['clear', 'green', 'amber', 'amber+strict', 'red'] as const;
export const INDICATOR_TABS = { '/indicators': 'Search', '/indicators/lookup': 'Look up' };
export const SOURCE_TABS = {
  '/sources': 'Sources',
  '/sources/public': 'Public feeds',
  '/sources/upload': 'Upload',
};
export const LIST_TABS = { '/lists': 'Allow-lists', '/lists/block': 'Block lists' };

/** Here "active" is bad news. */
export function ListingTag({ status }: { status: string | null }) {
  return <Tag value={status} tone={status === 'active' ? 'red' : 'gray'} />;
}

export function confidenceOf(share: number | null): string | null {
  return share === null ? null : `${Math.round(share * 100)}%`;
}
