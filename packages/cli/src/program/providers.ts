import type { Command } from 'commander';
import type { Run } from './program';

const GROUPS = [
  { word: 'memory', kind: 'memory', noun: 'memory provider', choose: 'setup [name]' },
  { word: 'context', kind: 'context_engine', noun: 'context engine', choose: 'use <name>' },
] as const;

/** Adds `memory` and `context`. */
export function addProviderCommands(program: Command, run: Run): void {
  const commands = () => import('../commands/providers');
  for (const { word, kind, noun, choose } of GROUPS) {
    const group = program
      .command(word)
      .summary(`choose the ${noun}`)
      .description(`Choose the ${noun}. At most one is in use.`);
    group
      .command(choose)
      .summary(`choose the ${noun}`)
      .description(`Choose the ${noun}, and enter its settings. A secret goes into .env.`)
      .option('--set <key=value>', 'set one of its settings', (pair, all?: string[]) => [
        ...(all ?? []),
        pair,
      ])
      .action((name: string | undefined, { set = [] }: { set?: string[] }) =>
        run(async (host) =>
          (await import('../commands/provider-setup')).setUpProvider(host, kind, name, set),
        ),
      );
    group
      .command('status')
      .summary('show the choice, and the others')
      .description(`Show the chosen ${noun} and the others. If it cannot load, the exit code is 1.`)
      .option('--json', 'print JSON')
      .action((flags: { json?: boolean }) =>
        run(async (host) => (await commands()).showStatus(host, kind, flags)),
      );
    group
      .command('off')
      .summary(`use no ${noun}`)
      .description(`Use no ${noun}. Its settings and its data stay.`)
      .action(() => run(async (host) => (await commands()).turnOff(host, kind)));
  }
}
