import { randomUUID } from "node:crypto";
import { writeArchive } from "@boxman/packs/archive";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { appCode } from "../../test/authenticator.ts";
import { BONUS, draftWith, refusalOf } from "../../test/designing.ts";
import { IdentityProvider, landing } from "../../test/identity-provider.ts";
import { MailServer } from "../../test/mail-server.ts";
import { bet } from "../../test/play.ts";
import { boxman } from "../../test/server-process.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import { readSettings } from "../settings.ts";

// Every way into an account besides a plain password: mailed links, the provider, and the second factor that guards all.

const NEW_PASSWORD = "a new password";
const PATIENT_SECONDS = 50;

let server: TestServer;
let mail: MailServer;
let provider: IdentityProvider;

beforeAll(async () => {
  [mail, provider] = await Promise.all([MailServer.start(), IdentityProvider.start()]);
  const BOXMAN_LIMITS = `signInsPerMinute=1000,mailRequestsPerHour=1000,noticesPerHour=2,remoteSeconds=${PATIENT_SECONDS}`;
  const environment = { ...mail.environment, ...provider.environment, BOXMAN_LIMITS, BOXMAN_LOG_LEVEL: "silent" };
  server = await TestServer.start({ environment });
  provider.serve(server.url);
});
afterEach(() => {
  mail.fault = undefined;
  provider.fault = undefined;
  server.services.settings.limits.remoteSeconds = PATIENT_SECONDS;
});
afterAll(async () => {
  await server.stop();
  await mail.stop();
  provider.stop();
});

const post = (visitor, path, body = {}) => visitor.send("POST", `/api/auth/${path}`, { body });
const outcome = async (answering) => (await answering).body.code ?? "ok";
const signIn = (visitor, email, password = PASSWORD) => post(visitor, "sign-in/email", { email, password });
const me = (visitor) => visitor.api.account.me.query();
const newAddress = () => `${randomUUID()}@example.com`;
const someone = (more = {}) => ({ sub: randomUUID(), email: newAddress(), email_verified: true, name: "Pat", ...more });
const unconfirm = ({ id }) => server.services.db.user.update({ where: { id }, data: { emailVerified: false } });
const reset = (token, newPassword = NEW_PASSWORD) => post(server.visitor(), "reset-password", { token, newPassword });

function beImpatient() {
  server.services.settings.limits.remoteSeconds = 0.2;
}

/** Returns all that a stranger can see of the answer, once any mail has left. */
async function ask(path: string, email: string) {
  const { status, body, headers } = await post(server.visitor(), path, { email });
  await server.services.mailer.settled();
  return { status, body, cookies: headers.getSetCookie() };
}

async function resetToken(email: string) {
  await ask("request-password-reset", email);
  return mail.tokenFor(email);
}

it.each([
  [{ BOXMAN_SMTP_URL: "mail.example:25" }, "BOXMAN_SMTP_URL"],
  [{ BOXMAN_SMTP_URL: "smtp://127.0.0.1", BOXMAN_MAIL_FROM: "a@b.example\nBcc: c@d.example" }, "BOXMAN_MAIL_FROM"],
  [{ BOXMAN_OIDC_ISSUER: "http://id.example", BOXMAN_OIDC_CLIENT_ID: "a" }, "https://"],
  [{ BOXMAN_OIDC_ISSUER: "https://id.example" }, "needs BOXMAN_OIDC_CLIENT_ID"],
  [{ BOXMAN_SMTP_URL: "smtp://127.0.0.1" }, "need BOXMAN_URL"],
])("refuses the settings %j", (environment, problem) => {
  expect(() => readSettings(environment, { dataFolder: "", host: "0.0.0.0" })).toThrow(problem);
});

describe("mail", () => {
  it("signs up only through a link, which works once, and answers alike for an address that is taken", async () => {
    const [taken, guest, email] = [await server.user("player"), await server.user("guest"), newAddress()];
    const table = await guest.open();
    const signUp = (visitor, email, token) =>
      outcome(post(visitor, "sign-up/email", { name: "Ann", email, password: PASSWORD, token }));
    expect(await ask("request-sign-up", email)).toEqual(await ask("request-sign-up", taken.email));
    expect(mail.to(taken.email)).toMatchObject([{ subject: "You already have a Boxman account" }]);
    const token = mail.tokenFor(email);
    const late = await server.services.auth.addressTokens.make(email, -1);
    for (const address of [newAddress(), taken.email]) {
      expect(await signUp(guest, address, undefined)).toBe("ADDRESS_UNCONFIRMED");
      expect(await signUp(guest, address, token)).toBe("LINK_EXPIRED");
    }
    expect(await signUp(guest, email, late)).toBe("LINK_EXPIRED");
    expect(await signUp(guest, email, token)).toBe("ok");
    expect(await guest.api.account.security.query()).toMatchObject({ confirmed: true });
    expect(await guest.api.rooms.seat.query(table)).toMatchObject({ player: "Ann" });
    expect(await signUp(server.visitor(), email, token)).toBe("LINK_EXPIRED");
  });

  it("lets the first admin in with the set-up link, and confirms their address only in their own session", async () => {
    const [admin, other, email] = [server.visitor(), await server.user("player"), newAddress()];
    const setup = new URL(server.running.setupLink).searchParams.get("token");
    await admin.ok("POST", "/api/auth/sign-up/email", {
      body: { name: "Al", email, password: PASSWORD, token: setup },
    });
    await admin.api.account.claimAdmin.mutate({ token: setup });
    await server.services.mailer.settled();
    expect(mail.to(email)).toMatchObject([{ from: "boxman@127.0.0.1", subject: "Confirm your address for Boxman" }]);

    // Until then, whoever owns that address cannot take the console with it.
    await ask("request-password-reset", email);
    expect(mail.to(email).at(-1)).toMatchObject({ text: expect.not.stringContaining("token") });

    await post(admin, "send-verification-email");
    const confirm = (visitor, token = mail.tokenFor(email)) => outcome(post(visitor, "verify-email", { token }));
    expect([await confirm(server.visitor()), await confirm(other)]).toEqual(["UNAUTHENTICATED", "NOT_YOUR_LINK"]);
    expect(await confirm(admin, await server.services.auth.addressTokens.make(email, -1))).toBe("LINK_EXPIRED");
    expect([await confirm(admin), await confirm(admin)]).toEqual(["ok", "ALREADY_CONFIRMED"]);
    expect(await resetToken(email)).toBeDefined();
  });

  it("resets a password once, and ends every session, key and other link", async () => {
    const user = await server.user("player");
    const { key } = await user.ok("POST", "/api/auth/api-key/create", { body: {} });
    const stranger = newAddress();
    expect(await ask("request-password-reset", stranger)).toEqual(await ask("request-password-reset", user.email));
    expect(mail.to(stranger)).toEqual([]);
    const [earlier, token] = [mail.tokenFor(user.email), await resetToken(user.email)];
    expect(JSON.stringify(await server.services.db.verification.findMany())).not.toContain(token);

    expect(await outcome(reset(token, "short"))).toBe("PASSWORD_TOO_SHORT");
    const both = await Promise.all([outcome(reset(token)), outcome(reset(token))]);
    expect(both.toSorted()).toEqual(["INVALID_TOKEN", "ok"]);
    expect(await reset(earlier)).toMatchObject({ status: 400, body: { message: expect.stringContaining("expired") } });
    expect(await me(user)).toBeNull();
    expect((await user.send("GET", "/api/trpc/account.me", { token: key })).status).toBe(401);
    expect(await outcome(signIn(user, user.email))).toBe("INVALID_EMAIL_OR_PASSWORD");
    expect(await outcome(signIn(user, user.email, NEW_PASSWORD))).toBe("ok");
  });

  it("refuses a link that is an hour old, or older than the password", async () => {
    const { db } = server.services;
    const user = await server.user("player");
    const token = await resetToken(user.email);
    const { id, expiresAt } = await db.verification.findFirstOrThrow({ where: { value: user.id } });
    expect((expiresAt.getTime() - Date.now()) / 3_600_000).toBeCloseTo(1, 1);
    await db.verification.update({ where: { id }, data: { expiresAt: new Date(Date.now() - 1) } });
    expect(await outcome(reset(token))).toBe("INVALID_TOKEN");
    const next = await resetToken(user.email);
    await post(user, "change-password", { currentPassword: PASSWORD, newPassword: NEW_PASSWORD });
    expect(await outcome(reset(next))).toBe("INVALID_TOKEN");
  });

  it("sends one mailbox three links of a kind an hour, however it is spelt and whether or not it has an account", async () => {
    const statuses = (path, addresses) => Promise.all(addresses.map(async (each) => (await ask(path, each)).status));
    const user = await server.user("player");
    for (const email of [user.email, newAddress()]) {
      expect((await statuses("request-password-reset", Array(5).fill(email))).toSorted()).toEqual([
        200, 200, 200, 429, 429,
      ]);
    }
    expect(mail.to(user.email)).toHaveLength(3);
    const spellings = ["vic@example.com", "V.ic@example.com", "vic+1@example.com", "v.i.c+2.3@example.com"];
    expect((await statuses("request-sign-up", spellings)).toSorted()).toEqual([200, 200, 200, 429]);
  });

  it("mails a pack's owner its verdict, again if it is put off and the server restarts, and not without end", async () => {
    const [owner, unconfirmed, designer] = [
      await server.user("player"),
      await server.user("player"),
      await server.user("designer"),
    ];
    await unconfirm(unconfirmed);
    const decide = async (name, review) => {
      await designer.api.console.packs.decide.mutate({ name, version: "1.0.0", review, note: "Too <b>strong</b>." });
      await server.services.mailer.settled();
    };
    for (const [name, user] of Object.entries({ bells: owner, whistles: unconfirmed })) {
      const body = writeArchive({ "pack.json": JSON.stringify({ name, version: "1.0.0", game: "craps" }) });
      await user.ok("POST", "/api/packs", { body });
    }
    mail.fault = "defer";
    await decide("bells", "rejected");
    expect(JSON.stringify(await server.services.db.outbox.findMany())).not.toContain("bells");
    for (const review of ["approved", "rejected"]) await decide("bells", review);
    await decide("whistles", "approved");
    await server.restart();
    const received = () => [...mail.to(owner.email), ...mail.to(unconfirmed.email)];
    await expect.poll(received).toHaveLength(2);
    expect(received().toSorted((a, b) => a.subject.localeCompare(b.subject))).toMatchObject([
      { subject: "bells 1.0.0 was approved" },
      { subject: "bells 1.0.0 was rejected", text: expect.stringContaining("Too <b>strong</b>.") },
    ]);
  });

  it("mails a request for review to those who can give one, and a stopped release to its author", async () => {
    const [author, designer, editor] = [
      await server.user("designer", "Eve"),
      await server.user("designer"),
      await server.user("editor"),
    ];
    const { draft } = await draftWith(author.api, { [BONUS]: 77 });
    await author.api.console.review.request.mutate({ draft });
    server.services.console.notices.emit("stopped", {
      launch: "x",
      name: "Spring",
      authorId: author.id,
      reason: "Faults",
    });
    await server.services.mailer.settled();
    expect([author, designer, editor].map(({ email }) => mail.to(email))).toMatchObject([
      [{ subject: "The release of “Spring” has stopped" }],
      [
        {
          subject: "Please review “A draft”",
          text: expect.stringMatching(`^Eve .*\\s+${server.url}/console/changes.draft=${draft}`),
        },
      ],
      [],
    ]);
  });

  it("says when the mail server refuses or hangs, alike for every address, and then recovers", async () => {
    const user = await server.user("player");
    const refused = { status: 503, body: { code: "MAIL_UNAVAILABLE" } };
    mail.fault = "no such mailbox";
    expect(await ask("request-sign-up", newAddress())).toMatchObject({
      status: 400,
      body: { code: "ADDRESS_REFUSED" },
    });
    expect(await ask("request-password-reset", user.email)).toMatchObject({ status: 200 });
    beImpatient();
    mail.fault = "stall";
    expect(await ask("request-sign-up", newAddress())).toMatchObject(refused);
    for (const fault of ["closed", "silent"] as const) {
      mail.fault = fault;
      // Forget the last check, which would otherwise stand for two seconds.
      server.services.mailer.check = undefined;
      for (const email of [user.email, newAddress()]) {
        expect(await ask("request-password-reset", email), fault).toMatchObject(refused);
      }
    }
    expect(await outcome(signIn(server.visitor(), user.email))).toBe("ok");
    mail.fault = undefined;
    server.services.settings.limits.remoteSeconds = PATIENT_SECONDS;
    await expect.poll(async () => (await ask("request-password-reset", user.email)).status).toBe(200);
    expect(mail.to(user.email)).toHaveLength(1);
  });
});

describe("the provider", () => {
  it("holds up no other sign-in when it hangs or fails, and works again when it is back", async () => {
    const [user, visitor] = [await server.user("player"), server.visitor()];
    beImpatient();
    for (const how of ["hang", "fail"] as const) {
      provider.fault = { path: /well-known/, how };
      expect(await post(visitor, "sign-in/social")).toMatchObject({
        status: 503,
        body: { code: "PROVIDER_UNAVAILABLE" },
      });
      expect(await outcome(signIn(user, user.email))).toBe("ok");
    }
    server.services.settings.limits.remoteSeconds = PATIENT_SECONDS;
    provider.fault = { path: /token/, how: "fail" };
    expect(await provider.visit(visitor, someone())).toContain("error=invalid_code");
    provider.fault = { path: /token/, how: "hang" };
    const back = await provider.authorise(visitor, someone());
    beImpatient();
    expect(landing(visitor, await visitor.send("GET", back))).toBe("/sign-in?error=PROVIDER_UNAVAILABLE");
    expect(await me(visitor)).toBeNull();
  });

  it("makes an account that takes over a guest's seat, keeps no token, and knows the person next time", async () => {
    const [guest, identity] = [await server.user("guest"), someone({ name: "Pat\0" })];
    const seat = await guest.open();
    expect(await provider.visit(guest, identity, "sign-in/social", { next: "/history?a=b" })).toBe("/history?a=b");
    const user = await me(guest);
    expect(user).toMatchObject({ name: "Player", email: identity.email, role: "player" });
    expect((await guest.attempt(seat, bet("pass"))).status).toBe(200);
    expect(await server.services.db.account.findMany({ where: { userId: user.id } })).toMatchObject([
      { accountId: `${provider.url}#${identity.sub}`, accessToken: null, idToken: null },
    ]);
    const phone = server.visitor();
    await provider.visit(phone, { ...identity, email: newAddress() });
    expect(await me(phone)).toEqual(user);

    await server.services.people.setBan(null, user.id, "Spam");
    expect(await provider.visit(server.visitor(), identity)).toContain("error=BANNED");
  });

  it("signs nobody in with an answer that is denied, used, late or meant for another browser", async () => {
    const [visitor, thief] = [server.visitor(), server.visitor()];
    const follow = async (who, path) => landing(who, await who.send("GET", path));
    expect(await provider.visit(visitor, undefined)).toContain("error=access_denied");
    const late = await provider.authorise(visitor, someone());
    await server.services.db.verification.deleteMany({ where: { value: { contains: "codeVerifier" } } });
    expect(await follow(visitor, late)).toContain("error=state_mismatch");
    const back = await provider.authorise(visitor, someone());
    expect(await follow(thief, back)).toContain("error=state_mismatch");
    expect([await me(visitor), await me(thief)]).toEqual([null, null]);
    thief.cookie = visitor.cookie;
    expect(await follow(visitor, back)).toBe("/");
    expect(await follow(thief, back)).toContain("error=state_mismatch");
    expect(await me(thief)).toBeNull();
    expect(await outcome(post(visitor, "sign-in/social", { next: ".evil.example" }))).toBe("INVALID_REQUEST");
  });

  it("joins an account only when both sides have confirmed its address, or from within the account", async () => {
    const [confirmed, unconfirmed, visitor] = [
      await server.user("player"),
      await server.user("player"),
      server.visitor(),
    ];
    await unconfirm(unconfirmed);
    for (const email of [confirmed.email, newAddress()]) {
      expect(await provider.visit(visitor, someone({ email, email_verified: false }))).toContain(
        "error=email_not_found",
      );
    }
    const unsaid = someone({ email: confirmed.email, email_verified: undefined });
    const owner = someone({ email: unconfirmed.email });
    for (const identity of [unsaid, owner])
      expect(await provider.visit(visitor, identity)).toContain("account_not_linked");
    expect(await me(visitor)).toBeNull();

    await provider.visit(visitor, someone({ email: confirmed.email }));
    expect(await me(visitor)).toMatchObject({ id: confirmed.id });
    expect(await provider.visit(unconfirmed, someone(), "link-social")).toBe("/account?error=email_does_not_match");
    expect(await provider.visit(unconfirmed, owner, "link-social")).toBe("/account");
    await provider.visit(visitor, owner);
    expect(await me(visitor)).toMatchObject({ id: unconfirmed.id });
  });

  it("gives an address back to its owner if someone took it through a provider that does not check addresses", async () => {
    const [squatter, identity] = [server.visitor(), someone({ email_verified: undefined })];
    await provider.visit(squatter, identity);
    await reset(await resetToken(identity.email));
    expect(await provider.visit(squatter, identity)).toContain("account_not_linked");
    expect(await me(squatter)).toBeNull();
    expect(await outcome(signIn(server.visitor(), identity.email, NEW_PASSWORD))).toBe("ok");
  });

  it("lets an account with no password delete itself only just after signing in", async () => {
    const [visitor, identity] = [server.visitor(), someone()];
    await provider.visit(visitor, identity);
    const where = { userId: (await me(visitor)).id };
    await server.services.db.session.updateMany({ where, data: { createdAt: new Date(Date.now() - 601_000) } });
    expect(await outcome(post(visitor, "delete-user", { confirm: true }))).toBe("SIGN_IN_AGAIN");
    await provider.visit(visitor, identity);
    expect(await outcome(post(visitor, "delete-user", { confirm: true }))).toBe("ok");
  });
});

describe("a second factor", () => {
  async function enrol(user) {
    const { totpURI, backupCodes } = await user.ok("POST", "/api/auth/two-factor/enable", {
      body: { password: PASSWORD },
    });
    const secret = new URL(totpURI).searchParams.get("secret");
    await user.ok("POST", "/api/auth/two-factor/confirm", { body: { code: appCode(secret) } });
    return { secret, backupCodes };
  }
  const byApp = (visitor, code) => outcome(post(visitor, "two-factor/verify-totp", { code }));
  const byPaper = (visitor, code) => outcome(post(visitor, "two-factor/verify-backup-code", { code }));

  it("is for staff who give their password, and ends the sessions that were opened without it", async () => {
    const [player, editor, phone] = [await server.user("player"), await server.user("editor"), server.visitor()];
    const enable = (user, password) => outcome(post(user, "two-factor/enable", { password }));
    expect([await enable(player, PASSWORD), await enable(editor, "wrong")]).toEqual([
      "FORBIDDEN_TO_PLAYERS",
      "INVALID_PASSWORD",
    ]);
    const seat = await editor.open();
    await signIn(phone, editor.email);
    await enrol(editor);
    expect([await me(phone), (await me(editor)).role]).toEqual([null, "editor"]);
    expect((await editor.attempt(seat, bet("pass"))).status).toBe(200);
    expect(await outcome(post(editor, "two-factor/disable"))).toBe("INVALID_PASSWORD");
    await post(editor, "two-factor/disable", { password: PASSWORD });
    await signIn(phone, editor.email);
    expect(await me(phone)).toMatchObject({ role: "editor" });
  });

  it("is asked for after a password, the provider and a reset, and takes each code once", async () => {
    const [admin, guest, visitor] = [await server.user("admin"), await server.user("guest"), server.visitor()];
    const { secret, backupCodes } = await enrol(admin);
    const table = await guest.open();
    const code = appCode(secret, 1);
    expect(await byApp(guest, code)).toBe("INVALID_TWO_FACTOR_COOKIE");
    expect((await signIn(guest, admin.email)).body).toEqual({ twoFactorRedirect: true, twoFactorMethods: ["totp"] });
    expect(await me(guest)).toMatchObject({ role: "guest" });
    expect(await byApp(guest, code)).toBe("ok");
    expect(await me(guest)).toMatchObject({ role: "admin" });
    expect(await guest.api.rooms.seat.query(table)).toMatchObject({ player: "Ann" });

    const identity = someone({ email: admin.email });
    for (const attempt of [() => byApp(visitor, code), () => byPaper(visitor, backupCodes[0])]) {
      expect(await provider.visit(visitor, identity)).toMatch(/^\/sign-in\?step=code&next=/);
      expect(await me(visitor)).toBeNull();
      await attempt();
    }
    expect(await me(visitor)).toMatchObject({ role: "admin" });

    await reset(await resetToken(admin.email));
    await signIn(visitor, admin.email, NEW_PASSWORD);
    expect(await byPaper(visitor, backupCodes[0])).toBe("INVALID_BACKUP_CODE");
    expect(await me(visitor)).toBeNull();
    expect(await server.services.db.session.count({ where: { userId: admin.id } })).toBe(0);
  });

  it("locks after ten wrong codes, can be required of all staff, and can be removed by the operator", async () => {
    const [admin, designer, visitor] = [await server.user("admin"), await server.user("designer"), server.visitor()];
    const require = (on) =>
      refusalOf(admin.api.console.moderation.setPolicy.mutate({ name: "staffNeedSecondFactor", on }));
    expect(await require(true)).toBe("NO_SECOND_FACTOR");
    const { backupCodes } = await enrol(admin);
    await require(true);
    expect(await refusalOf(designer.api.console.drafts.create.mutate({ name: "A" }))).toBe("FORBIDDEN");
    expect(await designer.api.account.security.query()).toMatchObject({
      secondFactorRequired: true,
      secondFactor: false,
    });

    for (let guess = 0; guess < 10; guess++) {
      if (guess % 5 === 0) await signIn(visitor, admin.email);
      expect(await byPaper(visitor, "wrong")).toBe("INVALID_BACKUP_CODE");
    }
    await signIn(visitor, admin.email);
    expect(await byPaper(visitor, backupCodes[0])).toBe("ACCOUNT_TEMPORARILY_LOCKED");

    expect(await boxman(server.place, ["user", "remove-second-factor", admin.email])).toMatchObject({ status: 0 });
    expect(await me(admin)).toBeNull();
    await signIn(admin, admin.email);
    expect(await me(admin)).toMatchObject({ role: "player" });
    await enrol(admin);
    expect(await require(false)).toBe("not refused");
    expect(await me(designer)).toMatchObject({ role: "designer" });
  });

  it("says whom to ask when a new secret has made it unreadable", async () => {
    const admin = await server.user("admin");
    const { secret } = await enrol(admin);
    await server.restart({ environment: { BOXMAN_SECRET: "s".repeat(32), BOXMAN_LOG_LEVEL: "silent" } });
    await signIn(admin, admin.email);
    expect(await byApp(admin, appCode(secret, 1))).toBe("SECOND_FACTOR_UNREADABLE");
    // This server has neither mail nor a provider any more, and offers neither.
    expect(await admin.api.account.options.query()).toMatchObject({ mail: false, provider: null });
    for (const path of ["request-password-reset", "sign-in/social"]) expect((await post(admin, path)).status).toBe(404);
  });
});
