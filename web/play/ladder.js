// Suggests another level after a run of wins or losses.

import { Stored } from '../lib/storage.js';
import { LEVELS } from './match.js';

const RUN = 3;

/** @type {Stored<Record<string, {level: number, run: number} | undefined>>} For each game; a run of losses is negative. */
const stored = new Stored('ladder', 1);

/**
 * @param {string} game
 * @param {number} level
 * @param {number} result 1 for a win, 0 for a draw and -1 for a loss.
 */
export function recordResult(game, level, result) {
  const runs = stored.read() ?? {};
  const before = runs[game]?.level === level ? runs[game].run : 0;
  stored.write({ ...runs, [game]: { level, run: Math.sign(before) === result ? before + result : result } });
}

/**
 * @param {string} game
 * @param {number} level
 */
export function suggestedLevel(game, level) {
  const last = stored.read()?.[game];
  if (last?.level !== level || Math.abs(last.run) < RUN) return undefined;
  const next = level + Math.sign(last.run);
  return next >= 1 && next <= LEVELS ? next : undefined;
}
