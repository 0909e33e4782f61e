import { GraphQLError } from "graphql";
import { type MaskError, maskError } from "graphql-yoga";
import type { Logger } from "../model/logger.ts";

/** A bad variable is quoted in its error, and may be a whole document. */
const MAX_MESSAGE_LENGTH = 2000;

/** Hides and logs faults of our own, and gives a code to each error about the request itself. */
export function errorMask(logger: Logger): MaskError {
  return (error, message) => {
    const masked = maskError(error, message, false);
    if (masked !== error) {
      const cause = (error instanceof GraphQLError && error.originalError) || error;
      if ((cause as Error).name !== "AbortError") logger.error({ stack: (cause as Error).stack }, "A request failed");
    } else if (error instanceof GraphQLError) {
      error.extensions.code ??= "BAD_INPUT";
      error.message = withoutMiddle(error.message);
      const cause = error.extensions.originalError as { message?: string } | undefined;
      if (cause?.message) cause.message = withoutMiddle(cause.message);
    }
    return masked;
  };
}

function withoutMiddle(message: string): string {
  const half = MAX_MESSAGE_LENGTH / 2;
  return message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, half)} … ${message.slice(-half)}` : message;
}
