import { fileURLToPath } from 'node:url';
import { isHermesError, printable, type CommandResult, type Environment } from '@hermes/plugin-api';
import { AGENTS } from '../agents/agents';
import { attach, detach, type SettingsChange } from '../agents/attach';
import { doctor, type Health } from '../agents/doctor';
import type { Cleaner } from '../cleaner';
import { readArguments, toJson, type Syntax } from '../commands/arguments';
import { formatAge, paragraphs, type View } from '../commands/view';

/** The commands that only the binary has. */
export const AGENT_COMMANDS = {
  attach: {
    takes: '<agent> [--dry-run] [--no-scratch]',
    does: `Add the hooks to an agent: ${Object.keys(AGENTS).join(', ')}`,
    flags: ['dry-run', 'no-scratch'],
    operands: [1, 1],
  },
  detach: {
    takes: '<agent> [--dry-run]',
    does: 'Take them out again',
    flags: ['dry-run'],
    operands: [1, 1],
  },
  doctor: { takes: '', does: 'Which agents are attached, and whether they send events' },
} satisfies Record<string, Syntax>;

export function isAgentCommand(name: string): name is keyof typeof AGENT_COMMANDS {
  return Object.hasOwn(AGENT_COMMANDS, name);
}

export async function runAgentCommand(
  cleaner: Cleaner,
  env: Environment,
  name: keyof typeof AGENT_COMMANDS,
  argv: string[],
  view: View,
): Promise<CommandResult> {
  const syntax = AGENT_COMMANDS[name];
  const { flags, operands } = readArguments(
    argv,
    syntax,
    `${view.invokedAs} ${name} ${syntax.takes}`,
  );
  const dist = fileURLToPath(new URL('.', import.meta.url));
  if (name === 'doctor') {
    const health = await doctor(cleaner, env, dist);
    const text = flags.has('json') ? toJson(health) : renderHealth(health, view);
    return { ok: health.problems.length === 0, text, failure: 'report' };
  }
  // A home that the cleaner refuses gets no copy of the hook.
  await cleaner.settings().catch((error: unknown) => {
    if (!isHermesError(error) || error.code === 'unsafe-home') throw error;
  });
  const options = { dist, dryRun: flags.has('dry-run'), scratch: !flags.has('no-scratch') };
  const change = await (name === 'attach' ? attach : detach)(
    cleaner.home,
    env,
    operands[0] ?? '',
    options,
  );
  return {
    ok: true,
    text: flags.has('json') ? toJson(change) : renderChange(change, name === 'attach', view),
  };
}

function renderChange(
  { agent, file, changed, dryRun, hooks, notes, warnings }: SettingsChange,
  isAttach: boolean,
  view: View,
): string {
  const [planned, done] = isAttach
    ? ['Would add to', 'Added to']
    : ['Would take out of', 'Took out of'];
  const commands = new Set<string>();
  const withoutCommand = (key: string, value: unknown) => {
    if (key === 'command') commands.add(String(value));
    return key === 'command' ? '…' : value;
  };
  const lines = Object.entries(hooks).map(
    ([event, item]) =>
      `${isAttach ? '+' : '-'} hooks.${event}: ${JSON.stringify(item, withoutCommand)}`,
  );
  return paragraphs(
    changed
      ? view.list(`${dryRun ? planned : done} ${view.path(file)}:`, lines, printable)
      : `${agent} is ${isAttach ? 'already' : 'not'} attached; ${view.path(file)} is unchanged.`,
    changed && view.list('The command is:', [...commands], printable),
    ...notes,
    ...warnings.map((warning) => view.style('red', `Warning: ${warning}`)),
    dryRun && 'This was a dry run: nothing was written.',
  );
}

function renderHealth({ agents, bundle, problems, warnings }: Health, view: View): string {
  return paragraphs(
    view.list('Agents', agents, ({ agent, attached, lastEvent }) => {
      const heard = lastEvent
        ? `last event ${formatAge(Date.now() - Date.parse(lastEvent.at))} ago (${printable(lastEvent.name)})`
        : '';
      return `${agent.padEnd(13)}${(attached ? 'attached' : 'not attached').padEnd(14)}${heard || (attached ? 'no event yet' : '')}`;
    }),
    (bundle.state !== 'missing' || agents.some(({ attached }) => attached)) &&
      `The hook bundle ${view.path(bundle.path)} is ${bundle.state}.`,
    view.list('Problems:', problems, (problem) => view.style('red', view.text(problem))),
    view.list('Warnings:', warnings, (warning) => view.text(warning)),
  );
}
