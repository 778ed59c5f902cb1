// Taken from the packages themselves, so that every platform ships the terms of what it bundles.
import game from '../../../LICENSE?raw';
import fraunces from '../../../node_modules/@fontsource-variable/fraunces/LICENSE?raw';
import inter from '../../../node_modules/@fontsource-variable/inter/LICENSE?raw';
import lucide from '../../../node_modules/@lucide/svelte/LICENSE?raw';
import svelte from '../../../node_modules/svelte/LICENSE.md?raw';

export const licences = [
  ['Tower of Hanoi', game],
  ['Fraunces typeface', fraunces],
  ['Inter typeface', inter],
  ['Lucide icons', lucide],
  ['Svelte', svelte],
] as const;
