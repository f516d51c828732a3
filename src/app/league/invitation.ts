import type { Effect } from '../../core/intent.ts';
import type { League } from '../../core/league.ts';
import { button } from '../../ui/controls.ts';
import { send } from '../../ui/dom.ts';
import { openPasteDialog } from '../../ui/inputs.ts';
import { messages } from './messages.ts';

/** The draft that keeps what is typed in the forms, and the player's last name for the next league. */
export const NAMES_DRAFT = 'league-names';

export function invitationTo({ name, code }: League): Effect {
  const { heading, note } = messages.invite;
  const text = messages.invite.text(name);
  return { type: 'share', text, route: ['league', code], withCode: true, heading, note };
}

/** Finds a code that stands alone or in a link, even one that a mail program has wrapped or quoted. */
export function codeInPaste(text: string): string | undefined {
  const joined = text.replace(/[\s>\p{DI}]/gu, '').replace(/%2f/gi, '/');
  const found = /\/league\/([\da-f]{36})/i.exec(joined) ?? /\b([\da-f]{36})\b/i.exec(text);
  return found?.[1]?.toLowerCase();
}

/** Links open in the browser and not in an installed copy, so they can be pasted in instead. */
export function pasteButton(host: Element): HTMLElement {
  const follow = (text: string): string | undefined => {
    const code = codeInPaste(text);
    if (!code) return messages.paste.noCode;
    send(host, { type: 'go', route: ['league', code] });
    return undefined;
  };
  return button(
    'button',
    () => openPasteDialog(host, messages.paste, follow),
    messages.paste.heading,
  );
}
