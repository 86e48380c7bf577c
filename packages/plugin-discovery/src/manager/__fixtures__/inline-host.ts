import { Sandbox } from '#testing/sandbox';
import { PluginManager } from '../manager';

export const never = () => new Promise(() => undefined);
export const fail = () => JSON.parse('{');
export const echo = (args) => args;

export const on = (hook, handler, options?) => (ctx) => ctx.registerHook(hook, handler, options);
export const gate = (handler, options?) => on('pre_tool_call', handler, options);
export const noSudo = gate(
  ({ effect }) => effect?.command?.includes('sudo') && { block: 'No sudo.' },
);
export const command =
  (name, handler = () => name, more = {}) =>
  (ctx) =>
    ctx.registerCommand({ name, description: '', handler, ...more });
export const tool =
  (name, handler, more = {}) =>
  (ctx) =>
    ctx.registerTool({ name, description: '', parameters: {}, handler, ...more });

/** A manager that has not loaded yet. Each plugin is a function, or `[manifest, function]`. */
export function createManager(registers, options = {}, box = new Sandbox()) {
  const inline = Object.entries(registers).map(([name, plugin]) => {
    const [manifest, register] = Array.isArray(plugin) ? plugin : [{}, plugin];
    return { manifest: { name, ...manifest }, register };
  });
  const faults = [];
  const config = { enabled: Object.keys(registers) };
  const plugins = new PluginManager({
    env: box.env,
    cwd: box.cwd,
    hostDir: box.cwd,
    sources: [{ label: 'test', find: () => inline }],
    config,
    logger: {},
    onFault: ({ plugin, during }) => faults.push(`${plugin} ${during}`),
    ...options,
  });
  return { box, plugins, faults, config: options.config ?? config };
}

/** A loaded manager with one open session. */
export async function managerWith(registers, options = {}) {
  const host = createManager(registers, options);
  const { loaded, failed } = await host.plugins.load();
  return {
    ...host,
    problems: Object.fromEntries(failed.map(({ name, problem }) => [name, problem])),
    loaded: loaded.map(({ name }) => name),
    session: await host.plugins.startSession(),
  };
}

/** Starts a session, and takes it for a visitor's as an adapter does. */
export async function visit(plugins, options?) {
  const session = await plugins.startSession(options);
  session.assumeVisitor();
  return session;
}
