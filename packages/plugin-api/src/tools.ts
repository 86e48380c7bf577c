export interface ToolInvocation {
  sessionId: string;
  toolCallId: string;
  cwd: string;
  /** Aborts when the tool's deadline passes. */
  signal: AbortSignal;
}

/** A tool that the model can call. */
export interface Tool<Args = Record<string, unknown>> {
  name: string;
  description: string;
  /** A JSON Schema of the arguments, for the model. The manager does not check them against it. */
  parameters: Record<string, unknown>;
  handler: (args: Args, invocation: ToolInvocation) => unknown;
}
