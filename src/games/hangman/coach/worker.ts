import { decodeIndex } from '../../../words/answers.ts';
import type { Brief } from './brief.ts';
import { grade } from './grade.ts';

// Only `review.ts` can reach this worker, so the message is ours.
addEventListener('message', ({ data, ports }: MessageEvent<{ brief: Brief; index: string }>) => {
  const start = performance.now();
  const review = grade(data.brief, decodeIndex(data.index, data.brief.alphabet));
  // The benchmark reads this, since DevTools cannot slow a worker down.
  performance.clearMeasures();
  performance.measure('review', { start });
  ports[0]?.postMessage(review);
});
