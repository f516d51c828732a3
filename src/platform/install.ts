/** How the app can be installed here: by the browser's prompt, by hand on iOS, or not at all. */
export type InstallOffer = 'prompt' | 'ios' | 'none';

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

/** Fires `change` when its offer has changed. */
export class Installer extends EventTarget {
  #invitation: WindowEventMap['beforeinstallprompt'] | undefined;

  constructor() {
    super();
    addEventListener('beforeinstallprompt', (event) => {
      // The browser's own banner would cover the keys; the menu has a button instead.
      event.preventDefault();
      this.#keep(event);
    });
    addEventListener('appinstalled', () => this.#keep(undefined));
  }

  get offer(): InstallOffer {
    // Over plain HTTP there is no service worker, so an installed copy could not open offline.
    if (!isSecureContext) return 'none';
    return this.#invitation ? 'prompt' : isIosBrowser() ? 'ios' : 'none';
  }

  prompt(): void {
    void this.#invitation?.prompt();
    this.#keep(undefined);
  }

  #keep(invitation: WindowEventMap['beforeinstallprompt'] | undefined): void {
    this.#invitation = invitation;
    this.dispatchEvent(new Event('change'));
  }
}
