import { check } from './lib/check.mjs';
import { setUp } from './lib/setup.mjs';
import { stage } from './lib/stages.mjs';

stage('Set up');
setUp('window');
await check();
