import { printable, type Environment } from '@hermes/plugin-api';
import { count, DAY_MS, formatNumber, isAtOrBelow, userHome } from '@hermes/system';
import { paint, truncateMiddle, widthOf, wrap, type Color, type Screen } from '@hermes/terminal';
import { realFolder } from '../disk/paths';
import { formatSize, totalSize } from '../disk/size';

const LIST_LIMITS = { chat: 10, shell: 20 };
const MAX_COLUMNS = 100;
const SIZE_WIDTH = 9;

export function totalOf(items: readonly { size: number }[]): string {
  return `${count(items.length, 'item')}, ${formatSize(totalSize(items))}`;
}

export function sizeCell(size: number): string {
  return formatSize(size).padStart(SIZE_WIDTH);
}

export function formatAge(ms: number): string {
  if (ms >= DAY_MS) return count(Math.floor(ms / DAY_MS), 'day');
  return ms >= 3_600_000
    ? count(Math.floor(ms / 3_600_000), 'hour')
    : `${Math.max(0, Math.floor(ms / 60_000))} min`;
}

/** How text is laid out for one reader: a terminal, a pipe or a chat. */
export class View implements Screen {
  readonly invokedAs: string;
  readonly columns: number;
  readonly color: boolean;
  /** How many lines of a list are shown. */
  readonly limit: number;
  readonly isTerminal: boolean;
  readonly #userHome: string;

  constructor(
    { invokedAs, ui }: { invokedAs: string; ui?: Screen },
    env: Environment,
    { all = false } = {},
  ) {
    this.invokedAs = invokedAs;
    this.columns = Math.min(ui?.columns ?? 80, MAX_COLUMNS);
    this.limit = all ? Infinity : LIST_LIMITS[invokedAs.startsWith('/') ? 'chat' : 'shell'];
    this.isTerminal = ui !== undefined;
    this.color = ui?.color ?? false;
    this.#userHome = realFolder(userHome(env));
  }

  style(color: Color, text: string): string {
    return paint(color, text, this.color);
  }

  /** Wraps to the terminal, after `prefix`. A pipe gets whole lines to search, and a chat wraps them itself. */
  wrap(text: string, prefix = ''): string {
    return this.isTerminal ? wrap(text, this.columns, prefix, { splitPaths: true }) : prefix + text;
  }

  /** A line for the user to type. It is never wrapped, so that it can be copied. */
  command(lead: string, words: string): string {
    const command = `${this.invokedAs} ${words}`;
    const fits = !this.isTerminal || widthOf(`${lead} ${command}`) <= this.columns;
    return `${this.wrap(lead)}${fits ? ' ' : '\n  '}${this.style('cyan', command)}`;
  }

  /** A timestamp in local time, to the minute. */
  time(timestamp: string | number): string {
    const date = new Date(timestamp);
    const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
    return local.toISOString().replace(/T(\d\d:\d\d).*/, ' $1');
  }

  ago(timestamp: string | number): string {
    const ms = Date.now() - new Date(timestamp).getTime();
    return ms < 60_000 ? 'just now' : `${formatAge(ms)} ago`;
  }

  /** A path in `width` columns, with folders left out of its middle. `--all` shows it whole. */
  shortPath(file: string, width: number): string {
    const whole = this.path(file);
    if (this.limit === Infinity || widthOf(whole) <= width) return whole;
    const parts = whole.split(/(?<=.\/)/);
    for (const head of [parts.slice(0, 2), parts.slice(0, 1), []]) {
      for (let from = head.length + 1; from < parts.length; from++) {
        const short = [...head, '…/', ...parts.slice(from)].join('');
        if (widthOf(short) <= width) return short;
      }
    }
    return truncateMiddle(whole, width);
  }

  path(file: string): string {
    return printable(
      isAtOrBelow(this.#userHome, file) ? `~${file.slice(this.#userHome.length)}` : file,
    );
  }

  /** Makes a sentence printable, and shortens the user's home to `~` in its paths. */
  text(sentence: string): string {
    return printable(
      sentence
        .replaceAll(` ${this.#userHome}/`, ' ~/')
        .replace(`${this.#userHome}/`, (home, at: number) => (at === 0 ? '~/' : home)),
    );
  }

  /** A heading with indented lines below it, cut with a count where there are too many. Empty if no items. */
  list<Item>(heading: string, items: readonly Item[], line: (item: Item) => string): string {
    if (items.length === 0) return '';
    const lines = items.slice(0, this.limit).map((item) => {
      const text = line(item).trimEnd();
      return this.wrap(text.trimStart(), ' '.repeat(2 + text.search(/\S|$/)));
    });
    return this.section(heading, lines, items.length - lines.length);
  }

  /** A heading above lines that are laid out already, and a count of those that were left out. */
  section(heading: string, lines: string[], leftOut = 0): string {
    const more = `… and ${formatNumber(leftOut)} more; --all lists them`;
    return [this.wrap(this.style('bold', heading))]
      .concat(lines, leftOut > 0 ? this.wrap(this.style('dim', more), '  ') : [])
      .join('\n');
  }

  /** A bar that is filled to `share`, from 0 to 1. */
  bar(share: number, width: number): string {
    const filled = Math.ceil(share * width);
    return this.style('cyan', '█'.repeat(filled)) + this.style('dim', '░'.repeat(width - filled));
  }
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
