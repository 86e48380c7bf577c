import type { CommandUi } from '@hermes/plugin-api';

/** The width of the terminal, and whether to use colour on it. */
export function screenSettings(): Pick<CommandUi, 'columns' | 'color'> {
  return {
    columns: process.stdout.columns || 80,
    color: !process.env.NO_COLOR && process.env.TERM !== 'dumb',
  };
}
