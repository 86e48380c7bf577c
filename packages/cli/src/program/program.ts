import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { LIST_FLAGS, listPlugins, type ListFlags } from '../commands/list';
import type { CliHost } from '../commands/host';
import { isInteractive, printMessage } from '../terminal/output';

// Loaded on use, so that a listing does not pay for them.
const manage = () => import('../commands/manage');
const providers = () => import('../commands/providers');
const enable = () => import('../commands/enable');

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) < 86_400) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds.');
}

/** The indexes of the arguments that are neither a flag nor the profile's name. */
function wordPositions(argv: string[]): number[] {
  const isWord = (word: string, before = '') =>
    !word.startsWith('-') && before !== '-p' && before !== '--profile';
  return argv.flatMap((word, index) => (isWord(word, argv[index - 1]) ? index : []));
}

/** Runs the command line and gives the exit code. */
export async function runProgram(base: CliHost, argv: string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command(base.commandName)
    .description('List, enable and run Hermes plugins.')
    .version(version)
    .option('-p, --profile <name>', 'use a profile of the home')
    .addHelpText(
      'after',
      "\nAny other word runs an enabled plugin's command: hermes disk-cleanup status",
    )
    .configureOutput({ outputError: (text) => printMessage(text.trimEnd()) })
    .helpCommand(true)
    .exitOverride();
  const host = () => ({ ...base, ...program.opts<{ profile?: string }>() });

  const plugins = program.command('plugins').description('choose plugins from a checklist');
  const list = plugins
    .command('list')
    .alias('ls')
    .description('show every plugin, and whether it is on')
    .action((flags: ListFlags) => listPlugins(host(), flags));
  for (const [flag, description] of Object.entries(LIST_FLAGS)) list.option(flag, description);
  for (const verb of ['enable', 'disable']) {
    plugins
      .command(`${verb} <name...>`)
      .description(`turn plugins ${verb === 'enable' ? 'on' : 'off'}`)
      .action(async (names: string[]) => {
        const wanted = Object.fromEntries(names.map((name) => [name, verb === 'enable']));
        await (await enable()).changeEnabled(host(), wanted);
      });
  }
  plugins
    .command('info <name>')
    .description('show where a plugin is, its settings, and why it is on or off')
    .option('--json', 'print JSON')
    .action(async (name: string, flags: { json?: boolean }) =>
      (await manage()).info(host(), name, flags),
    );
  plugins
    .command('doctor [name]')
    .description('load each enabled plugin in its own process, and check it against its manifest')
    .option('--json', 'print JSON')
    .option('--timeout <seconds>', 'the deadline for each plugin', seconds, 10)
    .action(async (name: string | undefined, flags: { json?: boolean; timeout: number }) => {
      exitCode = await (await manage()).doctor(host(), name, flags);
    });
  plugins
    .command('create <name>')
    .description('start a TypeScript plugin, with a test, in a new folder here')
    .action(async (name: string) => (await manage()).create(host(), name));
  plugins
    .command('install <source>')
    .description('install from a folder, a git URL or npm:<spec>, without enabling')
    .option('--force', 'replace an installed plugin, or take over an enabled name')
    .action(async (origin: string, flags: { force?: boolean }) =>
      (await manage()).install(host(), origin, flags),
    );
  plugins
    .command('update <name>')
    .description('fetch an installed plugin again')
    .action(async (name: string) => (await manage()).update(host(), name));
  plugins
    .command('remove <name>')
    .description('remove a plugin from your plugins folder')
    .action(async (name: string) => (await manage()).remove(host(), name));

  const kinds = [
    ['memory', 'memory', 'memory provider', 'setup [name]'],
    ['context', 'context_engine', 'context engine', 'use <name>'],
  ] as const;
  for (const [word, kind, noun, choose] of kinds) {
    const group = program.command(word).description(`choose the ${noun}`);
    group
      .command(choose)
      .description(`choose the ${noun}`)
      .option(
        '--set <key=value>',
        'give one of its settings',
        (pair, all: string[]) => [...all, pair],
        [],
      )
      .action(async (name: string | undefined, { set }: { set: string[] }) =>
        (await providers()).setUp(host(), kind, name, set),
      );
    group
      .command('status')
      .description(`show the chosen ${noun} and the others`)
      .option('--json', 'print JSON')
      .action(async (flags: { json?: boolean }) => {
        exitCode = await (await providers()).status(host(), kind, flags);
      });
    group
      .command('off')
      .description(`use no ${noun}`)
      .action(async () => (await providers()).turnOff(host(), kind));
  }

  const [first, second] = wordPositions(argv);
  const at = first ?? argv.length;
  const isPluginCommand = !['help', 'plugins', 'memory', 'context'].includes(argv[at] ?? 'help');
  // With an action of its own, `plugins` would not say which subcommand a typo may mean.
  const isChecklist = argv[at] === 'plugins' && second === undefined;
  if (isChecklist) {
    plugins.action(async () =>
      isInteractive()
        ? (await import('../commands/checklist')).showChecklist(host())
        : listPlugins(host(), {}),
    );
  }
  // What follows a plugin's command is that command's own, flags included.
  if (isPluginCommand) {
    program.action(async () => {
      exitCode = await (
        await import('../commands/plugin-command')
      ).runPluginCommand(host(), argv.slice(at));
    });
  }

  try {
    await program.parseAsync(
      isPluginCommand ? argv.slice(0, at) : argv.length > 0 ? argv : ['--help'],
      { from: 'user' },
    );
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  }
}
