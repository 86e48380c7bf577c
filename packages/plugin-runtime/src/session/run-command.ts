import {
  errorMessage,
  isRecord,
  type CommandHost,
  type CommandResult,
  type CommandUi,
} from '@hermes/plugin-api';
import { didYouMean, withDeadline } from '@hermes/system';
import { split } from 'shlex';
import type { Payload } from '../dispatch';
import type { Approver } from '../hooks/approval';
import type { Runtime } from '../runtime';
import { NO_SESSION } from '../holders';
import { DEFAULT_TIMEOUTS } from '../timeouts';
import type { CommandEntry } from '../registry/registry';
import { ToolCalls, type HostTool } from './tool-calls';

export interface CommandOptions {
  /** Only where the host has a terminal. */
  ui?: CommandUi;
  signal?: AbortSignal;
  /** What the user types before a command's name. Default: `/`. */
  prefix?: string;
}

/** Who types a command, and where. */
export interface CommandCaller {
  origin: { cwd: string; sessionId?: string; user?: string };
  isOwner: boolean;
  approve: Approver | undefined;
}

/** What a command needs from its manager. */
interface CommandManager extends CommandCaller {
  /** Returns the likely reasons why no command has a name. */
  explainUnknown: (name: string) => Promise<string[]>;
  /** Loads the other plugins, if only those of this command are loaded. */
  loadGuards: () => Promise<unknown>;
}

/** Runs a slash command. */
export async function runCommand(
  runtime: Runtime,
  line: string | readonly string[],
  { ui, signal: cancelled, prefix = '/' }: CommandOptions,
  { origin, isOwner, approve, explainUnknown, loadGuards }: CommandManager,
): Promise<CommandResult> {
  const { registry, lifecycle, timeouts, report } = runtime;
  while (lifecycle.pending) await lifecycle.pending;
  const { typed, argv, raw } = readLine(line);
  const name = typed.replace(/^\//, '');
  const command = registry.findCommand(typed);
  const mayRun = ({ listed }: CommandEntry) => isOwner || listed.access === 'anyone';
  if (!command) {
    const known = [...registry.commands.values()].filter(mayRun).map((each) => each.name);
    const first = `There is no command "${name}". ${didYouMean(name, known) ?? ''}`.trim();
    // The reasons name the owner's plugins and files.
    const reasons = isOwner ? await explainUnknown(name) : [];
    const text = [first, ...reasons].join('\n');
    return reasons.length > 0 ? { ok: false, text } : { ok: false, text, failure: 'usage' };
  }
  if (!mayRun(command)) return { ok: false, text: `Only the owner may run /${command.name}.` };
  if (cancelled?.aborted) return { ok: false, text: `/${command.name} was cancelled.` };

  const approver: Approver | undefined = approve ?? (ui && (({ reason }) => ui.confirm(reason)));
  const calls = new ToolCalls(runtime, { sessionId: NO_SESSION, ...origin }, approver);
  const hostFor = (signal: AbortSignal): CommandHost => ({
    async runTool(toolName, args, run) {
      await loadGuards();
      return calls.run(toolName, args as Payload, run as HostTool, { signal });
    },
  });
  try {
    const invokedAs = prefix + (prefix === '/' ? name : command.name);
    const result: unknown = await withDeadline(
      // A person may take any time to answer.
      ui ? Infinity : (timeouts.command ?? DEFAULT_TIMEOUTS.command),
      (signal) => command.run({ argv, raw, invokedAs, ...origin, ui, signal }, hostFor(signal)),
      cancelled,
    );
    return toCommandResult(result);
  } catch (error) {
    report(command.plugin, `/${command.name}`, error, { event: origin });
    if (!isOwner) return { ok: false, text: `/${command.name} failed.` };
    return {
      ok: false,
      text: `/${command.name} of the plugin "${command.plugin}" failed: ${errorMessage(error)}`,
    };
  }
}

function readLine(line: string | readonly string[]) {
  if (typeof line !== 'string') {
    const [typed = '', ...argv] = line;
    return { typed, argv, raw: argv.join(' ') };
  }
  const [, typed = '', raw = ''] = /^(\S*)\s*([^]*)$/.exec(line.trimStart()) ?? [];
  try {
    return { typed, argv: split(raw), raw };
  } catch {
    // shlex throws only at a lone quote or a final backslash, and prose may have either.
    return { typed, argv: raw.trim().split(/\s+/), raw };
  }
}

/** Brings whatever a handler returned into one form. */
function toCommandResult(result: unknown): CommandResult {
  if (isRecord(result) && (typeof result.text === 'string' || typeof result.prompt === 'string')) {
    const text = typeof result.text === 'string' ? result.text : '';
    return { ...result, ok: result.ok !== false, text };
  }
  if (result === undefined || result === null) return { ok: true, text: '' };
  const ok = !isRecord(result) || result.ok !== false;
  return { ok, text: typeof result === 'string' ? result : JSON.stringify(result) };
}
