import { printable } from '@hermes/plugin-api';

/** A whole number with commas. This avoids `toLocaleString`, whose first call takes 30 ms. */
export function formatNumber(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A number with its noun, such as "1 item" or "2,000 items". */
export function count(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** The first few names and a count of the others, such as "a, b, c and 5 more". */
export function someOf(names: readonly (string | number)[], shown = 3): string {
  const more = names.length > shown ? ` and ${formatNumber(names.length - shown)} more` : '';
  return printable(names.slice(0, shown).join(', ')) + more;
}
