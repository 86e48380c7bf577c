// Each command's code is imported when it runs, so that no command pays for another's.
import { isInteractive } from '@hermes/terminal';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { CliHost } from '../commands/host';
import { LIST_FLAGS, listPlugins, type ListFlags } from '../commands/list';
import type { Run } from './program';

const SOURCES = `
Sources:
  ./folder, ./plugin.ts or ./package.tgz
  owner/repo
  owner/repo/sub/folder
  <git URL>[#<ref or folder>]
  <a browser's …/tree/<ref>/<folder> URL>
  npm:<package or tarball>
  <plugin>@<marketplace repository>`;

/** An action that loads a command's function, and calls it with the host and commander's arguments. */
function lazily(run: Run, load: () => Promise<(host: CliHost, ...args: never[]) => unknown>) {
  return (...args: unknown[]) => run(async (host) => (await load())(host, ...(args as never[])));
}

/** Adds `plugins`. With no subcommand given, it is the checklist. */
export function addPluginsCommand(program: Command, run: Run, hasSubcommand: boolean): void {
  const plugins = program
    .command('plugins')
    .summary('list, enable, install and write plugins')
    .description('Manage plugins. With no command, choose them from a checklist.');
  // With an action of its own, commander would not say which subcommand a typo may mean.
  if (!hasSubcommand) {
    plugins.action(() =>
      run(async (host) =>
        isInteractive()
          ? (await import('../commands/checklist')).showChecklist(host)
          : listPlugins(host, {}),
      ),
    );
  }
  addEverydayCommands(plugins, run);
  addInstallCommands(plugins, run);
  addAuthorCommands(plugins, run);
}

function addEverydayCommands(plugins: Command, run: Run): void {
  const list = plugins
    .command('list')
    .alias('ls')
    .summary('show every plugin, and whether it is on')
    .description("Show every plugin, and whether it is on. No plugin's code runs.")
    .action((flags: ListFlags) => run((host) => listPlugins(host, flags)));
  for (const [flag, description] of Object.entries(LIST_FLAGS)) list.option(flag, description);

  plugins
    .command('info <name>')
    .alias('show')
    .summary('show what a plugin is and what it runs')
    .description(
      'Show where a plugin came from, what it runs, its settings, and why it is on or off. None of its code runs.',
    )
    .option('--json', 'print JSON')
    .action(lazily(run, async () => (await import('../commands/info')).showInfo));

  for (const [verb, state] of Object.entries({ enable: 'on', disable: 'off' })) {
    const command = plugins
      .command(`${verb} <name...>`)
      .summary(`turn plugins ${state}`)
      .description(`Turn plugins ${state} in config.yaml: all of them, or none if a name is wrong.`)
      .action((names: string[], flags: { allowToolOverride?: boolean }) => {
        const wanted = Object.fromEntries(names.map((name) => [name, state === 'on']));
        return run(async (host) =>
          (await import('../commands/enable')).changeEnabled(host, wanted, flags),
        );
      });
    // The READMEs of Python plugins have this flag.
    if (state === 'on') command.addOption(new Option('--no-allow-tool-override').hideHelp());
  }

  plugins
    .command('config <name> [key] [value]')
    .summary("show or change a plugin's settings")
    .description(
      "Show a plugin's settings, or one of them, or set one. A secret goes into .env: leave out its value to type it unseen, or to pipe it in.",
    )
    .option('--unset', 'go back to the default')
    .option('--json', 'print JSON')
    .action(lazily(run, async () => (await import('../commands/config')).configure));
}

function addInstallCommands(plugins: Command, run: Run): void {
  const commands = () => import('../commands/install');
  const ref = new Option('--ref <ref>', 'keep to this commit, tag or branch');
  const project = new Option(
    '--project',
    "in this project's .hermes/plugins.json, which a team shares",
  );
  const yes = new Option('-y, --yes', 'agree to what it would run, without asking');
  plugins
    .command('install <source>')
    .summary('install a plugin')
    .description(
      "Install a plugin into your plugins folder, running none of its code. Given only a marketplace, list that marketplace's plugins.",
    )
    .addOption(ref)
    .option('--enable', 'turn it on')
    .option('--no-enable', 'leave it off, as is the default')
    .option('--link', 'link a folder, so that edits take effect')
    .option('-f, --force', 'replace an installed plugin, or take over an enabled name')
    .addOption(project.conflicts('link'))
    .addOption(yes)
    .addHelpText('after', SOURCES)
    .action(lazily(run, async () => (await commands()).install));
  plugins
    .command('update [name]')
    .summary('fetch a plugin again, or all of them')
    .description(
      'Fetch a plugin again from where it came. It asks before a plugin gains a hook, a server or other code, and keeps the old version if the new one would not load. A pin stays, and so do the files that the plugin wrote.',
    )
    .addOption(ref)
    .addOption(project)
    .addOption(yes)
    .action(lazily(run, async () => (await import('../commands/update')).update));
  plugins
    .command('sync')
    .summary("fetch and trust this project's plugins")
    .description(
      'Fetch exactly what .hermes/plugins.json pins, show what it and .hermes/plugins/ would run, and ask. They then run in this project only. It fails if a digest differs.',
    )
    .addOption(yes)
    .action(lazily(run, async () => (await import('../commands/project')).sync));
  plugins
    .command('remove <name>')
    .aliases(['rm', 'uninstall'])
    .summary('remove an installed plugin')
    .description(
      'Remove a plugin from your plugins folder. Files that may be the only copy are moved to plugins/.removed.',
    )
    .addOption(project)
    .addOption(yes)
    .action(lazily(run, async () => (await commands()).remove));
}

function addAuthorCommands(plugins: Command, run: Run): void {
  const commands = () => import('../commands/doctor');
  const timeout = new Option('--timeout <seconds>', 'the time that a plugin has to load')
    .argParser(parseSeconds)
    .default(10);
  plugins
    .command('doctor [name-or-path]')
    .summary('find out why a plugin does not work')
    .description(
      'Load each enabled plugin by itself, and check it against its manifest and its settings. Given a path, run and check the plugin there, installed or not. A fault makes the exit code 1.',
    )
    .option('--ci', "in a plugin's folder, check that plugin")
    .option('--json', 'print JSON')
    .addOption(timeout)
    .action(lazily(run, async () => (await commands()).doctor));
  plugins
    .command('create <name>')
    .summary('start a new plugin')
    .description('Start a TypeScript plugin, with a test, in a new folder here.')
    .action(lazily(run, async () => (await import('../commands/create')).create));
  plugins
    .command('dev')
    .argument('[folder]', "the plugin's folder", '.')
    .summary('reload a plugin at each save')
    .description(
      'Run the plugin in a folder again at each save, and show its faults with their lines.',
    )
    .addOption(timeout)
    .action(lazily(run, async () => (await commands()).develop));
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) < 86_400) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds.');
}
