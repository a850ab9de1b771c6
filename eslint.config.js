import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'contract-tests/**', 'test-support/**'];

/** The files whose rules need types. */
export const TYPED = { files: ['**/*.{ts,tsx}'], ignores: TESTS };

export default defineConfig(
  { ignores: ['**/dist', 'generated', 'merlon-data'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    ...TYPED,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-restricted-properties': [
        'error',
        {
          object: 'URL',
          property: 'canParse',
          message: 'Once optimised, Node 20 answers false for Latin-1 letters. Use URL.parse.',
        },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // A query's caller names the type of its rows, which nothing else can know.
      '@typescript-eslint/no-unnecessary-type-parameters': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    // The import rules cannot see globals.
    files: ['**/*.{ts,tsx}'],
    ignores: [...TESTS, 'platform/**', 'client/**', 'console/api/**', 'scripts/**'],
    rules: { 'no-restricted-globals': ['error', 'fetch', 'WebSocket'] },
  },
  {
    files: ['**/*.ts'],
    ignores: [...TESTS, 'scripts/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportExpression[source.type!="Literal"]',
          message: 'The build joins modules, and cannot follow a computed path.',
        },
      ],
    },
  },
  {
    files: ['console/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': hooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: '[name=/^(dangerouslySetInnerHTML|innerHTML|outerHTML)$/]',
          message: 'Text stays text.',
        },
      ],
    },
  },
  {
    files: TESTS,
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.mocha },
  },
);
