import { errorMessage, type Logger } from '@hermes/plugin-api';

/** A throw or a timeout in a plugin that is running. */
export interface PluginFault {
  plugin: string;
  /** The hook, the tool or the `/command`. */
  during: string;
  error: unknown;
}

/** Passes messages and faults on to the host. */
export class Reporter {
  constructor(
    private readonly logger: Partial<Logger> = {},
    private readonly onFault?: (fault: PluginFault) => void,
  ) {}

  readonly fault = (plugin: string, during: string, error: unknown): void => {
    this.error(`[${plugin}] ${during} failed: ${errorMessage(error)}`);
    this.callHost('onFault', () => this.onFault?.({ plugin, during, error }));
  };

  warn(message: string): void {
    this.callHost('logger.warn', () => this.logger.warn?.(message));
  }

  error(message: string): void {
    try {
      this.logger.error?.(message);
    } catch {
      // A broken logger must not stop the other handlers, and there is nowhere left to report it.
    }
  }

  /** Runs one of the host's callbacks, whose failure must not disturb the plugins. */
  callHost(name: string, callback: () => void): void {
    try {
      callback();
    } catch (error) {
      this.error(`The host's ${name} failed: ${errorMessage(error)}`);
    }
  }
}
