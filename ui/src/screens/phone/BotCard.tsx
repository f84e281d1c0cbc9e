import { Button, Divider, Switch } from "@mantine/core";
import { t } from "i18next";
import { CircleCheck, CircleDashed, CircleX, Clock } from "lucide-react";
import { useState } from "react";
import { backend, type BotView, type LineState } from "../../backend/backend";
import { useDoing } from "../../backend/useDoing";
import { Ask } from "../../parts/Ask";
import { Item } from "../../parts/Item";
import { Notice } from "../../parts/Notice";
import { Problem } from "../../parts/Problem";
import { RemoveButton } from "../../parts/RemoveButton";
import { type Sign, Status } from "../../parts/Status";
import { moment } from "../../text/format";
import { KeyForm } from "./KeyForm";

const SIGNS: Record<LineState, Sign> = {
  off: ["quiet", CircleDashed],
  connecting: ["quiet", CircleDashed],
  connected: ["done", CircleCheck],
  retrying: ["boss", Clock],
  stopped: ["failed", CircleX],
};

export function BotCard({ bot }: { bot: BotView }) {
  const { service, name, line, paired } = bot;
  const [isUnpairing, setUnpairing] = useState(false);
  const doing = useDoing();
  const isStopped = line.state === "stopped";

  return (
    <Item
      name={service === "telegram" ? `@${name}` : name}
      marks={<Status pill sign={SIGNS[line.state]} label={t(`phone.states.${line.state}`)} />}
      detail={describePairing(bot)}
      actions={
        <>
          {paired && (
            <Button variant="default" size="xs" onClick={() => setUnpairing(true)}>
              {t("phone.unpair")}
            </Button>
          )}
          <RemoveButton name={name} help={t("phone.removeHelp")} action={() => backend.removeBot(service)} />
        </>
      }
    >
      {line.problem && (
        <Notice
          tone={isStopped ? "failed" : "boss"}
          title={line.state === "connected" ? t("phone.notSent") : undefined}
          text={line.problem}
        >
          <Button variant="default" size="xs" onClick={() => doing.mutate(() => backend.reconnectBot(service))}>
            {t("common.tryAgain")}
          </Button>
        </Notice>
      )}
      {isStopped && <KeyForm service={service} bot={bot} />}
      {paired && (
        <>
          <Divider />
          <Switch
            label={t("phone.followAll")}
            description={t("phone.followAllHelp")}
            checked={paired.follows_all}
            onChange={() => doing.mutate(() => backend.setPhoneFollowsAll(service, !paired.follows_all))}
          />
        </>
      )}
      <Problem error={doing.error} />
      {isUnpairing && (
        <Ask
          danger
          title={t("phone.unpairTitle")}
          help={t("phone.unpairHelp")}
          confirm={t("phone.unpair")}
          action={() => backend.unpairBot(service)}
          onClose={() => setUnpairing(false)}
        />
      )}
    </Item>
  );
}

function describePairing({ paired }: BotView): string {
  if (!paired) return t("phone.notPaired");
  const who = t("phone.pairedWith", { name: paired.name || t("phone.yourAccount"), when: moment(paired.at) });
  return `${who}\n${paired.place ? t("phone.goalsGoTo", { place: paired.place }) : t("phone.noProject")}`;
}
