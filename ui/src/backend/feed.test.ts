import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { expect, onTestFinished, test, vi } from "vitest";
import type { GoalView } from "./backend";
import { feedInto } from "./feed";
import { queries } from "./queries";
import { change, entry, goal, signOff, task, view } from "./rows.fixture";

const { queryKey } = queries.goal(1);

function following(shown?: GoalView) {
  const client = new QueryClient();
  client.setQueryData(queryKey, shown);
  return { client, take: feedInto(client), isStale: () => client.getQueryState(queryKey)?.isInvalidated };
}

test("changes in order are merged with no reload", () => {
  const { client, take, isStale } = following(view());
  take(change(1, { tasks: [task(1)] }));
  take(change(2, { tasks: [task(1, { state: "done" })] }));
  expect(client.getQueryData(queryKey)?.tasks).toEqual([task(1, { state: "done" })]);
  expect(isStale()).toBe(false);
});

test("a gap reloads everything, and later changes do not cancel that", () => {
  const { take, isStale } = following(view());
  take(change(1));
  take(change(3));
  expect(isStale()).toBe(true);
  take(change(4, { log: [entry(1)] }));
  expect(isStale()).toBe(true);
});

test("a sign-off reloads its goal, since the feed does not carry its contents", () => {
  const { take, isStale } = following(view());
  take(change(1, { sign_offs: [signOff(1, 1, "open")] }));
  expect(isStale()).toBe(true);
});

test("a change is not lost under an older read that lands after it", async () => {
  const { client, take } = following();
  const reading = client.fetchQuery({ queryKey, queryFn: async () => view({ tasks: [task(1)] }) });
  take(change(1, { tasks: [task(1, { state: "failed" })] }));
  await reading;
  expect(client.getQueryData(queryKey)?.tasks).toEqual([task(1, { state: "failed" })]);
});

test("the office's trouble is shown until a change comes without it", () => {
  const { client, take } = following();
  take(change(1, { trouble: "The disk is full." }));
  expect(client.getQueryData(queries.trouble().queryKey)).toBe("The disk is full.");
  take(change(2));
  expect(client.getQueryData(queries.trouble().queryKey)).toBeNull();
});

test("streamed text adds up within a call, and goes when the thinking ends", () => {
  const { client, take } = following();
  const said = (call: number, text: string) => ({ streamed: [{ goal: 1, task: 1, call, text }] });
  const soFar = () => client.getQueryData(queries.streamed(1, 1).queryKey)?.text;
  take(change(1, said(1, "One ")));
  take(change(2, said(1, "two")));
  expect(soFar()).toBe("One two");
  take(change(3, said(2, "Again")));
  expect(soFar()).toBe("Again");
  take(change(4, { tasks: [task(1, { state: "done" })] }));
  expect(soFar()).toBeUndefined();
});

test("a slow preview does not hold up the feed", () => {
  const { client, take } = following(view());
  void client.prefetchQuery({ ...queries.preview(1), queryFn: () => new Promise<never>(() => {}) });
  take(change(1, { tasks: [task(1)] }));
  expect(client.getQueryData(queryKey)?.tasks).toEqual([task(1)]);
});

test("a flood of goals is shown once a second, with one read each time and nothing lost", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { client, take } = following(view());
  const queryFn = vi.fn<() => Promise<null>>(async () => null);
  new QueryObserver(client, { queryKey: ["desk"], queryFn, initialData: null, staleTime: Infinity }).subscribe(
    () => {},
  );
  const goals = Array.from({ length: 20 }, (_, id) => goal(id));

  for (let seq = 1; seq <= 30; seq++) {
    take(change(seq, { goals, log: [entry(seq)] }));
    await vi.advanceTimersByTimeAsync(60);
  }
  await vi.runAllTimersAsync();

  expect(queryFn).toHaveBeenCalledTimes(3);
  expect(client.getQueryData(queryKey)?.log).toHaveLength(30);
  take(change(31, { goals: [goal(1)], log: [entry(31)] }));
  expect(client.getQueryData(queryKey)?.log).toHaveLength(31);
});
