import { errorMessage } from '@hermes/plugin-api';
import { nestingProblem } from '../plain-data';
import type { ToolCall, ToolOutcome, ToolReport } from './tool-types';

/** How a call has ended, before any plugin has seen its result. */
export function outcomeOf(call: ToolCall, report: ToolReport): ToolOutcome {
  const tooDeep = !call.blocked && nestingProblem(report.result);
  if (tooDeep) {
    const result = `${call.toolName} ran, but its result is ${tooDeep}. Ask for a part of it.`;
    return { status: 'error', result };
  }
  const source = call.blocked ? call : report;
  const failed = 'error' in source && (source.error !== undefined || !('result' in source));
  if (!failed) {
    return call.blocked
      ? { status: 'blocked', result: call.reason }
      : { status: report.status ?? 'ok', result: report.result };
  }
  const { error } = source;
  return { status: report.status ?? 'error', result: report.result ?? errorMessage(error), error };
}
