// What a fresh clone needs before it builds. Set-up runs on stand-ins for its tools, in a cache of its own.

import { execFile } from 'node:child_process';
import { chmod, copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { ROOT, serve } from './support/server.js';

const run = promisify(execFile);

const manifest = await readFile(join(ROOT, 'Cargo.toml'), 'utf8');
const RUST = manifest.match(/^rust-version = "(.+)"/m)?.[1];
const BINDGEN = manifest.match(/^wasm-bindgen = "=(.+)"/m)?.[1];
const RELEASE = `wasm-bindgen-${BINDGEN}-x86_64-unknown-linux-musl`;

/**
 * @param {string} path
 * @param {string} content
 */
async function write(path, content) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/**
 * @param {string} path
 * @param {string} script
 */
async function writeProgram(path, script) {
  await write(path, `#!/bin/sh\n${script}\n`);
  await chmod(path, 0o755);
}

/**
 * Runs set-up on a machine that has a newer Rust and no wasm-bindgen, and gives what it asked its installers.
 * @param {string} purpose
 * @param {string} [offered] The version of the wasm-bindgen that can be downloaded, if any.
 */
async function setUp(purpose, offered) {
  const home = test.info().outputPath();
  const log = join(home, 'log');
  await write(log, '');
  for (const [name, script] of Object.entries({
    rustc: `[ "$1" = --version ] && echo rustc 1.999.0 || echo /`,
    trunk: 'echo trunk 9.0.0',
    'wasm-opt': '',
    'wasm-bindgen': 'exit 1',
    uname: '[ "$1" = -s ] && echo Linux || echo x86_64',
    cargo: `echo cargo "$@" >> '${log}'`,
    micromamba: `echo micromamba "$@" >> '${log}'`,
  })) {
    await writeProgram(join(home, 'bin', name), script);
  }
  if (offered) {
    await writeProgram(join(home, RELEASE, 'wasm-bindgen'), `echo wasm-bindgen ${offered}`);
    await mkdir(join(home, `${BINDGEN}`));
    await run('tar', ['-czf', `${BINDGEN}/${RELEASE}.tar.gz`, RELEASE], { cwd: home });
  }
  const releases = await serve({ '/': home });
  const env = { HOME: home, PATH: `${home}/bin:/usr/bin:/bin`, WASM_BINDGEN_RELEASES: releases.origin };
  await run(join(ROOT, 'scripts/setup.sh'), [purpose], { env }).finally(releases.close);
  const program = join(home, `.cache/bayes-lab/wasm-bindgen-${BINDGEN}/bin/wasm-bindgen`);
  return { asked: await readFile(log, 'utf8'), bindgen: await readFile(program, 'utf8').catch(() => null) };
}

test('a build takes a newer Rust as it is, and downloads wasm-bindgen', async () => {
  expect(await setUp('build', BINDGEN)).toEqual({
    asked: '',
    bindgen: expect.stringContaining(`${BINDGEN}`),
  });
});

for (const [trouble, offered] of [['is not there'], ['is another version', '0.2.1']]) {
  test(`wasm-bindgen is compiled if the download ${trouble}`, async () => {
    const { asked, bindgen } = await setUp('build', offered);
    expect(asked).toMatch(new RegExp(`^cargo install .* --version ${BINDGEN} .* wasm-bindgen-cli\n$`));
    expect(bindgen).toBeNull();
  });
}

test('CI installs the stated Rust beside a newer one', async () => {
  const { asked } = await setUp('ci', BINDGEN);
  expect(asked).toContain(` rust=${RUST} rust-std-wasm32-unknown-unknown=${RUST}\n`);
});

test("a checkout on Windows keeps scripts' line ends, and every byte of the data", async () => {
  const home = test.info().outputPath();
  const files = {
    'scripts/setup.sh': 'a\nb\n',
    'crates/tables/tests/import/main.rs': 'a\nb\n',
    'content/data/lizards.csv': 'a\nb\n',
    'crates/tables/tests/data/excel.csv': 'a\r\nb\r\n',
  };
  for (const [path, content] of Object.entries(files)) await write(join(home, path), content);
  await copyFile(join(ROOT, '.gitattributes'), join(home, '.gitattributes'));
  const env = { HOME: home, PATH: process.env.PATH };
  for (const command of ['init', 'add .', 'checkout-index --all --prefix=clone/']) {
    await run('git', ['-c', 'core.autocrlf=true', ...command.split(' ')], { cwd: home, env });
  }
  for (const [path, content] of Object.entries(files)) {
    expect(await readFile(join(home, 'clone', path), 'utf8'), path).toBe(content);
  }
});
