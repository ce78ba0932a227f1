// Derives further releases from the built site, without compiling its wasm again.

import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT } from './server.js';

/** @param {string} site */
export const assetsFolder = (site) => String(readdirSync(site).find((name) => name.startsWith('assets')));

/**
 * Copies the site back into its staged form, changes a file, and runs the real release step on it.
 * @param {string} site The folder to write.
 * @param {string} change
 */
export function deriveRelease(site, change) {
  cpSync(DIST, site, { recursive: true });
  const folder = assetsFolder(site);
  renameSync(join(site, folder), join(site, 'assets'));
  const index = readFileSync(join(site, 'index.html'), 'utf8')
    .replaceAll(`"${folder}/`, '"assets/')
    .replace(/<meta http-equiv="Content-Security-Policy".*webmanifest" \/>/, '<!-- release -->');
  writeFileSync(join(site, 'index.html'), index);
  appendFileSync(join(site, 'assets/worker_loader.js'), `// ${change}\n`);
  const env = { ...process.env, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: 'release' };
  execFileSync('cargo', ['run', '--quiet', '--package', 'sitegen'], { cwd: ROOT, env });
  return site;
}
