import type { TaskRow } from "../backend/backend";
import { PASS_TONES, passOf } from "./activity";
import classes from "./pass-line.module.css";

/** The line above an employee, in the colour of what last passed along it. */
export function PassLine({ path, task }: { path?: string; task?: TaskRow }) {
  const pass = passOf(task);
  if (!pass) return null;
  // A new key draws the line again, in the direction that the work has just gone.
  return (
    <path key={pass} className={classes.pass} d={path} pathLength={1} data-pass={pass} data-tone={PASS_TONES[pass]} />
  );
}
