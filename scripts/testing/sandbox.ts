import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const REPO = fileURLToPath(new URL('../..', import.meta.url));
export const HERMES = path.join(REPO, 'packages/cli/bin/hermes.js');
export const CLEANUP = path.join(REPO, 'plugins/disk-cleanup/bin/hermes-disk-cleanup.js');

const sandboxes = new Set<Sandbox>();
afterEach(() => sandboxes.forEach((sandbox) => sandbox.dispose()));

/** A throw-away user with a home, a working folder and a temp folder. Paths are relative to the home. */
export class Sandbox {
  base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'sandbox-')));
  user = `${this.base}/user`;
  home = `${this.user}/.hermes`;
  cwd = `${this.base}/cwd`;
  tmp = `${this.base}/tmp`;
  env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: this.user,
    HERMES_HOME: this.home,
    TMPDIR: this.tmp,
    HERMES_CLEANUP_TEMP_DIRS: this.tmp,
    GIT_AUTHOR_NAME: 'test',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'test',
    GIT_COMMITTER_EMAIL: 'test@example.com',
  };

  /** `files` maps paths to contents; a path that ends in a slash is a folder. */
  constructor(files = {}) {
    for (const folder of [this.home, this.cwd, this.tmp]) fs.mkdirSync(folder, { recursive: true });
    this.putAll(files);
    sandboxes.add(this);
  }

  at = (file) => path.resolve(this.home, file);
  read = (file) => fs.readFileSync(this.at(file), 'utf8');
  exists = (file) => fs.lstatSync(this.at(file), { throwIfNoEntry: false }) !== undefined;
  /** Those of the paths that exist, to compare whole with the ones that should. */
  surviving = (files) => files.filter(this.exists);

  put(file, content: string | Buffer = 'x') {
    const isFolder = file.endsWith('/');
    fs.mkdirSync(isFolder ? this.at(file) : path.dirname(this.at(file)), { recursive: true });
    if (!isFolder) fs.writeFileSync(this.at(file), content);
  }

  putAll(files) {
    for (const [file, content] of Object.entries<string>(files)) this.put(file, content);
  }

  /** Every path below a folder with its content, to show that nothing changed. */
  snapshot(folder = this.base) {
    return Object.fromEntries(
      fs.readdirSync(this.at(folder), { recursive: true, encoding: 'utf8' }).map((name) => {
        const file = path.join(this.at(folder), name);
        return [name, fs.lstatSync(file).isFile() ? fs.readFileSync(file, 'latin1') : null];
      }),
    );
  }

  plugin(folder, code = 'export default () => {};', manifest = '') {
    this.putAll({ [`${folder}/plugin.yaml`]: manifest, [`${folder}/index.mjs`]: code });
  }

  sh = (script, cwd = this.home) =>
    execFileSync('bash', ['-ec', script], { cwd, env: this.env, encoding: 'utf8', stdio: 'pipe' });

  start([program, ...args]: string[], { cwd = this.cwd, env = {}, timeout = 100_000 } = {}) {
    const child = spawn(program, args, { cwd, env: { ...this.env, ...env }, timeout });
    const output = { out: '', err: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.out += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.err += text));
    child.stdin.on('error', () => undefined);
    const done = new Promise<{ out: string; err: string; code: number | null }>((resolve, reject) =>
      child.on('error', reject).on('close', (code) => resolve({ ...output, code })),
    );
    return { child, output, done };
  }

  run(command: string[], { input = '', ...options } = {}) {
    const { child, done } = this.start(command, options);
    child.stdin.end(input);
    return done;
  }

  hermes = (...args) => this.run([process.execPath, HERMES, ...args]);
  cleanup = (...args) => this.run([process.execPath, CLEANUP, ...args]);

  /** The command that runs an ES module in a process of its own, against the built packages. */
  script(code) {
    if (!this.exists(`${this.base}/host/node_modules`)) {
      this.put(`${this.base}/host/`);
      fs.symlinkSync(path.join(REPO, 'examples/node_modules'), `${this.base}/host/node_modules`);
    }
    const file = `${this.base}/host/script-${fs.readdirSync(`${this.base}/host`).length}.mjs`;
    this.put(file, code);
    return [process.execPath, file];
  }

  dispose() {
    sandboxes.delete(this);
    try {
      fs.rmSync(this.base, { recursive: true, force: true });
    } catch {
      execFileSync('chmod', ['-R', 'u+rwx', this.base]);
      fs.rmSync(this.base, { recursive: true, force: true });
    }
  }
}

/** Waits for something that another process does. */
export async function until(condition, describe = () => String(condition)) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 3000) throw new Error(`Gave up waiting for ${describe()}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Root ignores file modes, so under root this takes that power from the command. */
export function obeyingModes(command) {
  const powers = '-dac_override,-dac_read_search';
  return process.getuid?.() === 0
    ? ['setpriv', `--bounding-set=${powers}`, `--inh-caps=${powers}`, ...command]
    : command;
}
