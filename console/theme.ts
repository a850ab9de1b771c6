import { createTheme, type CSSVariablesResolver } from '@mantine/core';

/** The page's policy admits only the style elements that carry this. */
export const styleNonce =
  document.querySelector<HTMLMetaElement>('meta[name=style-nonce]')?.content ?? '';
Object.assign(globalThis, { styleNonce });

const small = { defaultProps: { size: 'xs' } };

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: 7,
  defaultRadius: 6,
  respectReducedMotion: true,
  cursorType: 'pointer',
  fontFamily: 'Inter, system-ui, -apple-system, "Segoe UI", sans-serif',
  fontFamilyMonospace: 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
  fontSizes: { xs: '0.8125rem', sm: '0.8125rem', md: '0.8125rem', lg: '1rem', xl: '1.25rem' },
  colors: {
    dark: [
      '#e6e7eb',
      '#c3c5cd',
      '#a0a3ae',
      '#7c808c',
      '#33363f',
      '#292b33',
      '#1e2026',
      '#16181d',
      '#111216',
      '#0c0d10',
    ],
  },
  components: {
    Button: small,
    TextInput: small,
    Textarea: small,
    NativeSelect: small,
    Checkbox: small,
    Switch: small,
    Modal: {
      defaultProps: {
        closeButtonProps: { 'aria-label': 'Close' },
        transitionProps: { duration: 0 },
      },
    },
    Drawer: {
      defaultProps: {
        closeButtonProps: { 'aria-label': 'Close' },
        transitionProps: { duration: 0 },
      },
    },
  },
});

/** Mantine's own dimmed text and error colour have too little contrast. */
export const variables: CSSVariablesResolver = () => {
  const colors = {
    '--mantine-color-dimmed': 'var(--muted)',
    '--mantine-color-error': 'var(--red)',
    '--mantine-color-anchor': 'var(--accent)',
  };
  return { variables: {}, light: colors, dark: colors };
};
