import { once } from "node:events";
import type { AddressInfo } from "node:net";
import PostalMime from "postal-mime";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";

export interface Mail {
  readonly to: string;
  readonly from: string | undefined;
  readonly subject: string;
  readonly text: string;
}

const LOGIN = { username: "boxman", password: "p@ss/word" };
const PLAIN = { disabledCommands: ["STARTTLS"], allowInsecureAuth: true };

function refusal(responseCode: number): Error {
  return Object.assign(new Error("Refused by the test"), { responseCode });
}

/** A real SMTP server on loopback, which asks for a password and keeps what it is sent. */
export class MailServer {
  readonly mails: Mail[] = [];
  /** How it misbehaves. `defer` puts off one letter, and then it works again. */
  fault: "closed" | "silent" | "no such mailbox" | "stall" | "defer" | undefined;
  private readonly server: SMTPServer;
  private readonly behaviour: SMTPServerOptions = {
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_session, done) => {
      if (this.fault !== "silent") done(this.fault === "closed" ? refusal(421) : undefined);
    },
    onAuth: ({ username, password }, _session, done) =>
      username === LOGIN.username && password === LOGIN.password ? done(null, { user: username }) : done(refusal(535)),
    onRcptTo: (_address, _session, done) => {
      const { fault } = this;
      if (fault === "defer") this.fault = undefined;
      if (fault === "stall") return;
      done(fault === "no such mailbox" ? refusal(550) : fault === "defer" ? refusal(451) : undefined);
    },
    onData: async (stream, { envelope }, done) => {
      const { from, subject = "", text = "" } = await PostalMime.parse(Buffer.concat(await stream.toArray()));
      for (const { address } of envelope.rcptTo) this.mails.push({ to: address, from: from?.address, subject, text });
      done();
    },
  };

  private constructor(security: SMTPServerOptions) {
    this.server = new SMTPServer({ ...this.behaviour, ...security });
  }

  /** Given a key and a certificate, it takes a password only over TLS. */
  static async start(security: SMTPServerOptions = PLAIN): Promise<MailServer> {
    const mail = new MailServer(security);
    // A client that gives up resets its connection.
    mail.server.on("error", () => {});
    await once(mail.server.listen(0, "127.0.0.1"), "listening");
    return mail;
  }

  get environment(): Record<string, string> {
    const { port } = this.server.server.address() as AddressInfo;
    return { BOXMAN_SMTP_URL: `smtp://${LOGIN.username}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${port}` };
  }

  to(address: string): Mail[] {
    return this.mails.filter(({ to }) => to === address);
  }

  /** Returns the first link in the last mail to an address. */
  linkFor(address: string): string | undefined {
    return this.to(address)
      .at(-1)
      ?.text.match(/https?:\/\/\S+/)?.[0];
  }

  tokenFor(address: string): string | undefined {
    return this.linkFor(address)?.match(/token=(.+)/)?.[1];
  }

  stop(): Promise<void> {
    return new Promise((resolve) => this.server.close(() => resolve()));
  }
}
