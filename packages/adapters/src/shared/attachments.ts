import { unescape } from 'node:querystring';
import { isRecord } from '@hermes/plugin-api';
import { isTextPart } from './text';

const TEXT_TYPE = /^text\b|[/+](?:json|xml|x-yaml|yaml|toml|csv|sql|javascript|x-sh)\b/i;
const DATA_URL = /^data:(?<type>[^,]*),(?<body>.*)/s;

/** The texts of the files that are attached to a message with this content. */
export function attachedTexts(content: unknown): string[] {
  return Array.isArray(content) ? content.flatMap((part) => attachedText(part) ?? []) : [];
}

/** Reads a text file in the form of any framework or provider. One that is only linked to has no text. */
export function attachedText(part: unknown): string | undefined {
  if (!isRecord(part) || isTextPart(part)) return undefined;
  const inner = [part.file, part.source, part.data].find(
    (each) => isRecord(each) && !ArrayBuffer.isView(each) && !(each instanceof URL),
  );
  const file = { ...part, ...(inner as object | undefined) } as Record<string, unknown>;
  if (typeof file.text === 'string') return file.text;

  const data = [file.url, file.file_data, file.data, file.file].find((each) => each !== undefined);
  const given = data instanceof URL ? data.href : data;
  const { type, body } = (typeof given === 'string' && DATA_URL.exec(given)?.groups) || {};
  const types = [type, file.mediaType, file.media_type, file.mimeType, file.mime_type, file.type];
  // OpenAI tells the type of a file by its name.
  const isNamedText = /\.(?:txt|md|csv|json|ya?ml|xml|html|log)$/i.test(String(file.filename));
  if (!isNamedText && !types.some((each) => TEXT_TYPE.test(String(each)))) return undefined;

  if (given instanceof ArrayBuffer || ArrayBuffer.isView(given))
    return new TextDecoder().decode(given as Uint8Array);
  if (typeof given !== 'string' || /^https?:/.test(given)) return undefined;
  if (body !== undefined && !type?.endsWith(';base64')) return unescape(body);
  return file.type === 'text' ? given : Buffer.from(body ?? given, 'base64').toString();
}
