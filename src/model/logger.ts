type LogMethod = (fields: Record<string, unknown>, message: string) => void;

/** pino's shape. Nothing given to it holds a password, a token or a document's text. */
export interface Logger {
  info: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}

/** For a library user who gives no logger: only faults in Quire itself are worth their console. */
export const FAULTS_ONLY: Logger = {
  info: () => {},
  warn: () => {},
  error: (fields, message) => console.error(message, fields),
};
