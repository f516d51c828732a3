import { animate } from '../ui/motion.ts';
import type { Context } from './definitions.ts';
import type { AppSnapshot } from './machine.ts';
import { SCREENS, type ScreenName } from './routes.ts';
import { loadScreen, type Screen, type ScreenModule } from './screen.ts';
import { createFailureScreen } from './screens/failure.ts';
import { createPageScreen, createPlayScreen } from './screens/play.ts';
import type { Services } from './services.ts';

export interface StageEvents {
  /** A screen's code has arrived, so `present` should be called again. */
  loaded(): void;
  failed(problem: unknown): void;
}

/** Puts the screen for the machine's state on the page. The last one stays until the next is ready. */
export class Stage {
  readonly #host: HTMLElement;
  readonly #services: Services;
  readonly #events: StageEvents;
  readonly #modules = new Map<ScreenName, ScreenModule | 'loading'>();
  #shown: { key: unknown; screen: Screen } | undefined;

  constructor(host: HTMLElement, services: Services, events: StageEvents) {
    this.#host = host;
    this.#services = services;
    this.#events = events;
  }

  /** Returns whether the page now shows this state. */
  present({ value, context }: AppSnapshot): boolean {
    const { session, visit, route, problem } = context;
    const name = SCREENS.find((screen) => screen === value);
    if (name) {
      const create = (): Screen | undefined => this.#module(name)?.create(context, this.#services);
      return this.#show(`${name} ${route.join('/')}`, create, context);
    }
    if (value === 'failed') {
      return this.#show(problem, () => createFailureScreen(problem, this.#services), context);
    }
    if (value === 'page' && visit) {
      return this.#show(visit.page, () => createPageScreen(visit), context);
    }
    if ((value === 'playing' || value === 'won' || value === 'lost') && session) {
      return this.#show(
        `round ${session.route.join('/')}`,
        () => createPlayScreen(session, context),
        context,
      );
    }
    return false;
  }

  #module(name: ScreenName): ScreenModule | undefined {
    const module = this.#modules.get(name);
    if (module) return module === 'loading' ? undefined : module;
    this.#modules.set(name, 'loading');
    loadScreen[name]().then(
      (loaded) => {
        this.#modules.set(name, loaded);
        this.#events.loaded();
      },
      (problem: unknown) => {
        this.#modules.delete(name);
        this.#events.failed(problem);
      },
    );
    return undefined;
  }

  #show(key: unknown, create: () => Screen | undefined, context: Context): boolean {
    const last = this.#shown;
    if (last && last.key === key) {
      last.screen.update?.(context);
      return true;
    }
    const screen = create();
    if (!screen) return false;
    this.#shown = { key, screen };
    (last?.screen.element ?? this.#host.querySelector('.splash'))?.remove();
    this.#host.prepend(screen.element);
    screen.update?.(context);

    const heading = screen.element.querySelector('h1');
    document.title = [...new Set([heading?.textContent ?? 'Inkling', 'Inkling'])].join(' · ');
    if (last) {
      scrollTo(0, 0);
      heading?.focus({ preventScroll: true });
      animate(screen.element, { translate: ['0 10px', '0 0'] }, { duration: 180 });
    }
    return true;
  }
}
