import { Chip, Group, NativeSelect, Stack } from "@mantine/core";
import { t } from "i18next";
import type { Days, Schedule } from "../../backend/backend";
import { TimeField } from "../../parts/TimeField";
import { date } from "../../text/format";

const KINDS: Days[] = [{ every: "day" }, { every: "weekday" }, { every: "week", on: [1] }, { every: "month", on: 1 }];
const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);

/** Monday is 1, as it is on 1 January 2024. */
const weekdayName = (day: number) => date(new Date(2024, 0, day), { weekday: "short" });

export function ScheduleFields({ schedule, onChange }: { schedule: Schedule; onChange: (schedule: Schedule) => void }) {
  const { days, at } = schedule;
  return (
    <Stack gap="sm">
      <Group grow align="start">
        <NativeSelect
          label={t("routines.repeats")}
          data={KINDS.map(({ every }) => ({ value: every, label: t(`routines.every.${every}`) }))}
          value={days.every}
          onChange={(event) => onChange({ at, days: KINDS[event.currentTarget.selectedIndex] ?? days })}
        />
        {days.every === "month" && (
          <NativeSelect
            label={t("routines.dayOfMonth")}
            data={upTo(31).map((day) => ({
              value: String(day),
              label: day === 31 ? t("routines.lastDay") : t("routines.dayNumber", { day }),
            }))}
            value={days.on}
            onChange={(event) => onChange({ at, days: { every: "month", on: Number(event.currentTarget.value) } })}
          />
        )}
        <TimeField label={t("routines.at")} value={at} onChange={(time) => onChange({ days, at: time })} />
      </Group>
      {days.every === "week" && (
        <Chip.Group
          multiple
          value={days.on.map(String)}
          onChange={(on) => onChange({ at, days: { every: "week", on: on.toSorted().map(Number) } })}
        >
          <Group component="fieldset" gap={6} m={0} p={0} bd={0} aria-label={t("routines.days")}>
            {upTo(7).map((day) => (
              <Chip key={day} value={String(day)} variant="outline">
                {weekdayName(day)}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
      )}
    </Stack>
  );
}
