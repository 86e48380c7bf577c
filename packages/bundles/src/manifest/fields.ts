import { isRecord, type Manifest } from '@hermes/plugin-api';
import { nonBlank } from '@hermes/system';
import { invalidFile } from '../errors';
import type { JsonObject } from '../folder/files';

/** The fields of a plugin.json that hold a string, in both formats. */
export const STRING_FIELDS = ['version', 'description', 'homepage', 'license'];

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

export function isStringMap(value: unknown): value is Record<string, string> {
  return isRecord(value) && isStringList(Object.values(value));
}

/** A field that may be left out, hold one value or hold a list, as a list. */
export function listOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}

export function manifestError(file: string, field: string, rule: string): Error {
  return invalidFile('bad-manifest', file, `"${field}" ${rule}`);
}

/** What a listing shows of a plugin.json. */
export function describeManifest(declared: JsonObject): Partial<Manifest> {
  const { version, description, author, license, homepage, keywords } = declared;
  return {
    version: nonBlank(version),
    description: nonBlank(description),
    author: nonBlank(isRecord(author) ? author.name : author),
    license: nonBlank(license),
    homepage: nonBlank(homepage),
    tags: listOf(keywords).filter((keyword) => typeof keyword === 'string'),
  };
}
