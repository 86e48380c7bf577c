// Long lists of files, grouped by folder.
import path from 'node:path';
import { count, someOf } from '@hermes/system';
import { widthOf } from '@hermes/terminal';
import { commonFolder } from '../disk/paths';
import { largestFirst, totalSize } from '../disk/size';
import { sizeCell, type View } from './view';

export interface Listed {
  path: string;
  size: number;
  isFolder?: boolean;
}

export interface Notes<Item> {
  /** Why the item is in the list. Only items with the same reason are grouped. */
  reason?: (item: Item) => string;
  /** The note for an item that has a line to itself. Default: its reason. */
  detail?: (item: Item) => string;
  /** Whether long paths are shortened. Default: only on a terminal. */
  isShort?: boolean;
}

export interface Group<Item> {
  folder: string;
  /** The largest first. */
  items: [Item, ...Item[]];
  size: number;
}

/**
 * Groups items by their folder, the largest group first. While there are more than `limit` groups,
 * the deepest folders are merged into their parents, but never into the folder that holds everything.
 */
export function groupByFolder<Item extends Listed>(
  items: readonly Item[],
  limit: number,
  reason: (item: Item) => string = () => '',
): Group<Item>[] {
  const depthOf = (folder: string) => folder.split(path.sep).length;
  const merge = (parts: Group<Item>[], depth?: number) => {
    const merged = new Map<string, Group<Item>>();
    for (const part of parts) {
      const folder = part.folder.split(path.sep, depth).join(path.sep);
      const key = `${folder}\0${reason(part.items[0])}`;
      const group = merged.get(key);
      if (group) for (const item of part.items) group.items.push(item);
      else merged.set(key, { ...part, folder });
    }
    return [...merged.values()];
  };

  let groups = merge(items.map(groupOfOne));
  const top = depthOf(commonFolder(groups.map(({ folder }) => folder)));
  let depth = groups.reduce((deepest, { folder }) => Math.max(deepest, depthOf(folder)), 0);
  while (groups.length > limit && --depth > top) groups = merge(groups, depth);
  return groups
    .map((group) => ({
      ...group,
      items: group.items.sort(largestFirst),
      size: totalSize(group.items),
    }))
    .sort(largestFirst);
}

export function groupOfOne<Item extends Listed>(item: Item): Group<Item> {
  return { folder: path.dirname(item.path), items: [item], size: item.size };
}

/** A group's name, which is a path that fits `width` columns, and its note. */
export function describeGroup<Item extends Listed>(
  view: View,
  { folder, items }: Group<Item>,
  width: number,
  { reason, detail = reason, isShort = view.isTerminal }: Notes<Item>,
): { name: string; note: string } {
  const [first] = items;
  const show = (file: string) => (isShort ? view.shortPath(file, width) : view.path(file));
  if (items.length === 1) {
    const name = show(first.path + (first.isFolder ? path.sep : ''));
    return { name, note: detail?.(first) ?? '' };
  }
  const names = someOf(items.map((item) => path.basename(item.path)));
  return {
    name: show(folder + path.sep),
    note: [reason?.(first), `${count(items.length, 'item')}: ${names}`].filter(Boolean).join('; '),
  };
}

/** A size and a path, and a note beside them or, where there is no room, below. */
export function groupLine<Item extends Listed>(
  view: View,
  group: Group<Item>,
  notes: Notes<Item>,
): string {
  const prefix = `  ${sizeCell(group.size)}  `;
  const { name, note } = describeGroup(view, group, view.columns - prefix.length, notes);
  if (note === '') return prefix + name;
  const beside = `${name}  ${view.style('dim', `(${note})`)}`;
  return !view.isTerminal || prefix.length + widthOf(beside) <= view.columns
    ? prefix + beside
    : `${prefix}${name}\n${view.wrap(view.style('dim', note), ' '.repeat(prefix.length))}`;
}

/** A line for each item, or for each folder if there are more than `limit`. Empty if no items. */
export function fileList<Item extends Listed>(
  view: View,
  heading: string,
  items: readonly Item[],
  notes: Notes<Item> = {},
  limit = view.limit,
): string {
  if (items.length === 0) return '';
  const line = (group: Group<Item>) => groupLine(view, group, notes);
  if (items.length <= limit) return view.section(heading, items.map(groupOfOne).map(line));

  // A group takes two lines of a terminal.
  const most = Math.ceil(limit / 2);
  const shown = groupByFolder(items, most, notes.reason).slice(0, most);
  const leftOut = shown.reduce((rest, group) => rest - group.items.length, items.length);
  const hint = leftOut > 0 ? [] : `  ${view.style('dim', '--all lists every item')}`;
  return view.section(heading, shown.map(line).concat(hint), leftOut);
}
