import { parseMarkdown } from '@hermes/config';
import { errorMessage, isHermesError, type Dispose, type ToolInvocation } from '@hermes/plugin-api';
import { readTextFile } from '@hermes/system';
import { registerCommand } from './commands';
import { isGuard, registerGuard } from './guards';
import { ROUTES } from './hook-routes';
import { MIDDLEWARE_CHAINS } from './middleware';
import { peerServices, type Peers } from './peers';
import type { Registered } from './python-plugin';
import type { RunningPlugin } from './running-plugin';
import { settingsServices } from './settings';
import { isTransform, registerTransform, TRANSFORMS } from './transforms';
import { describeUnsupported, misnamedError } from './unsupported';

type RunMemoryTool = (name: string, args: object, invocation: ToolInvocation) => Promise<unknown>;

/** Loads a plugin in its process, and keeps registered with the host whatever it registers there. */
export async function startPlugin(
  running: RunningPlugin,
  peers: Peers,
  runMemoryTool?: RunMemoryTool,
): Promise<void> {
  const { ctx, setup, services } = running;
  const active = new Map<string, Dispose | undefined>();
  const skills: Promise<Dispose>[] = [];

  function register(item: Registered): Dispose | undefined {
    const { kind } = item;
    if (isGuard(item)) return registerGuard(running, item);
    if (isTransform(item)) return registerTransform(running, item);
    if (kind === 'tool' || kind === 'memoryTool') return registerTool(running, item, runMemoryTool);
    if (kind === 'command' || kind === 'cli') return registerCommand(running, item);
    if (kind === 'skill') {
      const registered = registerSkill(running, item);
      skills.push(registered);
      return () => void registered.then((dispose) => dispose());
    }
    const note = describeUnsupported(item);
    if (note) ctx.log.info(note);
    return undefined;
  }

  running.onRegistered = () => {
    const wanted = new Map<string, () => Dispose | undefined>();
    for (const route of ROUTES) {
      const isNeeded = route.tracksSession ?? route.fires.some((hook) => running.has(hook));
      if (isNeeded) wanted.set(route.hook, () => route.register(running));
    }
    for (const chain of MIDDLEWARE_CHAINS) {
      const isNeeded = chain.kinds.some((name) => running.has(name, 'middleware'));
      if (isNeeded) wanted.set(chain.kinds.join(), () => chain.register(running));
    }
    for (const item of usableItems(running)) wanted.set(JSON.stringify(item), () => register(item));

    for (const [key, dispose] of active) {
      if (wanted.has(key)) continue;
      dispose?.();
      active.delete(key);
    }
    for (const [key, add] of wanted) {
      try {
        if (!active.has(key)) active.set(key, add());
      } catch (error) {
        // The Python Hermes accepts names that the host rejects. The rest of the plugin still runs.
        if (!isHermesError(error)) throw error;
        ctx.log.warn(error.message);
        active.set(key, undefined);
      }
    }
  };

  Object.assign(services, settingsServices(ctx.home, setup), peerServices(running, peers));
  // A tool may be running during a reload, and the new copy then gets its result.
  const previous = [...peers].find(
    (peer) => peer.ctx.home === ctx.home && peer.setup.name === setup.name,
  );
  if (previous) running.paused = previous.paused;
  await running.process.start();
  const misnamed = running.registered.map(misnamedError).find(Boolean);
  if (misnamed) throw misnamed;
  await Promise.all(skills);
  peers.add(running);
  ctx.onUnload(() => peers.delete(running));
}

/** In the order in which the Python Hermes runs them. Commands of one name are registered once. */
function usableItems(running: RunningPlugin): Registered[] {
  const rank = ({ kind, name }: Registered) => (kind === 'hook' ? 2 + TRANSFORMS.indexOf(name) : 0);
  const userTools = [...running.userTools.values()].filter(
    ({ kind, name }) => !running.has(name, kind),
  );
  return [...running.registered, ...userTools]
    .filter(({ isAvailable }) => isAvailable !== false)
    .filter(({ kind, name }) => kind !== 'cli' || !running.has(name, 'command'))
    .sort((a, b) => rank(a) - rank(b));
}

function registerTool(running: RunningPlugin, item: Registered, runMemoryTool?: RunMemoryTool) {
  const { kind, name, description = '', parameters = {} } = item;
  function handler(args: object, invocation: ToolInvocation) {
    if (kind === 'memoryTool') return runMemoryTool?.(name, args, invocation);
    const { sessionId } = invocation;
    const { userMessage } = running.sessionOf(invocation);
    const keywords = { task_id: sessionId, session_id: sessionId, user_task: userMessage || null };
    const options = running.optionsFor(invocation, invocation);
    return running.processFor(invocation).call('run_tool', { name, args, keywords }, options);
  }
  return running.ctx.registerTool({ name, description, parameters, handler });
}

async function registerSkill({ ctx }: RunningPlugin, item: Registered): Promise<Dispose> {
  const { name, path = '' } = item;
  const description = await describeSkill(item).catch((error: unknown) => {
    ctx.log.warn(`The skill ${name} has no description. ${errorMessage(error)}`);
    return '';
  });
  // As in the Python Hermes, a plugin's skill is read on request and not listed in the prompt.
  return ctx.registerSkill({ name, description, path, unlisted: true });
}

async function describeSkill({ description, path = '' }: Registered): Promise<string> {
  if (description) return description;
  return (await parseMarkdown(readTextFile(path, { maxBytes: 2 ** 20 }) ?? '', path)).description;
}
