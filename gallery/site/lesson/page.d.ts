// What the lesson uses of assets/page.js and assets/play.js, which are not type-checked.

declare function createLabels(kit: any): (key: string, values?: Record<string, string | number>) => string;
declare function isReturnVisit(): boolean;
declare function createMemory(version: string): { earlier: any; recall(isReturn?: boolean): any; keep(value: unknown): void };
declare const fullScreen: { isOn(): boolean; set(on: boolean): void; onChange(listener: () => void): void };
declare function onKeys(actionFor: (key: string) => (() => void) | null): void;
declare function saveBlob(name: string, content: Blob): void;
declare function celebrate(root: Element): void;
