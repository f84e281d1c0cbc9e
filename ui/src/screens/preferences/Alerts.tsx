import { Group, Stack } from "@mantine/core";
import { t } from "i18next";
import { Section } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { TimeField } from "../../parts/TimeField";
import { clockTime, timeOfDay } from "../../text/format";
import { Toggle } from "./Toggle";
import { useAlerts } from "./useAlerts";

export function Notifications() {
  const { alerts, change, refusal } = useAlerts();
  return (
    <Section title={t("alerts.title")}>
      <Stack gap="md">
        <Toggle
          label={t("alerts.notifies")}
          help={t("alerts.notifiesHelp")}
          on={alerts.notifies}
          onChange={(notifies) => change({ notifies })}
        />
        {alerts.notifies && (
          <Toggle
            label={t("alerts.quiet")}
            help={t("alerts.quietHelp")}
            on={alerts.has_quiet_hours}
            onChange={(on) => change({ has_quiet_hours: on })}
          />
        )}
        {alerts.notifies && alerts.has_quiet_hours && (
          <Group gap="sm" pl={50}>
            {(["from", "until"] as const).map((end) => (
              <TimeField
                key={end}
                label={t(`alerts.${end}`)}
                value={timeOfDay(alerts[`quiet_${end}`])}
                onChange={(at) => change({ [`quiet_${end}`]: `${clockTime(at)}:00` })}
              />
            ))}
          </Group>
        )}
        <Problem error={refusal} />
      </Stack>
    </Section>
  );
}

export function Background() {
  const { alerts, change, has_tray: hasTray, starts_at_login: startsAtLogin, startAtLogin, refusal } = useAlerts();
  return (
    <Section title={t("alerts.background")}>
      <Stack gap="md">
        <Toggle
          label={t("alerts.staysInTray")}
          help={t(hasTray ? "alerts.staysInTrayHelp" : "alerts.noTrayHelp")}
          on={hasTray && alerts.stays_in_tray}
          disabled={!hasTray}
          onChange={(on) => change({ stays_in_tray: on })}
        />
        <Toggle
          label={t("alerts.atLogin")}
          help={t(hasTray ? "alerts.atLoginHelp" : "alerts.atLoginNoTrayHelp")}
          on={startsAtLogin}
          onChange={startAtLogin}
        />
        <Problem error={refusal} />
      </Stack>
    </Section>
  );
}
