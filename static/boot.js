// Runs before the first paint: picks the language and theme, starts the wasm, and says so if that fails.
// It is a classic script so that the welcome never shows in the wrong language or colours.

(() => {
  const root = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const assets = new URL('.', script.src).href;
  // The build lists them as `en:en zh:zh-Hans`, with the default first.
  const languages = (script.dataset.languages || '').split(' ').map((entry) => {
    const [tag, htmlLang] = entry.split(':');
    return { tag, htmlLang };
  });
  const parsed = new Promise((done) => addEventListener('DOMContentLoaded', done));
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  // As in src/browser/storage.rs.
  const storagePrefix = `bayes-lab:${location.pathname.replace(/[^/]*$/, '')}:`;

  /** @param {string} name */
  function stored(name) {
    try {
      return localStorage.getItem(storagePrefix + name) || '';
    } catch {
      return '';
    }
  }

  /**
   * The language, script and region that a tag implies: zh-TW gives zh, Hant and TW.
   * @param {string} tag
   */
  function subtags(tag) {
    try {
      return new Intl.Locale(tag).maximize().baseName.split('-');
    } catch {
      // A malformed tag, or an old browser, which must still be told that it is unsupported.
      return tag.toLowerCase().split('-');
    }
  }

  /**
   * Of the site's languages that are the same language as a browser's tag, the nearest in script and region.
   * @param {string} wanted
   */
  function nearest(wanted) {
    const sharing = (/** @type {number} */ count) => {
      const start = (/** @type {string} */ tag) => subtags(tag).slice(0, count).join();
      return languages.find(({ tag }) => start(tag) === start(wanted));
    };
    return sharing(3) || sharing(2) || sharing(1);
  }

  /** The link's language, or the one last chosen, or the first of the browser's that the site has. */
  function chooseLanguage() {
    const named = (/** @type {string} */ name) =>
      languages.find(({ tag }) => tag.toLowerCase() === name.trim().toLowerCase());
    const linked = new URLSearchParams(location.hash.split('?')[1]).get('lang') || '';
    return (
      named(linked) ||
      named(stored('language')) ||
      navigator.languages.map(nearest).find(Boolean) ||
      languages[0]
    );
  }

  /** The labs that this tab keeps may be what caused a crash. This runs after the site has saved them. */
  function forgetLabs() {
    const own = Object.keys(sessionStorage).filter((key) => key.startsWith(storagePrefix));
    own.forEach((key) => sessionStorage.removeItem(key));
  }

  /** @param {'unsupported' | 'unreachable' | 'crashed'} trouble */
  async function report(trouble) {
    await parsed;
    root.dataset.boot = trouble;
    element('trouble').dataset.testid = 'message';
    element('app').inert = true;
    element('reload').onclick = () => location.reload();
    element('afresh').onclick = () => addEventListener('pagehide', forgetLabs);
    scrollTo(0, 0);
  }

  function preloadStrings() {
    const href = `${assets}text/site.${root.dataset.language}.json`;
    const link = Object.assign(document.createElement('link'), {
      rel: 'preload',
      as: 'fetch',
      crossOrigin: '',
      href,
    });
    document.head.append(link);
  }

  /** Only a release has a manifest and a service worker. A browser may refuse one; the site then needs the network. */
  function keepForOffline() {
    if (!document.querySelector('link[rel=manifest]') || !navigator.serviceWorker) return;
    // Tells sw.js that this version is in use, for as long as the page is open.
    if (navigator.locks)
      navigator.locks.request(assets, { mode: 'shared' }, () => new Promise(() => {})).catch(console.warn);
    navigator.serviceWorker.register('sw.js').catch(console.warn);
  }

  async function start() {
    preloadStrings();
    const [glue, wasm] = await Promise.all([
      import(`${assets}bayes-lab.js`),
      fetch(`${assets}bayes-lab_bg.wasm`),
      parsed,
    ]);
    if (!wasm.ok) throw new Error(`${wasm.url}: ${wasm.status}`);
    await glue.default({ module_or_path: wasm });
  }

  const language = chooseLanguage();
  root.lang = language.htmlLang;
  // Read by src/i18n.rs.
  root.dataset.language = language.tag;
  root.dataset.theme =
    stored('theme') || (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  root.dataset.boot = 'loading';
  if (typeof WebAssembly !== 'object') return void report('unsupported');

  addEventListener('bayes-lab-unreachable', () => report('unreachable'));
  addEventListener('bayes-lab-crash', () => report('crashed'));
  addEventListener(
    'error',
    (event) =>
      event.target instanceof HTMLLinkElement &&
      event.target.href.endsWith('/site.css') &&
      report('unreachable'),
    true,
  );
  // Running out of memory traps without a panic.
  addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && report('crashed'));
  start().then(keepForOffline, (error) => {
    console.error(error);
    if (error instanceof WebAssembly.RuntimeError) report('crashed');
    else
      report(
        error instanceof WebAssembly.CompileError || error instanceof SyntaxError
          ? 'unsupported'
          : 'unreachable',
      );
  });
})();
