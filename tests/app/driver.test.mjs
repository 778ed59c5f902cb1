import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, scratch } from '../support/app.mjs';

test('a driver that ends as it starts is started again', async () => {
  const mark = join(scratch(), 'failed-once');
  const failsOnce = `[ -e "${mark}" ] && exec "$@"; touch "${mark}"; exit 1`;
  const app = await App.launch({ wrapper: ['sh', '-c', failsOnce, 'sh'] });
  expect([existsSync(mark), await app.text('disks')]).toEqual([true, '3']);
});

test('a driver that never starts is reported in its own words', async () => {
  const launch = App.launch({ wrapper: ['sh', '-c', 'echo "no port" >&2; exit 1'] });
  await expect(launch).rejects.toThrow('ended 5 times as it started: no port');
});
