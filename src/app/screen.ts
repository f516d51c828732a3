import type { Context } from './definitions.ts';
import type { ScreenName } from './routes.ts';
import type { Services } from './services.ts';

/** One screen's elements, made once on arrival and then updated in place. */
export interface Screen {
  readonly element: HTMLElement;
  update?(context: Context): void;
}

export interface ScreenModule {
  /** Gives nothing while what it needs is still being read. */
  create(context: Context, services: Services): Screen | undefined;
}

export const loadScreen: Record<ScreenName, () => Promise<ScreenModule>> = {
  menu: () => import('./screens/menu.ts'),
  settings: () => import('./screens/settings.ts'),
  help: () => import('./screens/help.ts'),
  stats: () => import('./screens/stats.ts'),
  about: () => import('./screens/about.ts'),
};
