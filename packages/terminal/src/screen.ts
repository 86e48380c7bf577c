import type { CommandUi } from '@hermes/plugin-api';
import picocolors from 'picocolors';

/** A style that {@link paint} can apply. */
export type Color = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** What text is laid out for: a width, and whether colour is shown. */
export type Screen = Pick<CommandUi, 'columns' | 'color'>;

const DEFAULT_COLUMNS = 80;
const COLORS = picocolors.createColors(true);

/** Whether there is a user at a terminal who can answer questions. */
export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** The screen of this process's stdout. A pipe has 80 columns and no colour. */
export function currentScreen(): Screen {
  return { columns: process.stdout.columns || DEFAULT_COLUMNS, color: usesColor() };
}

export function usesColor(): boolean {
  return process.stdout.isTTY ? !process.env.NO_COLOR && process.env.TERM !== 'dumb' : false;
}

/** Styles text. By default it does so only where stdout shows colour. */
export function paint(color: Color | undefined, text: string, enabled = usesColor()): string {
  return color && enabled ? COLORS[color](text) : text;
}
