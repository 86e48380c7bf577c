import type { CommandUi } from '@hermes/plugin-api';
import type { CleanupOptions } from '../plan/planner';
import type { CleanupReport } from '../apply/report';
import type { Cleaner } from '../cleaner';
import { formatSize } from '../disk/size';
import type { Item } from '../plan/item';
import { offerNote, totalOf } from './render-cleanup';
import { count, type View } from './view';

type Report = CleanupReport & { warnings: string[] };

/** `deep` on a terminal: a progress line, a checklist, and a last question before anything goes for good. */
export async function deepWithChecklist(
  cleaner: Cleaner,
  options: CleanupOptions,
  ui: CommandUi,
  view: View,
): Promise<Report> {
  const progress = ui.progress('Cleaning up…');
  const report = await cleaner
    .deep({
      ...options,
      onProgress: (scanned) =>
        progress.update(`Scanning scratch: ${count(scanned, 'entry', 'entries')}`),
    })
    .finally(() => progress.stop());
  if (!report.complete || report.needsConfirmation.length === 0) return report;

  const chosen = await ask(report.needsConfirmation, ui, view);
  if (chosen.length === 0) return report;
  const confirmed = await cleaner.confirm(chosen, options);
  return {
    ...report,
    removed: report.removed.concat(confirmed.removed),
    needsConfirmation: report.needsConfirmation.filter((item) => !chosen.includes(item)),
    errors: report.errors.concat(confirmed.errors),
    warnings: [...new Set([...report.warnings, ...confirmed.warnings])],
    trashedBytes: report.trashedBytes + confirmed.trashedBytes,
    freedBytes: report.freedBytes + confirmed.freedBytes,
    complete: confirmed.complete,
  };
}

async function ask(items: Item[], ui: CommandUi, view: View): Promise<Item[]> {
  const choices = items.map((item) => ({
    value: item.path,
    label: `${formatSize(item.size)}  ${view.path(item.path)}  (${offerNote(item)})`,
  }));
  const ticked = new Set(
    await ui.select('Tick what to remove: space ticks, enter goes on, esc keeps all', choices),
  );
  const chosen = items.filter(({ path }) => ticked.has(path));
  const forGood = chosen.filter((item) => item.forGood);
  if (forGood.length === 0) return chosen;
  return (await ui.confirm(`Delete for good, with no undo: ${totalOf(forGood)}?`)) ? chosen : [];
}
