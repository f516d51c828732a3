import { Signal } from './signal.ts';

/** How the app can be installed here: by the browser's prompt, by hand on iOS, or not at all. */
export type InstallOffer = 'prompt' | 'ios' | 'none';

export interface Installer {
  readonly offer: Signal<InstallOffer>;
  prompt(): void;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

function isIosBrowser(): boolean {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && !('standalone' in navigator && navigator.standalone === true);
}

export function createInstaller(): Installer {
  const offer = new Signal<InstallOffer>(isIosBrowser() ? 'ios' : 'none');
  let invitation: WindowEventMap['beforeinstallprompt'] | undefined;

  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the keys; the menu has a button instead.
    event.preventDefault();
    invitation = event;
    offer.value = 'prompt';
  });
  addEventListener('appinstalled', () => (offer.value = 'none'));

  return {
    offer,
    prompt() {
      void invitation?.prompt();
      offer.value = 'none';
    },
  };
}
