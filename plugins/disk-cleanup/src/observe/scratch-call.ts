import path from 'node:path';
import { isAtOrBelow, listFolder } from '@hermes/system';
import { timesOf } from '../disk/identity';
import { lstat, realFolder, topLevelName } from '../disk/paths';
import { digestOf } from '../state/digest';
import type { CallStart } from '../state/history';
import type { PlannedCopy } from './copies';
import type { Hints } from './hints';
import type { Scanner } from './scanner';

const MAX_NAMED = 200;
/** What an installer makes in its working folder without being told the name. */
const INSTALLED = ['node_modules', '.venv'];

/** What a call that is about to run may do in the session's scratch folder, or `undefined` for nothing. */
export function describeCall(
  scratch: string,
  { hints, copies, command }: { hints: Hints; copies: PlannedCopy[]; command?: string },
  scanner: Scanner,
): Omit<CallStart, 'type' | 'key' | 'at'> | undefined {
  const destinations = hints.moves.map(({ to }) => to);
  const named = scanner.realPaths([...hints.writes, ...hints.named, ...destinations]);
  const [entries, fills] = [new Set<string>(), new Set(named.includes(scratch) ? INSTALLED : [])];
  const before: CallStart['before'] = [];
  scanner.each(named.filter((file) => topLevelName(scratch, file)).slice(0, MAX_NAMED), (file) => {
    const entry = topLevelName(scratch, file) ?? '';
    entries.add(entry);
    if (!lstat(path.join(scratch, entry))?.isFile()) fills.add(entry);
  });
  const editable = named.filter((file) => isAtOrBelow(scratch, file)).slice(0, MAX_NAMED);
  // The list grows as folders are opened, so this goes breadth first.
  scanner.each(editable, (file) => {
    const [entry, stats] = [topLevelName(scratch, file), lstat(file)];
    if (entry && stats?.isFile() && stats.nlink === 1) before.push({ entry, ...timesOf(stats) });
    if (!hints.editsInPlace || !stats?.isDirectory() || editable.length >= MAX_NAMED) return;
    const names = listFolder(file).slice(0, MAX_NAMED - editable.length);
    editable.push(...names.map((name) => path.join(file, name)));
  });
  const moves = movesInto(scratch, hints, scanner);
  if (command === undefined) {
    const facts = { writes: [...entries], fills: [], isBackground: false, before, ...moves };
    return entries.size > 0 ? facts : undefined;
  }
  // The text also shows the folder where it stands in code, or after a variable that is not known.
  if (
    !named.some((file) => isAtOrBelow(scratch, file)) &&
    !command.includes(path.basename(scratch))
  )
    return moves.mayMove
      ? { writes: [], fills: [], isBackground: false, before, ...moves }
      : undefined;
  return {
    fills: [...fills].map(digestOf),
    copies: copiesInto(scratch, copies),
    isBackground: hints.background,
    before,
    ...moves,
  };
}

function copiesInto(scratch: string, copies: PlannedCopy[]): CallStart['copies'] {
  const inside = copies
    .filter(({ to }) => to === undefined || isAtOrBelow(scratch, to))
    .map(({ to, originals }) => ({ entry: to && topLevelName(scratch, to), originals }));
  return inside.length > 0 ? inside : undefined;
}

function movesInto(
  scratch: string,
  hints: Hints,
  scanner: Scanner,
): Pick<CallStart, 'movesIn' | 'mayMove' | 'movesToTop'> {
  const result = { movesIn: [] as string[], mayMove: hints.hidesMoves, movesToTop: false };
  for (const { from, fromFolder, to } of hints.moves.filter(({ isLink }) => !isLink)) {
    scanner.each([to], () => {
      const target = realFolder(to);
      const isWithin = fromFolder !== undefined && isAtOrBelow(scratch, realFolder(fromFolder));
      if (!isAtOrBelow(scratch, target) || isWithin) return;
      result.mayMove = true;
      // A source that does not exist yet is the call's own work.
      if (from !== undefined && !lstat(from)) return;
      const entry = topLevelName(scratch, target) ?? (from && path.basename(from));
      if (entry) result.movesIn.push(entry);
      else result.movesToTop = true;
    });
  }
  return result;
}
