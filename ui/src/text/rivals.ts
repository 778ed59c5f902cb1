// Words about the friend in a race code.
import { t } from '.';

/** Its own direction must not rearrange the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function raceName(name: string): string {
  return name ? t('race-against', { name: isolated(name) }) : t('race-againstFriend');
}
