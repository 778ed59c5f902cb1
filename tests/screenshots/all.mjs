// Every scene, in both themes and at every size, for looking at. An argument is the tag of their language.
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';
import { launchBrowser, openGame } from '../support/browser.mjs';
import { SIZES, enter, optionsOf, scenes } from '../support/scenes.mjs';

const [language = 'en'] = process.argv.slice(2);
const browser = await launchBrowser();
for (const [name, scene] of Object.entries(scenes)) {
  const game = await openGame(browser, {
    size: [900, 500],
    reducedMotion: 'reduce',
    ...optionsOf(scene),
  });
  await game.speak(language);
  await enter(game, scene);
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    for (const colorScheme of ['dark', 'light']) {
      await game.page.emulateMedia({ colorScheme });
      await game.page.screenshot({
        path: join(root, `target/screens/${language}/${width}x${height}-${colorScheme}/${name}.png`),
      });
    }
  }
  await game.close();
}
await browser.close();
