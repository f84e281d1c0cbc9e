import type { QueryKey } from "@tanstack/react-query";
import type { Change, EventKind, Topic } from "./backend";
import { queries } from "./queries";

/** Every key begins with this. */
export const EVERYTHING: QueryKey = [];

/** What must be read again after a change, as the beginnings of keys. The feed carries no long texts and no totals. */
export function outdatedBy({ goals, tasks, sign_offs, log, stale }: Change): QueryKey[] {
  const isStale = (...topics: Topic[]) => topics.some((topic) => stale.includes(topic));
  const goalsWith = (...kinds: EventKind[]) => [
    ...new Set(log.flatMap(({ event }) => (kinds.includes(event.kind) ? [event.goal] : []))),
  ];
  const documents = sign_offs.filter((row) => row.kind === "deliverable");
  const talks = tasks.filter((task) => task.job.kind === "talk");

  const keys: (QueryKey | false)[] = [
    ...stale.map((topic) => (topic === "everything" ? EVERYTHING : [topic])),
    ...sign_offs.map((row) => queries.goal(row.goal).queryKey),
    ...goalsWith("attached", "reshaped").map((goal) => queries.goal(goal).queryKey),
    ...goalsWith("call_started", "tool_used", "tool_failed").map((goal) => queries.departures(goal).queryKey),
    ...tasks.map((task) => queries.task(task.goal, task.id).queryKey),
    ...talks.map((task) => queries.conversation(task.goal, task.employee).queryKey),
    ...documents.map((row) => queries.evidence(row.goal, row.id).queryKey),
    documents.length > 0 && ["library"],
    goalsWith("tool_used").length > 0 && ["versions"],
    (isStale("companies") || goalsWith("goal_set").length > 0) && ["projects"],
    isStale("companies") && ["budgets"],
    (goals.length > 0 || isStale("budgets", "companies")) && ["desk"],
    // A company's warnings name the tools that are not set up.
    isStale("tools") && queries.companies().queryKey,
    isStale("tools") && ["models", "readiness"],
  ];
  return keys.filter((key) => key !== false);
}
