import { partialMatchKey, type QueryClient, type QueryKey } from "@tanstack/react-query";
import { feedLiveWork } from "../company/liveWork";
import type { Change } from "./backend";
import { mergeGoalPages, mergeGoalView, mergeWaiting } from "./merge";
import { EVERYTHING, outdatedBy } from "./outdated";
import { queries } from "./queries";

/** Nobody can read a list that changes many times a second, and drawing it takes the processor from the work. */
const REST_MS = { forEachFurtherGoal: 100, longest: 1000 };

/** Returns the function that takes each change of one feed and brings the cache up to date. */
export function feedInto(client: QueryClient): (change: Change) => void {
  let held: Change[] = [];
  let lastSeq = 0;
  let isResting = false;

  function rest(goalsChanged: number) {
    if (goalsChanged <= 1) return;
    isResting = true;
    const wake = () => {
      isResting = false;
      release();
    };
    setTimeout(wake, Math.min(REST_MS.longest, (goalsChanged - 1) * REST_MS.forEachFurtherGoal));
  }

  // A read in flight may be older than a change and would overwrite it, so changes wait for reads to land.
  function release() {
    if (isResting || held.length === 0 || client.isFetching({ predicate: (query) => !query.meta?.unfed }) > 0) return;
    const changes = held;
    held = [];
    rest(new Set(changes.flatMap((change) => change.goals.map((goal) => goal.id))).size);
    const outdated = changes.flatMap((change) => {
      const isNext = change.seq === lastSeq + 1;
      lastSeq = change.seq;
      client.setQueryData(queries.trouble().queryKey, change.trouble);
      if (!isNext) return [EVERYTHING];
      merge(client, change);
      return outdatedBy(change);
    });
    // What was deleted must not be shown again, even while it is being read afresh.
    if (changes.some((change) => change.stale.includes("everything"))) client.removeQueries({ type: "inactive" });
    void client.invalidateQueries({
      predicate: ({ queryKey }) => outdated.some((key) => partialMatchKey(queryKey, key)),
    });
  }

  client.getQueryCache().subscribe(release);
  return (change) => {
    held.push(change);
    release();
  };
}

function merge(client: QueryClient, change: Change) {
  // Writing to an entry marks it fresh, which must not cancel a reload that it is still owed.
  function keepingStale(queryKey: QueryKey, write: () => void) {
    const wasStale = client.getQueryState(queryKey)?.isInvalidated;
    write();
    if (wasStale) void client.invalidateQueries({ queryKey, refetchType: "none" });
  }

  const rows = [...change.tasks, ...change.questions, ...change.log.map((entry) => entry.event)];
  for (const id of new Set([...change.goals.map((goal) => goal.id), ...rows.map((row) => row.goal)])) {
    const key = queries.goal(id).queryKey;
    keepingStale(key, () => client.setQueryData(key, (view) => view && mergeGoalView(view, change)));
  }
  for (const company of new Set(change.goals.map((goal) => goal.company))) {
    const key = queries.goals(company).queryKey;
    const goals = change.goals.filter((goal) => goal.company === company);
    keepingStale(key, () =>
      client.setQueryData(key, (list) => list && { ...list, pages: mergeGoalPages(list.pages, goals) }),
    );
  }
  client.setQueryData(queries.waiting().queryKey, (waiting) => waiting && mergeWaiting(waiting, change.sign_offs));
  feedLiveWork(client, change);

  for (const piece of change.streamed) {
    client.setQueryData(queries.streamed(piece.goal, piece.task).queryKey, (soFar) =>
      soFar?.call === piece.call ? { ...piece, text: soFar.text + piece.text } : piece,
    );
  }
  for (const { goal, id } of change.tasks.filter((task) => task.state !== "thinking")) {
    client.setQueryData(queries.streamed(goal, id).queryKey, (soFar) => soFar && null);
  }
}
