import path from 'node:path';
import { printable } from '@hermes/plugin-api';
import { count, groupBy, isAtOrBelow, someOf } from '@hermes/system';
import { lstat } from '../disk/paths';
import { isLow } from '../disk/room';
import { formatSize, largestFirst, totalSize } from '../disk/size';
import { TimeSlice } from '../disk/time-slice';
import type { Roots } from '../guard/roots';
import { scratchFolderOf } from '../state/layout';
import type { Notice } from '../state/notices';
import type { Store } from '../state/store';
import { Trash, type TrashItem } from '../trash/trash';

const MAX_CLEANUPS = 3;

interface Reader {
  invokedAs: string;
  userHome: string;
}

/** A line for each automatic cleanup since the last notice: what it did, and how to undo it. */
export async function takeNotice(
  store: Store,
  { userHome }: Roots,
  invokedAs: string,
): Promise<string | undefined> {
  // A cleanup that is still running is reported only when it has finished.
  const notices = store.pending.isUnfinished() ? [] : store.notices.take();
  if (notices.length === 0) return undefined;
  const [trash, slice] = [new Trash(store), new TimeSlice()];
  const batches = trash.batches();
  const idOf = ({ cleanup, batch }: Notice) =>
    cleanup ?? batches.find(({ number, isLegacy }) => isLegacy && number === batch)?.id;

  const lines: string[] = [];
  for (const [id, parts] of groupBy(notices, idOf)) {
    // A resumed session has taken its files back, so only what is still in the trash is reported.
    const trashed = id === undefined ? [] : await trash.list(slice, [id]);
    lines.push(...describeCleanup(parts, trashed, { invokedAs, userHome }));
  }
  if (lines.length === 0) return undefined;

  const earlier = lines.length - MAX_CLEANUPS;
  const isAnyLow = [store.folder, ...trash.otherDevices()].some(isLow);
  const held = isAnyLow ? totalSize(await trash.list(slice)) : 0;
  return [
    held > 0 &&
      `disk-cleanup: A disk is running low. "${invokedAs} trash empty" would free ${formatSize(held)}, with no undo.`,
    earlier > 0 &&
      `disk-cleanup: "${invokedAs} trash" lists ${count(earlier, 'earlier cleanup')} too.`,
    ...lines.slice(-MAX_CLEANUPS),
  ]
    .flatMap((line) => (line ? printable(line) : []))
    .join('\n');
}

/** Returns one line, or none if there is nothing to say. A cleanup that was handed over has several notices. */
function describeCleanup(notices: Notice[], trashed: TrashItem[], reader: Reader): string[] {
  const { invokedAs } = reader;
  const existing = (files: string[]) => [...new Set(files)].filter((file) => lstat(file));
  const kept = existing(notices.flatMap((notice) => notice.kept));
  const uncopied = existing(notices.flatMap((notice) => notice.uncopied ?? []));
  const deleted = notices.map((notice) => notice.deleted);
  const deletedCount = deleted.reduce((sum, total) => sum + total.count, 0);
  const names = trashed.toSorted(largestFirst).map((item) => nameOf(item, notices));
  const undo = trashed[0] && `${invokedAs} restore --cleanup ${trashed[0].cleanup}`;

  const sentences = [
    undo && `Moved ${formatSize(totalSize(trashed))} to the trash: ${someOf(names)}.`,
    kept.length > 0 && `Kept ${someOf(kept)}; "${invokedAs} explain <path>" says why.`,
    uncopied.length > 0 &&
      `A reboot will take ${someOf(uncopied)}, as no lasting copy could be made. Move what you want.`,
    undo && `To undo: ${deletedCount > 0 ? `"${undo}".` : undo}`,
    // This comes last, so that "To undo" never seems to cover it.
    deletedCount > 0 &&
      `Deleted ${count(deletedCount, 'item')} permanently (${formatSize(totalSize(deleted))}).`,
  ].filter(Boolean);
  if (sentences.length === 0) return [];
  return [`disk-cleanup${afterWhom(notices, reader)}: ${sentences.join(' ')}`];
}

/** Such as ", after Codex in ~/code/app". */
function afterWhom(notices: Notice[], { userHome }: Reader): string {
  const short = (cwd: string) =>
    isAtOrBelow(userHome, cwd) ? `~${cwd.slice(userHome.length)}` : cwd;
  const names = notices
    .flatMap((notice) => notice.sessions ?? [])
    .filter(({ agent, cwd }) => agent ?? cwd)
    .map(({ agent = 'a session', cwd }) => (cwd ? `${agent} in ${short(cwd)}` : agent));
  return names.length > 0 ? `, after ${someOf([...new Set(names)])}` : '';
}

function nameOf({ path: file, storedAt }: TrashItem, notices: Notice[]): string {
  if (!file || scratchFolderOf(file) !== file) return path.basename(file ?? storedAt);
  const largest = notices.find((notice) => notice.largest?.[file])?.largest?.[file];
  return largest ? `a scratch folder with ${largest.join(', ')}` : 'a scratch folder';
}
