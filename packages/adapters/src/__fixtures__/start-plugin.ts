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

/** A plugin that hides the word "secret" in results and replies. */
export function redactor(ctx) {
  const hide = (value) => JSON.parse(JSON.stringify(value ?? null).replaceAll('secret', '***'));
  ctx.registerHook('transform_tool_result', ({ result }) => hide(result));
  ctx.registerHook('transform_llm_output', ({ reply }) => hide(reply));
}

/** Adds feedback to a result that is not text, as a Claude Code hook does. */
export function addFeedback(result) {
  return { ...(Array.isArray(result) ? { result } : result), hook_feedback: 'Lint it.' };
}

/** A plugin's subagent, and the arguments that start it. */
export const SUBAGENT = {
  resource: { kind: 'subagent', name: 'helper', data: { prompt: 'You help.' } },
  task: { subagent_type: 'p:helper', prompt: 'Do it.' },
};

const data =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const content = [
  { type: 'text', text: 'A page' },
  { type: 'image', data, mimeType: 'image/png' },
];

/** A plugin's tool that returns a picture. */
export const IMAGE = {
  data,
  tool: { name: 'shot', description: '', parameters: {}, handler: () => ({ content }) },
};
