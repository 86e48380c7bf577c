import type { ContextMessage, TokenUsage } from '@hermes/plugin-api';
import type { Args, Review } from './tool-calls';

/** Reads and makes the messages of one framework's history. */
export interface MessageCodec<Message> {
  /** The `type` of a text part in a user's message. */
  textType: string;
  /** Returns one view for each message, with the role `system`, `user`, `assistant` or `tool`. */
  view(messages: readonly Message[]): ContextMessage[];
  create(role: string, text: string): Message;
  withContent(message: Message, content: unknown): Message;
  /** Replaces the arguments of each tool call for which `replace` returns some. */
  withArguments(message: Message, replace: (call: PastCall) => Args | undefined): Message;
}

/** A tool call in the history. */
export interface PastCall {
  toolCallId: string;
  args: unknown;
  /** The review that `withReviews` stored with the call, if the framework has a place for one. */
  review?: Review;
}

/** A tool call in a response, which the framework will run. */
export interface NewCall {
  toolName: string;
  toolCallId: string;
  /** Absent if they are not a JSON object. Guards then see the call only when it starts. */
  args?: Args;
  /** The arguments as the model wrote them, where a tool may take something other than an object. */
  input?: string;
}

/** What one part of a response holds. */
export interface PartView {
  /** Its share of the reply. It is `''` for a part that only opens or closes a text. */
  text?: string;
  /** Its share of the model's reasoning, in the same way. */
  reasoning?: string;
  /** Whether it repeats the reply in a form that `withText` cannot change. */
  isRaw?: boolean;
  calls?: NewCall[];
  /** The name of a tool that the provider has run by itself. */
  providerTool?: string;
  /** A failure that the model reports without throwing. */
  error?: unknown;
  /** Set on the part that ends the response. `isFinal` means that the model has finished its reply. */
  end?: { usage: Partial<TokenUsage>; isFinal: boolean };
}

/** Reads and changes one framework's responses. One that is not streamed may be a single part. */
export interface ResponseCodec<Part> {
  read(part: Part): PartView;
  /** Replaces the reply, and removes every other copy of it. The end stays last. */
  withText(parts: Part[], text: string): Part[];
  /** Replaces the reasoning in the same way, and removes the provider's signature of the old one. */
  withReasoning(parts: Part[], text: string): Part[];
  /** Puts each rewrite in its call, and stores the reviews if the framework has a place for them. */
  withReviews(part: Part, reviews: ReadonlyMap<string, Review>): Part;
  /** Whether it has no such place, so that the session's store must keep each rewrite. */
  dropsReviews?: boolean;
}

/** What `modelStep` also needs, because it makes responses of its own. */
export interface StepCodec<Message, Part> extends MessageCodec<Message>, ResponseCodec<Part> {
  /** Returns a whole response that has this reply and used no tokens. */
  fromText(text: string): Part[];
  /** Adds the usage of an earlier response's end to this end. */
  addUsage(end: Part, earlier: Part): Part;
}
