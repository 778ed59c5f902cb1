import { t } from '.';

/** For a button that opens a game in progress, which must not pass for a new one. */
export function resumeLabel(name: string): string {
  return t('home-action', { action: t('home-resume'), mode: name });
}
