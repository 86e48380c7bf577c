import { errorMessage, type HookTable } from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { MAX_DELAY_MS, nearestName } from '@hermes/system';
import {
  abortOnInterrupt,
  createCommandUi,
  print,
  printMessage,
  printResult,
} from '@hermes/terminal';
import { commandLine, type CliHost } from './host';

/** How long a command may take to stop after Ctrl-C. */
const INTERRUPT_GRACE_MS = 3000;

/** Runs an enabled plugin's command. `ownCommands` are offered if no plugin has one of that name. */
export async function runPluginCommand(
  host: CliHost,
  argv: string[],
  ownCommands: () => string[],
): Promise<number> {
  const [typed = ''] = argv;
  const errors: string[] = [];
  process.on('unhandledRejection', (error) =>
    printMessage(
      `A plugin left a failure unhandled: ${errorMessage(error)}. Run: ${commandLine(host, 'plugins', 'doctor')}`,
    ),
  );
  const plugins = new PluginManager({
    ...host,
    cache: true,
    onlyForCommand: typed,
    providers: false,
    logger: { warn: printMessage, error: (message) => errors.push(message) },
    // The command's result already reports its own failure, and any plugin that did not load.
    onFault: () => errors.pop(),
    timeouts: { command: MAX_DELAY_MS },
  });
  await plugins.load();
  errors.length = 0;

  const signal = abortOnInterrupt(INTERRUPT_GRACE_MS);
  const prefix = `${commandLine(host)} `;
  const result = await plugins.runCommand(argv, { ui: createCommandUi(), prefix, signal });
  const meant =
    result.failure === 'usage' && !isNearPluginCommand(plugins, typed)
      ? nearestOwnCommand(typed, ownCommands())
      : undefined;
  await plugins.close();

  errors.forEach(printMessage);
  const text = meant
    ? `There is no command "${typed}". Did you mean "${prefix}${meant}"?`
    : result.text;
  const exitCode = printResult({ ...result, text }, signal);
  if (result.ok && result.prompt) {
    if (process.stdout.isTTY)
      printMessage('This is a prompt, which an agent would send to its model:\n');
    print(result.prompt);
  }
  return exitCode;
}

/** Whether the word is a plugin's command, or a typo for one. */
function isNearPluginCommand({ commands }: PluginManager<HookTable>, typed: string): boolean {
  const normalize = (name: string) => name.replace(/^\//, '').replaceAll('_', '-');
  const names = commands.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  return nearestName(normalize(typed), names.map(normalize)) !== undefined;
}

/** The command whose last word is nearest, so that `list` finds `plugins list`. */
function nearestOwnCommand(typed: string, commands: string[]): string | undefined {
  const lastWord = (command: string) => command.replace(/.* /, '');
  const nearest = nearestName(typed, commands.map(lastWord));
  return commands.find((command) => lastWord(command) === nearest);
}
