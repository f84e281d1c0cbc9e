import classes from "./parts.module.css";
import type { Tone } from "./Status";

/** A share from 0 to 1, at a glance. The words beside it give the figure. */
export function Meter({ share, tone = "done", width }: { share: number; tone?: Tone; width?: number }) {
  return (
    <span className={classes.meter} data-tone={tone} style={{ width }}>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
