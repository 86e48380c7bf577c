import type { CommandUi } from '@hermes/plugin-api';
import { wrap } from '@hermes/terminal';
import { formatSize } from '../disk/size';
import type { Item } from '../plan/item';
import { groupOfOne, describeGroup, groupByFolder } from './folders';
import { offerNotes } from './reasons';
import { totalOf, type View } from './view';

/** The columns that the checklist's frame, its box and the size take. */
const MARGIN = 16;

/** Shows a checklist, by folder if it is long, and asks again before anything is deleted permanently. */
export async function chooseItems(items: Item[], ui: CommandUi, view: View): Promise<Item[]> {
  const notes = offerNotes(view);
  const width = view.columns - MARGIN;
  const groups =
    items.length > view.limit
      ? groupByFolder(items, Infinity, notes.reason)
      : items.map(groupOfOne);
  const choices = groups.map((group, index) => {
    const { name, note } = describeGroup(view, group, width, notes);
    // The checklist breaks a word that is too wide anywhere, so a long path gets spaces to break at.
    const breakable = wrap(name, width, '', { splitPaths: true }).replaceAll('\n', ' ');
    return { value: String(index), label: `${formatSize(group.size)}  ${breakable} (${note})` };
  });
  const hint = groups.length < items.length ? ' (deep --all offers each item)' : '';
  const ticked = new Set(await ui.select(`Tick what to remove; esc keeps all${hint}`, choices));
  const chosen = groups.flatMap((group, index) => (ticked.has(String(index)) ? group.items : []));
  const permanent = chosen.filter((item) => item.forGood);
  if (permanent.length === 0) return chosen;
  return (await ui.confirm(`Delete permanently, with no undo: ${totalOf(permanent)}?`))
    ? chosen
    : [];
}
