// Works out from a file's times whether a session's own calls made it. It reads only the session's history.
import path from 'node:path';
import { CLOCK_SLACK_MS, isDuring, type FileTimes, type Interval } from '../disk/identity';
import type { Original } from '../disk/original';
import { digestOf } from '../state/digest';
import type { CallStart, HistoryEvent } from '../state/history';

/** An interval in which a call could write in the scratch folder. */
interface Window extends Interval {
  /** The only top-level entries that it could write in. */
  entries?: string[];
  /** Nothing shows that the call was still running, so it accounts for no change to an older file. */
  isBackground?: boolean;
  mayMove?: boolean;
  movesToTop?: boolean;
  copies?: CallStart['copies'];
}

export class Authorship {
  readonly #windows: Window[];
  readonly #moves: Window[];
  readonly #copies: Window[];
  /** Files that were made together share a window, so the last one found is tried first. */
  #lastFound: Window | undefined;
  /** The entries that were moved in, or held someone else's file when a call named it. */
  readonly foreignEntries = new Set<string>();
  /** The entries that a reply named. */
  readonly namedEntries: Set<string>;

  constructor(events: HistoryEvent[]) {
    this.#windows = windowsOf(events);
    this.#moves = this.#windows.filter(({ mayMove }) => mayMove);
    this.#copies = this.#windows.filter(({ copies }) => copies);
    this.namedEntries = new Set(
      events.flatMap((event) => (event.type === 'turn-end' ? event.named : [])),
    );
    for (const { movesIn, before } of events.filter((event) => event.type === 'call')) {
      const overwritten = before.filter((times) => !this.isOwn(times.entry, times, false));
      for (const entry of movesIn.concat(overwritten.map((file) => file.entry)))
        this.foreignEntries.add(entry);
    }
  }

  /** Whether a top-level entry got its name from a call that made it. A rename sets only the change time. */
  isOwnName(entry: string, { changed }: FileTimes): boolean {
    const windows = this.#windows.filter((window) => isDuring(window, changed));
    return (
      windows.some((window) => reaches(window, entry)) &&
      !windows.some(({ movesToTop }) => movesToTop)
    );
  }

  get hasCopies(): boolean {
    return this.#copies.length > 0;
  }

  /** What may have been copied into a top-level entry, or `undefined` if some of that cannot be named. */
  originalsOf(entry: string, { changed, born = changed }: FileTimes): Original[] | undefined {
    const copies = this.#copies.flatMap((window) => {
      const isChanged = isDuring(window, born) || isDuring(window, changed);
      const isSameName = ({ path: file }: Original) => path.basename(file) === entry;
      return (window.copies ?? []).filter((copy) =>
        copy.entry === undefined
          ? isChanged || copy.originals?.some(isSameName)
          : copy.entry === entry,
      );
    });
    if (copies.some(({ originals }) => !originals)) return undefined;
    return copies.flatMap(({ originals = [] }) => originals);
  }

  /** Whether a file in this top-level entry was both born and last modified by the session's calls. */
  isOwn(entry: string, times: FileTimes, isFolder: boolean): boolean {
    const { modified, changed, born = changed } = times;
    const covers = (window: Window, time: number) =>
      isDuring(window, time) &&
      reaches(window, entry) &&
      (!window.isBackground || isFolder || isDuring(window, born));
    const isInCall = (time: number) =>
      (this.#lastFound && covers(this.#lastFound, time)) ||
      (this.#lastFound = this.#windows.find((window) => covers(window, time))) !== undefined;

    // A move sets the change time, and across devices the birth time, but leaves an older modification time.
    const mayBeMovedIn = this.#moves.some(
      (move) =>
        (isDuring(move, changed) || isDuring(move, born)) && modified < move.from - CLOCK_SLACK_MS,
    );
    if (mayBeMovedIn || !isInCall(born)) return false;
    if (isInCall(modified)) return true;
    // Unpacking or copying gives a file a modification time that no edit could: before its birth, or in the future.
    const hasCopiedTime = modified < born || modified > changed + CLOCK_SLACK_MS;
    return times.born !== undefined && hasCopiedTime && isInCall(changed);
  }
}

function reaches({ entries, isBackground }: Window, entry: string): boolean {
  if (!entries || entries.includes(entry)) return true;
  return isBackground === true && entries.includes(digestOf(entry));
}

function windowsOf(events: HistoryEvent[]): Window[] {
  const windows: Window[] = [];
  // Without call ids, equal calls share a key, and an end belongs to the latest of them.
  const open = new Map<string, CallStart[]>();
  /** The commands of this turn that may still be running. */
  const running = new Set<CallStart>();
  const ranFrom = new Map<CallStart, number>();

  for (const event of events) {
    if (event.type === 'call') {
      open.set(event.key, [...(open.get(event.key) ?? []), event]);
      running.add(event);
    } else if (event.type === 'call-end') {
      const call = open.get(event.key)?.pop();
      if (!call) continue;
      if (event.from !== undefined) ranFrom.set(call, event.from);
      if (event.isBlocked || !call.isBackground) running.delete(call);
      if (!event.isBlocked)
        windows.push({
          from: event.from ?? call.at,
          to: event.at,
          entries: call.writes,
          mayMove: call.mayMove,
          movesToTop: call.movesToTop,
          copies: call.copies,
        });
    } else if (event.type === 'turn-end' || event.type === 'end') {
      for (const call of running) {
        const { fills: entries, mayMove, copies } = call;
        const from = ranFrom.get(call) ?? call.at;
        windows.push({ from, to: event.at, entries, isBackground: true, mayMove, copies });
      }
      running.clear();
    } else if (event.type === 'resume') {
      windows.push({ from: event.from, to: event.to });
      running.clear();
    }
  }
  return windows;
}
