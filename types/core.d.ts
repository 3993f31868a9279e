// Generated from the server's structs by `make format`. Do not edit it.
export type AnyEvent = Ended | Noted | Ruled;
export type Breeze = "still" | "favourable" | "stormy";
export type Column = [number, number, number];
export type Condition = { name: string; side: string; share: number | null; fate: string;
  damage: number; in_sight: boolean };
export type EditorKit = { blank: Scenario; forms: Record<string, Field[]>; victory: string;
  stock: Record<string, StockShip>; fewest_sides: number; most_sides: number };
export type Ended = Event & { kind: "ended" };
export type Event = { kind: string; text: string; turn?: number; rule?: Rule; why?: string[];
  rolls?: Roll[]; secret_to?: string[]; version_for?: string[] };
export type Fate = "unharmed" | "battered" | "crippled" | "taken" | "sunk";
export type Field = { name: string; title: string; kind: "choice" | "choices" | "flag" | "lines" |
  "number" | "numbers" | "spot" | "text"; description?: string; optional?: boolean;
  choices?: ([string | number, string])[]; least?: number; most?: number; default?: any };
export type Hex = [number, number];
export type Level = "random" | "novice" | "skilled";
export type Meeting = { ships: Vessel[]; weather: Breeze };
export type Noted = Event & { kind: "noted" };
export type OptionField = { name: string; title: string; description: string; value: boolean |
  number | string; least?: number; most?: number; choices?: ([string | number, string])[] };
export type Restriction = { reason: string; rule: Rule };
export type Result = { text: string; winner?: string; title?: string };
export type Roll = { label: string; sides: number; face: number };
export type Rule = { id: string; title: string };
export type Ruled = Event & { kind: "ruling" };
export type Scenario = { format: 1; ruleset: string; id: string; title: string; dateline: string;
  briefing: string; sides: Side[] };
export type Side = { id: string; name: string };
export type StockShip = { label: string; figures: Record<string, any>; name: string };
export type Term = { label: string; value: number; applies?: boolean };
export type Vessel = { id: string; name: string; craft: string; side?: string; posts?: string[] };
export type View = { turn: number; step: string; awaited: string[]; result?: Result;
  out_of_play: Record<string, string> };
export type Working = { terms: Term[]; total: number };
