// What the scripts without `// @ts-check` offer to the others. A script that gains types leaves this file.

// gallery/site/assets/page.js
declare function createLabels(kit: any): (key: string, values?: Record<string, string | number>) => string;
declare function isReturnVisit(): boolean;
declare function saveBlob(name: string, content: Blob): void;
declare function crc32(bytes: Uint8Array): number;
declare function createMemory(version: string, name?: string): { earlier: any; recall(isReturn?: boolean): any; keep(value: unknown): void };
declare const fullScreen: { isOn(): boolean; set(on: boolean): void; onChange(listener: () => void): void };
declare function onKeys(actionFor: (key: string) => (() => void) | null): void;
declare function oncePerTap(action: () => void): (click: MouseEvent) => void;

// gallery/site/assets/round.js
declare function createRules(game: any, look: any): any;

// gallery/site/assets/play.js
declare function newRound(game: number, replay?: boolean): any;
declare function transcriptOf(game: any, round: any): string;
declare function saveTranscript(name: string, transcript: string, games: any[], kit: any): void;
declare function mountPlay(root: Element, kit: any, onChange: () => void): any;
declare function celebrate(root: Element): void;

// gallery/site/assets/board.js
declare function loadFonts(kit: any): Promise<unknown>;
declare function mountBoard(svg: Element, kit: any): (pieces: any[], facts: object) => void;

// gallery/site/assets/keys.js
declare function mountKeys(root: Element, options: object): any;

// Node.js, as far as maker/compile.mjs uses it
declare const process: { argv: string[] };
declare module "node:fs" { function readFileSync(path: URL, encoding: string): string; }
declare module "node:url" { function pathToFileURL(path: string): URL; }
