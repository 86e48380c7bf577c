import { printable, type CommandUi, type Environment } from '@hermes/plugin-api';
import { isAtOrBelow, userHome } from '@hermes/system';
import measure from 'fast-string-truncated-width';
import widthOf from 'fast-string-width';
import colors from 'picocolors';
import { realFolder } from '../disk/paths';
import { formatSize, totalSize } from '../disk/size';
import { DAY_MS } from '../plan/rules';
import { wrapText } from './wrap';

const LIST_LIMITS = { chat: 10, shell: 20 };
const MAX_COLUMNS = 100;
const SIZE_WIDTH = 9;

/** Not `toLocaleString`, whose first call takes 30 ms. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(amount)} ${amount === 1 ? noun : plural}`;
}

export function totalOf(items: readonly { size: number }[]): string {
  return `${count(items.length, 'item')}, ${formatSize(totalSize(items))}`;
}

export function sizeCell(size: number): string {
  return formatSize(size).padStart(SIZE_WIDTH);
}

/** The first few names, and a count of the others. */
export function someOf(names: string[], shown = 3): string {
  const more = names.length > shown ? ` and ${grouped(names.length - shown)} more` : '';
  return printable(names.slice(0, shown).join(', ')) + more;
}

export function formatAge(ms: number): string {
  if (ms >= DAY_MS) return count(Math.floor(ms / DAY_MS), 'day');
  return ms >= 3_600_000
    ? count(Math.floor(ms / 3_600_000), 'hour')
    : `${Math.max(0, Math.floor(ms / 60_000))} min`;
}

/** How text is laid out for one reader: a terminal, a pipe or a chat. */
export class View {
  readonly invokedAs: string;
  readonly columns: number;
  /** How many lines of a list are shown. */
  readonly limit: number;
  readonly isTerminal: boolean;
  readonly #colors: ReturnType<typeof colors.createColors>;
  readonly #userHome: string;

  constructor(
    { invokedAs, ui }: { invokedAs: string; ui?: Pick<CommandUi, 'columns' | 'color'> },
    env: Environment,
    { all = false } = {},
  ) {
    this.invokedAs = invokedAs;
    this.columns = Math.min(ui?.columns ?? 80, MAX_COLUMNS);
    this.limit = all ? Infinity : LIST_LIMITS[invokedAs.startsWith('/') ? 'chat' : 'shell'];
    this.isTerminal = ui !== undefined;
    this.#colors = colors.createColors(ui?.color ?? false);
    this.#userHome = realFolder(userHome(env));
  }

  style(name: 'bold' | 'dim' | 'red' | 'cyan' | 'green' | 'yellow', text: string): string {
    return this.#colors[name](text);
  }

  /** Wraps to the terminal, below `prefix`. A pipe or a chat gets whole lines, to search or to wrap for itself. */
  wrap(text: string, prefix = ''): string {
    return this.isTerminal ? wrapText(text, this.columns, prefix) : prefix + text;
  }

  /** A line for the user to type. It is never wrapped, so that it can be copied. */
  command(lead: string, words: string): string {
    const command = `${this.invokedAs} ${words}`;
    const fits = !this.isTerminal || widthOf(`${lead} ${command}`) <= this.columns;
    return `${this.wrap(lead)}${fits ? ' ' : '\n  '}${this.style('cyan', command)}`;
  }

  /** A moment in local time, to the minute. */
  time(moment: string | number): string {
    const date = new Date(moment);
    const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
    return local.toISOString().replace(/T(\d\d:\d\d).*/, ' $1');
  }

  ago(moment: string | number): string {
    const ms = Date.now() - new Date(moment).getTime();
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
    return this.fit(whole, width);
  }

  path(file: string): string {
    return printable(
      isAtOrBelow(this.#userHome, file) ? `~${file.slice(this.#userHome.length)}` : file,
    );
  }

  /** A sentence that may have paths in it. */
  text(sentence: string): string {
    return printable(
      sentence
        .replaceAll(` ${this.#userHome}/`, ' ~/')
        .replace(`${this.#userHome}/`, (home, at: number) => (at === 0 ? '~/' : home)),
    );
  }

  /** Pads or cuts to an exact width. It cuts the middle, since both ends of a path tell something. */
  fit(text: string, width: number): string {
    const start = (whole: string, limit: number) => whole.slice(0, measure(whole, { limit }).index);
    const reversed = (whole: string) => Array.from(whole).reverse().join('');
    const head = Math.floor(width / 3);
    const fitted =
      widthOf(text) > width
        ? `${start(text, head)}…${reversed(start(reversed(text), width - head - 1))}`
        : text;
    return fitted + ' '.repeat(Math.max(0, width - widthOf(fitted)));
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
    const more = `… and ${grouped(leftOut)} more; --all lists them`;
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

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
