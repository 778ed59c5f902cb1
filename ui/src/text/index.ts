// Every sentence that the player reads. Rust sends codes and numbers, and these word them.
import { board, play } from './board';
import { learn, legend, review } from './coach';
import { check, custom } from './custom';
import { data, notice, settings } from './data';
import { help, keys } from './help';
import { campaign, common, daily, home, pause, records, result } from './modes';

export const text = {
  common,
  home,
  board,
  play,
  pause,
  result,
  campaign,
  daily,
  records,
  settings,
  data,
  notice,
  help,
  keys,
  review,
  learn,
  legend,
  custom,
  check,
};
