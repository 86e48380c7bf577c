import { userHome } from '@hermes/config';
import { printable, type CommandInvocation, type Environment } from '@hermes/plugin-api';
import measure from 'fast-string-truncated-width';
import widthOf from 'fast-string-width';
import colors from 'picocolors';
import { isBelow, realFolder } from '../disk/paths';
import { DAY_MS } from '../plan/rules';

const CHAT_LIST_LIMIT = 10;

/** Not `toLocaleString`, whose first call takes 30 ms. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(amount)} ${amount === 1 ? noun : plural}`;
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
  readonly #colors: ReturnType<typeof colors.createColors>;
  readonly #userHome: string;

  constructor({ invokedAs, ui }: Pick<CommandInvocation, 'invokedAs' | 'ui'>, env: Environment) {
    this.invokedAs = invokedAs;
    this.columns = Math.min(ui?.columns ?? 80, 80);
    this.limit = invokedAs.startsWith('/') ? CHAT_LIST_LIMIT : Infinity;
    this.#colors = colors.createColors(ui?.color ?? false);
    this.#userHome = realFolder(userHome(env));
  }

  style(name: 'bold' | 'dim' | 'red' | 'cyan', text: string): string {
    return this.#colors[name](text);
  }

  path(file: string): string {
    return printable(
      isBelow(this.#userHome, file) ? `~${file.slice(this.#userHome.length)}` : file,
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
    const lines = items.slice(0, this.limit).map((item) => `  ${line(item)}`.trimEnd());
    const more =
      items.length > lines.length ? [`  … and ${grouped(items.length - lines.length)} more`] : [];
    return [this.style('bold', heading)].concat(lines, more).join('\n');
  }
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
