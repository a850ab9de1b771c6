export const TOOL_TABS = {
  '/tools': 'Catalog',
  '/tools/runs': 'Runs',
  '/tools/providers': 'Providers',
};
