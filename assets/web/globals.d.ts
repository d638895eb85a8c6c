// What miniquad's gl.js puts in the global scope, and the page's own export.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports & { sapp_schedule_update(): void } };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  resize(width: number, height: number): void;
  frame(): void;
  game_input(): void;
  game_poll(): void;
  game_music(): number;
  game_state(): void;
  game_parts_for_text(): void;
};
declare function resize(canvas: HTMLCanvasElement): void;

interface Navigator {
  connection?: { saveData: boolean };
}

interface Window {
  lianliankan: { state(): object | null };
}
