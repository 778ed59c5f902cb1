import { basename } from 'node:path';

const ICON_FILE = /@lucide\/svelte\/dist\/icons\/.*\.svelte$/;
const PEN =
  'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';

/** @param {[string, Record<string, string>]} shape */
function markup([tag, attributes]) {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<${tag} ${written.join(' ')} />`;
}

/**
 * Compiles each Lucide icon to plain markup, which takes no props. Lucide's own component builds an icon
 * attribute by attribute, which costs a launch some 15 ms.
 * @type {import('vite').Plugin}
 */
export const staticIcons = {
  name: 'static-icons',
  enforce: 'pre',
  transform(source, id) {
    if (!ICON_FILE.test(id)) return null;
    const data = /__iconData = (.*);$/m.exec(source)?.[1];
    if (!data) throw new Error(`${id} has no __iconData.`);
    const shapes = JSON.parse(data).node.map(markup).join('');
    return {
      code: `<svg class="lucide lucide-${basename(id, '.svelte')}" viewBox="0 0 24 24" ${PEN} aria-hidden="true">${shapes}</svg>`,
      map: null,
    };
  },
};
