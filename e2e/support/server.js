// A plain static server: no rewriting, no compression, and the site below a sub-path.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const DIST = resolve(ROOT, process.env.BAYES_LAB_DIST ?? 'dist');
const SUB_PATH = '/course/bayes-lab/';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/**
 * Serves folders on a free port. `url` is the address of the first.
 * @param {Record<string, string>} mounts The folder under each path. A test may change it to deploy.
 */
export async function serve(mounts = { [SUB_PATH]: DIST }) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const prefix = Object.keys(mounts)
      .sort((a, b) => b.length - a.length)
      .find((mount) => path.startsWith(mount));
    const body =
      prefix && (await readFile(join(mounts[prefix], path.slice(prefix.length))).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, url: origin + Object.keys(mounts)[0], close };
}
