import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'test-results'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // Playwright reads a fixture's needs from its first parameter, even when it has none.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
    },
  },
  { files: ['static/**', 'src/**'], languageOptions: { globals: globals.browser } },
  { files: ['static/sw.js'], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and send functions to the page.
  { ignores: ['static/**', 'src/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
