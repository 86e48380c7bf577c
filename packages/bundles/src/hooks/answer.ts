import type { HookAnswer } from '@hermes/agents';

/** What a hook said, or why it said nothing. */
export interface Answer extends HookAnswer {
  /** Set only for a hook before a tool. Other failures are logged at once. */
  failure?: Error;
}

/** One field of several answers as one text, or `undefined` if none has it. */
export function gather(
  answers: Answer[],
  field: 'block' | 'ask' | 'halt' | 'context',
): string | undefined {
  return joinParagraphs(answers.map((answer) => answer[field]));
}

/** Joins the strings that are not empty, each once. Returns `undefined` if there is none. */
export function joinParagraphs(paragraphs: (string | undefined)[]): string | undefined {
  return [...new Set(paragraphs.filter(Boolean))].join('\n\n') || undefined;
}
