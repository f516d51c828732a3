import { type PlayedRound, reviewRound } from '../../../words/solver/review.ts';

// Only `review.ts` can reach this worker, so the message is ours.
addEventListener('message', ({ data }: MessageEvent<PlayedRound>) =>
  postMessage(reviewRound(data)),
);
