/** Gives `undefined` for text that is not JSON, such as a line that a crash cut short. */
export function parseJson(text: string | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch (error) {
    if ((error as Error).name === 'SyntaxError') return undefined;
    throw error;
  }
}

/** A line of a file that is only appended to. The newline comes first, so a torn line spoils no other. */
export function jsonLine(value: unknown): string {
  return `\n${JSON.stringify(value)}`;
}
