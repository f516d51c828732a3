import fc from 'fast-check';

// A fixed seed keeps CI free of flakes; set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261201) });
