import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

/** These wait on a real window or browser: patient, and never a test of speed. */
const patient = {
  testTimeout: 600_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 20 } },
};
const desktop = { ...patient, setupFiles: 'tests/support/each-app-test.mjs' };

export default defineConfig({
  test: {
    // A test spends much of its time waiting, so two keep two cores busy.
    maxWorkers: 2,
    projects: [
      {
        plugins: [svelte({ configFile: false })],
        test: {
          name: 'unit',
          include: ['ui/src/**/*.test.ts', 'tests/unit/*.test.mjs'],
          setupFiles: 'tests/support/each-unit-test.mjs',
        },
      },
      { test: { name: 'browser', include: ['tests/browser/*.test.mjs'], ...patient } },
      { test: { name: 'app', include: ['tests/app/*.test.mjs'], ...desktop } },
      { test: { name: 'package', include: ['tests/package/*.test.mjs'], ...desktop } },
    ],
  },
});
