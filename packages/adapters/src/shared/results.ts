import { isRecord } from '@hermes/plugin-api';
import { resultText } from '@hermes/system';
import { isTextPart } from './text';

/** A part of a tool's result, in MCP's spelling. */
export type ContentPart =
  { type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string };

/** A result, and the text for the model that a hook has added to it. */
export interface Split {
  result: unknown;
  feedback?: string;
}

/**
 * Takes out the text for the model that a Claude Code hook has attached to `original`. The hook adds
 * it to an object as the field `hook_feedback`, and first wraps any other value as `{ result }`.
 */
export function splitFeedback(changed: unknown, original: unknown): Split {
  if (!isRecord(changed) || typeof changed.hook_feedback !== 'string') return { result: changed };
  const { hook_feedback: feedback, ...fields } = changed;
  const isWrapped = !isRecord(original) && Object.keys(fields).join() === 'result';
  return { result: isWrapped ? fields.result : fields, feedback };
}

/** The parts of a plugin's result, or `undefined` if it has no image and can go as it is. */
export function partsWithImages(result: unknown): ContentPart[] | undefined {
  // Python marks such a result with `_multimodal`, and repeats its text for models without vision.
  const { content, _multimodal, text_summary, ...rest } = isRecord(result)
    ? result
    : ({ content: result } as Record<string, unknown>);
  if (!Array.isArray(content) || !content.some(readImage)) return undefined;
  const items: unknown[] = Object.keys(rest).length > 0 ? content.concat(rest) : content;
  return items.map(
    (item) => readImage(item) ?? textPart(isTextPart(item) ? item.text : resultText(item)),
  );
}

export function textPart(text: string): { type: 'text'; text: string } {
  return { type: 'text', text };
}

/** Reads an image in MCP's form, or in OpenAI's with a data URL, which Python plugins return. */
function readImage(part: unknown): ContentPart | undefined {
  if (!isRecord(part)) return undefined;
  const url = isRecord(part.image_url) ? part.image_url.url : part.image_url;
  const { data, mimeType } =
    typeof url === 'string'
      ? (/^data:(?<mimeType>[^;,]+);base64,(?<data>.*)/s.exec(url)?.groups ?? {})
      : part;
  const isImage = typeof mimeType === 'string' && mimeType.startsWith('image/');
  return isImage && typeof data === 'string' ? { type: 'image', data, mimeType } : undefined;
}
