import init from './bayes-lab.js';
await init();
