/** A refusal says why something was not done, with a code for programs and a sentence for people. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

export function refusal(code: string, message: string): Refusal {
  return { code, message };
}

/** This is a refusal that can be thrown. Its message is safe to show to whoever gave the input. */
export class BoxmanError extends Error implements Refusal {
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "BoxmanError";
    this.code = code;
  }
}
