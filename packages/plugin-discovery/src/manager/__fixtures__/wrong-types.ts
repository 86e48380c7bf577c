// Only compiled, by scripts/docs.test.ts. Each marked line must be an error, and no other.
import {
  defineHook,
  definePlugin,
  HOOKS,
  type Command,
  type MemoryProvider,
  type CoreHooks,
  type Tool,
} from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { z } from 'zod';

const hooks = {
  count: defineHook.collect<{ word: string }, number>(),
  rename: defineHook.transform<{ title: string }, 'title'>('title'),
  deploy: defineHook.gate<{ args: { region: string } }>(),
};

definePlugin((ctx) => {
  // @ts-expect-error -- no such hook
  ctx.registerHook('pre_tool_cal', () => undefined);
  // @ts-expect-error -- a host's hook, without that host's table
  ctx.registerHook('count', () => 1);
  // @ts-expect-error -- no such field
  ctx.registerHook('post_tool_call', ({ tool_name }) => ctx.log.info(tool_name));
  // @ts-expect-error -- context is text
  ctx.registerHook('pre_llm_call', () => 42);
  ctx.registerHook('pre_tool_call', ({ toolName }) => toolName === 'rm' && { block: 'No.' });
  ctx.registerHook('pre_user_message', ({ userMessage }) => (userMessage ? {} : null));
  ctx.registerHook('pre_user_message', ({ userMessage }) => ({ message: userMessage.trim() }));
  ctx.registerHook('on_turn_end', ({ user, sessionId }) =>
    ctx.store({ user, sessionId }).update<number>('turns', (turns = 0) => turns + 1),
  );
  // @ts-expect-error -- only a message can be replaced
  ctx.registerHook('pre_api_request', () => ({ message: 'Hi.' }));
  ctx.registerHook('transform_llm_output', ({ reply }) => reply.includes('key') && 'Hidden.');
  // @ts-expect-error -- text is no decision
  ctx.registerHook('pre_tool_call', () => 'No.');
  // @ts-expect-error -- an observer's failure stops nothing anyway
  ctx.registerHook('pre_tool_call', () => undefined, { observer: true, failOpen: false });
  // @ts-expect-error -- an observer is no guard
  ctx.registerHook('pre_tool_call', () => undefined, { observer: true, afterApproval: true });
  // @ts-expect-error -- a block needs a reason
  ctx.registerHook('pre_tool_call', () => Promise.resolve({ block: true }));
});

declare const plainTool: Tool<{ a: number }>, plainCommand: Command;

const typed = definePlugin<CoreHooks, { token: string }>((ctx) => {
  ctx.log.info(ctx.settings.token);
  // @ts-expect-error -- no such setting
  ctx.log.info(ctx.settings.tokn);
  ctx.registerHook('elsewhere', ({ anything }) => anything, { optional: true });
  ctx.registerHook('pre_llm_call', ({ userMessage }) => userMessage.trim(), { optional: true });
  // @ts-expect-error -- a known hook keeps its types when it is optional
  ctx.registerHook('pre_llm_call', () => 42, { optional: true });
  ctx.registerHook('pre_tool_call', ({ args }) => ({ ask: 'Sure?', args }));
  // @ts-expect-error -- a model call has no arguments to replace
  ctx.registerHook('pre_api_request', () => ({ args: {} }));

  const about = { name: 'n', description: 'd' };
  const parameters = z.object({ line: z.string(), limit: z.number().default(1) });
  ctx.registerTool({
    ...about,
    parameters,
    effect: ({ line }) => ({ command: line }),
    handler: ({ line, limit }) => line.repeat(limit),
  });
  // @ts-expect-error -- the schema says that a line is text
  ctx.registerTool({ ...about, parameters, handler: ({ line }) => Math.abs(line) });
  ctx.registerTool<{ a: number }>({ ...about, parameters: {}, handler: ({ a }) => a + 1 });
  ctx.registerTool({ ...about, parameters: {}, handler: (args) => args.a });
  ctx.registerTool(plainTool);
  ctx.registerCommand(plainCommand);
  ctx.registerCommand({ ...about, handler: ({ raw }) => ({ prompt: raw.trim() }) });
});

const register = definePlugin<typeof hooks>((ctx) => {
  ctx.registerHook('count', ({ word }) => word.length);
  ctx.registerHook('on_turn_end', ({ sessionId }) => sessionId);
  // @ts-expect-error -- a count is a number
  ctx.registerHook('count', ({ word }) => word);
  // @ts-expect-error -- a title is text
  ctx.registerHook('rename', () => 1);
  // @ts-expect-error -- a region is text
  ctx.registerHook('deploy', () => ({ args: { region: 1 } }));
});

const plugins = new PluginManager({
  hooks,
  plugins: [register, { manifest: { name: 'r' }, register: typed }],
  store: new Map<string, string>(),
  sources: [
    {
      label: 'own',
      find: () => [
        { manifest: { name: 'p' }, register },
        { manifest: { name: 'q' }, register: typed },
      ],
    },
  ],
});
export const counts: number[] = await plugins.emit('count', { word: 'a' });
export const context: string[] = await plugins.emit('pre_llm_call', {
  sessionId: 's',
  userMessage: '',
});
// @ts-expect-error -- the outcome is a title
export const title: number = await plugins.emit('rename', { title: 'a' });
// @ts-expect-error -- no such hook
await plugins.emit('counts', { word: 'a' });
// @ts-expect-error -- no such field
await plugins.emit('count', { text: 'a' });
// @ts-expect-error -- not a hook of a plain host
await new PluginManager().emit('count', { word: 'a' });

// @ts-expect-error -- a listed tool runs only through a session, past the guards
export const handler: unknown = plugins.tools[0]?.handler;

// A provider may ignore scopes.
export const memory: MemoryProvider = {
  remember: (text: string) => void text.trim(),
  recall: (query: string, options?: { limit?: number }) => [{ text: query.slice(options?.limit) }],
};
await new PluginManager({ hooks: { ...HOOKS, ...hooks } }).emit('count', { word: 'a' });
