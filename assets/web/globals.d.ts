// What miniquad's gl.js puts in the global scope, and the page's own export.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  resize(width: number, height: number): void;
  game_input(): void;
  game_state(): void;
  game_font(): void;
  game_graphics(areAvailable: boolean): void;
};
declare function animation(): void;
declare function init_webgl(version: number): void;
declare function resize(canvas: HTMLCanvasElement): void;

interface Window {
  lianliankan: { state(): object | null };
}
