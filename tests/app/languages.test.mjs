import { expect, test } from 'vitest';
import { App } from '../support/app.mjs';
import { xdotool } from '../support/desktop.mjs';

const heading = (app) => app.run(() => document.querySelector('h1').textContent);
const hasWindow = (name) =>
  expect.poll(() => xdotool('search', '--onlyvisible', '--name', `^${name}$`)).toBeTruthy();

test('the device’s language words the page, the window and the dialogs, until another is chosen', async () => {
  const env = { LANGUAGE: 'sv_SE:de_AT' };
  const app = await App.launch({ env });
  expect(await heading(app)).toBe('Türme von Hanoi');
  await hasWindow('Türme von Hanoi');

  await app.click('settings');
  await app.run(
    (select) =>
      Object.assign(select, { value: 'pt-BR' }).dispatchEvent(new Event('change', { bubbles: true })),
    await app.find('language'),
  );
  await expect.poll(() => heading(app)).toBe('Ajustes');
  await app.untilSaved(/"language": ?"pt-BR"/);
  await app.click('import');
  await hasWindow('Abrir arquivo');
  await app.kill();

  const again = await App.launch({ dir: app.dir, env });
  expect(await heading(again)).toBe('Torre de Hanói');
  const fetched = await again.run(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.endsWith('.json'))).toEqual([]);
});
