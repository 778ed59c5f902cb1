// Draws every platform's icons from src-tauri/icons/icon.svg.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root, tool } from './lib/run.mjs';

const RGB = 2;

const icons = join(root, 'src-tauri/icons');
const source = readFileSync(join(icons, 'icon.svg'), 'utf8');
const ground = /<rect id="ground".*\/>/;
const fullGround = source.replace(ground, '<rect width="1024" height="1024" fill="url(#scene)"/>');
// Android shows the middle two thirds of an adaptive icon, cut to any shape.
const tower = source.replace(ground, '').replace('viewBox="0 0 1024 1024"', 'viewBox="-313 -290 1650 1650"');

const layers = {
  'default.svg': source,
  'full.svg': fullGround,
  'ground.svg': fullGround.replace('<g id="tower">', '<g display="none">'),
  // A browser may cut this one to a circle of four fifths of its width.
  'maskable.svg': fullGround.replace('<g id="tower">', '<g transform="translate(102 96) scale(0.8)">'),
  'tower.svg': tower,
  'themed.svg': tower.replaceAll(/fill="[^"]*"/g, 'fill="#fff"'),
  'manifest.json': JSON.stringify({
    default: 'default.svg',
    bg_color: '#0c1a20',
    android_bg: 'ground.svg',
    android_fg: 'tower.svg',
    android_monochrome: 'themed.svg',
  }),
};
const work = mkdtempSync(join(tmpdir(), 'hanoi-icons-'));
for (const [name, text] of Object.entries(layers)) writeFileSync(join(work, name), text);
tool('tauri', ['icon', join(work, 'manifest.json')]);

// iOS rounds the corners itself, so its icons are drawn to the edge. The App Store refuses an alpha channel.
tool('tauri', ['icon', join(work, 'full.svg'), '--output', join(work, 'full')]);
for (const name of readdirSync(join(work, 'full/ios'))) {
  const picture = PNG.sync.read(readFileSync(join(work, 'full/ios', name)));
  writeFileSync(join(icons, 'ios', name), PNG.sync.write(picture, { colorType: RGB }));
}

for (const [name, layer, size] of [
  ['rounded', 'default.svg', 192],
  ['rounded', 'default.svg', 512],
  ['full', 'full.svg', 180],
  ['maskable', 'maskable.svg', 512],
]) {
  tool('tauri', ['icon', join(work, `${layer}`), '--png', `${size}`, '--output', work]);
  cpSync(join(work, `${size}x${size}.png`), join(root, `ui/web/icons/${name}-${size}.png`));
}
rmSync(work, { recursive: true });

// These are for the Microsoft Store, which is not a target.
for (const name of readdirSync(icons).filter((name) => name.endsWith('Logo.png'))) rmSync(join(icons, name));
