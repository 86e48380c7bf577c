import { errorMessage, type HookTable } from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { distance } from 'fastest-levenshtein';
import { isInteractive, print, printMessage } from '../terminal/output';
import { commandLine, type CliHost } from './host';

const INTERRUPT_GRACE_MS = 3000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs an enabled plugin's command. `ownCommands` are offered if no plugin has one of that name. */
export async function runPluginCommand(
  host: CliHost,
  argv: string[],
  ownCommands: () => Promise<string[]>,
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
    timeouts: { command: LONGEST_TIMER_MS },
  });
  await plugins.load();
  errors.length = 0;

  const signal = abortOnInterrupt();
  const ui = isInteractive()
    ? (await import('../terminal/command-ui')).createCommandUi()
    : undefined;
  const { ok, text, prompt, failure } = await plugins.runCommand(argv, {
    ui,
    prefix: `${commandLine(host)} `,
    signal,
  });
  const meant =
    failure === 'usage' && !hasCommand(plugins, typed)
      ? nearest(typed, await ownCommands())
      : undefined;
  await plugins.close();

  errors.forEach(printMessage);
  if (meant)
    printMessage(`There is no command "${typed}". Did you mean "${commandLine(host)} ${meant}"?`);
  else if (ok || failure === 'report') print(text);
  else printMessage(text);
  if (ok && prompt) {
    if (process.stdout.isTTY)
      printMessage('This is a prompt, which an agent would give to its model:\n');
    print(prompt);
  }
  if (signal.aborted) return 130;
  return ok ? 0 : failure === 'usage' ? 2 : 1;
}

/** The first Ctrl-C lets the command stop cleanly. One that ignores it is not waited for. */
function abortOnInterrupt(): AbortSignal {
  const interrupt = new AbortController();
  const quit = () => process.removeAllListeners('SIGINT').kill(process.pid, 'SIGINT');
  process.on('SIGINT', () => {
    if (interrupt.signal.aborted) quit();
    else setTimeout(quit, INTERRUPT_GRACE_MS);
    interrupt.abort();
  });
  return interrupt.signal;
}

/** Whether the word is, or is a slip away from, a command of a plugin. */
function hasCommand({ commands }: PluginManager<HookTable>, typed: string): boolean {
  const names = commands.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  return nearest(typed.replace(/^\//, '').replaceAll('_', '-'), names) !== undefined;
}

/** The command whose last word is nearest, so that `list` finds `plugins list`. */
function nearest(typed: string, commands: string[]): string | undefined {
  const edits = (command: string) =>
    distance(typed.toLowerCase(), command.replace(/.* /, '').replaceAll('_', '-').toLowerCase());
  return commands
    .filter((command) => edits(command) <= (typed.length > 4 ? 2 : 1))
    .sort((a, b) => edits(a) - edits(b))[0];
}
