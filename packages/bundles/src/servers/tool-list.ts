import { isRecord } from '@hermes/plugin-api';
import { schemaForModel } from '@hermes/system';
import type { JsonObject } from '../folder/files';

/** What is used of a tool that a server lists. */
export interface ServerTool {
  name: string;
  description?: string | undefined;
  inputSchema: JsonObject;
  _meta?: JsonObject | undefined;
}

/**
 * The tools of one page of a server's list that a model can be offered, with only the fields that
 * are used. The SDK would refuse the whole list for one odd field of one tool.
 */
export function usableTools(listed: unknown[], warn: (problem: string) => void): ServerTool[] {
  return listed.flatMap((tool): ServerTool | [] => {
    const { name, description, inputSchema, _meta } = isRecord(tool) ? tool : ({} as JsonObject);
    if (typeof name !== 'string' || name === '') {
      warn('A tool is left out, because it has no name.');
      return [];
    }
    if (isForAppOnly(_meta)) return [];
    const fitted = schemaForModel(isRecord(inputSchema) ? inputSchema : {});
    if ('problem' in fitted) {
      warn(`The tool "${name}" is left out, because ${fitted.problem}.`);
      return [];
    }
    return {
      name,
      ...(typeof description === 'string' && { description }),
      inputSchema: fitted.schema,
      ...(isRecord(_meta) && { _meta }),
    };
  });
}

/** In MCP Apps, such a tool is called only by the buttons of the server's own page. */
function isForAppOnly(meta: unknown): boolean {
  const visibility = isRecord(meta) && isRecord(meta.ui) ? meta.ui.visibility : undefined;
  return Array.isArray(visibility) && !visibility.includes('model');
}

/** Whether the server asks that a person approve each call of this tool. */
export function requiresUser({ _meta }: ServerTool): boolean {
  return _meta?.['anthropic/requiresUserInteraction'] === true;
}
