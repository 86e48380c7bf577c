import type { ToolEffect } from './effects/effect';
import type { SessionPayload } from './payloads';

/** The second argument of a tool's handler. */
export interface ToolInvocation {
  sessionId: string;
  toolCallId: string;
  cwd: string;
  user?: string;
  /** As in {@link SessionPayload}. */
  isAnonymous?: boolean;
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
  /** Cuts a result down for the model, after the redactors have seen all of it. */
  shorten?: (result: unknown, session: SessionPayload) => unknown;
}

/** A tool whose arguments are checked against a Standard Schema, which also types them. */
export interface SchemaTool<Args> extends Omit<Tool<NoInfer<Args>>, 'parameters'> {
  parameters: StandardSchema<Args>;
  /** What the model is shown, for a schema that cannot be converted to JSON Schema. */
  jsonSchema?: Record<string, unknown>;
}

/** One reason why a value does not fit a schema. */
export interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type SchemaResult<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | { readonly issues: readonly SchemaIssue[] };

/** The part of Standard Schema 1 (standardschema.dev) that tools use. Zod and valibot have it. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
    readonly jsonSchema?: {
      readonly input: (options: { readonly target: 'draft-07' }) => Record<string, unknown>;
    };
  };
}
