import type { CostLine } from "../../backend/backend";
import { date, money, number } from "../../text/format";

/** What the bars stand for. Models on this computer cost nothing, so their work shows only in calls. */
export type Measure = "cost" | "calls";

export const largest = (lines: CostLine[], measure: Measure) =>
  lines.reduce((most, line) => Math.max(most, line.spending[measure]), 0);

export const written = (amount: number, measure: Measure) => (measure === "cost" ? money(amount) : number(amount));

/** The office's days and months are the boss's own, so no time zone may shift them. */
const calendar = (day: string, parts: Intl.DateTimeFormatOptions) => date(new Date(day), { ...parts, timeZone: "UTC" });

export const dayName = (day: string) => calendar(day, { month: "short", day: "numeric" });

export const monthName = (month: string) => calendar(month, { year: "numeric", month: "long" });
