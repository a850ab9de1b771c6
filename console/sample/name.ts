/** Samples have a team of their own, so that none can reach a real list, count or block list. */
export const SAMPLE_TEAM = 'Sample data (made up)';
