import { button } from '../ui/controls.ts';
import { send } from '../ui/dom.ts';
import { openPasteDialog } from '../ui/inputs.ts';
import { routeInPaste } from './links.ts';
import { messages } from './messages.ts';

/** Links open in the browser and not in an installed copy, so they can be pasted in instead. */
export function pasteLinkButton(host: Element): HTMLElement {
  const follow = (text: string): string | undefined => {
    const route = routeInPaste(text);
    if (!route) return messages.noLink;
    send(host, { type: 'go', route });
    return undefined;
  };
  return button(
    'button',
    () => openPasteDialog(host, messages.pasteLink, follow),
    messages.pasteLink.heading,
  );
}
