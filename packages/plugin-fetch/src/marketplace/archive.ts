// Downloads and unpacks a plugin that a marketplace lists as a zip file.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { errorMessage } from '@hermes/plugin-api';
import { isFolder } from '@hermes/system';
import { FetchError } from '../errors';

const MAX_MEGABYTES = 256;
const MAX_FILES = 20_000;
const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 600_000;
/** A lone folder with one of these names is part of the plugin, not a wrapper around it. */
const COMPONENT_FOLDER = /^(\..*|skills|commands|agents|hooks)$/;

export interface Archive {
  kind: 'archive';
  url: string;
  sha256?: string;
}

/** Unpacks into the empty folder `target`. Returns the plugin's folder, which is that or the only one in it. */
export async function fetchArchive({ url, sha256 }: Archive, target: string): Promise<string> {
  const failed = (error: unknown) =>
    new FetchError(
      'fetch-failed',
      `${url} cannot be installed: ${errorMessage((error instanceof Error && error.cause) || error)}.`,
      'Download and unpack it yourself, and install its folder.',
    );
  const bytes = await download(url).catch((error: unknown) => Promise.reject(failed(error)));
  if (sha256 && createHash('sha256').update(bytes).digest('hex') !== sha256) {
    const problem = `${url} does not have the SHA-256 digest that the marketplace gives.`;
    throw new FetchError('fetch-failed', problem, "Tell the marketplace's owner.");
  }
  await unpack(bytes, target).catch((error: unknown) => Promise.reject(failed(error)));

  const [only = '', another] = fs.readdirSync(target).filter((name) => name !== '__MACOSX');
  const isWrapper = !another && !COMPONENT_FOLDER.test(only) && isFolder(path.join(target, only));
  return isWrapper ? path.join(target, only) : target;
}

async function download(url: string, redirects = 0): Promise<Buffer> {
  if (!url.startsWith('https://')) throw new Error('only HTTPS is allowed, also after a redirect');
  const response = await fetch(url, {
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) {
    await response.body?.cancel();
    const next = response.headers.get('location');
    if (next && redirects < MAX_REDIRECTS) return download(new URL(next, url).href, redirects + 1);
    throw new Error(`the server answered ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    assertSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The library keeps each path inside the target, and makes no links. */
async function unpack(bytes: Buffer, target: string): Promise<void> {
  const { default: Zip } = await import('adm-zip');
  const zip = new Zip(bytes);
  if (zip.getEntryCount() > MAX_FILES) throw new Error(`it has more than ${MAX_FILES} files`);
  assertSize(zip.getEntries().reduce((sum, { header }) => sum + header.size, 0));
  zip.extractAllTo(target, true, true);
}

function assertSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
}
