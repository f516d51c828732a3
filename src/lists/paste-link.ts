import { button } from '../ui/controls.ts';
import { send } from '../ui/dom.ts';
import { openPasteDialog } from '../ui/inputs.ts';
import { routeInPaste } from './links.ts';

/** Links open in the browser and not in an installed copy, so they can be pasted in instead. */
export function pasteLinkButton(host: Element): HTMLElement {
  const wording = {
    heading: 'Paste a link',
    label: 'The link, or the whole message',
    action: 'Open',
  };
  const follow = (text: string): string | undefined => {
    const route = routeInPaste(text);
    if (!route) return 'There is no Inkling challenge or list link in that text.';
    send(host, { type: 'go', route });
    return undefined;
  };
  return button('button', () => openPasteDialog(host, wording, follow), 'Paste a link');
}
