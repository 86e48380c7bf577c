import path from 'node:path';
import { timesOf } from '../disk/identity';
import { isAtOrBelow, lstat, realFolder, topLevelName } from '../disk/paths';
import type { CallStart } from '../state/history';
import type { Hints } from './hints';
import type { Scanner } from './scanner';

const MAX_NAMED = 200;
/** What an installer makes in its working folder without being told the name. */
const INSTALLED = ['node_modules', '.venv'];

/** What a call that is about to run may do in the session's scratch folder, or `undefined` for nothing. */
export function describeCall(
  scratch: string,
  hints: Hints,
  isCommand: boolean,
  scanner: Scanner,
): Omit<CallStart, 'type' | 'key' | 'at'> | undefined {
  const named = scanner.realPaths([
    ...hints.writes,
    ...hints.named,
    ...hints.moves.map(({ to }) => to),
  ]);
  const [entries, fills] = [new Set<string>(), new Set(named.includes(scratch) ? INSTALLED : [])];
  const before: CallStart['before'] = [];
  scanner.each(named.filter((file) => topLevelName(scratch, file)).slice(0, MAX_NAMED), (file) => {
    const entry = topLevelName(scratch, file) ?? '';
    const stats = lstat(file);
    entries.add(entry);
    if (!lstat(path.join(scratch, entry))?.isFile()) fills.add(entry);
    if (stats?.isFile() && stats.nlink === 1) before.push({ entry, ...timesOf(stats) });
  });
  if (!isCommand && entries.size === 0) return undefined;
  return {
    writes: isCommand ? undefined : [...entries],
    fills: isCommand ? [...fills] : [],
    isBackground: hints.background,
    before,
    ...movesInto(scratch, hints, scanner),
  };
}

function movesInto(
  scratch: string,
  hints: Hints,
  scanner: Scanner,
): Pick<CallStart, 'movesIn' | 'mayMove'> {
  const result = { movesIn: [] as string[], mayMove: hints.hidesMoves };
  for (const { from, fromFolder, to } of hints.moves.filter(({ isLink }) => !isLink)) {
    scanner.each([to], () => {
      const target = realFolder(to);
      const isWithin = fromFolder !== undefined && isAtOrBelow(scratch, realFolder(fromFolder));
      if (!isAtOrBelow(scratch, target) || isWithin) return;
      result.mayMove = true;
      // A source that does not exist yet is the call's own work.
      if (from !== undefined && lstat(from))
        result.movesIn.push(topLevelName(scratch, target) ?? path.basename(from));
    });
  }
  return result;
}
