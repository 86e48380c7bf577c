import { discoverPlugins, PluginManager } from '@hermes/plugin-discovery';
import { Sandbox } from '#testing/sandbox';
import { bundles } from '../index';

export const MANIFEST = '.claude-plugin/plugin.json';
export const SCHEMAS = 'https://agent-plugins.org/schemas/1.0.0';
export const STANDARD = { $schema: `${SCHEMAS}/plugin.schema.json`, name: 'kit' };

export const echo = (args) => args;

const managers = new Set<PluginManager>();

/** Pass it to `afterEach`. */
export async function closeHosts() {
  for (const plugins of managers) await plugins.close();
  managers.clear();
}

/** Writes the plugin `kit`. An object is written as JSON. */
export function install(files, box = new Sandbox()) {
  for (const [file, content] of Object.entries(files)) {
    const isData = typeof content === 'object' && !Buffer.isBuffer(content);
    box.put(`plugins/kit/${file}`, isData ? JSON.stringify(content) : (content as string));
  }
  return box;
}

/** The rows of a listing that come from the home. */
export async function list(box) {
  const rows = await discoverPlugins({ env: box.env, cwd: box.cwd, formats: [bundles()] });
  return rows.filter(({ source }) => source === 'user');
}

/** Asks the format itself about `kit`. */
export async function inspect(box, env = {}) {
  const [{ definition }] = await list(box);
  const fullEnv = { ...box.env, ...env };
  const setup = { name: 'kit', settings: {}, env: fullEnv, fullEnv, entry: {} };
  const parts = await definition.parts(setup);
  const label = ({ kind, name }) => `${kind} ${name}`;
  const skipped = parts.filter(({ running }) => !running);
  return {
    parts,
    running: parts.filter(({ running }) => running).map(label),
    skipped: Object.fromEntries(skipped.map((part) => [label(part), part.reason])),
    check: () => definition.check(setup),
  };
}

/** A manager that has loaded `kit`. */
export async function load(box, { entry = {}, env = {}, format = {}, ...options } = {}) {
  const logged = [];
  const keep = (message) => logged.push(message);
  const plugins = new PluginManager({
    env: { ...box.env, ...env },
    cwd: box.cwd,
    formats: [bundles(format)],
    config: { enabled: ['kit'], entries: { kit: entry }, settings: { kit: entry.settings } },
    logger: { warn: keep, error: keep },
    ...options,
  });
  managers.add(plugins);
  return { box, plugins, logged, ...(await plugins.load()) };
}

/** An open session of a manager that has the plugin `kit`. */
export async function start(files, options = {}) {
  const host = await load(install(files), options);
  expect(host.failed).toEqual([]);
  return { ...host, session: await host.plugins.startSession({ sessionId: 's1' }) };
}

/** A hooks.json of `[event, matcher, command or handler]` rows. */
export function hooks(...rows) {
  const events = {};
  for (const [event, matcher, given] of rows) {
    const handler = typeof given === 'string' ? { command: given } : given;
    (events[event] ??= []).push({ matcher, hooks: [{ type: 'command', ...handler }] });
  }
  return { 'hooks/hooks.json': { hooks: events } };
}

/** A hook that prints this JSON. */
export const say = (answer) => `printf %s '${JSON.stringify(answer)}'`;
export const specific = (fields) => say({ hookSpecificOutput: fields });

/** A hook that keeps its input, for `seen`. */
export const RECORD = 'cat >> seen';

export function seen(box) {
  const file = `${box.cwd}/seen`;
  const lines = box.exists(file) ? box.read(file).trim().split('\n') : [];
  return lines.map((line) => JSON.parse(line));
}
