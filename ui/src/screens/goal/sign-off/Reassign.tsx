import { Button } from "@mantine/core";
import { t } from "i18next";
import { useState } from "react";
import { heirsOf, ReassignDialog } from "../ReassignDialog";
import { useGoal } from "../useGoal";

/** Answers a sign-off by handing one of the `parts` that it is about to someone else. */
export function Reassign({ parts }: { parts: number[] }) {
  const view = useGoal();
  const [isAsking, setAsking] = useState(false);
  const offered = view.tasks.filter((one) => parts.includes(one.id) && heirsOf(view, one).length > 0);
  if (offered.length === 0) return null;
  return (
    <>
      <Button variant="default" onClick={() => setAsking(true)}>
        {t("reassign.button")}
      </Button>
      {isAsking && <ReassignDialog tasks={offered} onClose={() => setAsking(false)} />}
    </>
  );
}
