export const MB = 2 ** 20;

const UNITS = ['B', 'KB', 'MB', 'GB', 'TB', 'PB'];

/** A size for the screen, such as "10 B" or "1.5 MB". */
export function formatSize(bytes: number): string {
  return bytes < 1024 ? `${Math.round(bytes)} B` : sizeInLog(bytes);
}

/** Base 1024 with one decimal, as in the Python original's log. */
export function sizeInLog(bytes: number): string {
  let [value, unit] = [bytes, 0];
  for (; value >= 1023.95 && unit < UNITS.length - 1; unit++) value /= 1024;
  return `${value.toFixed(1)} ${UNITS[unit] ?? ''}`;
}

export function totalSize(items: readonly { size: number }[]): number {
  return items.reduce((sum, { size }) => sum + size, 0);
}

export function largestFirst(a: { size: number }, b: { size: number }): number {
  return b.size - a.size;
}
