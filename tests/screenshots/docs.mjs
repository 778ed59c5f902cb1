// The pictures in docs/images, from the real executable.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../scripts/lib/run.mjs';
import { App, removeScratch } from '../support/app.mjs';
import { startDesktop } from '../support/desktop.mjs';
import { taps, waysIn } from '../support/solution.mjs';

const stopDesktop = await startDesktop();
try {
  const app = await App.launch();
  const save = async (name) => {
    await sleep(600);
    writeFileSync(join(root, `docs/images/${name}.png`), await app.screenshot());
  };
  /** At a person's uneven pace. */
  const play = async (keys) => {
    for (const [index, key] of [...keys].entries()) {
      await app.keys(key);
      await sleep(60 + ((index * index * 37) % 260));
    }
  };
  await app.click('settings');
  await app.run(() => document.querySelector('[value=dark]').click());
  await app.click('back');

  await app.resize(1100, 720);
  await save('home');

  await app.resize(1100, 640);
  await app.play(7);
  await play(`${taps('1111111').slice(0, 42)}h`);
  await save('play');

  await app.resize(1100, 680);
  await app.click('home', 'disks-fewer', 'disks-fewer', 'disks-fewer', 'free-play');
  await app.find('board');
  await play('12132312323123');
  const onward = taps(await app.position()).slice(0, 12);
  await play(onward + [...onward.slice(-4)].reverse().join(''));
  await play(taps(await app.position()));
  await app.click('review');
  await save('review');

  await app.resize(1100, 560);
  await app.click('back', 'home', 'rush', 'rush-play');
  for (const step of '**x*****x') {
    const ways = waysIn(await app.data('board', 'code'), await app.position());
    await play(step === 'x' ? ways.slip : ways.taps);
    await sleep(800);
  }
  await save('rush');
} finally {
  await App.killAll();
  stopDesktop();
  removeScratch();
}
