import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { PluginManager, type ManagerOptions, type SessionOptions } from '@hermes/plugin-discovery';
import { Sandbox } from '#testing/sandbox';
import { python } from '../index';

/** The interpreter itself, as a version manager's launcher would double the time of each test. */
export const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
}).trim();

const managers: PluginManager[] = [];
afterEach(() => Promise.all(managers.splice(0).map((manager) => manager.close())));

export const echo = (args) => args;

/** Takes the first line's indent off Python source that is written inside a test. */
export function dedent(code: string) {
  const indent = /^\n*( *)/.exec(code)?.[1] ?? '';
  return code.replace(new RegExp(`^${indent}`, 'gm'), '').trimEnd() + '\n';
}

/** The files of one plugin. */
export const plugin = (name: string, code: string, manifest = '') => ({
  [`plugins/${name}/plugin.yaml`]: `name: ${name}\n${manifest}`,
  [`plugins/${name}/__init__.py`]: dedent(code),
});

/** A manager with `python()`, whose log is kept. It is closed after the test. */
export function managerIn(box: Sandbox, options = {}) {
  const log: string[] = [];
  const write = (level) => (message) => log.push(`${level}: ${message}`);
  const logger = {
    debug: write('debug'),
    info: write('info'),
    warn: write('warn'),
    error: write('error'),
  };
  const { home, cwd, env } = box;
  const plugins = new PluginManager({
    home,
    cwd,
    env,
    logger,
    formats: [python({ interpreter: PYTHON })],
    ...options,
  });
  managers.push(plugins);
  return { plugins, log };
}

interface StartOptions extends ManagerOptions {
  entry?: string;
  files?: object;
  session?: SessionOptions;
}

/** Loads one plugin, called `snake`, and starts a session. `entry` is its YAML in plugins.entries. */
export async function start(
  code: string,
  { entry = '{}', files = {}, session: sessionOptions = {}, ...options }: StartOptions = {},
) {
  const config = `plugins:\n  enabled: [snake]\n  entries:\n    snake: ${entry}\n`;
  const box = new Sandbox({ ...plugin('snake', code), 'config.yaml': config, ...files });
  const { plugins, log } = managerIn(box, options);
  expect((await plugins.load()).failed).toEqual([]);
  const session = await plugins.startSession({ sessionId: 's1', ...sessionOptions });
  const say = async (line: string) => (await session.runCommand(line)).text;
  return { box, plugins, log, session, say };
}

/** Whether a process runs. A zombie does not. */
export function isRunning(pid: number | string) {
  try {
    process.kill(Number(pid), 0);
    return (
      !fs.existsSync('/proc/self') || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
    );
  } catch {
    return false;
  }
}
