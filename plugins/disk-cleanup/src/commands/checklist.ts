import type { CommandUi } from '@hermes/plugin-api';
import { formatSize } from '../disk/size';
import type { Item } from '../plan/item';
import { alone, describeGroup, groupByFolder } from './folders';
import { offerNotes } from './reasons';
import { totalOf, type View } from './view';
import { wrapText } from './wrap';

/** The checklist's own frame and box. */
const MARGIN = 16;

/** A checklist, by folder if it is long, and a last question before anything goes for good. */
export async function chooseItems(items: Item[], ui: CommandUi, view: View): Promise<Item[]> {
  const notes = offerNotes(view);
  const groups =
    items.length > view.limit ? groupByFolder(items, Infinity, notes.reason) : items.map(alone);
  const choices = groups.map((group, index) => {
    const { name, note } = describeGroup(view, group, view.columns - MARGIN, notes);
    // The checklist breaks a word that is too wide anywhere, so a long path gets spaces to break at.
    const breakable = wrapText(name, view.columns - MARGIN).replaceAll('\n', ' ');
    return { value: String(index), label: `${formatSize(group.size)}  ${breakable} (${note})` };
  });
  const hint = groups.length < items.length ? ' (deep --all offers each item)' : '';
  const ticked = new Set(await ui.select(`Tick what to remove; esc keeps all${hint}`, choices));
  const chosen = groups.flatMap((group, index) => (ticked.has(String(index)) ? group.items : []));
  const forGood = chosen.filter((item) => item.forGood);
  if (forGood.length === 0) return chosen;
  return (await ui.confirm(`Delete for good, with no undo: ${totalOf(forGood)}?`)) ? chosen : [];
}
