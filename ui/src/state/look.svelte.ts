import { MediaQuery } from 'svelte/reactivity';
import { game } from './game.svelte';

const systemIsLight = new MediaQuery('prefers-color-scheme: light');
const systemIsStill = new MediaQuery('prefers-reduced-motion: reduce');

/** The settings, with "system" resolved. */
export const look = {
  get theme(): 'dark' | 'light' {
    const { theme } = game.settings;
    return theme === 'system' ? (systemIsLight.current ? 'light' : 'dark') : theme;
  },
  get isStill(): boolean {
    const { motion } = game.settings;
    return motion === 'system' ? systemIsStill.current : motion === 'reduced';
  },
};
