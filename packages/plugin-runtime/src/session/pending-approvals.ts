import { inspect } from 'node:util';
import type { Store } from '@hermes/plugin-api';
import { sha256 } from '@hermes/system';
import type { Payload } from '../dispatch';
import { createRound, type Gate } from '../hooks/gate-round';
import { copyData } from '../plain-data';

const EXACTLY = { depth: null, maxArrayLength: null, maxStringLength: null, sorted: true };

/**
 * The rewritten calls of one conversation that wait for a yes. A rewrite may differ at each run, as
 * one does that adds a random key, so another session could not arrive at the approved arguments.
 * Only a digest of each call is stored.
 */
export class PendingApprovals {
  constructor(private readonly store: () => Store) {}

  /** Records the arguments that the guards have arrived at, if a plugin rewrote them. */
  async save(toolCallId: string, gate: Gate): Promise<void> {
    if (gate.rewritten.size === 0 || !gate.round || gate.round.block) return;
    await this.store().set(keyOf(toolCallId), digestOf(gate, gate.round.payload.args));
  }

  /**
   * Makes a gate go on with the approved arguments, if the same plugins rewrote the same call to them
   * before. Every other guard then sees them. A record is deleted when it is used.
   */
  async restore(toolCallId: string, gate: Gate, approved: unknown): Promise<void> {
    if (gate.rewritten.size === 0 || gate.round?.block) return;
    const digest = digestOf(gate, approved);
    const found: { isMatch?: boolean } = {};
    await this.store().update(keyOf(toolCallId), (stored) => {
      found.isMatch = stored === digest;
      return found.isMatch ? undefined : stored;
    });
    if (!found.isMatch) return;
    gate.round = createRound(gate, copyData(approved));
    for (const rewriter of gate.rewritten.keys()) gate.round.seen.add(rewriter);
  }
}

function keyOf(toolCallId: string): string {
  return `approval/${toolCallId}`;
}

function digestOf({ payload, rewritten }: Gate, finalArgs: unknown): string {
  const rewriters = [...rewritten.keys()].map(({ plugin }) => plugin);
  const call: Payload = { toolName: payload.toolName, args: payload.args, finalArgs, rewriters };
  return sha256(inspect(copyData(call), EXACTLY));
}
