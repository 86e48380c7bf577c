import { isRecord, printable, quoteArgument } from '@hermes/plugin-api';
import type { Agent } from './agents';
import { bundleEntry } from './bundle';
import { AgentError } from './errors';

// $0 is the Node that ran `attach`; if an upgrade removed it, the one on PATH is tried. If the bundle
// is gone too, the input is drained. The exit code is always 0, since any other may block a tool.
const NEVER_BLOCK = '"$0" "$@" 2>/dev/null || node "$@" 2>/dev/null || cat >/dev/null; exit 0';

/** Reads the same whether an agent gives it to a shell or only splits it into words. */
export function hookCommand(agentName: string, home: string, scratch: boolean): string {
  const words = [
    '/bin/sh',
    '-c',
    NEVER_BLOCK,
    process.execPath,
    bundleEntry(home),
    'hook',
    agentName,
    '--home',
    home,
  ];
  if (process.platform === 'win32' || words.some((word) => printable(word) !== word)) {
    throw new AgentError(
      'cannot-attach',
      'attach needs /bin/sh, and paths with no control characters.',
      `Add "hermes-disk-cleanup hook ${agentName}" to the agent's hooks by hand.`,
    );
  }
  return [...words, ...(scratch ? ['--scratch'] : [])].map(quoteArgument).join(' ');
}

/** Whether a hook is one that `attach` wrote, for any home. One that the user has added to is theirs. */
export function isOurHook(hook: unknown): hook is { command: string } {
  const start = `/bin/sh -c ${quoteArgument(NEVER_BLOCK)} `;
  if (!isRecord(hook) || typeof hook.command !== 'string' || !hook.command.startsWith(start))
    return false;
  const bareWords = hook.command.slice(start.length).replace(/'[^']*'|\\'/g, '_');
  return /^\S+ \S+ hook [\w-]+ --home [^\s;&|]+( --scratch)?$/.test(bareWords);
}

/** The item to add below each event. */
export function hookItems(agent: Agent, command: string): [event: string, item: unknown][] {
  return Object.entries(agent.events).map(([event, moment]) => {
    const matcher = (moment === 'before' || moment === 'after') && {
      matcher: Object.keys(agent.tools).join('|'),
    };
    const hook = { command, timeout: agent.timeout[moment === 'end' ? 'end' : 'usual'] };
    return [
      event,
      agent.format === 'yaml'
        ? { ...hook, ...matcher }
        : { ...matcher, hooks: [{ type: 'command', ...hook }] },
    ];
  });
}
