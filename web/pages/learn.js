// The list of courses: shows how far the reader has got in each.

import { isDone } from '../learn/progress.js';
import { all, html, one } from '../lib/dom.js';
import { text } from '../lib/texts.js';

for (const course of all('[data-lessons]')) {
  /** @type {[game: string, id: string][]} */
  const lessons = JSON.parse(course.dataset.lessons ?? '');
  const done = lessons.filter((lesson) => isDone(...lesson)).length;
  if (done > 0) one('p', course).textContent = text('learn-progress', { done, count: lessons.length });
  course.append(html('progress', { value: done, max: lessons.length, 'aria-hidden': 'true' }));
}
