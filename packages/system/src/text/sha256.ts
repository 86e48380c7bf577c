/** A SHA-256 in hex. node:crypto takes milliseconds to load, so it loads on first use. */
export function sha256(content: string | Uint8Array): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}
