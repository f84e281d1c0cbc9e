import i18next from "i18next";
import type { TimeOfDay } from "../backend/backend";

const formatters = new Map<string, unknown>();

/** Making a formatter takes far longer than using it, and a list asks for the same one in every row. */
function formatter<Options, Made>(Kind: new (language: string, options: Options) => Made, options: Options): Made {
  const key = JSON.stringify([Kind.name, i18next.language, options]);
  if (!formatters.has(key)) formatters.set(key, new Kind(i18next.language, options));
  return formatters.get(key) as Made;
}

export const number = (amount: number, options?: Intl.NumberFormatOptions) =>
  formatter(Intl.NumberFormat, options).format(amount);

export const date = (time: Date | number, options: Intl.DateTimeFormatOptions) =>
  formatter(Intl.DateTimeFormat, options).format(time);

export function money(dollars: number): string {
  // Less than a cent must not read as nothing.
  const maximumFractionDigits = dollars > 0 && dollars < 0.01 ? 4 : 2;
  // A plain $ in Chinese too, as in the sentences that the office writes.
  const options = { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" } as const;
  return number(dollars, { ...options, maximumFractionDigits });
}

export function fileSize(bytes: number): string {
  const [unit, amount, maximumFractionDigits] =
    bytes >= 1e9 ? (["gigabyte", bytes / 1e9, 1] as const) : (["megabyte", bytes / 1e6, 0] as const);
  return number(amount, { style: "unit", unit, maximumFractionDigits });
}

/** The 24-hour clock, as in schedules and in the sentences that the office writes. */
const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
const DAY = { month: "short", day: "numeric" } as const;

/** The time alone for today, with the day otherwise, and with the year if that is another. */
export function moment(time: number, second?: "2-digit"): string {
  const [then, now] = [new Date(time), new Date()];
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date(then, { ...(then.toDateString() !== now.toDateString() && DAY), year, ...CLOCK, second });
}

export const dayAndTime = (time: number) => date(time, { weekday: "short", ...DAY, ...CLOCK });

const twoDigits = (amount: number) => String(amount).padStart(2, "0");

export const clockTime = ({ hour, minute }: TimeOfDay) => `${twoDigits(hour)}:${twoDigits(minute)}`;

/** Reads "07:30", or "07:30:00". */
export const timeOfDay = (time: string): TimeOfDay => ({
  hour: Number(time.slice(0, 2)),
  minute: Number(time.slice(3, 5)),
});

/** Each with the length from which it is used, and its own, in milliseconds. */
const TIME_UNITS = [
  ["day", 172_800_000, 86_400_000],
  ["hour", 5_400_000, 3_600_000],
  ["minute", 90_000, 60_000],
  ["second", 0, 1000],
] as const;

/** A length of time in one unit: "40 sec", "9 hr". */
export function duration(milliseconds: number): string {
  const [unit, , size] = TIME_UNITS.find(([, least]) => milliseconds >= least) ?? TIME_UNITS[3];
  const amount = Math.max(milliseconds / size, 0.1);
  return number(amount, { style: "unit", unit, maximumFractionDigits: amount < 10 ? 1 : 0 });
}

export function list(items: string[], type?: Intl.ListFormatType): string {
  return formatter(Intl.ListFormat, { type }).format(items);
}

/** Short facts on one line. Those that do not apply are left out. */
export const dotted = (...facts: (string | false | null | undefined)[]) => facts.filter(Boolean).join(" · ");

/** Words that were written to follow others, made to stand alone. */
export const asSentence = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const isBlank = (text: string) => text.trim() === "";

export const filled = (lines: string[]) => lines.map((line) => line.trim()).filter(Boolean);
