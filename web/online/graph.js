// A rating over time.

import { html, svg } from '../lib/dom.js';
import { text } from '../lib/texts.js';
import { dateText } from './words.js';

const [WIDTH, HEIGHT, MARGIN, LABELS] = [320, 110, 8, 38];
const STEP = 50;
const FIRST_RATING = 1500;

/** @param {number[][]} history Pairs of a date and a rating. The games are spaced evenly, since they come in bursts. */
export function ratingGraph(history) {
  const ratings = [FIRST_RATING, ...history.map(([, rating]) => rating)];
  const [low, high, last] = [Math.min(...ratings), Math.max(...ratings), ratings.length - 1];
  const [bottom, top] = [STEP * Math.floor((low - 1) / STEP), STEP * Math.ceil((high + 1) / STEP)];
  const x = (/** @type {number} */ place) => LABELS + (place / last) * (WIDTH - LABELS - MARGIN);
  const y = (/** @type {number} */ rating) => MARGIN + ((top - rating) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const rules = [bottom, (bottom + top) / 2, top].flatMap((rating) => [
    svg('path', { class: 'rule', d: `M${LABELS} ${y(rating)}H${WIDTH}` }),
    svg('text', { x: 0, y: y(rating) + 4 }, String(rating)),
  ]);
  const label = text('online-graph', { first: ratings[0], last: ratings[last], low, high });
  const line = svg('polyline', { points: ratings.map((rating, place) => `${x(place)},${y(rating)}`).join(' ') });
  const latest = svg('circle', { cx: x(last), cy: y(ratings[last]), r: 4 });
  const dates = new Set([history[0][0], history[history.length - 1][0]].map(dateText));
  return html(
    'figure',
    { class: 'rating-graph' },
    svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label }, ...rules, line, latest),
    html('figcaption', { class: 'aside' }, [...dates].join(' – ')),
  );
}
