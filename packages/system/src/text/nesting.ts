import { IoError } from '../errors';

/** How many lists and maps may lie inside each other, so that code which recurses has enough stack. */
export const MAX_NESTING = 100;

/** Whether data is nested more deeply than {@link MAX_NESTING}. */
export function isTooDeep(data: unknown, levelsLeft = MAX_NESTING): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return levelsLeft === 0 || Object.values(data).some((item) => isTooDeep(item, levelsLeft - 1));
}

/** Runs a parser, and refuses data that is nested too deeply. The error names `file`. */
export function limitNesting<Data>(file: string, parse: () => Data): Data {
  try {
    const data = parse();
    if (!isTooDeep(data)) return data;
  } catch (error) {
    // A parser that recurses runs out of stack before it has any data to check.
    if (!(error instanceof RangeError)) throw error;
  }
  const problem = `${file} is nested past the limit of ${MAX_NESTING} levels.`;
  throw new IoError('too-large', problem, 'Flatten it.', { location: { file } });
}
