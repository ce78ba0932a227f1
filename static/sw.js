// Keeps one whole version of the site for use offline. The release step fills in the two constants.
// Only the index page has the same address in every version, and it names its version's folder, so
// a page can never be given another version's file.

const FOLDER = '__FOLDER__';
const FILES = ['__FILES__'];

/** How long a weak connection may hold up a page that the cache could open. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches are shared by a whole host, so each is named by the address of its folder.
const ANY_FOLDER = `${scope}assets-`;
const CACHE = `${scope}${FOLDER}/`;

async function install() {
  const index = await fetch(scope, { cache: 'no-cache' });
  if (!(await index.clone().text()).includes(FOLDER)) throw new Error('The deploy is not complete.');
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(scope, index);
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(ANY_FOLDER) && name !== CACHE);
  // An open page holds a lock on its version. The last version stays for a page that is still starting.
  for (const name of others.slice(0, -1)) {
    await navigator.locks?.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function indexPage(request) {
  const saved = await caches.match(scope, { cacheName: CACHE, ignoreVary: true });
  if (!saved) return fetch(request);
  const latest = fetch(request).then(
    (response) => (response.status < 400 ? response : saved),
    () => saved,
  );
  return Promise.race([latest, new Promise((done) => setTimeout(done, PATIENCE_MS, saved))]);
}

/** @param {Request} request */
async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (address === scope || address === `${scope}index.html`) event.respondWith(indexPage(request));
  else if (address.startsWith(ANY_FOLDER)) event.respondWith(asset(request));
});
