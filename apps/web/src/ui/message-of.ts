/** These are the errors that Chrome, Firefox and Safari give when a request gets no answer. */
const UNANSWERED = /^(Failed to fetch|NetworkError|Load failed)/;

/** Returns an error's message in words that a user can act on. */
export function messageOf({ message }: { readonly message: string }): string {
  return UNANSWERED.test(message) ? "The server cannot be reached. Check your connection, and try again." : message;
}
