import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  base: '/console/',
  logLevel: 'warn',
  build: {
    assetsDir: '', // the gateway serves one flat folder
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700, // a test holds the first screen to its compressed size
    rolldownOptions: {
      // The libraries' "use client" is for servers that render.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
  // react-remove-scroll looks here for the nonce of the style that it adds.
  define: { __webpack_nonce__: 'globalThis.styleNonce' },
});
