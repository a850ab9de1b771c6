export interface InvitationLetter {
  link: string;
  team: string;
  role: string;
  from: string;
}

const LINK_TEXTS = {
  reset: {
    subject: 'Reset your Merlon password',
    lead: 'To choose a new password, open this link within an hour:',
    close: 'If you did not ask for this, do nothing. Your password stays as it is.',
  },
  verify: {
    subject: 'Verify your address for Merlon',
    lead: 'To confirm that this address is yours, open this link within a day:',
    close: 'If you have no Merlon account, do nothing.',
  },
};

export function linkText(purpose: keyof typeof LINK_TEXTS, link: string) {
  const { subject, lead, close } = LINK_TEXTS[purpose];
  return mail(subject, lead, link, close);
}

export function invitationText({ link, team, role, from }: InvitationLetter) {
  return mail(
    'You are invited to a team on Merlon',
    `${from} invites you to the team "${inert(team)}", with the role ${role}.`,
    'To join, open this link within seven days:',
    link,
  );
}

export function changeText(what: string, publicUrl: string) {
  return mail(
    `Your Merlon ${what} changed`,
    `The ${what} of your account at ${publicUrl} changed.`,
    'If you did not expect this, tell an administrator at once. API keys still work until they are revoked.',
  );
}

function mail(subject: string, ...paragraphs: string[]) {
  return { subject, text: `${paragraphs.join('\n\n')}\n` };
}

/** Anyone can name a team. Mail programs make links of what looks like an address. */
function inert(text: string): string {
  return text
    .replace(/[\p{C}\p{Z}]+/gu, ' ')
    .replaceAll('://', '[:]//')
    .replace(/\.(?=\S)/g, '[.]');
}
