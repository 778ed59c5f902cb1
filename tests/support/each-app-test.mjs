import { afterAll, afterEach, beforeAll } from 'vitest';
import { App, removeScratch } from './app.mjs';
import { startDesktop } from './desktop.mjs';

beforeAll(() => startDesktop());
afterEach(App.killAll);
afterAll(removeScratch);
