import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { backend, type Goal } from "../../backend/backend";
import { useDoing } from "../../backend/useDoing";
import { Notice } from "../../parts/Notice";
import { Problem } from "../../parts/Problem";
import { useNavigation } from "../../shell/navigation";
import { dayAndTime } from "../../text/format";
import { overnightQuery } from "./queries";

/** Why a goal in the overnight queue is not moving, and the way to have it now. */
export function OvernightNotice({ goal }: { goal: Goal }) {
  const { go } = useNavigation();
  const isQueued = goal.status === "queued";
  const begins = useQuery({ ...overnightQuery(), enabled: isQueued }).data?.begins;
  const doing = useDoing();
  if (!isQueued) return null;
  const turn = begins ? t("overnight.noticeBegins", { time: dayAndTime(begins) }) : t("overnight.noticeTurn");
  const isOutOfMoney = goal.overnight?.place === "out_of_money";
  return (
    <>
      <Notice tone="quiet" title={t("overnight.notice")} text={isOutOfMoney ? t("overnight.noticeOutOfMoney") : turn}>
        <Button size="xs" loading={doing.isPending} onClick={() => doing.mutate(() => backend.leaveOvernight(goal.id))}>
          {t("overnight.startNow")}
        </Button>
        <Button size="xs" variant="default" onClick={() => go({ screen: "routines" })}>
          {t("overnight.seeQueue")}
        </Button>
      </Notice>
      <Problem error={doing.error} />
    </>
  );
}
