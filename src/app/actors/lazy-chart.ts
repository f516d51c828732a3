/** The way to send intents to a chart that is running. */
type Send<Intent> = (intent: Intent) => void;

export interface LazyChart<Intent> {
  readonly isStarted: () => boolean;
  /** Starts the chart if need be, and then passes on the intent, if there is one. */
  readonly wake: (intent?: Intent) => void;
}

/** A chart whose code loads when it is first needed. After a failure, the next need tries again. */
export function lazyChart<Intent>(
  start: () => Promise<Send<Intent>>,
  onFailure?: () => void,
): LazyChart<Intent> {
  let chart: Promise<Send<Intent>> | undefined;
  return {
    isStarted: () => chart !== undefined,
    wake(intent) {
      (chart ??= start()).then(
        (send) => intent && send(intent),
        () => {
          chart = undefined;
          onFailure?.();
        },
      );
    },
  };
}
