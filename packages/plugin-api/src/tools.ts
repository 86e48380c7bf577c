import type { ToolEffect } from './effects/effect';
import type { StandardSchema } from './standard-schema';

/** The second argument of a tool's handler. */
export interface ToolInvocation {
  sessionId: string;
  toolCallId: string;
  cwd: string;
  user?: string;
  /** Aborts when the call is cancelled or its deadline passes. */
  signal: AbortSignal;
}

/** A tool that the model can call. */
export interface Tool<Args = Record<string, unknown>> {
  name: string;
  description: string;
  /** A JSON Schema of the arguments, for the model. The manager does not check them against it. */
  parameters: Record<string, unknown>;
  /** Tells guards what a call will do. */
  effect?: (args: Args) => ToolEffect | undefined;
  handler: (args: Args, invocation: ToolInvocation) => unknown;
}

/** A tool whose arguments are checked against a Standard Schema, which also types them. */
export interface SchemaTool<Args> extends Omit<Tool<NoInfer<Args>>, 'parameters'> {
  parameters: StandardSchema<Args>;
  /** What the model is shown, for a schema that cannot be converted to JSON Schema. */
  jsonSchema?: Record<string, unknown>;
}
