import { errorMessage, type Logger } from '@hermes/plugin-api';

/** A throw or a timeout in a plugin that is running. */
export interface PluginFault {
  plugin: string;
  /** The hook, the tool or the `/command`. */
  during: string;
  error: unknown;
}

/** Passes messages and faults on to the host. A failure of the host's callbacks disturbs no plugin. */
export class Reporter {
  readonly logger: Logger;

  constructor(
    logger: Partial<Logger> = {},
    private readonly onFault?: (fault: PluginFault) => void,
  ) {
    const at = (level: keyof Logger) => (message: string) => {
      try {
        logger[level]?.(message);
      } catch {
        // When the logger itself fails, there is nowhere left to report that.
      }
    };
    this.logger = { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
  }

  readonly fault = (plugin: string, during: string, error: unknown): void => {
    this.logger.error(`[${plugin}] ${during} failed: ${errorMessage(error)}`);
    this.callHost('onFault', () => this.onFault?.({ plugin, during, error }));
  };

  callHost(name: string, callback: () => void): void {
    try {
      callback();
    } catch (error) {
      this.logger.error(`The host's ${name} failed: ${errorMessage(error)}`);
    }
  }
}
