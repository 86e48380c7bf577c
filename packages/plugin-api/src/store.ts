/**
 * Whose values a store holds. With both fields it is the user's or, for a visitor who has no user,
 * the session's.
 */
export type StoreScope =
  { user: string | undefined; sessionId?: string } | { sessionId: string | undefined };

/** JSON values that outlast the process. Each call returns a copy of its own. */
export interface Store {
  get<Value = unknown>(key: string): Promise<Value | undefined>;
  set(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
  /**
   * Replaces a value with what `change` makes of it, and returns the new one. `undefined` stands
   * for no value. `change` must be synchronous, and may run more than once.
   */
  update<Value>(key: string, change: (value: Value | undefined) => Value): Promise<Value>;
}
