import type { Export, ImportFault, ImportSummary, Motion, Notice, Theme } from '../backend/types';
import { count, list } from './format';

export const settings = {
  title: 'Settings',
  look: 'Look',
  theme: 'Theme',
  themes: { system: 'System', dark: 'Dark', light: 'Light' } satisfies Record<Theme, string>,
  motion: 'Motion',
  motions: { system: 'System', reduced: 'Reduced', full: 'Full' } satisfies Record<Motion, string>,
  feel: 'Sound and keys',
  switches: {
    diskNumbers: ['Numbers on disks', ''],
    clock: ['Show the clock', 'Scoring is the same either way'],
    sound: ['Sound', ''],
    haptics: ['Haptics', ''],
    shortcuts: ['Single-key shortcuts', 'Arrows, Enter and Esc always work'],
  },
  about: 'About',
  version: (version: string) => `Tower of Hanoi ${version}`,
  aboutBody: 'Free software under the MIT licence. It never uses the network.',
  licences: 'Licences',
} as const;

export const data = {
  title: 'Your progress',
  intro: 'Everything is saved on this device. To move to another, export here and import there.',
  exports: { progress: 'Export', roundsCsv: 'Rounds as CSV', stepsCsv: 'Steps as CSV' } satisfies Record<
    Export,
    string
  >,
  exported: 'The file is saved.',
  saveFailed: (cause: string) => `The file could not be saved: ${cause}.`,
  openFailed: (cause: string) => `The file could not be read: ${cause}.`,
  import: 'Import',
  importTitle: 'Import this progress?',
  /** Undefined if there is nothing. */
  additions({ rounds, campaigns, dailies, unfinished, lessons }: ImportSummary): string | undefined {
    const counts = [
      [rounds, 'finished round'],
      [campaigns, 'campaign score'],
      [dailies, 'daily result'],
      [unfinished, 'unfinished game'],
      [lessons, 'lesson'],
    ] as const;
    const parts = counts.filter(([value]) => value > 0).map(([value, noun]) => count(value, noun));
    return parts.length > 0
      ? `It adds ${list(parts)}. Your settings and unfinished games here stay.`
      : undefined;
  },
  nothingNew: 'Everything in that file is already here.',
  imported: 'The progress is imported.',
  importFault(fault: ImportFault): string {
    const cause = (): string => {
      switch (fault.type) {
        case 'tooLarge':
          return `That file is over the limit of ${fault.mostMib} MiB.`;
        case 'empty':
          return 'That file is empty.';
        case 'notProgress':
          return 'That is not a progress file exported by this game.';
        case 'newerVersion':
          return 'That file is from a newer version of the game. Update this one first.';
        case 'cutShort':
          return 'That file is cut short. Copy or export it again.';
        case 'encoding':
          return 'That file was saved in an encoding other than UTF-8 or UTF-16.';
        case 'syntax':
          return `That file is damaged at line ${fault.line}, column ${fault.column}.`;
        case 'badEntry':
          return `Entry ${fault.entry} of that file, at line ${fault.line}, is damaged or breaks the rules.`;
      }
    };
    return `${cause()} Nothing was changed.`;
  },
  erase: 'Erase all progress',
  eraseTitle: 'Erase all progress?',
  eraseBody: 'Every record, streak and unfinished game on this device goes, for good. Settings stay.',
  eraseYes: 'Erase',
  eraseRefused: 'Nothing was erased: the saved data cannot be changed just now.',
  erased: 'All progress is erased.',
};

export const notice = {
  dismiss: 'Dismiss',
  sentence(trouble: Notice): string {
    switch (trouble.type) {
      case 'recovered':
        return 'One copy of your save was damaged, so the other was used.';
      case 'salvaged':
        return 'Your saved game was damaged. All that could be read is here, and any damaged files are kept aside.';
      case 'historyMissing':
        return 'Some files of your history are missing. The rest is here.';
      case 'newerVersion':
        return 'Your saved game is from a newer version and is left untouched. You can play, but nothing is saved until you update.';
      case 'otherWindow':
        return 'Another window of the game has your saved data, so nothing played here is saved.';
      case 'unreadable':
        return `Your saved game could not be read and is left untouched: ${trouble.cause}. You can play, but nothing is saved.`;
      case 'notSaving':
        return `Your game is not being saved: ${trouble.cause}. Saving resumes as soon as it can.`;
    }
  },
};
