import { TimeSlice } from '../disk/time-slice';
import type { Policy } from '../guard/policy';
import type { Entry } from '../state/entry';
import type { Forgotten } from '../state/forgotten';
import type { Ledger } from '../state/ledger';
import type { Settings } from '../state/settings';
import type { Store } from '../state/store';
import { Planner, type CleanupOptions } from './planner';

/** The ledger as it was read, and the planner that judges its entries. */
export interface Plan {
  ledger: Ledger;
  entries: Entry[];
  forgotten: Forgotten;
  planner: Planner;
}

export async function openPlan(
  store: Store,
  policy: Policy,
  options: CleanupOptions = {},
  given?: Settings,
): Promise<Plan> {
  const settings = given ?? (await policy.settings());
  const slice = new TimeSlice(options.signal);
  // Parsing the ledger is the longest step that cannot be split, so it gets a time slice to itself.
  await slice.yield();
  const ledger = store.readLedger();
  const entries = await ledger.entries(slice);
  const forgotten = store.readForgotten();
  const planner = new Planner(
    store.sessions,
    await policy.guard(settings, forgotten),
    settings,
    store.now,
    slice,
    options,
  );
  await planner.load(entries);
  return { ledger, entries, forgotten, planner };
}
