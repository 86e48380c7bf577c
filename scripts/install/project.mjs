import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

// The variables that `npm run` sets would point a nested npm back at the checkout.
export const installerEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name),
  ),
);

/** The path of a package's tarball, in the folder that `pnpm pack` wrote to. */
export function tarballOf(packs, name) {
  const file = fs.readdirSync(packs).find((each) => new RegExp(`^hermes-${name}-\\d`).test(each));
  if (!file) throw new Error(`${packs} has no tarball of @hermes/${name}.`);
  return path.resolve(packs, file);
}

/** An empty project with a user and a Hermes home of its own. */
export class Project {
  constructor(base, name) {
    this.folder = path.join(base, name);
    this.home = `${this.folder}/user/.hermes`;
    this.tmp = fs.mkdtempSync(`${base}/tmp-`);
    this.put('package.json', '{ "private": true }');
    fs.mkdirSync(this.home, { recursive: true });
  }

  put(file, content) {
    const target = path.resolve(this.folder, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, content);
  }

  install(...specs) {
    execFileSync('npm', ['install', '--no-audit', '--no-fund', ...specs], {
      cwd: this.folder,
      env: installerEnv,
      stdio: 'pipe',
    });
  }

  run([program, ...args], options = {}) {
    const env = {
      PATH: process.env.PATH,
      HOME: path.dirname(this.home),
      HERMES_HOME: this.home,
      TMPDIR: this.tmp,
      HERMES_CLEANUP_TEMP_DIRS: this.tmp,
      npm_config_update_notifier: 'false',
    };
    return execFileSync(program, args, { cwd: this.folder, env, encoding: 'utf8', ...options });
  }

  npx = (...args) => this.run(['npx', '--no', '--', ...args]);

  script(file, code) {
    this.put(file, code);
    return this.run(['node', file]);
  }
}
