// How this reader likes every board to behave.

import { Stored } from './storage.js';

/** Milliseconds from one seed to the next. */
export const SPEEDS = { slow: 420, normal: 240, fast: 110, instant: 0 };

/** @typedef {{speed: keyof typeof SPEEDS, sound: boolean, preview: boolean, names: boolean, coach: boolean}} Preferences */

/** @type {Stored<Partial<Preferences>>} */
const stored = new Stored('preferences', 1);

/** @returns {Preferences} */
export function preferences() {
  const speed = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'normal';
  return { speed, sound: true, preview: true, names: true, coach: false, ...stored.read() };
}

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  stored.write({ ...stored.read(), ...changes });
  dispatchEvent(new Event('preferences'));
}
