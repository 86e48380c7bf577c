// The commands that only the binary has, and the binary's own help.
import { AGENTS } from '../agents/agents';
import type { Syntax } from '../commands/arguments';
import { helpFor } from '../commands/help';
import { paragraphs, type View } from '../commands/view';
import { wrapText } from '../commands/wrap';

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

export const AGENT_COMMANDS: Record<AgentCommand | 'hook', Syntax> = {
  attach: {
    takes: '[<agent>] [options]',
    does: 'Clean up after an agent from now on',
    details: `Adds hooks to the agent's settings, and keeps every other byte. With no name, it offers the agents that are installed. Run it again after an upgrade. ${AGENT_NAMES}`,
    options: ATTACH_OPTIONS,
    operands: [0, 1],
  },
  detach: {
    takes: '<agent> [options]',
    does: 'Stop cleaning up after an agent',
    details: `Takes out the hooks and permissions that attach added. A hook whose command you have edited stays. ${AGENT_NAMES}`,
    options: CHANGE_OPTIONS,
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

const FIRST_STEPS = {
  scan: 'See where agents have put your disk space',
  attach: 'Find your agents, and clean up after them from now on',
  help: 'List every command',
};

/** What the binary says when it is given no command. */
export function welcome(view: View): string {
  const steps = Object.entries(FIRST_STEPS).map(
    ([name, does]) =>
      `  ${view.style('cyan', `${view.invokedAs} ${name}`)}\n${wrapText(does, view.columns, '      ')}`,
  );
  return paragraphs(wrapText(PURPOSE, view.columns), view.section('Start here:', steps));
}

/** The help that the words ask for, if they ask for any. */
export function binaryHelp(argv: string[], view: View): string | undefined {
  const help = helpFor(argv, view, AGENT_COMMANDS);
  const options = 'Every command also takes --home <folder> and --profile <name>.';
  return help && paragraphs(help, wrapText(options, view.columns));
}
