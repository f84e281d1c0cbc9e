import { Text } from "@mantine/core";
import { t } from "i18next";
import type { CallView } from "../../../backend/backend";
import { Captioned } from "../../../parts/Captioned";
import { Exact } from "../../../parts/Exact";
import { Fold } from "../../../parts/Fold";
import { Problem } from "../../../parts/Problem";
import { dotted, duration, list, money } from "../../../text/format";
import classes from "./task.module.css";

/** One call to the model. Unfolded, it has exactly what was asked and what was answered. */
export function Call({ call, number }: { call: CallView; number: number }) {
  const { model, started_at, finished_at, cost } = call;
  const facts = [model, finished_at !== null && duration(finished_at - started_at), cost > 0 && money(cost)];
  return (
    <div className={classes.step} data-quiet>
      <Fold label={t("calls.call", { number })} aside={dotted(...facts)}>
        <Words call={call} />
      </Fold>
    </div>
  );
}

function Words({ call }: { call: CallView }) {
  return (
    <>
      <Captioned caption={t("calls.standing")}>
        <Exact>{call.standing}</Exact>
      </Captioned>
      <Captioned caption={t("calls.asked")}>
        <Exact>{call.asked}</Exact>
      </Captioned>
      <Captioned caption={t("calls.offered")}>{list(call.offered)}</Captioned>
      {call.answered.length > 0 && (
        <Captioned caption={t("calls.answered")}>
          {call.answered.map(({ action, field, text }, index) => (
            <Exact key={index}>
              {action && <b>{dotted(action, field)}</b>}
              {text}
            </Exact>
          ))}
        </Captioned>
      )}
      <Problem error={call.problem} />
      {call.finished_at === null && !call.problem && (
        <Text size="sm" c="dimmed">
          {t("calls.inFlight")}
        </Text>
      )}
    </>
  );
}
