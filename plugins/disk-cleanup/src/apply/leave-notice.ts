import { totalSize } from '../disk/size';
import type { Item } from '../plan/item';
import type { SessionRecord } from '../state/sessions';
import type { Store } from '../state/store';
import type { Executor } from './executor';

const MAX_LISTED = 20;

export interface Aftermath {
  /** The sessions that have just ended. */
  ended: SessionRecord[];
  /** The files that their replies named, and that left the ledger then. */
  handedOver: string[];
}

/** Stores what an automatic cleanup did, until the user can be told. It lists what stayed only for the sessions that have just ended. */
export function leaveNotice(store: Store, executor: Executor, aftermath: Aftermath): void {
  const { report, stayed } = executor;
  const { ended, handedOver } = aftermath;
  const ids = new Set(ended.map(({ id }) => id));
  const isKept = ({ action }: Item) => Number(action === 'keep');
  const kept = stayed
    .filter(
      ({ item, owners }) => item.rule !== 'session-running' && owners.some((id) => ids.has(id)),
    )
    .map(({ item }) => item)
    // A notice shows only the first names, and what someone wants matters more than what is in use.
    .sort((a, b) => isKept(a) - isKept(b) || b.size - a.size)
    .map(({ path }) => path)
    .concat(handedOver);
  const deleted = report.removed.filter(({ forGood }) => forGood);
  if (report.cleanup === undefined && kept.length + deleted.length === 0) return;
  const folders = report.removed.flatMap(({ path, largest }): [string, string[]][] =>
    largest ? [[path, largest]] : [],
  );
  store.notices.add({
    cleanup: report.cleanup,
    sessions: ended.slice(0, MAX_LISTED).map(({ agent, cwd }) => ({ agent, cwd })),
    largest: Object.fromEntries(folders.slice(0, MAX_LISTED)),
    deleted: { count: deleted.length, size: totalSize(deleted) },
    kept: kept.slice(0, MAX_LISTED),
    uncopied: report.uncopied.slice(0, MAX_LISTED),
  });
}
