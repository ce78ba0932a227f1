// The site's pages, as find-pages.js found them.

const { BAYES_LAB_PAGES } = process.env;
if (!BAYES_LAB_PAGES) throw new Error('the pages have not been found, so their sweeps would be left out');

/** @type {{ name: string, isLab: boolean }[]} */
const FOUND = JSON.parse(BAYES_LAB_PAGES);
export const PAGES = FOUND.map(({ name }) => name);
export const LABS = FOUND.filter(({ isLab }) => isLab).map(({ name }) => name);
