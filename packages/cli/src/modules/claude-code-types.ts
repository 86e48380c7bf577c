// The parts of Claude Code's interface that our module uses. It publishes no package of types.

export interface Engine {
  process: {
    run(argv: string[], init: { stdin: string; timeoutMs: number }): Promise<{ stdout: string }>;
  };
  session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    messages(query: { as: 'api'; agentId?: string }): Promise<unknown[] | { deny: string }>;
  };
  command: {
    list(): Promise<{ name: string }[]>;
    register(spec: { name: string; description: string; argumentHint?: string }): Promise<unknown>;
  };
  clock: { after(ms: number, work: () => unknown): unknown };
  prompt: { submit(input: { text: string; asUser: true }): Promise<unknown> };
}

interface Events {
  'session.start': [object, unknown];
  'session.compact': [{ trigger: string }, unknown];
  'command.run': [{ command: string; args: string }, { text?: string; exitCode?: number }];
  'tool.call': [
    { tool: string; tool_use_id: string; agentId?: string },
    { isError?: boolean; text?: string; deny?: string },
  ];
}

type Hook<Name extends keyof Events> = (
  $: Engine,
  event: Events[Name][0],
  next: ((event: Events[Name][0]) => Promise<Events[Name][1]>) & { called?: boolean },
) => Promise<Events[Name][1]>;

/** One call of the model. */
export interface Step {
  turnId: string;
  index: number;
  model: string;
  agentId?: string;
}

/** A piece of the model's response. Those of the kinds `text` and `thinking` have a text. */
export type Chunk = { kind: string; index?: number; text?: string } & Record<string, unknown>;

export type Stream = AsyncGenerator<Chunk, object>;

type StepHook = ($: Engine, step: Step, next: (step: Step) => Stream) => Stream;

export interface On {
  <Name extends keyof Events>(name: Name, hook: Hook<Name>): { catch(hook: Hook<Name>): void };
  (name: 'turn.step', hook: StepHook): { catch(hook: StepHook): void };
}
