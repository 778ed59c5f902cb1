// Large progress files, and large files that are none.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/app.mjs';
import { holding, progressOf } from '../support/progress.mjs';
import { solution } from '../support/solution.mjs';

const MOVES = 60;
const JUNK_BYTES = 62 * 2 ** 20;

function fileOf(contents) {
  const path = join(scratch(), 'progress.json');
  writeFileSync(path, contents);
  return path;
}

function timed(moves, index) {
  const gaps = moves.map((_, move) => 200 + ((index * 31 + move * 137) % 700));
  const steps = moves.map((move, at) => `${move}:${gaps[at]}`).join(' ');
  return { timeMs: gaps.reduce((a, b) => a + b), steps };
}

const thereAndBack = (turns) => Array(turns).fill(['13', '31']).flat();

/** A tower of three to five disks, won after disk 1 has wandered. */
function sixtyMoves(index) {
  const puzzle = '1'.repeat(3 + (index % 3));
  const shortest = solution(puzzle).map((move) => move.join(''));
  const moves = ['12', '23', '31', ...thereAndBack((MOVES - 3 - shortest.length) / 2), ...shortest];
  return { puzzle, moves: moves.length, minimum: shortest.length, ...timed(moves, index) };
}

/** Disk 1 has to go from peg 1 to peg 2, among larger disks that lie differently for each index. */
function ownPuzzle(index, pegs) {
  const larger = [...(index * 37 + 5000).toString(pegs).padStart(9, '0').slice(-9)]
    .map((digit) => Number(digit) + 1)
    .join('');
  return `${pegs === 4 ? '4pegs:' : ''}${larger}1-${larger}2`;
}

function unfinishedRounds(count, pegs, turns) {
  const round = (_, index) => ({
    id: (index + 1).toString(16).padStart(16, '0'),
    puzzle: ownPuzzle(index, pegs),
    marks: { hint: false, solve: false },
    ...timed(thereAndBack(turns), index),
  });
  const parts = Array.from({ length: count }, round).map((round) => JSON.stringify({ keptFreeRound: round }));
  return holding(parts.join(',\n'));
}

export const roundsFile = (count) => fileOf(progressOf(count, sixtyMoves));
export const unfinishedFile = (count) => fileOf(unfinishedRounds(count, 3, MOVES / 2));

/** The same, with a real player's score, daily and unfinished games. */
export function playerFile(count) {
  const real = JSON.parse(readFileSync(new URL('../saves/v2-export.json', import.meta.url), 'utf8'));
  const rounds = JSON.parse(progressOf(count, sixtyMoves)).data;
  return fileOf(JSON.stringify({ ...real, data: [...real.data, ...rounds] }));
}

/** Each round is the best of a puzzle of its own. */
export function bestsFile(count, pegs, turns) {
  const moves = [...thereAndBack(turns), '12'];
  const best = (index) => ({
    puzzle: ownPuzzle(index, pegs),
    moves: moves.length,
    minimum: 1,
    ...timed(moves, index),
  });
  return fileOf(progressOf(count, best));
}

const filled = (piece) => piece.repeat(JUNK_BYTES / piece.length);
const listOf = (entry) => holding(filled(`${entry},`) + entry);

function numbered(entryOf) {
  const entries = Array.from({ length: JUNK_BYTES / entryOf('').length }, (_, index) => entryOf(`${index}`));
  return holding(entries.join(','));
}

/** Each is about 62 MiB, and is made when it is called for. */
export const ODD_FILES = Object.entries({
  'a list of zeros': () => listOf('0'),
  'tiny unknown parts': () => listOf('{"a":0}'),
  'short unknown parts': () => numbered((digits) => `{"later":"${digits.padStart(52, '0')}"}`),
  'short unknown records': () => numbered((digits) => `{"record":{"later":"${digits.padStart(41, '0')}"}}`),
  'one entry of zeros': () => holding(`{"record":[${filled('0,')}0]}`),
  'one string': () => holding(`"${filled('a')}"`),
  'open brackets': () => holding(filled('[')),
  'no valid text': () => Buffer.alloc(JUNK_BYTES, 0xc3),
  'UTF-16 of another script': () => Buffer.from(`\ufeff${'\u5854'.repeat(JUNK_BYTES / 2)}`, 'utf16le'),
  'rounds without their moves': () =>
    progressOf(JUNK_BYTES / 215, () => ({ puzzle: '11111', moves: 35, minimum: 31, timeMs: 41_000 })),
  'unfinished rounds': () => unfinishedRounds(JUNK_BYTES / 560, 4, MOVES / 2),
  'the most unfinished rounds': () => unfinishedRounds(20_000, 4, 220),
}).map(([name, contents]) => [name, () => fileOf(contents())]);
