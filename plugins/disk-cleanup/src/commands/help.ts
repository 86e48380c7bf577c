import { CleanupError } from '../errors';
import type { Syntax } from './arguments';
import { COMMANDS } from './commands';
import { didYouMean } from './suggest';
import { paragraphs, type View } from './view';
import { wrapText } from './wrap';

const COMMON_OPTIONS = { all: 'Show long lists whole', json: 'Print the result as JSON' };

/** Words that people try, and the command that does what they want. */
const SYNONYMS = new Map([
  ['clean', 'quick'],
  ['cleanup', 'quick'],
  ['undo', 'restore --last'],
  ['list', 'status'],
  ['ls', 'status'],
  ['du', 'scan'],
  ['empty', 'trash empty'],
]);

/** A command's name as the table has it. The Python original writes `dry_run`. */
export const commandName = (typed: string) => typed.replace('_', '-');

export function unknownCommand(typed: string, names: string[], { invokedAs }: View): Error {
  const synonym = SYNONYMS.get(typed);
  const suggestion = synonym ? `Did you mean "${synonym}"?` : didYouMean(typed, names);
  return new CleanupError(
    'usage',
    `There is no command "${typed}".`,
    suggestion ?? `Run "${invokedAs} help" to see them all.`,
  );
}

/** The help that the words ask for, if they ask for any. `more` has the commands that only the binary has. */
export function helpFor(
  argv: string[],
  view: View,
  more: Record<string, Syntax> = {},
): string | undefined {
  const words = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  const isHelpFlag = (word: string) => word === '--help' || word === '-h';
  const [first, second] = words.filter((word) => word !== '--json' && !isHelpFlag(word));
  if (first !== undefined && first !== 'help' && !words.some(isHelpFlag)) return undefined;

  const commands = new Map(Object.entries<Syntax>({ ...COMMANDS, ...more }));
  const typed = first === 'help' ? second : first;
  if (typed === undefined || typed === 'help') return overview(view, commands);
  const syntax = commands.get(commandName(typed));
  if (!syntax) throw unknownCommand(typed, [...commands.keys()], view);
  return commandHelp(view, commandName(typed), syntax);
}

function overview(view: View, commands: Map<string, Syntax>): string {
  const { invokedAs, columns } = view;
  return paragraphs(
    wrapText(`${invokedAs} <command> [--json]`, columns, 'Usage: '),
    table(
      view,
      [...commands].map(([name, { does }]) => [name, does]),
    ),
    view.command('More about a command:', 'help <command>'),
  );
}

function commandHelp(view: View, name: string, syntax: Syntax): string {
  const { takes, does, details, options } = syntax;
  const rows = Object.entries({ ...options, ...COMMON_OPTIONS });
  return paragraphs(
    wrapText(`${view.invokedAs} ${name} ${takes}`.trim(), view.columns, 'Usage: '),
    wrapText(`${does}. ${details ?? ''}`.trim(), view.columns),
    table(
      view,
      rows.map(([option, text]) => [`--${option}`, text]),
    ),
  );
}

function table(view: View, rows: [string, string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows
    .map(([name, text]) =>
      wrapText(text, view.columns, `  ${view.style('bold', name.padEnd(width))}  `),
    )
    .join('\n');
}
