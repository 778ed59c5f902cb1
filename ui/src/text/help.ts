import type { Figures } from '../backend/types';
import { number, timeOfDay } from './format';

interface Section {
  title: string;
  paragraphs: string[];
  pictures?: { position: string; caption: string }[];
  extra?: 'levels' | 'keys' | 'legend';
}

export const keys = {
  title: 'Keys',
  rows: (modifier: string): [string[], string][] => [
    [['1', '2', '3'], 'Pick up from that peg, or drop on it'],
    [['←', '→', 'A', 'D'], 'Move the cursor'],
    [['Enter', 'Space'], 'Pick up or drop at the cursor'],
    [['Z', `${modifier}+Z`], 'Undo'],
    [['Y', `${modifier}+Y`], 'Redo'],
    [['H'], 'Hint'],
    [['Shift+S'], 'Solve, or stop solving'],
    [['Shift+R'], 'Restart'],
    [['Esc'], 'Put the disk back, or pause'],
    [['B'], 'Read out the board'],
    [['?'], 'List the keys'],
  ],
};

export const help = {
  title: 'How to play',
  levelColumns: ['Level', 'Disks', '3 stars', '2 stars', 'A star', 'Bonus ends'],
  sections: (figures: Figures): Section[] => [
    {
      title: 'The goal',
      paragraphs: ['Rebuild the tower on the right peg. The middle one is only a place to park.'],
      pictures: [
        { position: '1111', caption: 'From here' },
        { position: '3333', caption: 'To here' },
      ],
    },
    {
      title: 'The rules',
      paragraphs: [
        'Move one disk at a time, from the top of a peg. It may land on an empty peg or on a bigger disk, never on a smaller one.',
        'You cannot lose. Undo takes a move back and uncounts it, as often as you like.',
      ],
    },
    {
      title: 'Controls',
      paragraphs: [
        'Tap a peg to pick up its top disk, then tap where it should go. Or drag it. Green rings show the pegs that can take it.',
      ],
      extra: 'keys',
    },
    {
      title: 'Tips for beginners',
      paragraphs: [
        `Start with ${figures.fewestDisks} disks, and add one after each perfect round.`,
        'From a full tower, move the smallest disk every other turn, always the same way round. In between, only one move leaves it alone.',
        'Lost? Find the largest disk that is out of place, and gather all smaller ones on the peg it does not need.',
      ],
    },
    {
      title: 'Stars and points',
      paragraphs: [
        `In the campaign, fewer moves earn more stars, and any finish earns one. A hint holds the level to ${figures.hintCap} stars.`,
        `A level scores its stars, plus a speed bonus that drains from ${figures.fullBonus}. A flawless game is worth ${number(figures.mostPoints)}.`,
      ],
      extra: 'levels',
    },
    {
      title: 'The daily',
      paragraphs: [
        `${figures.dailyDisks} scattered disks, the same for everyone. A new one opens each day at ${timeOfDay(figures.nextDailyAt)}, your time.`,
        'Your first finish is the day’s result, with hints or without. Solve gives that up. To keep a streak, begin each puzzle on its day and finish before the next one closes.',
      ],
    },
    {
      title: 'Why the minimum is 2ⁿ − 1',
      paragraphs: [
        'The largest disk can cross only when all the others stand on the spare peg. So you move the smaller tower twice, with one move in between.',
        `Each disk doubles the count and adds one: ${figures.minimums.map(number).join('; ')}. Each is one short of a power of two.`,
      ],
      pictures: [
        { position: '1222', caption: 'Aside' },
        { position: '3222', caption: 'Across' },
        { position: '3333', caption: 'On top' },
      ],
    },
    {
      title: 'History and legend',
      paragraphs: [
        'The mathematician Édouard Lucas sold this as an eight-disk toy in 1883, signing it N. Claus de Siam, an anagram of Lucas d’Amiens. Today it teaches recursion, and psychologists use it to study planning.',
        `It came with a tale: in a temple at Benares, priests move the 64 gold disks of the Tower of Brahma, and the world ends when they finish. At one a second, their ${number(figures.legendMoves)} moves take about ${Math.round(figures.legendYears / 1e9)} billion years.`,
      ],
      extra: 'legend',
    },
  ],
};
