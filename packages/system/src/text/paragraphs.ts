/** Joins texts with a blank line between them, and leaves out the empty ones. */
export function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}
