// The words in which a case says what the model does and what the hooks answer.
// A step that is a string is a reply. A hook's text that starts with "said-" is followed to the model.

export const shell = (command) => ({ tool: 'shell', args: [command] });
export const read = (file) => ({ tool: 'read', file, args: [] });
export const write = (file, content) => ({ tool: 'write', file, args: [content] });
export const edit = (file, from, to) => ({ tool: 'edit', file, args: [from, to] });
/** The steps that follow are the subagent's, up to its last reply. */
export const subagent = (type, task) => ({ tool: 'delegate', args: [type, task] });

export const specific = (hookEventName, fields) => ({
  hookSpecificOutput: { hookEventName, ...fields },
});
export const context = (event, additionalContext) => specific(event, { additionalContext });

/** A hooks file that runs hook.mjs at each of these events. `root` is the plugin's folder. */
export function hooksFile(root, events) {
  const groups = [{ hooks: [{ type: 'command', command: `node "${root}/hook.mjs"` }] }];
  return JSON.stringify({ hooks: Object.fromEntries(events.map((event) => [event, groups])) });
}
