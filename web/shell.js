// The switches in every page's header. They set cookies, so that the server writes pages ready-made.

import { all, one } from './lib/dom.js';

const YEAR = 365 * 24 * 60 * 60;

/** @type {(name: string, value?: string) => void} */
const remember = (name, value) => {
  document.cookie = `siembra-${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
};

for (const choice of all('[data-language]')) {
  choice.addEventListener('click', () => {
    remember('language', choice.dataset.language);
    location.reload();
  });
}

one('#theme').addEventListener('click', () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
  remember('theme', dataset.theme);
});
