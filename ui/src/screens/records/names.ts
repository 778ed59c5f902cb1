import type { PuzzleRecord } from '../../backend/types';
import { gameName } from '../../modes';

export function recordName({ daily, puzzle }: PuzzleRecord): string {
  return gameName({ origin: daily ? { daily } : 'free', puzzle });
}
