// The programs whose output is a copy of their operands, and which operand is which.
import path from 'node:path';

export interface CopyOperands {
  sources: string[];
  target: string;
}

/** `stdout` is the file that the command's output is sent to. */
type Reader = (args: string[], stdout: string | undefined) => CopyOperands | undefined;

export function operandsOf(args: string[]): string[] {
  return args.filter((word) => !word.startsWith('-'));
}

/** As `cp`, `mv` and `ln` take them: the target is the last operand, or follows `-t`. */
export function sourcesAndTarget(args: string[]): CopyOperands {
  const flag = args.findIndex(
    (word) => /^-[a-zA-Z]*t$/.test(word) || word.startsWith('--target-directory'),
  );
  if (flag < 0) return targetLast(args);
  const target = args[flag]?.split('=')[1] ?? args[flag + 1] ?? '';
  return { sources: operandsOf(args).filter((operand) => operand !== target), target };
}

function targetLast(args: string[]): CopyOperands {
  const operands = operandsOf(args);
  return { sources: operands.slice(0, -1), target: operands.at(-1) ?? '' };
}

const toStdout: Reader = (args, stdout) =>
  stdout === undefined ? undefined : { sources: operandsOf(args), target: stdout };

const targetFirst: Reader = (args) => {
  const [target = '', ...sources] = operandsOf(args);
  return { sources, target };
};

const dd: Reader = (args, stdout) => {
  const valueOf = (key: string) => args.find((word) => word.startsWith(key))?.slice(key.length);
  const [source, target = stdout] = [valueOf('if='), valueOf('of=')];
  return source && target ? { sources: [source], target } : undefined;
};

const tar: Reader = ([first = '', ...rest], stdout) => {
  const args = [first.startsWith('-') ? first : `-${first}`, ...rest].flatMap((word) =>
    /^--(file|directory)=/.test(word) ? word.split(/=(.*)/s, 2) : word,
  );
  if (!args.some((word) => /^(-(?=[a-zA-Z]*$).*[cru].*|--create)$/.test(word))) return undefined;
  const sources: string[] = [];
  let [target, folder] = [stdout, '.'];
  const inFolder = (file: string) => (path.isAbsolute(file) ? file : `${folder}/${file}`);
  for (const [index, word] of args.entries()) {
    const option = args[index - 1] ?? '';
    if (word.startsWith('-')) continue;
    if (/^(-(?=[a-zA-Z]*$).*f.*|--file)$/.test(option)) target = word;
    else if (/^(-C|--directory)$/.test(option)) folder = inFolder(word);
    else sources.push(inFolder(word));
  }
  return target === undefined ? undefined : { sources, target };
};

const READERS = new Map<string, Reader>([
  ['cp', sourcesAndTarget],
  ['install', sourcesAndTarget],
  ['rsync', targetLast],
  ['ditto', targetLast],
  ['cat', toStdout],
  ['gzip', toStdout],
  ['xz', toStdout],
  ['zstd', toStdout],
  ['zip', targetFirst],
  ['dd', dd],
  ['tar', tar],
]);

/** What a program copies where, if it copies. An option's value may be among the sources. */
export function copyOperands(
  program: string,
  args: string[],
  stdout: string | undefined,
): CopyOperands | undefined {
  return READERS.get(program)?.(args, stdout);
}
