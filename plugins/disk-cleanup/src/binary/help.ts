// The commands that only the binary has, and the binary's own help.
import { wrapAnsi } from 'fast-wrap-ansi';
import { AGENTS } from '../agents/agents';
import type { Syntax } from '../commands/arguments';
import { helpText } from '../commands/run-command';
import { paragraphs } from '../commands/view';
import { BINARY_NAME } from './global-options';

interface Help extends Syntax {
  details: string;
  options?: Record<string, string>;
}

const AGENT_NAMES = `The agents are ${[...AGENTS.keys()].join(', ')}.`;
const PURPOSE =
  'Removes the throw-away files that AI agents leave behind, by fixed rules and with undo. It never touches your projects.';
const CHANGE_OPTIONS = {
  'dry-run': 'Say what would change, and write nothing',
  verbose: "Show the hooks as they stand in the agent's settings",
};
const ATTACH_OPTIONS = {
  'allow-scratch': "Add the scratch folders to the agent's permissions without asking",
  'no-scratch': 'Give sessions no scratch folder',
  ...CHANGE_OPTIONS,
};

export type AgentCommand = 'attach' | 'detach' | 'doctor';

export const AGENT_COMMANDS: Record<AgentCommand | 'hook', Help> = {
  attach: {
    takes: '[<agent>] [options]',
    does: 'Clean up after an agent from now on',
    details: `Adds hooks to the agent's settings, and keeps every other byte. With no name, it offers the agents that are installed. Run it again after an upgrade. ${AGENT_NAMES}`,
    options: ATTACH_OPTIONS,
    flags: Object.keys(ATTACH_OPTIONS),
    operands: [0, 1],
  },
  detach: {
    takes: '<agent> [options]',
    does: 'Stop cleaning up after an agent',
    details: `Takes out the hooks and permissions that attach added. A hook whose command you have edited stays. ${AGENT_NAMES}`,
    options: CHANGE_OPTIONS,
    flags: Object.keys(CHANGE_OPTIONS),
    operands: [1, 1],
  },
  doctor: {
    takes: '',
    does: 'Check that the attached agents reach the cleaner',
    details:
      'Shows when each agent last sent an event, what keeps its hooks from running, and what stayed in scratch folders. It changes nothing, and exits 1 if it finds a problem.',
  },
  hook: {
    takes: '<agent> [--scratch]',
    does: 'Handle one event of an agent, given on stdin',
    details:
      'This is what an attached agent runs. It always exits 0, and logs faults to cleanup.log.',
  },
};

export function isBinaryCommand(name: string): name is keyof typeof AGENT_COMMANDS {
  return Object.hasOwn(AGENT_COMMANDS, name);
}

const columns = () => Math.min(process.stdout.columns || 80, 80);
const wrap = (text: string, indent = '') =>
  wrapAnsi(text, columns() - indent.length).replace(/^/gm, indent);
const described = (rows: [string, string][]) =>
  rows.map(([term, meaning]) => `  ${term}\n${wrap(meaning, '      ')}`).join('\n');

/** What the binary says when it is given no command. */
export function welcome(): string {
  const steps: [string, string][] = [
    [`${BINARY_NAME} attach`, 'Find your agents, and clean up after them from now on'],
    [`${BINARY_NAME} status`, 'See what is waiting to be removed'],
    [`${BINARY_NAME} --help`, 'List every command'],
  ];
  return paragraphs(wrap(PURPOSE), `Start here:\n${described(steps)}`);
}

export function generalHelp(): string {
  const options = 'Every command also takes --home <folder>, --profile <name> and --help.';
  return paragraphs(wrap(PURPOSE), helpText(BINARY_NAME, AGENT_COMMANDS), wrap(options));
}

export function commandHelp(name: keyof typeof AGENT_COMMANDS): string {
  const { takes, does, details, options = {} } = AGENT_COMMANDS[name];
  const rows = Object.entries(options).map(([flag, text]): [string, string] => [`--${flag}`, text]);
  return paragraphs(
    wrap(`Usage: ${BINARY_NAME} ${name} ${takes}`),
    wrap(`${does}. ${details}`),
    rows.length > 0 && `Options:\n${described(rows)}`,
  );
}
