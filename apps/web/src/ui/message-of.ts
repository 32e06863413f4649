/** How Chrome, Firefox and Safari each begin to say that a request got no answer. */
const UNANSWERED = /^(Failed to fetch|NetworkError|Load failed)/;

/** An error in words for whoever is at the screen. */
export function messageOf({ message }: { readonly message: string }): string {
  return UNANSWERED.test(message) ? "The server cannot be reached. Check your connection, and try again." : message;
}
