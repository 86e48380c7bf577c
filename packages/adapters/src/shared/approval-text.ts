import { printable } from '@hermes/plugin-api';
import type { ApprovalRequest } from '@hermes/plugin-runtime';

/** The question for a dialog that shows only text. It holds the whole of the final arguments. */
export function describeRequest({ plugin, reason, toolName, args }: ApprovalRequest): string {
  const text = `${plugin}: ${reason}\n\nRun ${toolName} with ${JSON.stringify(args, null, 2)}?`;
  return text.split('\n').map(printable).join('\n');
}
