// Finds the installed browsers, since the tests download none.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * @param {string} setting The environment variable that overrides the search.
 * @param {string[]} commands
 * @param {string[]} macPrograms
 */
function find(setting, commands, macPrograms) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = [
    ...commands.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...macPrograms.map((program) => `/Applications/${program}`),
  ];
  const found = process.env[setting] || candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`No ${commands[0]} on PATH. Install it, or set ${setting} to its path.`);
  return found;
}

export const chromiumOptions = () => ({
  executablePath: find(
    'CHROMIUM',
    ['chromium', 'google-chrome', 'chromium-browser'],
    ['Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'],
  ),
  args: ['--disable-gpu', '--disable-quic'],
});

export const firefoxPath = () =>
  find('FIREFOX', ['firefox-esr', 'firefox'], ['Firefox.app/Contents/MacOS/firefox']);
