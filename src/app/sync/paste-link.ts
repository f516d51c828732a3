import { button } from '../../ui/controls.ts';
import { send } from '../../ui/dom.ts';
import { openPasteDialog } from '../../ui/inputs.ts';
import { messages } from './messages.ts';

/** Finds a link's secret in a message, even one that a mail program has wrapped or quoted. */
export function secretInPaste(text: string): string | undefined {
  const joined = text.replace(/[\s>\p{DI}]/gu, '').replace(/%2f/gi, '/');
  return /(?:#|%23)\/link\/([a-z\d]+)/i.exec(joined)?.[1];
}

/** Links open in the browser and not in an installed copy, so they can be pasted in instead. */
export function pasteLinkButton(host: Element): HTMLElement {
  const follow = (text: string): string | undefined => {
    const secret = secretInPaste(text);
    if (!secret) return messages.noLink;
    send(host, { type: 'go', route: ['link', secret] });
    return undefined;
  };
  return button(
    'button',
    () => openPasteDialog(host, messages.paste, follow),
    messages.paste.heading,
  );
}
