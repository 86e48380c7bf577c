import { MB } from '../disk/size';
import type { TimeSlice } from '../disk/time-slice';
import type { Guard } from '../guard/guard';
import type { OpenFiles } from '../guard/open-files';
import type { Ledger } from '../state/ledger';
import type { Settings } from '../state/settings';
import type { Store } from '../state/store';
import type { ChangedOriginals } from './changed-originals';

const TRASH_ITEM_LIMIT_MB = 500;

export interface CleanupOptions {
  /** Treat every session as over. */
  allSessions?: boolean;
  /** Skip the trash. */
  permanent?: boolean;
  /** Stops between two items, leaving everything consistent. */
  signal?: AbortSignal;
  /** Gets the number of items decided on so far. */
  onItem?: (done: number) => void;
}

/** What all the steps of one cleanup share. */
export interface PlanContext {
  store: Store;
  ledger: Ledger;
  guard: Guard;
  settings: Settings;
  options: CleanupOptions;
  openFiles: OpenFiles;
  changedOriginals: ChangedOriginals;
  slice: TimeSlice;
}

/** Whatever is removed without confirmation must fit in the trash, so the limit rises with `large_file_mb`. */
export function skipsTrash({ settings, options }: PlanContext, size: number): boolean {
  const limit = Math.max(TRASH_ITEM_LIMIT_MB, settings.large_file_mb) * MB;
  return size > limit || !settings.trash.enabled || options.permanent === true;
}
