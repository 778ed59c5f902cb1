import type { Chapter } from '../../backend/types';

interface Pictures {
  emblem: string;
  /** Its idea, as positions that follow one another. */
  strip: string[];
  pegs?: number;
}

const METHOD = { emblem: '111', strip: ['111', '122', '322'] };

export const PICTURES: Record<Chapter, Pictures> = {
  method: METHOD,
  road: { emblem: '11111111', strip: ['1112', '1133', '1231'] },
  scattered: { emblem: '21312', strip: ['1231', '1222', '3222'] },
  patterns: { emblem: '32123', strip: ['111', '322', '321'] },
  longWay: { emblem: '1333', strip: ['133', '233', '311'] },
  neighbours: { emblem: '2222', strip: ['1', '2', '3'] },
  oneWay: { emblem: '123123', strip: ['2', '3', '1'] },
  fourthPeg: { emblem: '11122', strip: ['11111', '11122', '44422'], pegs: 4 },
  recursion: METHOD,
};
