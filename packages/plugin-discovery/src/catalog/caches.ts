import path from 'node:path';
import { configFile } from '@hermes/config';
import { openCache, readTextFile, sha256, type Cache } from '@hermes/system';
import type { PluginConfig, ResolvedOptions } from '../sources/options';

const CIPHER = 'aes-256-ctr';
const loadCaches = new WeakMap<ResolvedOptions, Cache>();

/** The cache of a listing. It is on disk only if the host asks for that. */
export function openListingCache(options: ResolvedOptions): Cache {
  return open(options, 'plugin-discovery');
}

/** The cache of one manager's loads, which holds the config as well as the manifests. */
export function loadCacheOf(options: ResolvedOptions): Cache {
  const cache = loadCaches.get(options) ?? open(options, 'plugin-load');
  loadCaches.set(options, cache);
  return cache;
}

function open({ cache, home }: ResolvedOptions, name: string): Cache {
  return openCache(cache ? path.join(home, 'cache', name) : undefined, import.meta.url);
}

/**
 * Calls `read` only if config.yaml's text is new to the cache. Settings may be secrets, so they are
 * stored encrypted, with a key that only one who can read that very text can make.
 */
export async function rememberConfig(
  options: ResolvedOptions,
  read: () => Promise<PluginConfig>,
): Promise<PluginConfig> {
  const readText = () => readTextFile(configFile(options.home), { maxBytes: 8 * 2 ** 20 });
  const text = readText();
  if (text === undefined) return read();
  const { createCipheriv, createDecipheriv, randomBytes } = process.getBuiltinModule('node:crypto');
  const { serialize, deserialize } = process.getBuiltinModule('node:v8');
  const key = Buffer.from(sha256(`key\0${text}`), 'hex');

  async function readAndEncrypt(): Promise<string | null> {
    const config = await read();
    if (readText() !== text) return null;
    const nonce = randomBytes(16);
    const encrypted = createCipheriv(CIPHER, key, nonce).update(serialize(config));
    return Buffer.concat([nonce, encrypted]).toString('base64');
  }

  // What one version of Node has serialised, an older one may not read.
  const name = `\0${process.version} ${sha256(text)}`;
  const stored = await loadCacheOf(options).remember(text, readAndEncrypt, name);
  if (stored === null) return read();
  const bytes = Buffer.from(stored, 'base64');
  const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, 16));
  return deserialize(decipher.update(bytes.subarray(16))) as PluginConfig;
}
