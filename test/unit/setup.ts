import fc from 'fast-check';

// A fixed seed keeps CI free of flakes; set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261201) });

// A game's module defines its views as it loads. No unit test shows one.
Object.assign(globalThis, {
  HTMLElement: class {},
  customElements: { define() {} },
  matchMedia: () => ({}),
  INKLING: {},
});
globalThis.navigator ??= {};

// Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which no browser does.
globalThis.TextDecoder = class extends TextDecoder {
  decode(bytes, options) {
    return super.decode(bytes, this.encoding === 'windows-1252' ? { stream: true } : options);
  }
};
