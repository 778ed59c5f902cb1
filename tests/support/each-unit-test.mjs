import { beforeEach } from 'vitest';
import { pageFiles } from '../../scripts/lib/page-text.mjs';
import { Catalogue } from '../../ui/src/text/catalogue';
import { showCatalogue } from '../../ui/src/text/language.svelte';

export const speak = (language) => showCatalogue(new Catalogue(language, pageFiles(language)));

beforeEach(() => speak('en'));
