// What the model gets of a server's result.
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@hermes/plugin-api';
import { resultText, tryParseJson } from '@hermes/system';
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';
import { BundleError } from '../errors';

/** About 25,000 tokens, which is Claude Code's limit. */
const MAX_TEXT = 100_000;
const PREVIEW = 2000;
/** A model API refuses any other image, and with it every later request of the conversation. */
const MODEL_IMAGE = /^image\/(?:png|jpeg|gif|webp)$/;
const MAX_IMAGE_BASE64 = 5 * 2 ** 20;

/** Writes a file of the session, and returns its path if that worked. */
type Save = (content: string | Buffer, extension: string) => string | undefined;

const textBlock = (text: string) => ({ type: 'text' as const, text });

/** Returns a tool's text or, if its result has more than text, its content blocks. */
export function readResult(tool: string, result: CallToolResult): unknown {
  const { structuredContent: data, isError } = result;
  const content = result.content.map(simplify);
  if (content.length === 0 && !isError) return data ?? '';
  if (data !== undefined && !content.some((block) => repeats(block, data)))
    content.push(textBlock(JSON.stringify(data)));
  const texts = content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
  if (isError) throw new BundleError('tool-failed', `${tool} failed:`, texts.join('\n'));
  return texts.length === content.length ? texts.join('\n') : { content };
}

/** A command's prompt is only text, so any other block is named. */
export function promptText(blocks: ContentBlock[]): string {
  const texts = blocks
    .map(simplify)
    .map((block) => (block.type === 'text' ? block.text : `[${block.type} left out]`));
  return texts.join('\n\n');
}

/** Frameworks know text and images, but not MCP's resources. */
function simplify(block: ContentBlock): ContentBlock {
  if (block.type === 'resource_link') {
    const about = block.description ? `: ${block.description}` : '';
    return textBlock(`[Resource ${block.name} at ${block.uri}${about}]`);
  }
  if (block.type !== 'resource') return block;
  const { resource } = block;
  if ('text' in resource) return textBlock(`[Resource at ${resource.uri}]\n${resource.text}`);
  const { mimeType = '', blob: data } = resource;
  return mimeType.startsWith('image/') ? { type: 'image', mimeType, data } : block;
}

/** Many servers send their data as text too. Python's SDK wraps a plain value as `{ result }`. */
function repeats(block: ContentBlock, data: unknown): boolean {
  if (block.type !== 'text') return false;
  const parsed = tryParseJson(block.text);
  const forms = [parsed, { result: parsed }, { result: block.text }];
  return forms.some((form) => isDeepStrictEqual(form, data));
}

/** Moves what is too long for a model, or of a kind that it cannot take, to files of the session. */
export function shortenResult(result: unknown, save: Save): unknown {
  if (!hasBlocks(result)) {
    const text = resultText(result);
    return text.length > MAX_TEXT ? saveText(text, save) : result;
  }
  const content = result.content.map((block) => saveBytes(block, save));
  const text = content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
  if (text.length <= MAX_TEXT) return { ...result, content };
  const images = content.filter(({ type }) => type !== 'text');
  return { ...result, content: [textBlock(saveText(text, save)), ...images] };
}

function hasBlocks(result: unknown): result is { content: ContentBlock[] } {
  const isBlock = (block: unknown) =>
    isRecord(block) && ['text', 'image', 'audio', 'resource'].includes(String(block.type));
  const content = isRecord(result) ? result.content : undefined;
  return Array.isArray(content) && content.length > 0 && content.every(isBlock);
}

function saveBytes(block: ContentBlock, save: Save): ContentBlock {
  const source = block.type === 'resource' ? block.resource : block;
  const data = 'blob' in source ? source.blob : 'data' in source ? source.data : undefined;
  if (data === undefined) return block;
  const mimeType = ('mimeType' in source && source.mimeType) || 'application/octet-stream';
  if (MODEL_IMAGE.test(mimeType) && data.length <= MAX_IMAGE_BASE64) return block;
  const bytes = Buffer.from(data, 'base64');
  const file = save(bytes, /\/(\w{1,5})(?:[+;]|$)/.exec(mimeType)?.[1] ?? 'bin');
  return textBlock(`[${mimeType}, ${bytes.length} bytes, ${placeOf(file)}]`);
}

/** The end is shown too, because that is where a hook's feedback is. */
function saveText(text: string, save: Save): string {
  const note = `[Cut here. The whole text has ${text.length} characters, ${placeOf(save(text, 'txt'))}]`;
  // A cut in the middle of a character would leave half of it, which a model API refuses.
  const whole = (part: string) => Buffer.from(part).toString();
  return `${whole(text.slice(0, PREVIEW))}\n\n${note}\n\n${whole(text.slice(-PREVIEW))}`;
}

function placeOf(file: string | undefined): string {
  return file === undefined ? 'which could not be saved' : `saved in ${file}`;
}
