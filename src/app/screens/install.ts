import type { Installer } from '../../platform/install.ts';
import { button, paragraph } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { handBackFocus, html, send } from '../../ui/dom.ts';
import { icon } from '../../ui/icons.ts';

const IOS_STEPS = [
  'Tap the Share button in the browser’s bar. It may be behind the ··· button.',
  'Choose “Add to Home Screen”.',
  'Tap “Add”, then open Inkling from your home screen.',
];

function showIosSteps(host: Element): void {
  openDialog(
    host,
    'Install Inkling',
    html('ol', { class: 'bullets' }, ...IOS_STEPS.map((step) => html('li', {}, step))),
    paragraph('Safari clears a site’s history after a week away. An installed copy keeps it.'),
    paragraph(
      'The installed copy has a history of its own. To bring this one along, choose ' +
        '“Copy backup” in Settings here, then “Paste backup” there.',
    ),
  );
}

export function installButton(installer: Installer): HTMLButtonElement {
  const install = (): void => {
    if (installer.offer.value === 'ios') showIosSteps(element.closest('main') ?? element);
    else {
      handBackFocus(element);
      send(element, { type: 'install' });
    }
  };
  const element = button('chip', install, icon('M12 4v11M7 10.5l5 5 5-5M5 20h14'), 'Install app');
  return element;
}
