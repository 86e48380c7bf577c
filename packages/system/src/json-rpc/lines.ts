import { tryParseJson } from '../text/json';

/** The largest MCP message that a client or a server of ours reads. */
export const MAX_RECEIVED_MB = 64;
/** The largest that it sends. A peer that is built on the MCP SDK stops reading at 10 MB. */
export const MAX_SENT_MB = 8;

const NEWLINE = 0x0a;
/** How much of each end of an oversized line is searched for its id. */
const EDGE_BYTES = 512;
const SCALAR = String.raw`(?:"[^"\\]*"|-?\d+)`;
const MEMBER = String.raw`"\w+"\s*:\s*${SCALAR}`;
const ID = String.raw`"id"\s*:\s*(${SCALAR})`;
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${MEMBER}\s*,\s*)*${ID}`);
const ID_AT_END = new RegExp(String.raw`${ID}(?:\s*,\s*${MEMBER})*\s*\}\s*$`);

export interface LineListener {
  /** Gets a whole line, with its line break. */
  onLine(line: Buffer): void;
  /** Gets the id of a message that was skipped for its size, so that its sender can be answered. */
  onTooLarge(id: string | number | undefined): void;
}

/**
 * Returns a function that takes the chunks of a JSON-RPC stream and splits them into lines. A line
 * above `maxBytes` is not kept in memory, and the stream goes on after it.
 */
export function splitJsonRpcLines(maxBytes: number, listener: LineListener) {
  let pieces: Buffer[] = [];
  let size = 0;

  function add(piece: Buffer): void {
    pieces.push(piece);
    size += piece.length;
    if (size <= maxBytes) return;
    const kept = Buffer.concat(pieces);
    if (kept.length > 2 * EDGE_BYTES)
      pieces = [Buffer.concat([kept.subarray(0, EDGE_BYTES), kept.subarray(-EDGE_BYTES)])];
  }

  function finishLine(): void {
    const [line, isTooLarge] = [Buffer.concat(pieces), size > maxBytes];
    [pieces, size] = [[], 0];
    if (isTooLarge) listener.onTooLarge(idOf(line.toString()));
    else listener.onLine(line);
  }

  return (chunk: Buffer): void => {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      add(chunk.subarray(start, end + 1));
      finishLine();
    }
    if (start < chunk.length) add(chunk.subarray(start));
  };
}

/** A message has one large member, `params` or `result`, so its id is near one of its ends. */
function idOf(edges: string): string | number | undefined {
  const found = ID_AT_START.exec(edges) ?? ID_AT_END.exec(edges);
  return tryParseJson(found?.[1]) as string | number | undefined;
}
