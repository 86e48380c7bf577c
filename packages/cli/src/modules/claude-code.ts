// Runs inside Claude Code, with no Node. It does the two things that a command hook cannot: it
// replaces a failed call's output, and it makes a command that needs no model.
import type { CommandResult } from '@hermes/plugin-api';
import { REQUEST, type Listing, type RequestFailure } from '../host/requests';
import { offeredCommands } from './names';
import type { ModuleSettings } from './settings';

declare const HERMES: ModuleSettings;

/** The parts of Claude Code's interface that are used here. It publishes no package of types. */
interface Engine {
  process: {
    run(argv: string[], init: { stdin: string; timeoutMs: number }): Promise<{ stdout: string }>;
  };
  session: { id(): Promise<string>; cwd(): Promise<string> };
  command: {
    list(): Promise<{ name: string }[]>;
    register(spec: { name: string; description: string; argumentHint?: string }): Promise<unknown>;
  };
  clock: { after(ms: number, work: () => unknown): unknown };
  prompt: { submit(input: { text: string; asUser: true }): Promise<unknown> };
}

interface Events {
  'session.start': [object, unknown];
  'command.run': [{ command: string; args: string }, { text?: string; exitCode?: number }];
  'tool.call': [
    { tool: string; tool_use_id: string; agentId?: string },
    { isError?: boolean; text?: string; deny?: string },
  ];
}

type Hook<Name extends keyof Events> = (
  $: Engine,
  event: Events[Name][0],
  next: ((event: Events[Name][0]) => Promise<Events[Name][1]>) & { called?: boolean },
) => Promise<Events[Name][1]>;

type On = <Name extends keyof Events>(
  name: Name,
  hook: Hook<Name>,
) => { catch(hook: Hook<Name>): void };

/** The longest that Claude Code lets a process run. */
const TIMEOUT_MS = 600_000;

const WITHHELD = 'Hermes could not check this result, so it is withheld. Run "hermes doctor".';

/** The hook prints nothing once its script is gone. */
async function send($: Engine, name: string, input: object): Promise<unknown> {
  const stdin = JSON.stringify(input);
  const { stdout } = await $.process.run([...HERMES.hook, name], { stdin, timeoutMs: TIMEOUT_MS });
  return JSON.parse(stdout || '{}');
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
    })) as { hookSpecificOutput?: { updatedToolOutput?: string } };
    const text = answer.hookSpecificOutput?.updatedToolOutput;
    return text === undefined ? result : { deny: text || '(no output)' };
    // Without this, Claude Code would skip a hook that fails, and send the output.
  }).catch(async (_, event, next) => {
    const result = await next(event);
    return result.isError ? { deny: WITHHELD } : result;
  });
}
