import { isRecord } from '@hermes/plugin-api';

const TEXT_PARTS: unknown[] = ['text', 'input_text', 'output_text'];

/** Whether a part of a message is text, in any framework's spelling. */
export function isTextPart<Part>(part: Part): part is Part & { text: string } {
  return isRecord(part) && TEXT_PARTS.includes(part.type) && typeof part.text === 'string';
}

/** The text of a message's content, which is a string or a list of parts. */
export function contentText(content: unknown, separator = '\n'): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  const texts = (content as unknown[]).filter(isTextPart).map(({ text }) => text);
  return texts.filter(Boolean).join(separator);
}

/** Puts this text in the first text part, and drops the other text parts. */
export function replaceText<Part>(parts: readonly Part[], text: string): Part[] {
  return replaceFirst(parts, isTextPart, (part) => ({ ...part, text }));
}

/** Replaces the first part that matches, and drops the others that match. */
export function replaceFirst<Part>(
  parts: readonly Part[],
  matches: (part: Part) => boolean,
  replace: (part: Part) => Part,
): Part[] {
  const first = parts.findIndex(matches);
  return parts.flatMap((part, index) => {
    if (index === first) return [replace(part)];
    return matches(part) ? [] : [part];
  });
}
