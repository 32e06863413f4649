/** Why something was not done: a code for programs and a sentence for people. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

export function refusal(code: string, message: string): Refusal {
  return { code, message };
}

/** A refusal as an exception. Its message is safe to show to whoever gave the input. */
export class BoxmanError extends Error implements Refusal {
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "BoxmanError";
    this.code = code;
  }
}
