import { userHome } from '@hermes/config';
import { printable, type CommandInvocation, type Environment } from '@hermes/plugin-api';
import widthOf from 'fast-string-width';
import { isBelow, realFolder } from '../disk/paths';
import { DAY_MS } from '../plan/rules';

const STYLES = { bold: 1, dim: 2, red: 31, cyan: 36 };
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
  readonly #color: boolean;
  readonly #userHome: string;

  constructor({ invokedAs, ui }: Pick<CommandInvocation, 'invokedAs' | 'ui'>, env: Environment) {
    this.invokedAs = invokedAs;
    this.columns = Math.min(ui?.columns ?? 80, 80);
    this.limit = invokedAs.startsWith('/') ? CHAT_LIST_LIMIT : Infinity;
    this.#color = ui?.color ?? false;
    this.#userHome = realFolder(userHome(env));
  }

  style(name: keyof typeof STYLES, text: string): string {
    return this.#color ? `\x1b[${STYLES[name]}m${text}\x1b[0m` : text;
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
    let fitted = text;
    const characters = Array.from(text);
    for (
      let kept = Math.min(characters.length, width) - 1;
      widthOf(fitted) > width && kept > 0;
      kept--
    ) {
      const head = Math.floor(kept / 3);
      fitted = `${characters.slice(0, head).join('')}…${characters.slice(head - kept).join('')}`;
    }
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
