// Runs inside Claude Code, with no Node. It does what a command hook cannot: it replaces a failed
// call's output, makes a command that needs no model, and checks each model call and its reply.
import type { CommandResult } from '@hermes/plugin-api';
import { REQUEST, type Listing, type ModelHooks, type RequestFailure } from '../host/requests';
import type { Chunk, Engine, On, Step } from './claude-code-types';
import { offeredCommands } from './names';
import type { ModuleSettings } from './settings';

declare const HERMES: ModuleSettings;

/** The longest that Claude Code lets a process run. */
const TIMEOUT_MS = 600_000;

const WITHHELD = `Hermes could not check this result, so it is withheld. Run "${HERMES.command} doctor".`;

const UNCHECKED =
  'Hermes could not check this call of the model, so the turn ends. Run "hermes doctor".';

interface Answer {
  reason?: string;
  hookSpecificOutput?: { updatedToolOutput?: string };
}

/** The hook prints nothing once its script is gone. */
async function send($: Engine, name: string, input: object): Promise<unknown> {
  const stdin = JSON.stringify(input);
  const { stdout } = await $.process.run([...HERMES.hook, name], { stdin, timeoutMs: TIMEOUT_MS });
  return JSON.parse(stdout || '{}');
}

/** Returns the reason if a plugin blocks this call of the model. */
async function checkRequest($: Engine, { model, agentId }: Step): Promise<string | undefined> {
  const messages = await $.session.messages({ as: 'api', agentId });
  if (!Array.isArray(messages)) throw new Error(messages.deny);
  const event = { session_id: await $.session.id(), agent_id: agentId, model, messages };
  return ((await send($, 'ModelRequest', event)) as Answer).reason;
}

/** Puts each block's text, as the plugins have changed it, in the place of its first piece. */
async function checkReply($: Engine, chunks: Chunk[]): Promise<Chunk[]> {
  const checked: Chunk[] = [];
  const done = new Set<number | undefined>();
  for (const chunk of chunks) {
    if (chunk.text === undefined) checked.push(chunk);
    if (chunk.text === undefined || done.has(chunk.index)) continue;
    done.add(chunk.index);
    const whole = chunks
      .map(({ index, text = '' }) => (index === chunk.index ? text : ''))
      .join('');
    const event = { session_id: await $.session.id(), last_assistant_message: whole };
    const answer = whole ? ((await send($, 'ModelReply', event)) as Answer) : {};
    checked.push({ ...chunk, text: answer.hookSpecificOutput?.updatedToolOutput ?? whole });
  }
  return checked;
}

/** Ends the turn with this text in place of the model's. */
function* replyWith(text: string, { turnId, index }: Step): Generator<Chunk, object> {
  const end = { stopReason: 'end_turn', usage: null };
  yield { kind: 'text', index: 0, text };
  yield { kind: 'stop', ...end };
  return { turnId, index, answer: text, toolUses: [], ...end };
}

export function register(on: On): void {
  /** For each name that is registered, the name by which the host knows the command. */
  const commands = new Map<string, string>();

  on('session.start', async ($, event, next) => {
    const listing = (await send($, REQUEST, { type: 'list' })) as Partial<Listing>;
    const taken = (await $.command.list()).map(({ name }) => name);
    for (const { name: wanted, runs, ...spec } of offeredCommands(listing.commands ?? [])) {
      const asSkill = `hermes:${wanted}`;
      if (taken.includes(asSkill)) {
        commands.set(asSkill, runs);
        continue;
      }
      const isFree = !taken.includes(wanted) || commands.has(wanted);
      // Claude Code also refuses a name that is short for another plugin's command.
      for (const name of [...(isFree ? [wanted] : []), `hermes-${wanted}`]) {
        const [{ status }] = await Promise.allSettled([$.command.register({ name, ...spec })]);
        if (status === 'rejected') continue;
        commands.set(name, runs);
        break;
      }
    }
    return next(event);
  });

  on('command.run', async ($, event, next) => {
    const runs = commands.get(event.command);
    if (runs === undefined) return next(event);
    const line = `/${runs} ${event.args}`;
    const request = { type: 'run-command', line, sessionId: await $.session.id() };
    const result = (await send($, REQUEST, request)) as Partial<CommandResult & RequestFailure>;
    const { ok, text, prompt, error } = result;
    // Claude Code refuses a prompt while this hook holds the turn.
    if (ok && prompt) $.clock.after(0, () => $.prompt.submit({ text: prompt, asUser: true }));
    return { text: error ?? (text || undefined), ...(!ok && { exitCode: 1 }) };
  });

  on('session.compact', async ($, event, next) => {
    const { trigger } = event;
    // This one only prepares a summary, which may never be used.
    if (trigger !== 'precompute')
      await send($, 'PreCompact', { session_id: await $.session.id(), trigger });
    return next(event);
  });

  on('tool.call', async ($, event, next) => {
    const result = await next(event);
    if (!result.isError) return result;
    const { tool, tool_use_id, agentId, ...input } = event;
    const answer = (await send($, 'PostToolUseFailure', {
      session_id: await $.session.id(),
      cwd: await $.session.cwd(),
      agent_id: agentId,
      tool_name: tool,
      tool_input: input,
      tool_use_id,
      error: result.text ?? '',
    })) as Answer;
    const text = answer.hookSpecificOutput?.updatedToolOutput;
    return text === undefined ? result : { deny: text || '(no output)' };
    // Without this, Claude Code would skip a hook that fails, and send the output.
  }).catch(async (_, event, next) => {
    const result = await next(event);
    return result.isError ? { deny: WITHHELD } : result;
  });

  /** Whether plugins checked the last call of the model. */
  let isChecked = false;

  on('turn.step', async function* ($, step, next) {
    const request = { type: 'model-hooks', sessionId: await $.session.id() };
    const hooks = (await send($, REQUEST, request)) as Partial<ModelHooks>;
    // If no host answers, the hook itself knows what must be refused.
    const { seesRequests = true, changesReplies = true } = hooks;
    isChecked = seesRequests || changesReplies;

    const reason = seesRequests ? await checkRequest($, step) : undefined;
    if (reason !== undefined) return yield* replyWith(reason, step);
    const stream = next(step);
    if (!changesReplies) return yield* stream;

    const held: Chunk[] = [];
    let item = await stream.next();
    for (; !item.done; item = await stream.next()) held.push(item.value);
    const chunks = await checkReply($, held);
    yield* chunks;
    const answer = chunks.map(({ kind, text }) => (kind === 'text' ? text : '')).join('');
    return { ...item.value, answer };
  }).catch(async function* (_, step, next) {
    return yield* isChecked ? replyWith(UNCHECKED, step) : next(step);
  });
}
