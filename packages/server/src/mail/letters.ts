// The words of every mail. A letter that a stranger can ask for holds no text of theirs.
// A link's token follows a `#`, which browsers never send, so that no proxy logs it.

export interface Letter {
  readonly subject: string;
  readonly text: string;
}

export const LINK_SECONDS = 60 * 60;

const UNASKED = "If you did not ask for this, ignore it. Nothing has changed.";

function letter(subject: string, ...paragraphs: string[]): Letter {
  return { subject, text: `${paragraphs.filter(Boolean).join("\n\n")}\n` };
}

export function signUpLetter(site: string, email: string, token: string): Letter {
  return letter(
    "Finish signing up for Boxman",
    "Follow this link within an hour, and choose your name and password:",
    `${site}/sign-up#${new URLSearchParams({ email, token })}`,
    UNASKED,
  );
}

export function alreadySignedUpLetter(site: string): Letter {
  return letter(
    "You already have a Boxman account",
    `Someone asked to sign up with this address, but it has an account. Sign in at ${site}/sign-in`,
    `If you have forgotten your password, choose a new one at ${site}/forgot-password`,
    UNASKED,
  );
}

export function confirmationLetter(site: string, token: string): Letter {
  return letter(
    "Confirm your address for Boxman",
    "Follow this link within an hour, in a browser where you are signed in:",
    `${site}/confirm-address#token=${token}`,
    UNASKED,
  );
}

export function resetLetter(site: string, token: string): Letter {
  return letter(
    "Choose a new Boxman password",
    "Follow this link within an hour to choose a new password. It works once:",
    `${site}/reset-password#token=${token}`,
    UNASKED,
  );
}

export function noResetLetter(site: string): Letter {
  return letter(
    "Your Boxman password cannot be reset by mail",
    `Someone asked for a new password at ${site}. A staff account gets one by mail only if its address was confirmed beforehand, and this one was not.`,
    "Ask whoever runs the server to set a new password with `boxman user password`.",
    UNASKED,
  );
}

export function verdictLetter(site: string, name: string, version: string, approved: boolean, note: string): Letter {
  const verdict = `${name} ${version} was ${approved ? "approved" : "rejected"}`;
  return letter(
    verdict,
    `Your pack ${verdict}. ${approved ? "Designers can now add it to a release." : "Only you and the staff can still see it."}`,
    note && `The reviewer wrote:\n${note}`,
    `${site}/packs/${name}?version=${version}`,
  );
}

export function reviewLetter(site: string, draft: string, name: string, asker: string): Letter {
  return letter(
    `Please review “${name}”`,
    `${asker} has asked for a review of the draft “${name}”.`,
    `${site}/console/changes?draft=${draft}`,
  );
}

export function stoppedLetter(site: string, launch: string, name: string, reason: string): Letter {
  return letter(`The release of “${name}” has stopped`, reason, `${site}/console/calendar/${launch}`);
}
