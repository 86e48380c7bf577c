import { isRecord } from '@hermes/plugin-api';
import { resultText, toJson, tryParseJson } from '@hermes/system';
import * as sdk from 'ai';
import {
  partsWithImages,
  splitFeedback,
  textPart,
  type ContentPart,
  type Split,
} from '../shared/results';
import { contentText, isTextPart } from '../shared/text';
import type { Args } from '../shared/tool-calls';

type Tool = sdk.Tool<Args, unknown>;
type Convert = NonNullable<Tool['toModelOutput']>;

/** A tool's result as the model gets it. */
export type ModelOutput = Awaited<ReturnType<Convert>>;

const IS_VERSION_7 = 'registerTelemetry' in sdk;

/** Turns one tool's transformed results into what the model gets, through its own `toModelOutput`. */
export class ModelOutputs {
  /** By the call's id. `isReplaced` means that nothing of the tool's own value is left to convert. */
  readonly #changes = new Map<string, { feedback?: string; isReplaced: boolean }>();

  constructor(
    private readonly tool: Tool,
    private readonly isFromPlugin: boolean,
  ) {}

  /** Returns the result for the host, in the tool's own shape, and keeps a hook's feedback. */
  keep(toolCallId: string, original: unknown, changed: unknown): unknown {
    // A plugin may redact an object as JSON text.
    const parsed =
      typeof changed === 'string' && typeof original === 'object' && tryParseJson(changed);
    const restored = parsed && hasShapeOf(original, parsed) ? parsed : changed;
    const appended = this.tool.toModelOutput && splitAppended(restored, original);
    const { result, feedback } = appended ?? splitFeedback(restored, original);
    this.#changes.set(toolCallId, { feedback, isReplaced: !hasShapeOf(original, result) });
    return result;
  }

  async convert(options: Parameters<Convert>[0]): Promise<ModelOutput> {
    const { feedback, isReplaced } = this.#changes.get(options.toolCallId) ?? {};
    const own = isReplaced ? undefined : await this.tool.toModelOutput?.(options);
    const parts = this.isFromPlugin ? partsWithImages(options.output) : undefined;
    return withFeedback(
      own ?? (parts ? contentOutput(parts) : plainOutput(options.output)),
      feedback,
    );
  }
}

export function plainOutput(value: unknown): ModelOutput {
  return typeof value === 'string'
    ? { type: 'text', value }
    : { type: 'json', value: JSON.parse(toJson(value ?? null)) as sdk.JSONValue };
}

export function withFeedback(output: ModelOutput, feedback: string | undefined): ModelOutput {
  if (feedback === undefined || !('value' in output)) return output;
  if (output.type === 'content') return { ...output, value: [...output.value, textPart(feedback)] };
  const type = output.type.startsWith('error') ? 'error-text' : 'text';
  return { ...output, type, value: `${resultText(output.value)}\n\n${feedback}` };
}

function contentOutput(parts: ContentPart[]): ModelOutput {
  const value = parts.map((part) => {
    if (part.type === 'text') return part;
    const { data, mimeType: mediaType } = part;
    return IS_VERSION_7
      ? { type: 'file', mediaType, data: { type: 'data', data } }
      : { type: 'image-data', mediaType, data };
  });
  return { type: 'content', value } as ModelOutput;
}

/**
 * Takes out feedback at the end of a text or of a list of parts. A `toModelOutput` might drop it, or
 * read it as part of an image's data.
 */
function splitAppended(changed: unknown, original: unknown): Split | undefined {
  if (typeof changed === 'string' && typeof original === 'string') {
    const start = `${original}\n\n`;
    return changed.startsWith(start)
      ? { result: original, feedback: changed.slice(start.length) }
      : undefined;
  }
  if (isRecord(changed) && isRecord(original)) {
    const split = splitAppended(changed.content, original.content);
    return split && { ...split, result: { ...changed, content: split.result } };
  }
  if (!Array.isArray(changed) || !Array.isArray(original)) return undefined;
  const added = changed.slice(original.length);
  if (added.length === 0 || !added.every(isTextPart)) return undefined;
  return { result: changed.slice(0, original.length), feedback: contentText(added, '\n\n') };
}

/** An object that has kept any of its fields may still hold one that `toModelOutput` hides. */
function hasShapeOf(original: unknown, changed: unknown): boolean {
  if (original === changed) return true;
  if (!isRecord(original) || !isRecord(changed))
    return typeof original === typeof changed && Array.isArray(original) === Array.isArray(changed);
  const keys = Object.keys(original);
  return keys.length === 0 || keys.some((key) => key in changed);
}
