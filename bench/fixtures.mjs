import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createCleaner } from '../plugins/disk-cleanup/dist/index.js';
import { root } from '../scripts/pnpm.mjs';

export const HERMES = `${root}/packages/cli/bin/hermes.js`;
export const CLEANUP = `${root}/plugins/disk-cleanup/bin/hermes-disk-cleanup.js`;

const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'bench-')));
process.on('exit', () => fs.rmSync(base, { recursive: true, force: true }));

export const range = (length) => Array.from({ length }, (_, index) => index);

const section = (index) =>
  `${'# A comment that explains the settings below, as the shipped example config has.\n'.repeat(6)}section_${index}:\n  enabled: true\n  items: [a, b]\n  key: "value"\n\n`;

export const commentedConfig = (kilobytes, enabled) =>
  `${range(Math.round(kilobytes * 1.86))
    .map(section)
    .join('')}plugins:\n  enabled: [${enabled}]\n`;

/** A temporary user whose home has a commented config of 100 KB. */
export class Home {
  user = fs.mkdtempSync(`${base}/user-`);
  path = `${this.user}/.hermes`;
  ledger = `${this.path}/disk-cleanup/tracked.json`;

  constructor(tempParent = base) {
    this.tmp = fs.mkdtempSync(`${tempParent}/tmp-`);
    this.env = {
      PATH: process.env.PATH,
      HOME: this.user,
      HERMES_HOME: this.path,
      TMPDIR: this.tmp,
      HERMES_CLEANUP_TEMP_DIRS: this.tmp,
    };
    this.put('config.yaml', commentedConfig(100, ['disk-cleanup']));
  }

  put(file, content = 'x') {
    const target = path.resolve(this.path, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, content);
    return target;
  }

  /** Makes files, 100 to a folder, and has the product track them as a running session's. */
  async track(count, prefix) {
    const cleaner = createCleaner({ env: this.env, tempDirs: [] });
    const files = range(count).map(
      (index) => `${this.path}/work/${Math.floor(index / 100)}/${prefix}_${index}`,
    );
    this.put('work/keep');
    for (let start = 0; start < count; start += 10_000) {
      const call = {
        sessionId: 'setup',
        toolCallId: 'call',
        effect: { command: 'make', cwd: `${this.path}/work` },
      };
      await cleaner.beforeTool(call);
      for (const file of files.slice(start, start + 10_000)) this.put(file);
      await cleaner.afterTool(call);
    }
    // Flushed files are slower to move, and are what a real cleanup meets.
    spawnSync('sync');
    return files;
  }

  /** Runs Node to its end, and gives the milliseconds and the output. */
  node(args, input = '') {
    const started = performance.now();
    const run = spawnSync(process.execPath, args, {
      env: this.env,
      cwd: this.user,
      input,
      maxBuffer: 2 ** 28,
    });
    const ms = performance.now() - started;
    if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed: ${run.stderr}`);
    return { ms, out: String(run.stdout), err: String(run.stderr) };
  }

  /** The peak resident memory of a run, in MB. */
  peakMegabytes(args) {
    const probe = this.put(
      `${this.user}/probe.cjs`,
      "process.on('exit', () => require('fs').writeSync(2, String(process.resourceUsage().maxRSS)));",
    );
    return Number(this.node(['--require', probe, ...args]).err) / 1024;
  }

  remove() {
    for (const folder of [this.user, this.tmp]) fs.rmSync(folder, { recursive: true });
  }
}
