// What site/building/packing.py writes at the head of the service worker.
type Pack = { name: string; size: number; files: [string, number][] };
declare const PACKS: Pack[];
