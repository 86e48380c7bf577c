import { HOOKS } from '@hermes/plugin-api';
import { Sandbox } from '#testing/sandbox';
import { PluginManager } from '@hermes/plugin-discovery';

/**
 * A manager with one plugin, `p`, and no approver. `events` lists the hooks that fire, and `results`
 * what plugins are told of each tool call.
 */
export async function startPlugin(register, options = {}) {
  const { env, cwd } = new Sandbox();
  const events: string[] = [];
  const results: unknown[] = [];
  const warnings: string[] = [];
  const watch = (ctx) => {
    for (const hook of Object.keys(HOOKS))
      ctx.registerHook(hook, () => void events.push(hook), { observer: true });
    ctx.registerHook('post_tool_call', ({ status, result }) => results.push({ status, result }));
  };
  const inline = [
    { manifest: { name: 'p' }, register },
    { manifest: { name: 'watcher' }, register: watch },
  ];
  const plugins = new PluginManager({
    env,
    cwd,
    hostDir: cwd,
    sources: [{ label: 'test', find: () => inline }],
    config: { enabled: ['p', 'watcher'] },
    required: ['p', 'watcher'],
    logger: { warn: (message) => warnings.push(message) },
    ...options,
  });
  await plugins.load();
  return { plugins, events, results, warnings };
}
