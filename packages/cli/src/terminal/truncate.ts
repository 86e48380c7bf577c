import measure from 'fast-string-truncated-width';

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  // A listing of a thousand plugins has thousands of cells, nearly all of them ASCII.
  return /^[ -~]*$/.test(text) ? text.length : measure(text).width;
}

/** Cuts text to a number of columns, and marks the cut. */
export function truncate(text: string, limit: number): string {
  const { index, ellipsed } = measure(text, { limit, ellipsis: '…' });
  return text.slice(0, index) + (ellipsed ? '…' : '');
}
