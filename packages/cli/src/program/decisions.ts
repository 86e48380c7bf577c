import type { Command } from 'commander';
import type { DecisionFlags } from '../commands/decisions';
import type { Run } from './program';

const COMMANDS = [
  {
    name: 'log',
    summary: 'show what plugins blocked in attached agents',
    description:
      'Show what guards and transforms blocked, asked, changed or withheld in attached agents, oldest first.',
    action: 'showLog',
  },
  {
    name: 'stats',
    summary: "show each plugin's counts and time",
    description:
      "Show how often each plugin's guards and transforms ran in attached agents, what they decided, and how long they took.",
    action: 'showStats',
  },
] as const;

/** Adds `plugins log` and `plugins stats`. Only the `hermes` binary attaches agents, so only it has them. */
export function addDecisionCommands(program: Command, run: Run): void {
  const plugins = program.commands.find((command) => command.name() === 'plugins');
  for (const { name, summary, description, action } of COMMANDS) {
    plugins
      ?.command(`${name} [name]`)
      .summary(summary)
      .description(`${description} Given a plugin's name, show only that plugin.`)
      .option('--agent <name>', 'only in this agent')
      .option('--today', 'only since midnight')
      .option('--json', 'print JSON')
      .action((plugin: string | undefined, flags: DecisionFlags) =>
        run(async (host) => {
          (await import('../commands/decisions'))[action](host, plugin, flags);
        }),
      );
  }
}
